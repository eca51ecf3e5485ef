find_package(CLI11 2.1 REQUIRED)
find_library(BANRYE_UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc DOC "Debian: libutf8proc-dev" REQUIRED)

banrye_embed(stored_cli_files.cpp stored_cli_file
  help/completion.bash.in help/completion.zsh.in messages/ko.json messages/ko-afterwards.json
  page/dom.js page/page.css page/page.html page/page.js page/panel.js page/player.js)

# Presentation is not worth optimising. The console sees every byte, and the flags every start.
add_library(banrye_cli STATIC arguments.cpp console.cpp layout.cpp)
banrye_configure(banrye_cli)
banrye_optimise(banrye_cli -O0)
set_source_files_properties(arguments.cpp console.cpp layout.cpp PROPERTIES COMPILE_OPTIONS -O1)
banrye_bundle(banrye_cli verbs
  check_report.cpp check_words.cpp checked.cpp command.cpp context.cpp draw_trace.cpp failures.cpp
  fix_report.cpp help/completions.cpp help/help.cpp junit.cpp language.cpp mark_sheet.cpp output_files.cpp
  page/check_page.cpp page/class_pages.cpp page/page.cpp
  verbs/cases.cpp verbs/check.cpp verbs/coverage.cpp verbs/debug.cpp verbs/exhaust.cpp verbs/fix.cpp
  verbs/fuzz.cpp verbs/grade.cpp verbs/replaying.cpp verbs/mutants.cpp verbs/problems.cpp verbs/solving.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/stored_cli_files.cpp)
target_link_libraries(banrye_cli PUBLIC banrye_engines PRIVATE CLI11::CLI11 ${BANRYE_UTF8PROC_LIBRARY})
# The linker keeps the first copy of each template, which must not be one that was built at -O0.
target_link_options(banrye_cli INTERFACE
                    -Wl,--whole-archive $<TARGET_FILE:banrye_puzzles> $<TARGET_FILE:banrye_shapes>
                    -Wl,--no-whole-archive)
target_compile_definitions(banrye_cli PRIVATE BANRYE_VERSION="${PROJECT_VERSION}")

add_executable(banrye main.cpp)
banrye_configure(banrye)
target_link_libraries(banrye PRIVATE banrye_cli)
banrye_link_portably(banrye)
set_target_properties(banrye PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_dependencies(banrye guide outline warden)

# The manual and the completions come from the command itself, so they cannot fall behind it.
set(pages ${PROJECT_BINARY_DIR}/pages)
add_custom_command(OUTPUT ${pages}/banrye.1 ${pages}/banrye ${pages}/_banrye ${pages}/banrye.fish
  COMMAND ${CMAKE_COMMAND} -E make_directory ${pages}
  COMMAND banrye manual man > ${pages}/banrye.1
  COMMAND banrye manual bash > ${pages}/banrye
  COMMAND banrye manual zsh > ${pages}/_banrye
  COMMAND banrye manual fish > ${pages}/banrye.fish
  DEPENDS banrye)
add_custom_target(banrye_installed ALL DEPENDS ${pages}/banrye.1 banrye_targets covered)
