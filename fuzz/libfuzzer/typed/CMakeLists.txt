banrye_library(typed tape.cpp tests.cpp type_shapes.cpp typed_target.cpp USES banrye_engine)
