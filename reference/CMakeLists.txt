banrye_public_library(reference src/dice.cpp src/game_2048.cpp)
target_link_libraries(banrye_reference PUBLIC banrye_core)
