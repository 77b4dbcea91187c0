# The games that the teacher plays and labels, and what its student needs. Neither program needs them.
add_library(dolmen_teaching STATIC EXCLUDE_FROM_ALL
  arena.cpp
  deck.cpp
  game.cpp
  gumbel_search.cpp
  question.cpp
  student_net.cpp
  survey.cpp)
target_link_libraries(dolmen_teaching PUBLIC dolmen_training)
dolmen_unite(dolmen_teaching)

# Python loads this. It links only where all code is position-independent, as in the teacher preset.
if(UNIX)
  add_library(teacher_games MODULE EXCLUDE_FROM_ALL bindings.cpp student_bindings.cpp)
  target_link_libraries(teacher_games PRIVATE dolmen_teaching)
  set_target_properties(teacher_games PROPERTIES
                        PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
endif()
