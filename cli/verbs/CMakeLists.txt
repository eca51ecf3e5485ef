file(STRINGS list.def verbs REGEX "^BANRYE_VERB")
list(TRANSFORM verbs REPLACE ".*\\((.*)\\)" "\\1.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS list.def)
banrye_library(verbs command.cpp ${verbs} USES banrye_cli)
