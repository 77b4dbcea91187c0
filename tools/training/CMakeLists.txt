add_library(dolmen_training STATIC
  corpus.cpp
  labels/explorer.cpp
  labels/label_job.cpp
  lessons.cpp
  net/float_net.cpp
  net/learner.cpp
  net/pass.cpp
  net/samples.cpp
  net/start.cpp
  net/train.cpp
  report.cpp
  selfplay/selfplay.cpp
  tables/fit.cpp)
target_link_libraries(dolmen_training PUBLIC dolmen_tools)
dolmen_unite(dolmen_training)
# It includes itself, once for each instruction set.
set_source_files_properties(net/pass.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC)
  # Lets square roots be taken several at a time.
  target_compile_options(dolmen_training PRIVATE -fno-math-errno)
endif()

add_subdirectory(teacher)
