add_library(dolmen_search STATIC
  bulls/codebreaker.cpp
  bulls/guess_bounds.cpp
  bulls/heuristic_guess.cpp
  bulls/prover.cpp
  bulls/score_matrix.cpp
  bulls/solver.cpp
  bulls/stored_trees.cpp
  bulls/survey.cpp
  bulls/symmetry.cpp
  bulls/team.cpp
  bulls/tree.cpp
  gomoku/allowance.cpp
  gomoku/alpha_beta.cpp
  gomoku/analysis.cpp
  gomoku/balance.cpp
  gomoku/hash_table.cpp
  gomoku/move_picker.cpp
  gomoku/opening_generator.cpp
  gomoku/pacer.cpp
  gomoku/review.cpp
  gomoku/scatter.cpp
  gomoku/searcher.cpp
  gomoku/selectivity.cpp
  gomoku/strength.cpp
  gomoku/supervisor.cpp
  gomoku/swap2.cpp
  gomoku/time_budget.cpp
  gomoku/vcf.cpp
  gomoku/worker.cpp
  zeroed_memory.cpp)
target_link_libraries(dolmen_search
  PUBLIC dolmen_eval absl::flat_hash_map absl::hash absl::span Threads::Threads
  PRIVATE absl::cleanup absl::int128)
