banrye_library(pasted lines.cpp pasted.cpp USES banrye_shape)
