# Brings the staged files into line with Debian's policy. CPack runs it before it makes a package.

if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

list(TRANSFORM CPACK_BANRYE_STRIPPED PREPEND ${usr}/)
execute_process(COMMAND strip -R .comment ${CPACK_BANRYE_STRIPPED} COMMAND_ERROR_IS_FATAL ANY)

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${usr}/share/doc/banrye/changelog "banrye (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The project's git history lists the changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")
execute_process(COMMAND gzip -9n ${usr}/share/doc/banrye/changelog ${usr}/share/man/man1/banrye.1
                COMMAND_ERROR_IS_FATAL ANY)

file(WRITE ${usr}/share/lintian/overrides/banrye "\
# A sanitizer's report on a fuzz target names functions and source lines.
banrye: unstripped-binary-or-object [usr/libexec/banrye/*]
# AddressSanitizer may die at its start in a position-independent program.
banrye: hardening-no-pie [usr/libexec/banrye/*]
# These targets test the readers, so their seeds are raw bytes.
banrye: national-encoding [usr/share/banrye/corpus/parse/*]
banrye: national-encoding [usr/share/banrye/corpus/shape/*]
")
