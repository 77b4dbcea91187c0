add_library(dolmen_eval STATIC
  gomoku/evaluator.cpp
  gomoku/weights.cpp)
target_link_libraries(dolmen_eval PUBLIC dolmen_engine)
