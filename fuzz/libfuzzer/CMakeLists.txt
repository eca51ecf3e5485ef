add_library(banrye_headers INTERFACE)
set_target_properties(banrye_headers PROPERTIES EXPORT_NAME detail_headers)
target_include_directories(banrye_headers INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

add_subdirectory(mutation)
add_subdirectory(worker)

# A program that has no target may still use same() and Input.
banrye_library(engine body.cpp declared_target.cpp engine.cpp expectations.cpp APART input.cpp same.cpp
               USES banrye_mutation banrye_worker)

add_subdirectory(typed)

add_library(banrye_target INTERFACE)
add_library(banrye::target ALIAS banrye_target)
set_target_properties(banrye_target PROPERTIES EXPORT_NAME target)
target_link_libraries(banrye_target INTERFACE banrye_typed)

# These call what each program defines through a macro, or takes from libFuzzer.
foreach(library banrye_engine_alone banrye_typed_alone)
  if(TARGET ${library})
    target_link_options(${library} PRIVATE LINKER:--ignore-unresolved-symbol=_ZN6banrye6detail11this_targetEv)
  endif()
endforeach()
