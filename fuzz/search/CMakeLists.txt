banrye_library(search exhaust.cpp explore.cpp patterns.cpp proof.cpp shrinker.cpp suite.cpp USES banrye_problem)
