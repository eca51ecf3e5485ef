banrye_library(run hunt.cpp own_cases.cpp program_under_test.cpp verdict.cpp
               USES banrye_languages banrye_pasted banrye_search)
