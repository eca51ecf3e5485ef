banrye_library(compat adapt.cpp forms.cpp local_files.cpp smoke_test.cpp USES banrye_run)
