# They try every puzzle's reader, so they are a part of the library that lists the puzzles.
target_sources(banrye_puzzles PRIVATE check_parse.cpp check_shape.cpp input_forms.cpp)

add_twin(twin_parse ${core}/inputs.cpp ${core}/text/decode.cpp ${core}/text/grid_reader.cpp
         ${core}/text/read.cpp ${core}/text/scanner.cpp ${core}/text/write.cpp)
add_targets(twin_parse parse)

get_target_property(readers banrye_shape_readers SOURCES)
add_twin(twin_shape ${readers})
banrye_unity(twin_shape)
target_include_directories(twin_shape SYSTEM PRIVATE ${BANRYE_PEGTL})
add_targets(twin_shape shape)
set(BANRYE_TARGETS ${BANRYE_TARGETS} PARENT_SCOPE)
