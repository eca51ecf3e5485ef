banrye_library(banrye_reference SANITIZED
  INCLUDES ${CMAKE_CURRENT_SOURCE_DIR}/include
  SOURCES src/dice.cpp src/game_2048.cpp)
banrye_link(banrye_reference banrye_core)
add_library(banrye::reference ALIAS banrye_reference)
set_target_properties(banrye_reference PROPERTIES EXPORT_NAME reference)
