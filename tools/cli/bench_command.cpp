#include <chrono>
#include <iostream>
#include <memory>
#include <vector>

#include "absl/strings/str_format.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/json.h"
#include "search/gomoku/core/depth.h"
#include "search/gomoku/core/searcher.h"
#include "tools/cli/subcommand.h"
#include "tools/cli/weight_arguments.h"
#include "tools/queries/bench.h"
#include "tools/terminal/progress.h"
#include "tools/tuning/parameter_text.h"

namespace dolmen {
namespace {

using namespace gomoku;

struct BenchOptions {
  BenchPlan plan;
  WeightArguments weights;
  std::vector<std::string> settings;
  bool json = false;
};

std::string text_of(const EventCounts& counts) {
  std::string text = "event                     count  share\n";
  for (int i = 0; i < kEventCount; ++i) {
    const auto event = static_cast<Event>(i);
    const auto [name, whole] = kEventNames[event];
    absl::StrAppendFormat(&text, "%-20s %10d", std::string(name), counts[event]);
    if (whole != event && counts[whole] > 0) {
      const double share = static_cast<double>(counts[event]) / static_cast<double>(counts[whole]);
      absl::StrAppendFormat(&text, " %5.1f%% of %s", 100 * share,
                            std::string(kEventNames[whole].name));
    }
    text += '\n';
  }
  return text;
}

std::string text_of(const Bench& bench) {
  std::string table = "rule           size   move   eval      nodes     ms\n";
  for (const auto& [position, result] : bench.rows) {
    absl::StrAppendFormat(&table, "%-14s %-6s %-4s %6s %10d %6d\n", name_of(position.rule()),
                          format_size(position.size()), format_pos(result.move()),
                          format_score(result.score), result.nodes,
                          result.elapsed / std::chrono::milliseconds(1));
  }
  return absl::StrFormat("%s\n%s\nsignature %d\nnodes/s %d\n", table, text_of(bench.counts),
                         bench.nodes, nodes_per_second(bench.nodes, bench.elapsed));
}

absl::Status print_bench(const BenchOptions& options) {
  const ProgressLine progress;
  BenchPlan plan = options.plan;
  ASSIGN_OR_RETURN(plan.weights, options.weights.load());
  plan.on_positions = [&](int done) { progress.show(absl::StrCat("position ", done + 1)); };
  const Bench bench = run_bench(plan, SteadyClock());
  progress.erase();
  std::cout << (options.json ? json_of(bench).dump(2) + "\n" : text_of(bench));
  return absl::OkStatus();
}

}  // namespace

void add_bench_command(CLI::App& app, Action& action) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App& command = *app.add_subcommand(
      "bench", "Search fixed positions of every rule; print the node signature and the speed");
  command.add_option("--depth", options->plan.depth, "Depth of each search")
      ->check(CLI::Range(1, kMaxDepth))
      ->capture_default_str();
  command
      .add_option("--threads", options->plan.threads, "Threads; the signature repeats only with 1")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  options->weights.add_options(command);
  command.add_option("--set", options->settings, "NAME=VALUE: one of `dolmen parameters`")
      ->allow_extra_args(false);
  command.add_flag("--json", options->json, "Print JSON");
  command.footer("Example:\n  dolmen bench --depth 15 --threads 2");
  command.callback([options, &action] {
    options->plan.parameters = usable(parameters_with(options->settings));
    action = [options] { return print_bench(*options); };
  });
}

}  // namespace dolmen
