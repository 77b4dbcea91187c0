include(GoogleTest)

add_library(test_support STATIC
  support/bulls.cpp
  support/dialogue.cpp
  support/oracle.cpp
  support/positions.cpp
  support/proofs.cpp
  support/random.cpp
  support/records.cpp
  support/test_main.cpp
  support/transcript.cpp)
target_link_libraries(test_support PUBLIC dolmen_training GTest::gmock rapidcheck)
target_compile_definitions(test_support PUBLIC DOLMEN_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
if(NOT MSVC)
  # The slow references take most of the time of the tests.
  target_compile_options(test_support PRIVATE -O1)
endif()
dolmen_unite(test_support)

add_executable(unit_tests
  engine/bulls/game_test.cpp
  engine/gomoku/board_test.cpp
  engine/gomoku/game_test.cpp
  engine/gomoku/moves_test.cpp
  engine/gomoku/opening_rule_test.cpp
  engine/gomoku/patterns_test.cpp
  engine/gomoku/rules_test.cpp
  engine/gomoku/symmetry_test.cpp
  engine/gomoku/verifier_test.cpp
  eval/bulls/partition_test.cpp
  eval/gomoku/evaluator_test.cpp
  eval/gomoku/net/net_test.cpp
  eval/gomoku/weight_file_test.cpp
  fuzz/corpus_test.cpp
  protocol/bulls/formats_test.cpp
  protocol/gomoku/database/database_test.cpp
  protocol/gomoku/database/study_test.cpp
  protocol/gomoku/formats/labels_test.cpp
  protocol/gomoku/formats/other_programs_test.cpp
  protocol/gomoku/formats/proof_file_test.cpp
  protocol/gomoku/formats/records_test.cpp
  protocol/gomoku/formats/renlib_test.cpp
  protocol/gomoku/formats/selfplay_test.cpp
  protocol/gomoku/formats/sgf_test.cpp
  protocol/gomoku/gomocup/settings_test.cpp
  protocol/gomoku/notation_test.cpp
  protocol/gomoku/reports/reports_test.cpp
  protocol/io/files_test.cpp
  protocol/io/line_reader_test.cpp
  protocol/session/urgency_test.cpp
  protocol/text/encoding_test.cpp
  search/bulls/codebreaker_test.cpp
  search/bulls/solver_test.cpp
  search/gomoku/analysis_test.cpp
  search/gomoku/analyst_test.cpp
  search/gomoku/any_position_test.cpp
  search/gomoku/experience_test.cpp
  search/gomoku/foresight_test.cpp
  search/gomoku/hash_table_test.cpp
  search/gomoku/levels_test.cpp
  search/gomoku/parameters_test.cpp
  search/gomoku/review_test.cpp
  search/gomoku/searcher_test.cpp
  search/gomoku/selectivity_test.cpp
  search/gomoku/solver_test.cpp
  search/gomoku/swap2_test.cpp
  search/gomoku/threat_zone_test.cpp
  search/gomoku/time_test.cpp
  tools/bulls/subcommands_test.cpp
  tools/match/plan_test.cpp
  tools/match/rate_test.cpp
  tools/match/statistics_test.cpp
  tools/queries/responder_test.cpp
  tools/terminal/play_test.cpp
  tools/training/lessons_test.cpp
  tools/training/tables/fit_test.cpp
  tools/transcripts_test.cpp
  tools/tuning/tuning_test.cpp)
target_link_libraries(unit_tests PRIVATE fuzz_targets)
add_dependencies(unit_tests pbrain-dolmen)
list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
target_compile_definitions(unit_tests
  PRIVATE "DOLMEN_BUILT_ENGINE=\"${emulator} '$<TARGET_FILE:pbrain-dolmen>'\"")

# The tests that start threads, and so also run under ThreadSanitizer.
add_executable(threaded_tests
  protocol/bulls/session_test.cpp
  protocol/gomoku/gomocup/random_dialogue_test.cpp
  protocol/gomoku/gomocup/session_test.cpp
  protocol/gomoku/yixin/database_commands_test.cpp
  search/bulls/threaded_solver_test.cpp
  search/gomoku/lazy_smp_test.cpp
  tools/match/player_test.cpp
  tools/match/runner_test.cpp
  tools/training/labels_test.cpp
  tools/training/net/train_test.cpp
  tools/training/selfplay_test.cpp
  tools/training/teacher/games_test.cpp)
target_link_libraries(threaded_tests PRIVATE dolmen_teaching)

foreach(target unit_tests threaded_tests)
  target_link_libraries(${target} PRIVATE test_support)
  if(NOT MSVC)
    # Optimising a test takes longer than running it.
    target_compile_options(${target} PRIVATE -O0)
  endif()
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()
dolmen_unite(unit_tests protocol)
dolmen_unite(threaded_tests)
gtest_discover_tests(unit_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)
gtest_discover_tests(threaded_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES LABELS threaded)

add_custom_target(tested_programs DEPENDS unit_tests threaded_tests dolmen)

# The rest are scripts that start the programs themselves.
if(CMAKE_CROSSCOMPILING)
  return()
endif()
set(program_tests engine_says_only_what_is_asked exit_codes_tell_wrong_usage bench_signature_repeats
  killed_match_resumes_to_the_same_games no_process_outlives_a_killed_match
  closed_output_ends_in_a_message full_disk_leaves_no_half_written_file
  installed_programs_play_both_games trained_weights_are_played_with
  trained_net_is_played_with proofs_are_written_and_checked analysis_destroys_no_file
  games_are_played_reviewed_and_drawn tic_tac_toe_matches_are_drawn
  a_tree_replaces_a_file_only_when_asked a_stream_answers_each_line_at_once
  every_game_of_a_file_is_done a_large_alphabet_gets_enough_tries shards_merge_into_the_same_tree)
if(LINUX AND NOT DOLMEN_SANITIZERS)
  list(APPEND program_tests engine_stays_under_max_memory engine_plays_on_when_memory_is_short
    engine_does_not_grow)
endif()
foreach(name IN LISTS program_tests)
  add_test(NAME Programs.${name}
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/tools/programs_test.sh"
            "$<TARGET_FILE_DIR:dolmen>" ${name})
endforeach()
foreach(name killed_writers_lose_nothing_acknowledged commands_fill_query_and_export
    the_shipped_book_plays_swap2)
  add_test(NAME Database.${name}
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/tools/database_test.sh"
            "$<TARGET_FILE_DIR:dolmen>" ${name})
endforeach()
set(command_tests outputs_replace_no_input_and_no_file_unasked
  replaced_files_keep_their_permissions numbers_must_be_numbers
  engines_that_would_mislead_are_refused engines_start_beside_their_files
  tuning_resumes_and_merges tuning_finds_that_strength_wins searches_take_weights_and_parameters)
if(LINUX AND NOT DOLMEN_SANITIZERS)
  list(APPEND command_tests threads_that_cannot_start_are_named)
endif()
foreach(name IN LISTS command_tests)
  add_test(NAME Commands.${name}
    COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/tools/match/commands_test.sh"
            "$<TARGET_FILE_DIR:dolmen>" ${name})
endforeach()
