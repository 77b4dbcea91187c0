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
#include "tools/terminal/progress_line.h"
#include "tools/tuning/bench_positions.h"

namespace dolmen {
namespace {

using namespace gomoku;

struct BenchOptions {
  int depth = 13;
  int threads = 1;
  bool json = false;
};

struct BenchRun {
  std::vector<Position> positions = bench_positions();
  std::vector<SearchResult> results;
  std::uint64_t nodes = 0;
  Duration elapsed{};
};

std::int64_t in_milliseconds(Duration time) { return time / std::chrono::milliseconds(1); }

BenchRun search_all(const BenchOptions& options) {
  const SteadyClock clock;
  Searcher searcher(clock, {.threads = options.threads});
  const ProgressLine progress;
  BenchRun run;
  for (const Position& position : run.positions) {
    progress.show(
        absl::StrFormat("position %d of %d", run.results.size() + 1, run.positions.size()));
    searcher.forget();
    run.results.push_back(
        searcher.search(position, {.start = clock.now(), .depth = options.depth}));
    run.nodes += run.results.back().nodes;
    run.elapsed += run.results.back().elapsed;
  }
  return run;
}

void print_table(const BenchRun& run) {
  std::cout << "rule           size   move   eval      nodes     ms\n";
  for (std::size_t i = 0; i < run.results.size(); ++i) {
    const SearchResult& result = run.results[i];
    std::cout << absl::StrFormat("%-14s %-6s %-4s %6s %10d %6d\n", name_of(run.positions[i].rule()),
                                 format_size(run.positions[i].size()), format_pos(result.move()),
                                 format_score(result.score), result.nodes,
                                 in_milliseconds(result.elapsed));
  }
  std::cout << absl::StrFormat("\nsignature %d\nnodes/s %d\n", run.nodes,
                               nodes_per_second(run.nodes, run.elapsed));
}

void print_json(const BenchRun& run, const BenchOptions& options) {
  Json report = {{"signature", run.nodes},
                 {"nodes", run.nodes},
                 {"nps", nodes_per_second(run.nodes, run.elapsed)},
                 {"time_ms", in_milliseconds(run.elapsed)},
                 {"depth", options.depth},
                 {"threads", options.threads}};
  for (std::size_t i = 0; i < run.results.size(); ++i) {
    const SearchResult& result = run.results[i];
    report["positions"].push_back({{"rule", std::string(name_of(run.positions[i].rule()))},
                                   {"size", format_size(run.positions[i].size())},
                                   {"move", format_pos(result.move())},
                                   {"eval", format_score(result.score)},
                                   {"nodes", result.nodes},
                                   {"time_ms", in_milliseconds(result.elapsed)}});
  }
  std::cout << report.dump(2) << '\n';
}

absl::Status bench(const BenchOptions& options) {
  const BenchRun run = search_all(options);
  if (options.json) {
    print_json(run, options);
  } else {
    print_table(run);
  }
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
  command.add_flag("--json", options->json, "Print JSON");
  command.footer("Example:\n  dolmen bench --depth 15 --threads 2");
  command.callback([options, &action] { action = [options] { return bench(*options); }; });
}

}  // namespace dolmen
