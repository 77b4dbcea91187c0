add_library(dolmen_eval STATIC
  bulls/guess_cost.cpp
  bulls/partition.cpp
  bulls/partition_plain.cpp
  gomoku/evaluator.cpp
  gomoku/weights.cpp)
target_link_libraries(dolmen_eval PUBLIC dolmen_engine hwy::hwy)
