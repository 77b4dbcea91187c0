# All that differs between systems: each header has a source for POSIX and one for Windows.
set(system "$<IF:$<PLATFORM_ID:Windows>,windows,posix>")
add_library(dolmen_platform STATIC
  ${system}/child_process.cpp
  ${system}/file.cpp
  ${system}/this_process.cpp)
target_link_libraries(dolmen_platform
  PUBLIC dolmen_options absl::status absl::strings
  PRIVATE "$<$<PLATFORM_ID:Windows>:ntdll;psapi;shell32>")
dolmen_optimise_lightly(dolmen_platform)
