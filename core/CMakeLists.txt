find_path(BANRYE_HIGHWAY_INCLUDE hwy/highway.h DOC "Highway's headers (Debian: libhwy-dev)" REQUIRED)

banrye_public_library(core
  src/inputs.cpp
  src/2048/dispatch.cpp src/2048/kernel.cpp src/2048/search.cpp src/2048/slide.cpp
  src/dice/die.cpp src/dice/regions.cpp src/dice/small_map.cpp src/dice/small_walk.cpp
  src/dice/walk.cpp
  src/text/decode.cpp src/text/grid_reader.cpp src/text/read.cpp src/text/scanner.cpp
  src/text/write.cpp)
target_include_directories(banrye_core SYSTEM PRIVATE ${BANRYE_HIGHWAY_INCLUDE})
