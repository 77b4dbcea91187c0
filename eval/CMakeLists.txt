add_library(dolmen_eval STATIC
  bulls/guess_cost.cpp
  bulls/partition.cpp
  bulls/partition_plain.cpp
  gomoku/move_weights.cpp
  gomoku/net/evaluator.cpp
  gomoku/net/kernels.cpp
  gomoku/net/kernels_plain.cpp
  gomoku/net/neighbourhood.cpp
  gomoku/tables/combination.cpp
  gomoku/tables/combination_map.cpp
  gomoku/tables/evaluator.cpp
  gomoku/weight_file.cpp
  gomoku/weight_set.cpp)
target_link_libraries(dolmen_eval PUBLIC dolmen_engine absl::statusor absl::strings hwy::hwy)
dolmen_embed_weights(dolmen_eval)
