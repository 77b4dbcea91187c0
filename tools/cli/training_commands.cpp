// The command lines of `dolmen selfplay`, `label` and `train`. The work is done in tools/training/.

#include <iostream>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "eval/gomoku/weights.h"
#include "protocol/gomoku/load_weights.h"
#include "protocol/io/files.h"
#include "protocol/text/json.h"
#include "protocol/text/text.h"
#include "tools/cli/job_options.h"
#include "tools/terminal/progress.h"
#include "tools/training/corpus.h"
#include "tools/training/labels/label_job.h"
#include "tools/training/net/start.h"
#include "tools/training/net/train.h"
#include "tools/training/report.h"
#include "tools/training/selfplay/selfplay.h"
#include "tools/training/tables/fit.h"

namespace dolmen {
namespace {

using namespace gomoku;

struct SelfplayArguments {
  SelfplayPlan plan;
  std::optional<std::string> weights;
  bool blank = false;
  bool no_net = false;
  bool json = false;
};

struct TrainArguments {
  std::vector<std::string> files;
  std::string out;
  std::optional<Rule> rule;
  int steps = 4000;
  std::optional<float> score_share;
  bool net = false;
  net::Schedule schedule;
  std::optional<std::string> from;
  std::optional<std::string> curve;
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
      "%s, %d positions\nBlack won %d, White %d, drawn %d\nAnnounced wins not won: %d\n",
      counted(totals.games, "game"), totals.positions, totals.wins[Colour::kBlack],
      totals.wins[Colour::kWhite], totals.draws(), totals.broken_promises);
}

void print_totals(const LabelTotals& totals, bool json) {
  if (json) {
    std::cout << Json{{"games", totals.games}, {"positions", totals.positions}}.dump(2) << '\n';
  } else {
    std::cout << counted(totals.games, "game") << ", " << totals.positions << " positions\n";
  }
}

// `run` is `run_selfplay` or `run_labelling`.
absl::Status play_games(const SelfplayArguments& arguments, auto run) {
  SelfplayPlan plan = arguments.plan;
  if (arguments.weights) {
    plan.job.inputs = {*arguments.weights};
    RETURN_IF_ERROR(assign(load_weights(*arguments.weights), plan.weights));
  } else if (!arguments.blank) {
    plan.weights = built_in_weights(arguments.no_net ? WeightKind::kTables : WeightKind::kNet,
                                    plan.recipe.rule);
  }
  catch_interruptions();
  const auto totals = run(plan);
  if (totals.ok()) print_totals(*totals, arguments.json);
  return totals.status();
}

// Both return the report.
absl::StatusOr<std::string> train_tables(const Corpus& corpus, const TrainArguments& arguments) {
  ProgressLine progress;
  progress.show("replaying the games");
  const float score_share = arguments.score_share.value_or(0.7F);
  const Samples training = samples_of(corpus.training, score_share);
  const Samples held_out = samples_of(corpus.held_out, score_share);
  if (training.values.empty()) return invalid("the games hold no position to train on");
  const Tables tables = fit_tables(corpus.rule, training, arguments.steps, [&](int step) {
    if (progress.is_due()) progress.show(absl::StrFormat("step %d of %d", step, arguments.steps));
  });
  RETURN_IF_ERROR(write_file(arguments.out, encode_weights(tables)));
  return report_on(
      corpus,
      {quality_of(tables, training), quality_of(tables, held_out),
       quality_of(std::get<Tables>(built_in_weights(WeightKind::kTables, corpus.rule)), held_out)},
      arguments.json);
}

absl::StatusOr<std::string> train_net(const Corpus& corpus, const TrainArguments& arguments) {
  net::TrainingPlan plan = {.schedule = arguments.schedule, .out = arguments.out};
  plan.score_share = arguments.score_share.value_or(plan.score_share);
  if (arguments.from) RETURN_IF_ERROR(assign(net::load_net(*arguments.from), plan.start));
  ASSIGN_OR_RETURN(const net::Curve curve, net::train_net(corpus, plan));
  if (arguments.curve) RETURN_IF_ERROR(write_file(*arguments.curve, curve_as_svg(curve)));
  return report_on(corpus, curve, arguments.json);
}

absl::Status train(const TrainArguments& arguments) {
  std::vector<FileName> inputs(arguments.files.begin(), arguments.files.end());
  if (arguments.from) inputs.emplace_back(*arguments.from);
  RETURN_IF_ERROR(check_output(arguments.out, arguments.overwrite, inputs));
  if (arguments.curve) {
    if (are_one_file(*arguments.curve, arguments.out)) {
      return invalid("--curve and --out name one file");
    }
    RETURN_IF_ERROR(check_output(*arguments.curve, arguments.overwrite, inputs));
  }

  ASSIGN_OR_RETURN(const Corpus corpus, load_corpus(arguments.files, arguments.rule));
  const absl::StatusOr<std::string> report =
      arguments.net ? train_net(corpus, arguments) : train_tables(corpus, arguments);
  if (report.ok()) std::cout << *report;
  return report.status();
}

// `CLI::Range` would let "nan" through.
absl::StatusOr<float> parse_fraction(absl::string_view text) {
  float number = 0;
  if (absl::SimpleAtof(text, &number) && number >= 0 && number <= 1) return number;
  return invalid(in_quotes(text), " is not a number from 0 to 1");
}

// Returns the flag that the others need.
CLI::Option* add_net_options(CLI::App& command, TrainArguments& arguments) {
  CLI::Option* net = command.add_flag("--net", arguments.net, "Train a net, not pattern tables");
  command.add_option("--from", arguments.from, "Start from this net, whatever its rule")
      ->needs(net);
  command.add_option("--epochs", arguments.schedule.epochs, "Passes over the games (default 4)")
      ->check(CLI::Range(1, 1000))
      ->needs(net);
  add_parsed_option(command, "--rate", arguments.schedule.first_rate, parse_fraction,
                    "First learning rate (default 0.008)")
      ->needs(net);
  command.add_option("--threads", arguments.schedule.threads, "Threads (default 1)")
      ->check(CLI::Range(1, 64))
      ->needs(net);
  command.add_option("--curve", arguments.curve, "Draw the epochs' losses in this SVG file")
      ->needs(net);
  return net;
}

void add_play_options(CLI::App& command, std::uint32_t nodes, auto run, Action& action) {
  const auto arguments = std::make_shared<SelfplayArguments>();
  SelfplayPlan& plan = arguments->plan;
  plan.recipe.nodes = nodes;
  add_board_options(command, plan.recipe.rule, plan.recipe.size);
  command.add_option("--games", plan.games, "In all shards (default 1000)")
      ->check(CLI::Range(1, 100'000'000));
  command
      .add_option("--nodes", plan.recipe.nodes,
                  absl::StrCat("Nodes for a move (default ", nodes, ")"))
      ->check(CLI::Range(100, 1'000'000'000));
  command.add_option("--seed", plan.recipe.seed, "The same seed gives the same games (default 1)");
  CLI::Option* weights = command.add_option("--weights", arguments->weights,
                                            "Play with these, whatever rule they were fitted to");
  CLI::Option* blank = command.add_flag("--blank", arguments->blank, "Play with all weights zero")
                           ->excludes(weights);
  command.add_flag("--no-net", arguments->no_net, "Play with the built-in pattern tables")
      ->excludes(weights, blank);
  add_job_options(command, "--threads", plan.job, plan.shard);
  command.get_option("--out")->required();
  command.add_flag("--json", arguments->json, "Print JSON");
  command.callback([arguments, run, &action] {
    expect_usable(check_room(arguments->plan.recipe.size, kUsualRow));
    action = [arguments, run] { return play_games(*arguments, run); };
  });
}

}  // namespace

void add_selfplay_command(CLI::App& app, Action& action) {
  CLI::App& command = *app.add_subcommand("selfplay", "Play games to train on");
  command.footer("Example:\n  dolmen selfplay --rule renju --games 5000 --threads 2 --out 1.games");
  add_play_options(command, 5000, run_selfplay, action);
}

void add_label_command(CLI::App& app, Action& action) {
  CLI::App& command =
      *app.add_subcommand("label", "Label games, and positions that their searches visit");
  command.footer("Example:\n  dolmen label --rule renju --games 5000 --threads 2 --out 1.labels");
  add_play_options(command, 1200, run_labelling, action);
}

void add_train_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<TrainArguments>();
  CLI::App& command = *app.add_subcommand("train", "Fit tables or a net to games or labels");
  command.footer("Example:\n  dolmen train 1.games 2.games --net --out renju.net");
  command.add_option("FILE", arguments->files, "Self-play games or labels; - for standard input")
      ->required();
  command.add_option("--out", arguments->out, "Write the weights to this file")->required();
  add_parsed_option(command, "--rule", arguments->rule, parse_rule,
                    "The rule that the weights are for (default: that of the games)");
  CLI::Option* net = add_net_options(command, *arguments);
  command.add_option("--steps", arguments->steps, "Steps to fit the tables (default 4000)")
      ->check(CLI::Range(1, 100'000'000))
      ->excludes(net);
  add_parsed_option(
      command, "--score-share", arguments->score_share, parse_fraction,
      "How much of a target is the score, and not the result (default 0.7; a net 0.9)");
  command.add_flag("--overwrite", arguments->overwrite, "Replace the file if it exists");
  command.add_flag("--json", arguments->json, "Print JSON");
  command.callback([arguments, &action] { action = [arguments] { return train(*arguments); }; });
}

}  // namespace dolmen
