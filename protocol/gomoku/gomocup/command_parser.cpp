#include "protocol/gomoku/gomocup/command_parser.h"

#include <array>
#include <cstdint>
#include <limits>
#include <utility>
#include <variant>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "protocol/gomoku/notation.h"
#include "protocol/gomoku/yixin/parser.h"
#include "search/gomoku/play/strength.h"

namespace dolmen::gomoku {
namespace {

using command::Command;
using command::InfoKey;

struct InfoSyntax {
  absl::string_view name;
  InfoKey key;
  std::int64_t lowest;
  std::int64_t highest = std::numeric_limits<std::int64_t>::max();
};

constexpr std::int64_t kAnyNegative = std::numeric_limits<std::int64_t>::min();

constexpr std::array<InfoSyntax, 14> kInfoSyntax = {{
    {"timeout_turn", InfoKey::kTimeoutTurn, 0},
    {"timeout_match", InfoKey::kTimeoutMatch, 0},
    {"time_left", InfoKey::kTimeLeft, kAnyNegative},
    {"max_memory", InfoKey::kMaxMemory, 0},
    {"rule", InfoKey::kRule, kAnyNegative},
    {"thread_num", InfoKey::kThreadNum, 0},
    {"max_depth", InfoKey::kMaxDepth, -1},
    {"max_node", InfoKey::kMaxNode, -1},
    {"hash_size", InfoKey::kHashSize, 0},
    {"connect", InfoKey::kConnect, kShortestRow, kLongestRow},
    {"strength", InfoKey::kStrength, 0, kFullStrength},
    {"pondering", InfoKey::kPondering, 0},
    {"show_detail", InfoKey::kShowDetail, 0},
    {"nbestsym", InfoKey::kNbestSym, 0},
}};

absl::StatusOr<std::int64_t> parse_info_value(const InfoSyntax& syntax, absl::string_view text) {
  absl::StatusOr<std::int64_t> value = parse_integer(text, syntax.lowest, syntax.highest);
  if (value.ok() && syntax.key == InfoKey::kRule) {
    if (!rule_with_code(*value & ~kContinuousBit)) return rule_from_code(*value).status();
  }
  return value;
}

absl::StatusOr<Command> start_with(const absl::StatusOr<std::vector<int>>& sides) {
  if (!sides.ok()) return sides.status();
  const absl::StatusOr<BoardSize> size = supported_size(sides->front(), sides->back());
  if (!size.ok()) return size.status();
  return command::Start{*size};
}

// The old Yixin-Board sends both sides, with a space between them.
absl::StatusOr<Command> parse_start(absl::string_view arguments) {
  const SplitLine sides = split_first_word(arguments);
  if (sides.rest.empty()) return start_with(parse_integers(arguments, "a size"));
  return start_with(parse_integers(absl::StrCat(sides.word, ",", sides.rest), "width,height"));
}

absl::StatusOr<command::Stone> parse_stone(absl::string_view text) {
  const absl::StatusOr<std::vector<int>> numbers = parse_integers(text, "x,y,field");
  if (!numbers.ok()) return numbers.status();
  const int field = numbers->back();
  if (field < 1 || field > 3) {
    return absl::OutOfRangeError(
        absl::StrCat("the field is ", field, ", not 1 (own), 2 (opponent's) or 3 (dead)"));
  }
  return command::Stone{{(*numbers)[0], (*numbers)[1]}, static_cast<command::Owner>(field)};
}

template <typename PointCommand>
absl::StatusOr<Command> parse_with_point(absl::string_view arguments) {
  const absl::StatusOr<command::Coordinates> at = parse_coordinates(arguments);
  if (!at.ok()) return at.status();
  return PointCommand{*at};
}

template <typename BoardCommand>
absl::StatusOr<Command> parse_board(absl::string_view arguments, BlockReader& reader) {
  BoardCommand board;
  absl::Status status = reader.read_block(
      [&](absl::string_view text) { return append(parse_stone(text), board.stones); });
  if (!status.ok()) return status;
  return without_arguments<Command>(std::move(board), arguments);
}

absl::StatusOr<Command> parse_swap2_board(absl::string_view arguments, BlockReader& reader) {
  command::Swap2Board board;
  absl::Status status = reader.read_block(
      [&](absl::string_view text) { return append(parse_coordinates(text), board.stones); });
  if (!status.ok()) return status;
  const std::size_t count = board.stones.size();
  if (count != 0 && count != 3 && count != 5) {
    return absl::InvalidArgumentError(absl::StrCat("expected 0, 3 or 5 stones but got ", count));
  }
  return without_arguments<Command>(std::move(board), arguments);
}

}  // namespace

absl::StatusOr<command::Coordinates> parse_coordinates(absl::string_view text) {
  const absl::StatusOr<std::vector<int>> numbers = parse_integers(text, "x,y");
  if (!numbers.ok()) return numbers.status();
  return command::Coordinates{numbers->front(), numbers->back()};
}

std::optional<Command> CommandParser::parse_info(const SplitLine& info,
                                                 const absl::Status& line_status) {
  for (const InfoSyntax& syntax : kInfoSyntax) {
    if (!absl::EqualsIgnoreCase(info.word, syntax.name)) continue;
    absl::StatusOr<std::int64_t> value =
        line_status.ok() ? parse_info_value(syntax, info.rest) : line_status;
    if (!value.ok()) value = in_context(absl::StrCat("INFO ", syntax.name), value.status());
    return command::Info{syntax.key, value};
  }
  return std::nullopt;
}

absl::StatusOr<Command> CommandParser::parse(const SplitLine& line, BlockReader& reader) {
  const auto& [word, arguments] = line;
  if (word == "START") return parse_start(arguments);
  if (word == "RECTSTART") return start_with(parse_integers(arguments, "width,height"));
  if (word == "RESTART") return without_arguments<Command>(command::Restart{}, arguments);
  if (word == "BEGIN") return without_arguments<Command>(command::Begin{}, arguments);
  if (word == "TURN") return parse_with_point<command::Turn>(arguments);
  if (word == "TAKEBACK") return parse_with_point<command::Takeback>(arguments);
  if (word == "PLAY") return parse_with_point<command::Play>(arguments);
  if (word == "BOARD") return parse_board<command::Board>(arguments, reader);
  if (word == "YXBOARD") return parse_board<command::YxBoard>(arguments, reader);
  if (word == "SWAP2BOARD") return parse_swap2_board(arguments, reader);
  if (word == "ABOUT") return without_arguments<Command>(command::About{}, arguments);
  if (word == "END") return command::End{};
  if (word == "YXSTOP") return command::YxStop{};
  if (word == "YXSHOWFORBID") return without_arguments<Command>(command::YxShowForbid{}, arguments);
  if (word.starts_with("YX")) return parse_yixin_command(line, reader);
  return command::Unknown{word};
}

Role CommandParser::role_of(const Command& command) {
  const auto is_request = []<typename Kind>(const Kind&) { return command::kIsRequest<Kind>; };
  if (std::visit(is_request, command)) return Role::kRequest;
  if (std::holds_alternative<command::YxStop>(command)) return Role::kStop;
  if (std::holds_alternative<command::End>(command)) return Role::kEnd;
  const auto* info = std::get_if<command::Info>(&command);
  const bool is_hurry =
      info != nullptr && info->key == InfoKey::kTimeoutTurn && info->value.value_or(1) == 0;
  return is_hurry ? Role::kHurry : Role::kOther;
}

std::size_t CommandParser::bytes_of(const Command& command) {
  // Covers the command itself and the text of an error.
  constexpr std::size_t kFixedBytes = 256;
  return kFixedBytes + std::visit(
                           [](const auto& held) -> std::size_t {
                             if constexpr (requires { held.stones; }) {
                               return held.stones.capacity() * sizeof(command::Stone);
                             } else if constexpr (requires { held.word; }) {
                               return held.word.size();
                             } else {
                               return 0;
                             }
                           },
                           command);
}

}  // namespace dolmen::gomoku
