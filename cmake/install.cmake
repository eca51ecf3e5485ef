# What `./run install` and `./run package` lay down.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/banrye)
install(TARGETS banrye_core banrye_reference EXPORT banrye)
install(DIRECTORY core/include/ reference/include/ TYPE INCLUDE)
install(EXPORT banrye NAMESPACE banrye:: FILE banrye-libraries.cmake DESTINATION ${package_folder})
install(FILES cmake/banrye-config.cmake cmake/banrye-add-target.cmake DESTINATION ${package_folder})
# Every later release keeps the interface of this one.
write_basic_package_version_file(banrye-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/banrye-config-version.cmake DESTINATION ${package_folder})
install(FILES LICENSE TYPE DOC RENAME copyright)

if(NOT BANRYE_HARNESS)
  return()
endif()

set(pages ${PROJECT_BINARY_DIR}/pages)
set(libraries support shape_readers shape problem search headers mutation worker engine typed target)
list(TRANSFORM libraries PREPEND banrye_)
install(TARGETS ${libraries} EXPORT banrye)
install(DIRECTORY fuzz/libfuzzer/include/ TYPE INCLUDE)
install(DIRECTORY ${BANRYE_PUZZLE_FOLDERS} DESTINATION ${BANRYE_DATA_FOLDER}/puzzles)
install(TARGETS banrye DESTINATION bin)
set(helpers c_parser warden covered)
install(TARGETS ${helpers} ${BANRYE_TARGETS} DESTINATION ${BANRYE_HELPER_FOLDER})
install(DIRECTORY corpus DESTINATION ${BANRYE_DATA_FOLDER})
install(FILES fuzz/libfuzzer/stop_at_fault.gdb fuzz/puzzles/readers/banrye.dict
              ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER}/asm.jar
              ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER}/acorn.js
        DESTINATION ${BANRYE_DATA_FOLDER})
install(FILES README.md README.ko.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${pages}/banrye.1 DESTINATION share/man/man1)
install(FILES ${pages}/banrye DESTINATION share/bash-completion/completions)
install(FILES ${pages}/_banrye DESTINATION share/zsh/vendor-completions)
install(FILES ${pages}/banrye.fish DESTINATION share/fish/vendor_completions.d)

set(CPACK_GENERATOR DEB TGZ)
# Debian requires an address. The project has none, so the default is one that cannot exist.
set(CPACK_PACKAGE_CONTACT "The banrye maintainers <nobody@banrye.invalid>" CACHE STRING "The .deb's maintainer")
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/finish_deb.cmake)
list(TRANSFORM helpers PREPEND ${BANRYE_HELPER_FOLDER}/ OUTPUT_VARIABLE CPACK_BANRYE_STRIPPED)
list(APPEND CPACK_BANRYE_STRIPPED bin/banrye)
set(CPACK_PACKAGE_DESCRIPTION "Judges a solution, gives its smallest counterexample and the likely cause,
and fuzzes fast solvers against a plain reference.")
set(CPACK_PACKAGE_FILE_NAME banrye-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# All that the README's examples need. clang brings libclang and its headers, for `fix`, and on Ubuntu
# 22.04 libFuzzer too. The built-in targets need the LLVM that built them, and users' tests the system's.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, clang, cmake, g++, lcov, libclang-rt-dev, libgtest-dev, llvm, \
llvm-${BANRYE_LLVM_MAJOR}, make, patch, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, gdb, nodejs")
include(CPack)
