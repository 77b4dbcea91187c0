add_subdirectory(platform)

add_executable(pbrain-dolmen pbrain_main.cpp)
target_link_libraries(pbrain-dolmen PRIVATE dolmen_platform dolmen_protocol)

# What the subcommands are made of. Tests and benchmarks use it too.
add_library(dolmen_tools STATIC
  analysis/analyze.cpp
  analysis/board_text.cpp
  analysis/game_source.cpp
  analysis/play.cpp
  analysis/proofs.cpp
  analysis/review_report.cpp
  append_file.cpp
  bench_positions.cpp
  bulls/assist.cpp
  bulls/auto.cpp
  bulls/play.cpp
  bulls/reports.cpp
  console.cpp
  convert.cpp
  interruption.cpp
  match/contestant.cpp
  match/openings.cpp
  match/plan.cpp
  match/play_game.cpp
  match/rate.cpp
  match/report.cpp
  match/runner.cpp
  match/setup.cpp
  match/standings.cpp
  match/statistics.cpp
  progress_line.cpp
  training/corpus.cpp
  training/lessons.cpp
  training/net/backprop.cpp
  training/net/epoch.cpp
  training/net/float_net.cpp
  training/net/learner.cpp
  training/net/samples.cpp
  training/net/train.cpp
  training/play.cpp
  training/report.cpp
  training/selfplay.cpp
  training/tables/fit.cpp
  training/tables/samples.cpp
  training/tables/tied_weights.cpp)
target_link_libraries(dolmen_tools PUBLIC dolmen_platform dolmen_protocol)
dolmen_embed_openings(dolmen_tools)
dolmen_embed_text(dolmen_tools "${CMAKE_CURRENT_SOURCE_DIR}/analysis/review_page.html")
# It includes itself, once for each instruction set.
set_source_files_properties(training/net/backprop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # Lets square roots be taken several at a time.
  target_compile_options(dolmen_tools PRIVATE -fno-math-errno)
endif()

add_executable(dolmen
  analysis_commands.cpp
  bench_command.cpp
  bulls_commands.cpp
  dolmen_main.cpp
  match_commands.cpp
  record_commands.cpp
  training_commands.cpp)
target_link_libraries(dolmen PRIVATE dolmen_tools CLI11::CLI11)
