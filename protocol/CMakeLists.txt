# What the engine needs: both games' sessions.
add_library(dolmen_protocol STATIC
  bulls/command.cpp
  bulls/notation.cpp
  bulls/round.cpp
  bulls/session.cpp
  bulls/variant.cpp
  gomoku/gomocup/command.cpp
  gomoku/gomocup/seated_game.cpp
  gomoku/gomocup/session.cpp
  gomoku/gomocup/settings.cpp
  gomoku/load_weights.cpp
  gomoku/notation.cpp
  gomoku/yixin/commands.cpp
  gomoku/yixin/commentary.cpp
  io/block_reader.cpp
  io/files.cpp
  io/line_reader.cpp
  session/replies.cpp
  session/urgency.cpp
  text/$<IF:$<PLATFORM_ID:Windows>,windows,posix>/converter.cpp
  text/encoding.cpp
  text/text.cpp)
target_link_libraries(dolmen_protocol
  PUBLIC dolmen_search absl::status absl::statusor absl::str_format absl::strings
  PRIVATE absl::time)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  target_link_libraries(dolmen_protocol PRIVATE Iconv::Iconv)
endif()
target_compile_definitions(dolmen_protocol PRIVATE DOLMEN_VERSION="${PROJECT_VERSION}")
dolmen_optimise_lightly(dolmen_protocol)
dolmen_unite(dolmen_protocol gomoku)

# What only the tools need: files of games, proofs and trees, and reports.
add_library(dolmen_formats STATIC
  bulls/tree_file.cpp
  gomoku/formats/counted_moves.cpp
  gomoku/formats/formats.cpp
  gomoku/formats/input.cpp
  gomoku/formats/load.cpp
  gomoku/formats/move_lists.cpp
  gomoku/formats/psq.cpp
  gomoku/formats/record.cpp
  gomoku/formats/renlib.cpp
  gomoku/formats/rif.cpp
  gomoku/formats/framing.cpp
  gomoku/formats/labels.cpp
  gomoku/formats/selfplay.cpp
  gomoku/formats/sgf/games.cpp
  gomoku/formats/sgf/parser.cpp
  gomoku/formats/sgf/proofs.cpp
  gomoku/formats/sgf/trees.cpp
  gomoku/formats/svg.cpp
  gomoku/formats/tagged_text.cpp
  gomoku/reports/json_reports.cpp
  gomoku/reports/reports.cpp
  text/json.cpp)
target_link_libraries(dolmen_formats
  PUBLIC dolmen_protocol nlohmann_json::nlohmann_json
  PRIVATE pugixml::pugixml)
dolmen_embed_text(dolmen_formats "${CMAKE_CURRENT_SOURCE_DIR}/gomoku/reports/review_page.html")
dolmen_optimise_lightly(dolmen_formats)
dolmen_unite(dolmen_formats)
