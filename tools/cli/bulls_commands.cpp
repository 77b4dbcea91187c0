// The command line of `dolmen bulls`. The work is done in tools/bulls/.

#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <random>
#include <string>

#include "engine/status.h"
#include "protocol/bulls/tree_file.h"
#include "protocol/text/text.h"
#include "tools/bulls/subcommands.h"
#include "tools/cli/destination.h"
#include "tools/cli/subcommand.h"

namespace dolmen::bulls {
namespace {

// Only one subcommand runs, so they share one set of values.
struct Arguments {
  SteadyClock clock;
  VariantSpec spec;
  bool no_leading_zero = false;
  Method method;
  Notation notation;
  Duration turn_time = Effort::kDefaultTime;
  int max_tries = 10;
  std::uint64_t seed = std::random_device()();
  std::optional<std::string> secret;
  SolverOptions solver;
  Destination tree_to_write;
  std::string tree_to_verify;
  bool json = false;

  Variant variant() const {
    VariantSpec full = spec;
    full.leading_zero = !no_leading_zero;
    return usable(Variant::from(full));
  }
  Setup setup() const { return {variant(), &clock, method, notation, turn_time, max_tries, seed}; }
  std::optional<Code> secret_code() const {
    return secret ? std::optional(usable(variant().parse_code(*secret))) : std::nullopt;
  }
  // Asked during parsing, when an error is one of usage.
  void check() const {
    const Variant chosen = variant();
    if (secret) expect_usable(chosen.parse_code(*secret).status());
  }
};

void add_game_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--length", arguments.spec.length, "Symbols in a code, 1 to 10 (default 4)");
  command.add_option("--symbols", arguments.spec.symbols,
                     "Symbols to choose from, 1 to 16 (default 10, or the alphabet's size)");
  command.add_flag("--repeats", arguments.spec.repeats,
                   "A symbol may come twice, as in Mastermind");
  add_parsed_option(command, "--alphabet", arguments.spec.alphabet, Alphabet::parse,
                    "The symbols, such as RGBYOP or '1 2 3 4 5 6 7 8 9 10'");
  command.add_flag("--no-leading-zero", arguments.no_leading_zero, "No code starts with 0");
}

void add_candidates_only(CLI::App& command, Arguments& arguments) {
  command.add_flag("--candidates-only", arguments.method.candidates_only,
                   "Guess only codes that could be the secret");
}

void add_strategy_options(CLI::App& command, Arguments& arguments) {
  add_parsed_option(command, "--strategy", arguments.method.strategy, parse_strategy,
                    "optimal (default), minimax, entropy, parts, first or random");
  add_candidates_only(command, arguments);
  add_parsed_option(command, "--turn-time", arguments.turn_time, parse_duration,
                    "The most time for one guess (default 5s)");
  command.add_option("--seed", arguments.seed, "Makes random secrets and guesses repeat");
}

void add_round_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--secret", arguments.secret, "The secret (default: a random one)");
  command
      .add_option("--max-tries", arguments.max_tries, "Tries allowed (default 10); 0 is no limit")
      ->check(CLI::Range(0, std::numeric_limits<int>::max()).description(""));
}

void add_notation(CLI::App& command, Arguments& arguments) {
  add_parsed_option(command, "--notation", arguments.notation, parse_notation,
                    "The letters of a score: BC (1B1C, default), AB (1A1B) or SB (1S1B)");
}

void add_json(CLI::App& command, Arguments& arguments) {
  command.add_flag("--json", arguments.json, "Print JSON");
}

void add_solver_options(CLI::App& command, Arguments& arguments) {
  command.add_option("--max-guesses", arguments.solver.max_guesses, "No secret may take more")
      ->check(CLI::Range(1, kMaxTreeDepth));
  command.add_option("--threads", arguments.solver.threads, "Threads (default 1)")
      ->check(CLI::Range(1, 256));
  arguments.tree_to_write.add_options(
      command, "--tree", "Write the strategy: Graphviz to a .dot or .gv file, and JSON to others");
}

void add_tree_to_verify(CLI::App& command, Arguments& arguments) {
  command.add_option("FILE", arguments.tree_to_verify, "A JSON tree, or - for standard input")
      ->required();
}

absl::Status start_auto(const Arguments& arguments) {
  run_auto(arguments.setup(), arguments.secret_code(), arguments.json, std::cout);
  return absl::OkStatus();
}

absl::Status start_play(const Arguments& arguments) {
  Console console(std::cin, std::cout);
  run_play(arguments.setup(), arguments.secret_code(), console);
  return absl::OkStatus();
}

absl::Status start_assist(const Arguments& arguments) {
  Console console(std::cin, std::cout);
  run_assist(arguments.setup(), console);
  return absl::OkStatus();
}

absl::Status start_stats(const Arguments& arguments) {
  return run_stats(arguments.setup(), arguments.json, std::cout);
}

absl::Status start_optimal(const Arguments& arguments) {
  RETURN_IF_ERROR(arguments.tree_to_write.check());
  SolverOptions options = arguments.solver;
  options.candidates_only = arguments.method.candidates_only;
  return run_optimal(arguments.variant(), options, arguments.tree_to_write.path, arguments.json,
                     std::cout);
}

absl::Status start_verify(const Arguments& arguments) {
  return run_verify(arguments.tree_to_verify, arguments.json, std::cout);
}

void add_commands(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& bulls = *app.add_subcommand("bulls", "Play and solve Bulls & Cows and Mastermind");
  bulls.footer("Example:\n  dolmen bulls auto --secret 0982");
  bulls.require_subcommand(0, 1);
  // They may come before the subcommand's name as well as after it.
  add_game_options(bulls, *arguments);

  const auto add = [&](const std::string& name, const char* description, const char* example,
                       auto start, auto... add_options) {
    CLI::App& command = *bulls.add_subcommand(name, description);
    command.footer("Example:\n  dolmen bulls " + name + " " + example);
    (add_options(command, *arguments), ...);
    command.callback([arguments, start, &action] {
      arguments->check();
      action = [arguments, start] { return start(*arguments); };
    });
  };
  add("auto", "Watch the computer find a secret", "--secret 0982", start_auto, add_game_options,
      add_round_options, add_strategy_options, add_json);
  add("play", "Guess the computer's secret", "--repeats --alphabet RGBYOP", start_play,
      add_game_options, add_round_options, add_strategy_options, add_notation);
  add("assist", "Get guesses for a game that you are playing",
      "--length 3 --alphabet 123456789 --notation SB", start_assist, add_game_options,
      add_strategy_options, add_notation);
  add("stats", "Measure a strategy over all secrets", "--strategy minimax --symbols 6 --repeats",
      start_stats, add_game_options, add_strategy_options, add_json);
  add("optimal", "Prove the least average number of guesses", "--threads 2 --tree optimal.json",
      start_optimal, add_game_options, add_solver_options, add_candidates_only, add_json);
  add("verify", "Replay a tree against every secret", "optimal.json", start_verify,
      add_tree_to_verify, add_json);
}

}  // namespace
}  // namespace dolmen::bulls

void dolmen::add_bulls_commands(CLI::App& app, Action& action) { bulls::add_commands(app, action); }
