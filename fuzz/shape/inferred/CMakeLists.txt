banrye_library(inferred counts.cpp draft.cpp layout.cpp reduce.cpp USES banrye_shape)
