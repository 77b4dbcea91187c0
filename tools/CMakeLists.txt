add_executable(pbrain-dolmen pbrain_main.cpp)
target_link_libraries(pbrain-dolmen PRIVATE dolmen_protocol)

# What the subcommands are made of. Tests and benchmarks use it too.
add_library(dolmen_tools STATIC
  bench_positions.cpp
  bulls/assist.cpp
  bulls/auto.cpp
  bulls/play.cpp
  bulls/reports.cpp
  console.cpp
  progress_line.cpp)
target_link_libraries(dolmen_tools PUBLIC dolmen_protocol)

add_executable(dolmen
  bench_command.cpp
  bulls_commands.cpp
  dolmen_main.cpp)
target_link_libraries(dolmen PRIVATE dolmen_tools CLI11::CLI11)
