# Compiles `target` as a few large units: one for each folder named after it, and one for the rest.
# Most of the time of a build, and of clang-tidy, goes to the libraries' headers, which are then read
# only a few times.
function(dolmen_unite target)
  if(NOT DOLMEN_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    string(REGEX MATCH "^[a-z]+" folder "${source}")
    if(NOT folder IN_LIST ARGN)
      set(folder rest)
    endif()
    # Clang's analyser looks into included sources only under this name.
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP UnifiedSource_${folder})
  endforeach()
endfunction()
