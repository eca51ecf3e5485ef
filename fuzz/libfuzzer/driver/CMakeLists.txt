banrye_inline_little()
banrye_library(driver campaign.cpp corpus.cpp coverage.cpp exhaust_target.cpp finding.cpp replay.cpp repro.cpp session.cpp
               target_log.cpp targets.cpp work_folder.cpp USES banrye_worker banrye_pasted)
target_compile_definitions(banrye_driver PRIVATE BANRYE_LLVM_MAJOR="${BANRYE_LLVM_MAJOR}")

# The build tree has the layout of an installation.
set(data ${PROJECT_BINARY_DIR}/${BANRYE_DATA_FOLDER})
configure_file(../stop_at_fault.gdb ${data}/stop_at_fault.gdb COPYONLY)
configure_file(../../puzzles/readers/banrye.dict ${data}/banrye.dict COPYONLY)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/corpus ${data}/corpus SYMBOLIC)
