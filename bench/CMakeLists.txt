add_executable(gomoku_benchmarks gomoku_benchmarks.cpp)
target_link_libraries(gomoku_benchmarks PRIVATE dolmen_tools benchmark::benchmark_main)
set_target_properties(gomoku_benchmarks PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
