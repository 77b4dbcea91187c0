add_library(dolmen_protocol STATIC
  block_reader.cpp
  gomoku/command_parser.cpp
  gomoku/game.cpp
  gomoku/notation.cpp
  gomoku/session.cpp
  gomoku/settings.cpp
  line_reader.cpp
  replies.cpp
  text.cpp
  urgency.cpp)
target_link_libraries(dolmen_protocol
  PUBLIC dolmen_search absl::status absl::statusor absl::str_format absl::strings)
target_compile_definitions(dolmen_protocol PRIVATE DOLMEN_VERSION="${PROJECT_VERSION}")
