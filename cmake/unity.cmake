# Compiles the sources of `target` that share a folder as one unit, when DOLMEN_UNITY is on. Most of
# the time of a build, and of clang-tidy, goes to the libraries' headers, which are then read once.
function(dolmen_unite_folders target)
  if(NOT DOLMEN_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(home ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    # Clang's analyser looks into included sources only under this name.
    string(MAKE_C_IDENTIFIER "UnifiedSource_${folder}" group)
    set_source_files_properties("${home}/${source}" TARGET_DIRECTORY ${target}
                                PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()
