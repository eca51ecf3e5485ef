banrye_library(instrument build.cpp change.cpp guide.cpp instrument.cpp line_counter.cpp probe.cpp sites.cpp
               variable_log.cpp USES banrye_run)
