// The command lines of `dolmen analyze`, `review`, `solve` and `verify`.

#include <chrono>
#include <iostream>
#include <memory>
#include <optional>
#include <string>

#include "protocol/gomoku/formats/formats.h"
#include "protocol/gomoku/formats/game_source.h"
#include "protocol/gomoku/formats/proof_writer.h"
#include "protocol/gomoku/formats/svg.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/text.h"
#include "search/gomoku/core/depth.h"
#include "tools/cli/destination.h"
#include "tools/cli/effort_options.h"
#include "tools/cli/game_arguments.h"
#include "tools/cli/subcommand.h"
#include "tools/terminal/analyze.h"
#include "tools/terminal/interruption.h"
#include "tools/terminal/progress_line.h"
#include "tools/terminal/proofs.h"
#include "tools/terminal/review_report.h"

namespace dolmen {
namespace {

using namespace gomoku;
using namespace std::chrono_literals;

void add_depth_option(CLI::App& command, Effort& effort) {
  command.add_option("--depth", effort.depth, "A limit in depth")->check(CLI::Range(1, kMaxDepth));
}

struct AnalyzeArguments {
  GameArguments game;
  AnalyzeRequest request;
  Destination svg;
};

absl::Status run_analyze(AnalyzeArguments& arguments) {
  if (absl::Status status = arguments.svg.check(); !status.ok()) return status;
  const absl::StatusOr<Record> record = arguments.game.source.load_undecided();
  if (!record.ok()) return record.status();
  if (arguments.svg.path) {
    const auto weights = weigh_moves(record->game.position(), WeightSet().of(record->game.rule()));
    absl::Status status =
        arguments.svg.write(format_svg(*record, arguments.game.origin(), weights));
    if (!status.ok()) return status;
  }
  catch_interruptions();
  arguments.request.look = {arguments.game.origin(), output_takes_colour()};
  arguments.request.is_interrupted = was_interrupted;
  return analyze(*record, arguments.request, SteadyClock(), std::cout);
}

struct ReviewArguments {
  GameArguments game;
  Effort effort;
  std::optional<ReviewFormat> format;
  bool json = false;
  Destination destination;

  ReviewFormat chosen_format() const {
    if (json) return ReviewFormat::kJson;
    const std::string extension = FileName(destination.path.value_or("")).extension();
    const auto by_name = parse_review_format(extension.substr(extension.empty() ? 0 : 1));
    return format.value_or(by_name.value_or(ReviewFormat::kText));
  }
};

absl::Status run_review(ReviewArguments& arguments) {
  if (absl::Status status = arguments.destination.check(); !status.ok()) return status;
  const absl::StatusOr<Record> record = arguments.game.source.load();
  if (!record.ok()) return record.status();
  if (record->game.moves().empty()) return invalid("the game has no moves");
  if (absl::Status status = check_ends_once(*record); !status.ok()) return status;

  const SteadyClock clock;
  Searcher searcher(clock, arguments.effort.resources());
  const ProgressLine progress;
  const Review review = {
      *record,
      review_game(searcher, Position(record->game.size(), record->game.rule()),
                  record->game.moves(), arguments.effort.limits(clock, 300ms), [&](int done) {
                    progress.show(
                        absl::StrCat(done, " of ", record->game.moves().size(), " moves"));
                  })};
  progress.erase();
  return arguments.destination.write(
      format_review(review, arguments.chosen_format(), arguments.game.origin()));
}

struct SolveArguments {
  GameArguments game;
  Effort effort;
  SolverOptions options;
  Destination proof;
  bool json = false;
};

absl::Status run_solve(SolveArguments& arguments) {
  if (absl::Status status = arguments.proof.check(); !status.ok()) return status;
  const absl::StatusOr<Record> record = arguments.game.source.load_undecided();
  if (!record.ok()) return record.status();

  catch_interruptions();
  const SteadyClock clock;
  Searcher searcher(clock, arguments.effort.resources());
  ProgressLine progress;
  Limits limits = arguments.effort.limits(clock, 60s);
  limits.is_interrupted = [&, start = limits.start] {
    if (progress.is_due()) {
      progress.show(absl::StrCat("solving, ", (clock.now() - start) / 1s, " s"));
    }
    return was_interrupted();
  };
  const Position position = record->game.position();
  const Solution solution = solve(searcher, position, limits, arguments.options);
  progress.erase();

  const Origin origin = arguments.game.origin();
  std::cout << (arguments.json ? json_of(solution, position, origin).dump(2) + "\n"
                               : text_of(solution, position, origin));
  if (!arguments.proof.path || !solution.proof) return absl::OkStatus();
  return arguments.proof.write(format_proof(*solution.proof));
}

struct VerifyArguments {
  std::string file;
  Origin origin = Origin::kTop;
  std::optional<Duration> time;
  bool json = false;
};

absl::Status run_verify(const VerifyArguments& arguments) {
  const auto check = check_proof_file(arguments.file, arguments.origin, arguments.time);
  if (!check.ok()) return check.status();
  if (arguments.json) {
    std::cout << json_of(*check, arguments.origin).dump(2) << '\n';
  } else if (check->verdict.ok()) {
    std::cout << text_of(*check);
  }
  return check->verdict;
}

}  // namespace

void add_analyze_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<AnalyzeArguments>();
  AnalyzeRequest& request = arguments->request;
  CLI::App& command = *app.add_subcommand("analyze", "Show the best lines of a position");
  command.footer("Example:\n  dolmen analyze h8i9j8i8i7 --lines 5 --move g9 --heatmap");
  command.add_option("POSITION", arguments->game.source.text, kPositionHelp);
  command.add_option("-n,--lines", request.lines, "How many (default 3)")
      ->check(CLI::Range(1, kMaxPoints));
  command.add_option("--move", request.move, "Also show what answers this move");
  command.add_flag("--heatmap", request.heatmap, "Show each point's weight on the board");
  arguments->svg.add_options(command, "--svg", "Draw the heat map in this file");
  arguments->game.add_options(command);
  add_effort_options(command, request.effort, "How long (default 3s); Ctrl-C ends it sooner");
  add_depth_option(command, request.effort);
  command.add_flag("--json", request.json, "Print JSON");
  set_action(command, action, arguments, run_analyze);
}

void add_review_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<ReviewArguments>();
  CLI::App& command = *app.add_subcommand("review", "Find the blunders and missed wins of a game");
  command.footer("Example:\n  dolmen review game.psq --out game.html");
  command
      .add_option("GAME", arguments->game.source.text,
                  "A game file, its moves, or - for standard input")
      ->required();
  CLI::Option* to = add_parsed_option(command, "--to", arguments->format, parse_review_format,
                                      "text, sgf or html (default: by the name in --out, or text)");
  arguments->destination.add_options(command);
  arguments->game.add_options(command);
  add_effort_options(command, arguments->effort, "For each move (default 300ms)");
  add_depth_option(command, arguments->effort);
  command.add_flag("--json", arguments->json, "Print JSON")->excludes(to);
  set_action(command, action, arguments, run_review);
}

void add_solve_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<SolveArguments>();
  CLI::App& command = *app.add_subcommand("solve", "Prove a win, a loss or a draw");
  command.footer("Example:\n  dolmen solve --size 6x5 --connect 4 --proof win.sgf");
  command.add_option("POSITION", arguments->game.source.text, kPositionHelp);
  arguments->game.add_options(command);
  add_effort_options(command, arguments->effort, "When to give up (default 60s)");
  command.add_flag("--vcf", arguments->options.only_fours,
                   "Look only for a win by continuous fours");
  arguments->proof.add_options(command, "--proof",
                               "Write the proof, if there is one, to this SGF file");
  command.add_flag("--json", arguments->json, "Print JSON");
  set_action(command, action, arguments, run_solve);
}

void add_verify_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<VerifyArguments>();
  CLI::App& command = *app.add_subcommand("verify", "Check a proof with the referee alone");
  command.footer("Example:\n  dolmen verify win.sgf");
  command.add_option("FILE", arguments->file, "A proof; - for standard input")->required();
  add_parsed_option(command, "--origin", arguments->origin, parse_origin,
                    "Where row 1 is: top (default) or bottom");
  add_parsed_option(command, "--time", arguments->time, parse_duration,
                    "When to give up (default: never)");
  command.add_flag("--json", arguments->json, "Print JSON");
  command.callback(
      [arguments, &action] { action = [arguments] { return run_verify(*arguments); }; });
}

}  // namespace dolmen
