banrye_library(sandbox isolation.cpp landlock.cpp process_tree.cpp runner.cpp sandbox.cpp scratch_dir.cpp
               USES banrye_support)

add_executable(warden warden.cpp landlock.cpp opened_files.cpp process_tree.cpp)
banrye_helper(warden)
banrye_link_portably(warden)
