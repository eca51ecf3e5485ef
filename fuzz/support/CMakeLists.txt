banrye_library(support encoding.cpp files.cpp message.cpp process.cpp stop.cpp threads.cpp APART words.cpp
               USES banrye_core)
target_include_directories(banrye_support SYSTEM PUBLIC $<BUILD_INTERFACE:${BANRYE_FMT_INCLUDE}>)
target_link_options(banrye_support INTERFACE -pthread)
find_package(Iconv REQUIRED)
if(NOT Iconv_IS_BUILT_IN)  # As in a conda prefix.
  target_link_libraries(banrye_support PUBLIC ${Iconv_LIBRARIES})
endif()
set_source_files_properties(files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS
  "BANRYE_HELPER_FOLDER=\"${BANRYE_HELPER_FOLDER}\";BANRYE_DATA_FOLDER=\"${BANRYE_DATA_FOLDER}\"")

# Every other library reuses these. words.cpp compiles fmt itself, and so must read it anew.
if(BANRYE_UNITY AND PROJECT_IS_TOP_LEVEL AND NOT BANRYE_FUZZING_ENGINE)
  target_precompile_headers(banrye_support PRIVATE
    <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional> <set>
    <span> <sstream> <stop_token> <string> <thread> <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h>)
  set_source_files_properties(words.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
