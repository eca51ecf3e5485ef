banrye_library(mutation comparisons.cpp constants.cpp goals.cpp mutator.cpp navigator.cpp APART hooks.cpp
               USES banrye_problem)
