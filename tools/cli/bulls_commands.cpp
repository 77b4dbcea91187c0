// The command line of `dolmen bulls`. The work is done in tools/bulls/.

#include <iostream>
#include <limits>
#include <memory>
#include <optional>
#include <random>
#include <string>

#include "protocol/bulls/tree_file.h"
#include "protocol/text/text.h"
#include "tools/bulls/subcommands.h"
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
  std::optional<std::string> tree_file;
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
};

using SharedArguments = std::shared_ptr<Arguments>;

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

CLI::App& add_game_command(CLI::App& bulls, const std::string& name, const std::string& description,
                           const std::string& example, Arguments& arguments) {
  CLI::App& command = *bulls.add_subcommand(name, description);
  command.footer("Example:\n  dolmen bulls " + name + " " + example);
  add_game_options(command, arguments);
  return command;
}

void add_auto(CLI::App& bulls, const SharedArguments& arguments, Action& action) {
  CLI::App& command = add_game_command(bulls, "auto", "Watch the computer find a secret",
                                       "--secret 0982", *arguments);
  add_round_options(command, *arguments);
  add_strategy_options(command, *arguments);
  add_json(command, *arguments);
  command.callback([arguments, &action] {
    action = [arguments, setup = arguments->setup(), secret = arguments->secret_code()] {
      run_auto(setup, secret, arguments->json, std::cout);
      return absl::OkStatus();
    };
  });
}

void add_play(CLI::App& bulls, const SharedArguments& arguments, Action& action) {
  CLI::App& command = add_game_command(bulls, "play", "Guess the computer's secret",
                                       "--repeats --alphabet RGBYOP", *arguments);
  add_round_options(command, *arguments);
  add_strategy_options(command, *arguments);
  add_notation(command, *arguments);
  command.callback([arguments, &action] {
    action = [setup = arguments->setup(), secret = arguments->secret_code()] {
      Console console(std::cin, std::cout);
      run_play(setup, secret, console);
      return absl::OkStatus();
    };
  });
}

void add_assist(CLI::App& bulls, const SharedArguments& arguments, Action& action) {
  CLI::App& command =
      add_game_command(bulls, "assist", "Get guesses for a game that you are playing",
                       "--length 3 --alphabet 123456789 --notation SB", *arguments);
  add_strategy_options(command, *arguments);
  add_notation(command, *arguments);
  command.callback([arguments, &action] {
    action = [setup = arguments->setup()] {
      Console console(std::cin, std::cout);
      run_assist(setup, console);
      return absl::OkStatus();
    };
  });
}

void add_stats(CLI::App& bulls, const SharedArguments& arguments, Action& action) {
  CLI::App& command = add_game_command(bulls, "stats", "Measure a strategy over all secrets",
                                       "--strategy minimax --symbols 6 --repeats", *arguments);
  add_strategy_options(command, *arguments);
  add_json(command, *arguments);
  command.callback([arguments, &action] {
    action = [arguments, setup = arguments->setup()] {
      return run_stats(setup, arguments->json, std::cout);
    };
  });
}

void add_optimal(CLI::App& bulls, const SharedArguments& arguments, Action& action) {
  CLI::App& command =
      add_game_command(bulls, "optimal", "Prove the least average number of guesses",
                       "--threads 2 --tree optimal.json", *arguments);
  command.add_option("--max-guesses", arguments->solver.max_guesses, "No secret may take more")
      ->check(CLI::Range(1, kMaxTreeDepth));
  command.add_option("--threads", arguments->solver.threads, "Threads (default 1)")
      ->check(CLI::Range(1, 256));
  command.add_option("--tree", arguments->tree_file,
                     "Write the strategy: Graphviz to a .dot or .gv file, and JSON to others");
  add_candidates_only(command, *arguments);
  add_json(command, *arguments);
  command.callback([arguments, &action] {
    arguments->solver.candidates_only = arguments->method.candidates_only;
    action = [arguments, variant = arguments->variant()] {
      return run_optimal(variant, arguments->solver, arguments->tree_file, arguments->json,
                         std::cout);
    };
  });
}

void add_verify(CLI::App& bulls, const SharedArguments& arguments, Action& action) {
  CLI::App& command = *bulls.add_subcommand("verify", "Replay a tree against every secret");
  command.footer("Example:\n  dolmen bulls verify optimal.json");
  command.add_option("FILE", arguments->tree_file, "A JSON tree, or - for standard input")
      ->required();
  add_json(command, *arguments);
  command.callback([arguments, &action] {
    action = [arguments] { return run_verify(*arguments->tree_file, arguments->json, std::cout); };
  });
}

void add_commands(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<Arguments>();
  CLI::App& bulls = *app.add_subcommand("bulls", "Play and solve Bulls & Cows and Mastermind");
  bulls.footer("Example:\n  dolmen bulls auto --secret 0982");
  bulls.require_subcommand(0, 1);
  // They may come before the subcommand's name as well as after it.
  add_game_options(bulls, *arguments);
  for (const auto add : {add_auto, add_play, add_assist, add_stats, add_optimal, add_verify}) {
    add(bulls, arguments, action);
  }
}

}  // namespace
}  // namespace dolmen::bulls

void dolmen::add_bulls_commands(CLI::App& app, Action& action) { bulls::add_commands(app, action); }
