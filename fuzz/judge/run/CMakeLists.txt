banrye_library(run hunt.cpp own_cases.cpp program_under_test.cpp saved_cases.cpp verdict.cpp
               USES banrye_languages banrye_pasted banrye_search nlohmann_json::nlohmann_json)
