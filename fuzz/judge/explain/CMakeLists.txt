banrye_library(explain diagnosis.cpp divergence.cpp explain.cpp survey.cpp USES banrye_instrument)
