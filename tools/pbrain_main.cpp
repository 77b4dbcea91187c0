// pbrain-dolmen: the engine that managers, GUIs and scripts talk to.

#include <algorithm>
#include <iostream>
#include <memory>
#include <random>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "absl/strings/str_cat.h"
#include "protocol/bulls/session.h"
#include "protocol/gomoku/session.h"
#include "protocol/replies.h"
#include "protocol/text.h"
#include "search/clock.h"
#include "tools/program.h"
#include "tools/standard_input.h"

namespace dolmen {
namespace {

constexpr std::string_view kUsage =
    R"(Usage: pbrain-dolmen [--game=gomoku|bulls] [--help] [--version]

Plays gomoku, renju and caro over the Gomocup protocol on standard input and output,
or with --game=bulls, Bulls & Cows and Mastermind over a protocol of the same kind.

Examples:
  printf 'START 15\nINFO timeout_turn 1000\nTURN 7,7\n' | pbrain-dolmen
  printf 'START\nBEGIN\nTURN 1,1\n' | pbrain-dolmen --game=bulls
)";

using SessionRunner = decltype(&gomoku::run_session);

ExitCode serve(SessionRunner run_session, const Clock& clock, TimePoint launched) {
  const int cores = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  run_session(std::make_shared<StandardInput>(), std::cout, clock,
              {.launched = launched, .max_threads = cores, .seed = std::random_device()()});
  return ExitCode::kDone;
}

ExitCode run(const std::vector<std::string>& arguments) {
  const SteadyClock clock;
  const TimePoint launched = clock.now();
  SessionRunner run_session = gomoku::run_session;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    std::string argument = arguments[i];
    if (argument == "--game" && i + 1 < arguments.size()) {
      absl::StrAppend(&argument, "=", arguments[++i]);
    }
    if (argument == "--game=gomoku" || argument == "--game=bulls") {
      run_session = argument == "--game=bulls" ? bulls::run_session : gomoku::run_session;
      continue;
    }
    if (argument == "--help" || argument == "-h") {
      std::cout << kUsage;
      return ExitCode::kDone;
    }
    if (argument == "--version") {
      std::cout << "pbrain-dolmen " << version() << '\n';
      return ExitCode::kDone;
    }
    // Yixin-Board passes this to every engine.
    if (argument == "--force-utf8") continue;
    std::cerr << "pbrain-dolmen: unknown argument " << in_quotes(argument) << "\n\n" << kUsage;
    return ExitCode::kWrongUsage;
  }
  return serve(run_session, clock, launched);
}

}  // namespace
}  // namespace dolmen

int main(int argc, char** argv) {
  return dolmen::run_program("pbrain-dolmen", argc, argv, dolmen::run);
}
