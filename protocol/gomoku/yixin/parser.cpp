#include "protocol/gomoku/yixin/parser.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>

#include "absl/strings/match.h"
#include "protocol/gomoku/gomocup/command_parser.h"

namespace dolmen::gomoku {
namespace {

using command::Command;

// The path is on the next line.
constexpr auto kCommandsWithAPath = std::to_array<absl::string_view>(
    {"YXHASHDUMP", "YXHASHLOAD", "YXSETDATABASE", "YXDBMERGE", "YXDBSPLIT", "YXDBTOPOS",
     "YXDBTOTXT", "YXDBTOTXTALL", "YXDBTOLIB", "YXLIBTODB", "YXTXTTODB"});
constexpr auto kUnsupportedFamilies = std::to_array<absl::string_view>(
    {"DATABASE", "YXDB", "YXBLOCKPATH", "YXSOOSORV", "YXDRAW", "YXRESIGN"});

absl::StatusOr<Command> parse_nbest(absl::string_view arguments) {
  const auto lines = parse_integer(arguments, 1, std::numeric_limits<int>::max());
  if (!lines.ok()) return lines.status();
  return command::YxNBest{static_cast<int>(*lines)};
}

absl::StatusOr<Command> parse_balance(int moves, absl::string_view arguments) {
  constexpr int kLargestTarget = 30'000;
  const absl::StatusOr<std::int64_t> target =
      arguments.empty() ? 0 : parse_integer(arguments, -kLargestTarget, kLargestTarget);
  if (!target.ok()) return target.status();
  return command::YxBalance{moves, static_cast<int>(*target)};
}

absl::StatusOr<Command> parse_block(bool bars, absl::string_view arguments, BlockReader& reader) {
  command::YxBlock block = {bars};
  absl::Status status = reader.read_block(
      [&](absl::string_view text) { return append(parse_coordinates(text), block.stones); });
  if (!status.ok()) return status;
  return without_arguments<Command>(std::move(block), arguments);
}

Command skip_unsupported(const std::string& word, BlockReader& reader) {
  if (std::ranges::count(kCommandsWithAPath, word) > 0) {
    reader.skip_line();
    return command::Unsupported{word};
  }
  reader.skip_any_block();
  // The GUI sends these unasked, whenever the position changes.
  if (word.starts_with("YXQUERYDATABASE")) return command::Unsupported{};
  const auto is_of = [&](absl::string_view family) { return absl::StrContains(word, family); };
  if (std::ranges::any_of(kUnsupportedFamilies, is_of)) return command::Unsupported{word};
  return command::Unknown{word};
}

}  // namespace

absl::StatusOr<Command> parse_yixin_command(const SplitLine& line, BlockReader& reader) {
  const std::string& word = line.word;
  const auto bare = [&](Command command) {
    return without_arguments(std::move(command), line.rest);
  };
  if (word == "YXSHOWINFO") return bare(command::YxShowInfo{});
  if (word == "YXNBEST") return parse_nbest(line.rest);
  if (word == "YXSEARCHDEFEND") return bare(command::YxSearchDefend{});
  if (word == "YXBALANCEONE") return parse_balance(1, line.rest);
  if (word == "YXBALANCETWO") return parse_balance(2, line.rest);
  if (word == "YXSWAP2STEP1") return bare(command::YxSwap2{1});
  if (word == "YXSWAP2STEP2") return bare(command::YxSwap2{2});
  if (word == "YXSWAP2STEP3") return bare(command::YxSwap2{3});
  if (word == "YXBLOCK") return parse_block(/*bars=*/true, line.rest, reader);
  if (word == "YXBLOCKUNDO") return parse_block(/*bars=*/false, line.rest, reader);
  if (word == "YXBLOCKRESET") return bare(command::YxBlockReset{});
  if (word == "YXHASHCLEAR") return bare(command::YxHashClear{});
  if (word == "YXSHOWHASHUSAGE") return bare(command::YxShowHashUsage{});
  return skip_unsupported(word, reader);
}

}  // namespace dolmen::gomoku
