banrye_library(search exhaust.cpp explore.cpp shrinker.cpp suite.cpp USES banrye_problem)
