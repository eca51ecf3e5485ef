# Only their static libraries, so that the command needs nothing when it runs.
foreach(library cmark-gfm pugixml utf8proc)
  find_library(BANRYE_${library}_LIBRARY NAMES lib${library}.a ${library} DOC "Debian: lib${library}-dev" REQUIRED)
  list(APPEND libraries ${BANRYE_${library}_LIBRARY})
endforeach()

banrye_library(report catalogue.cpp console.cpp draw_trace.cpp json.cpp junit.cpp layout.cpp page.cpp terminal.cpp
               USES banrye_support nlohmann_json::nlohmann_json ${libraries})
banrye_embed(banrye_report banrye::cli report_file ../messages/ko.json page/dom.js page/page.css page/page.html
             page/page.js page/panel.js page/player.js)
