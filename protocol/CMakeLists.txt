add_library(dolmen_protocol STATIC
  block_reader.cpp
  bulls/alphabet.cpp
  bulls/command_parser.cpp
  bulls/notation.cpp
  bulls/round.cpp
  bulls/session.cpp
  bulls/settings.cpp
  bulls/tree_file.cpp
  bulls/variant.cpp
  encoding.cpp
  files.cpp
  gomoku/brain.cpp
  gomoku/command_parser.cpp
  gomoku/game.cpp
  gomoku/load_weights.cpp
  gomoku/notation.cpp
  gomoku/records/load.cpp
  gomoku/records/move_lists.cpp
  gomoku/records/proof_reader.cpp
  gomoku/records/proof_writer.cpp
  gomoku/records/psq.cpp
  gomoku/records/record.cpp
  gomoku/records/selfplay.cpp
  gomoku/records/sgf.cpp
  gomoku/records/sgf_syntax.cpp
  gomoku/records/svg.cpp
  gomoku/session.cpp
  gomoku/settings.cpp
  gomoku/yixin/commentary.cpp
  gomoku/yixin/parser.cpp
  json.cpp
  line_reader.cpp
  replies.cpp
  text.cpp
  urgency.cpp)
target_link_libraries(dolmen_protocol
  PUBLIC dolmen_search absl::status absl::statusor absl::str_format absl::strings
         nlohmann_json::nlohmann_json
  PRIVATE absl::time)
target_compile_definitions(dolmen_protocol PRIVATE DOLMEN_VERSION="${PROJECT_VERSION}")
