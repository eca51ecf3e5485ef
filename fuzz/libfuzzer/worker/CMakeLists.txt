banrye_library(worker assumptions.cpp failure_log.cpp screen.cpp server.cpp shrink_failure.cpp subcommands.cpp
               trial.cpp worker.cpp USES banrye_headers banrye_search)
