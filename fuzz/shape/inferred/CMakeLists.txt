banrye_library(inferred columns.cpp counts.cpp promises.cpp draft.cpp layout.cpp reduce.cpp USES banrye_shape)
