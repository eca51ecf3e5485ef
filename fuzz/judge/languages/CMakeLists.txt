find_path(BANRYE_XXHASH_INCLUDE xxhash.h DOC "xxHash's header (Debian: libxxhash-dev)" REQUIRED)

# Of each folder that list.def names, the .cpp files are compiled, and the others but headers are
# embedded. The folder is the dependency, since a glob that is checked again makes every build stale.
file(STRINGS list.def folders REGEX "^BANRYE_LANGUAGE")
list(TRANSFORM folders REPLACE ".*\\((.*)\\)" "\\1")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS list.def ${folders})
list(TRANSFORM folders APPEND /*.* OUTPUT_VARIABLE patterns)
file(GLOB sources ${patterns})
set(embedded ${sources})
list(FILTER sources INCLUDE REGEX "\\.cpp$")
list(FILTER embedded EXCLUDE REGEX "\\.[ch]pp$")

banrye_library(languages cache.cpp dependencies.cpp language.cpp program.cpp source.cpp source_search.cpp
               syntax_tree.cpp toolchain.cpp ${sources} USES banrye_sandbox)
banrye_embed(banrye_languages banrye::fuzz language_file ${embedded})
target_include_directories(banrye_languages SYSTEM PRIVATE ${BANRYE_XXHASH_INCLUDE})

file(GLOB llvm_headers /usr/lib/llvm-*/include)
find_path(BANRYE_LIBCLANG_INCLUDE clang-c/Index.h PATHS ${llvm_headers} DOC "Debian: libclang-dev" REQUIRED)
add_executable(c_parser c/parser/main.cpp)
banrye_helper(c_parser)
banrye_optimise(c_parser -O0)
target_include_directories(c_parser SYSTEM PRIVATE ${BANRYE_LIBCLANG_INCLUDE})
target_link_libraries(c_parser PRIVATE ${CMAKE_DL_LIBS})
banrye_link_portably(c_parser)

set(data ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER})
find_file(BANRYE_ASM_JAR asm.jar PATHS /usr/share/java PATH_SUFFIXES objectweb-asm
          DOC "ASM, for the Java host (Debian: libasm-java)" REQUIRED)
configure_file(${BANRYE_ASM_JAR} ${data}/asm.jar COPYONLY)
find_file(BANRYE_ACORN acorn.js PATHS /usr/share/nodejs /usr/lib/node_modules /usr/local/lib/node_modules
          PATH_SUFFIXES acorn/dist DOC "Acorn, to parse JavaScript (Debian: node-acorn)" REQUIRED)
configure_file(${BANRYE_ACORN} ${data}/acorn.js COPYONLY)
