add_library(dolmen_search STATIC
  gomoku/alpha_beta.cpp
  gomoku/hash_table.cpp
  gomoku/move_picker.cpp
  gomoku/pacer.cpp
  gomoku/searcher.cpp
  gomoku/selectivity.cpp
  gomoku/supervisor.cpp
  gomoku/swap2.cpp
  gomoku/time_budget.cpp
  gomoku/vcf.cpp
  gomoku/worker.cpp
  zeroed_memory.cpp)
target_link_libraries(dolmen_search
  PUBLIC dolmen_eval Threads::Threads
  PRIVATE absl::cleanup absl::int128)
