# A project apart, as a user's is. `./run bench` builds it against an installation.
cmake_minimum_required(VERSION 3.22)
project(bench_targets CXX)
find_package(banrye 1.0 REQUIRED)

banrye_add_tests(challenges challenges.cpp)
banrye_add_tests(rare rare_values.cpp)
banrye_add_target(trivial trivial.cpp)

# The same functions, with the same sanitizers, under libFuzzer alone.
add_executable(bare rare_values.cpp)
set(flags -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_features(bare PRIVATE cxx_std_20)
target_compile_definitions(bare PRIVATE BARE _GLIBCXX_ASSERTIONS)
target_compile_options(bare PRIVATE ${flags} -g -O1 -fno-omit-frame-pointer)
target_link_options(bare PRIVATE ${flags})
