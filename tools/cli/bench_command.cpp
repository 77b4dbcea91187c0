#include <chrono>
#include <cstdint>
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
#include "tools/terminal/progress.h"
#include "tools/tuning/bench_positions.h"
#include "tools/tuning/parameter_text.h"

namespace dolmen {
namespace {

using namespace gomoku;

struct BenchOptions {
  int depth = 13;
  int threads = 1;
  WeightArguments weights;
  std::vector<std::string> settings;
  Parameters parameters;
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

Json json_of(const EventCounts& counts) {
  Json fields;
  for (int i = 0; i < kEventCount; ++i) {
    const auto event = static_cast<Event>(i);
    fields[std::string(kEventNames[event].name)] = counts[event];
  }
  return fields;
}

absl::Status bench(const BenchOptions& options) {
  constexpr std::chrono::milliseconds kMillisecond(1);
  const SteadyClock clock;
  ASSIGN_OR_RETURN(const WeightSet weights, options.weights.load());
  Searcher searcher(clock, {.threads = options.threads}, weights, options.parameters);
  const std::vector<Position> positions = bench_positions();
  const ProgressLine progress;
  std::string table = "rule           size   move   eval      nodes     ms\n";
  Json rows;
  std::uint64_t nodes = 0;
  Duration elapsed{};
  for (const Position& position : positions) {
    progress.show(absl::StrFormat("position %d of %d", rows.size() + 1, positions.size()));
    searcher.forget();
    const SearchResult result =
        searcher.search(position, {.start = clock.now(), .depth = options.depth});
    nodes += result.nodes;
    elapsed += result.elapsed;
    absl::StrAppendFormat(&table, "%-14s %-6s %-4s %6s %10d %6d\n", name_of(position.rule()),
                          format_size(position.size()), format_pos(result.move()),
                          format_score(result.score), result.nodes, result.elapsed / kMillisecond);
    rows.push_back({{"rule", std::string(name_of(position.rule()))},
                    {"size", format_size(position.size())},
                    {"move", format_pos(result.move())},
                    {"eval", format_score(result.score)},
                    {"nodes", result.nodes},
                    {"time_ms", result.elapsed / kMillisecond}});
  }
  progress.erase();

  const std::uint64_t speed = nodes_per_second(nodes, elapsed);
  const Json report = {{"signature", nodes},     {"nodes", nodes},
                       {"nps", speed},           {"time_ms", elapsed / kMillisecond},
                       {"depth", options.depth}, {"threads", options.threads},
                       {"positions", rows},      {"counts", json_of(searcher.counts())}};
  std::cout << (options.json ? report.dump(2) + "\n"
                             : absl::StrFormat("%s\n%s\nsignature %d\nnodes/s %d\n", table,
                                               text_of(searcher.counts()), nodes, speed));
  return absl::OkStatus();
}

}  // namespace

void add_bench_command(CLI::App& app, Action& action) {
  const auto options = std::make_shared<BenchOptions>();
  CLI::App& command = *app.add_subcommand(
      "bench", "Search fixed positions of every rule; print the node signature and the speed");
  command.add_option("--depth", options->depth, "Depth of each search")
      ->check(CLI::Range(1, kMaxDepth))
      ->capture_default_str();
  command.add_option("--threads", options->threads, "Threads; the signature repeats only with 1")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  options->weights.add_options(command);
  command.add_option("--set", options->settings, "NAME=VALUE: one of `dolmen parameters`")
      ->allow_extra_args(false);
  command.add_flag("--json", options->json, "Print JSON");
  command.footer("Example:\n  dolmen bench --depth 15 --threads 2");
  command.callback([options, &action] {
    options->parameters = usable(parameters_with(options->settings));
    action = [options] { return bench(*options); };
  });
}

}  // namespace dolmen
