// The command lines of `dolmen selfplay` and `dolmen train`. The work is done in tools/training/.

#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/str_format.h"
#include "eval/gomoku/weight_file.h"
#include "protocol/files.h"
#include "protocol/gomoku/load_weights.h"
#include "protocol/gomoku/notation.h"
#include "protocol/json.h"
#include "tools/interruption.h"
#include "tools/progress_line.h"
#include "tools/subcommand.h"
#include "tools/training/corpus.h"
#include "tools/training/fit.h"
#include "tools/training/selfplay.h"

namespace dolmen {
namespace {

using namespace gomoku;

struct SelfplayArguments {
  SelfplayPlan plan;
  std::string out;
  std::optional<std::string> weights;
  bool blank = false;
  bool resume = false;
  bool overwrite = false;
  bool json = false;
};

struct TrainArguments {
  std::vector<std::string> files;
  std::string out;
  std::optional<Rule> rule;
  int steps = 4000;
  float score_share = 0.7F;
  bool overwrite = false;
  bool json = false;
};

void print_totals(const SelfplayTotals& totals, bool json) {
  if (json) {
    const Json report = {{"games", totals.games},
                         {"positions", totals.positions},
                         {"black_wins", totals.wins[Colour::kBlack]},
                         {"white_wins", totals.wins[Colour::kWhite]},
                         {"draws", totals.draws()},
                         {"announced_wins_not_won", totals.broken_promises}};
    std::cout << report.dump(2) << '\n';
    return;
  }
  std::cout << absl::StrFormat(
      "%d games, %d positions\nBlack won %d, White %d, drawn %d\nAnnounced wins not won: %d\n",
      totals.games, totals.positions, totals.wins[Colour::kBlack], totals.wins[Colour::kWhite],
      totals.draws(), totals.broken_promises);
}

absl::Status selfplay(const SelfplayArguments& arguments) {
  SelfplayPlan plan = arguments.plan;
  if (arguments.weights) {
    absl::Status status = assign(load_weights(*arguments.weights), plan.weights);
    if (!status.ok()) return status;
  } else if (!arguments.blank) {
    plan.weights = built_in_weights(plan.recipe.rule);
  }
  plan.out = arguments.out;
  if (arguments.resume) plan.if_exists = IfExists::kResume;
  if (arguments.overwrite) plan.if_exists = IfExists::kOverwrite;
  plan.is_interrupted = was_interrupted;
  catch_interruptions();
  const absl::StatusOr<SelfplayTotals> totals = run_selfplay(plan);
  if (totals.ok()) print_totals(*totals, arguments.json);
  return totals.status();
}

void print_fit(const Corpus& corpus, const Weights& weights, bool json) {
  struct Row {
    const char* key;
    const char* label;
    const Weights* weights;
    const Samples* samples;
  };
  Json report = {
      {"rule", std::string(name_of(corpus.rule))},
      {"games", corpus.games},
      {"skipped", {{"duplicate", corpus.duplicates}, {"damaged", corpus.damaged_places}}}};
  std::string text = absl::StrFormat(
      "%d games for %s; skipped: %d seen before, %d damaged\n\n"
      "                    positions  value loss  move loss  moves right\n",
      corpus.games, name_of(corpus.rule), corpus.duplicates, corpus.damaged_places);
  for (const Row& row : {Row{"training", "training", &weights, &corpus.training},
                         Row{"held_out", "held out", &weights, &corpus.held_out},
                         Row{"held_out_built_in", "held out, built-in",
                             &built_in_weights(corpus.rule), &corpus.held_out}}) {
    const std::size_t positions = row.samples->values.size();
    if (positions == 0) continue;
    const FitQuality quality = quality_of(*row.weights, *row.samples);
    report[row.key] = {{"positions", positions},
                       {"value_loss", quality.value_loss},
                       {"move_loss", quality.move_loss},
                       {"move_accuracy", quality.move_accuracy}};
    absl::StrAppendFormat(&text, "%-19s %9d %11.4f %10.4f %11.1f%%\n", row.label, positions,
                          quality.value_loss, quality.move_loss, 100 * quality.move_accuracy);
  }
  std::cout << (json ? report.dump(2) + "\n" : text);
}

absl::Status train(const TrainArguments& arguments) {
  absl::Status status = check_writable(arguments.out);
  if (!arguments.overwrite) status.Update(check_is_new(arguments.out, "--overwrite replaces it"));
  if (!status.ok()) return status;

  ProgressLine progress;
  progress.show("reading the games");
  const absl::StatusOr<Corpus> corpus =
      load_corpus(arguments.files, arguments.rule, arguments.score_share);
  if (!corpus.ok()) return corpus.status();
  const Weights weights =
      fit_weights(corpus->rule, corpus->training, arguments.steps, [&](int step) {
        if (progress.is_due()) {
          progress.show(absl::StrFormat("step %d of %d", step, arguments.steps));
        }
      });
  progress.erase();
  status = write_file(arguments.out, encode_weights(weights));
  if (status.ok()) print_fit(*corpus, weights, arguments.json);
  return status;
}

}  // namespace

void add_selfplay_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<SelfplayArguments>();
  SelfplayPlan& plan = arguments->plan;
  CLI::App& command = *app.add_subcommand("selfplay", "Play games to train on");
  command.footer("Example:\n  dolmen selfplay --rule renju --games 5000 --threads 2 --out 1.games");
  command.add_option("--out", arguments->out, "Append each finished game to this file")->required();
  add_parsed_option(command, "--rule", plan.recipe.rule, parse_rule,
                    "freestyle (default), standard, renju, caro or caro-overline");
  add_parsed_option(command, "--size", plan.recipe.size, parse_size, "Such as 15 (default) or 7x6");
  command.add_option("--games", plan.games, "In all shards (default 1000)")
      ->check(CLI::Range(1, 100'000'000));
  command.add_option("--nodes", plan.recipe.nodes, "Nodes for a move (default 5000)")
      ->check(CLI::Range(100, 1'000'000'000));
  command.add_option("--seed", plan.recipe.seed, "The same seed gives the same games (default 1)");
  CLI::Option* weights = command.add_option("--weights", arguments->weights,
                                            "Play with these, whatever rule they were fitted to");
  command.add_flag("--blank", arguments->blank, "Play with all weights zero")->excludes(weights);
  command.add_option("--threads", plan.threads, "Games at a time (default 1)")
      ->check(CLI::Range(1, 1024));
  add_parsed_option(command, "--shard", plan.shard, parse_shard, "I/N: play only share I of N");
  CLI::Option* resume =
      command.add_flag("--resume", arguments->resume, "Go on from the games in the file");
  command.add_flag("--overwrite", arguments->overwrite, "Replace the file")->excludes(resume);
  command.add_flag("--json", arguments->json, "Print JSON");
  command.callback([arguments, &action] { action = [arguments] { return selfplay(*arguments); }; });
}

void add_train_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<TrainArguments>();
  CLI::App& command = *app.add_subcommand("train", "Fit weights to self-play games");
  command.footer("Example:\n  dolmen train 1.games 2.games --out renju.weights");
  command.add_option("FILE", arguments->files, "Self-play files; - for standard input")->required();
  command.add_option("--out", arguments->out, "Write the weights to this file")->required();
  add_parsed_option(command, "--rule", arguments->rule, parse_rule,
                    "The rule that the weights are for (default: that of the games)");
  command.add_option("--steps", arguments->steps, "Steps of the optimiser (default 4000)")
      ->check(CLI::Range(1, 100'000'000));
  command
      .add_option("--score-share", arguments->score_share,
                  "How much of a target is the score, and not the result (default 0.7)")
      ->check(CLI::Range(0.0, 1.0));
  command.add_flag("--overwrite", arguments->overwrite, "Replace the file if it exists");
  command.add_flag("--json", arguments->json, "Print JSON");
  command.callback([arguments, &action] { action = [arguments] { return train(*arguments); }; });
}

}  // namespace dolmen
