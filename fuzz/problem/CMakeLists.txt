banrye_library(problem compare.cpp decimal.cpp identify.cpp target.cpp USES banrye_shape)
