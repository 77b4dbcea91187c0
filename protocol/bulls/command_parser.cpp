#include "protocol/bulls/command_parser.h"

#include <array>
#include <limits>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "protocol/bulls/notation.h"

namespace dolmen::bulls {
namespace {

using command::Command;
using command::InfoKey;
using command::InfoValue;

// Room for the longest code of the longest symbols, with a little space between them.
constexpr std::size_t kMaxCodeBytes = kMaxLength * (Alphabet::kMaxSymbolBytes + 4);

constexpr std::array<std::pair<absl::string_view, InfoKey>, 9> kInfoKeys = {{
    {"repeats", InfoKey::kRepeats},
    {"leading_zero", InfoKey::kLeadingZero},
    {"alphabet", InfoKey::kAlphabet},
    {"strategy", InfoKey::kStrategy},
    {"candidates_only", InfoKey::kCandidatesOnly},
    {"max_tries", InfoKey::kMaxTries},
    {"seed", InfoKey::kSeed},
    {"timeout_turn", InfoKey::kTimeoutTurn},
    {"max_memory", InfoKey::kMaxMemory},
}};

template <typename Value>
absl::StatusOr<InfoValue> as_info_value(absl::StatusOr<Value> value) {
  if (!value.ok()) return value.status();
  return InfoValue(*std::move(value));
}

absl::StatusOr<std::int64_t> parse_switch(absl::string_view text) {
  const std::string word = absl::AsciiStrToLower(text);
  if (word == "1" || word == "true" || word == "yes" || word == "on") return 1;
  if (word == "0" || word == "false" || word == "no" || word == "off") return 0;
  return absl::InvalidArgumentError(absl::StrCat("expected 0 or 1 but got ", in_quotes(text)));
}

absl::StatusOr<InfoValue> parse_info_value(InfoKey key, absl::string_view text) {
  switch (key) {
    case InfoKey::kRepeats:
    case InfoKey::kLeadingZero:
    case InfoKey::kCandidatesOnly:
      return as_info_value(parse_switch(text));
    case InfoKey::kAlphabet:
      if (text.empty()) return InfoValue(std::optional<Alphabet>());
      return as_info_value(Alphabet::parse(text));
    case InfoKey::kStrategy:
      return as_info_value(parse_strategy(text));
    case InfoKey::kSeed:
      return as_info_value(parse_integer(text));
    case InfoKey::kMaxTries:
    case InfoKey::kTimeoutTurn:
    case InfoKey::kMaxMemory:
      break;
  }
  return as_info_value(parse_integer(text, 0, std::numeric_limits<std::int64_t>::max()));
}

absl::StatusOr<Command> parse_start(absl::string_view arguments) {
  if (arguments.empty()) return command::Start{};
  const absl::StatusOr<std::vector<int>> numbers = parse_integers(arguments, "length,symbols");
  if (!numbers.ok()) return numbers.status();
  return command::Start{numbers->front(), numbers->back()};
}

absl::StatusOr<Command> parse_turn(absl::string_view arguments) {
  const absl::StatusOr<Feedback> feedback = parse_feedback(arguments);
  if (!feedback.ok()) return feedback.status();
  return command::Turn{*feedback};
}

// "0123,1,1" or "0123,1B1C".
absl::StatusOr<command::ScoredGuess> parse_scored_guess(absl::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma > kMaxCodeBytes) {  // Also if there is none.
    return absl::InvalidArgumentError(
        absl::StrCat("expected guess,bulls,cows but got ", in_quotes(text)));
  }
  const absl::StatusOr<Feedback> feedback = parse_feedback(text.substr(comma + 1));
  if (!feedback.ok()) return feedback.status();
  return command::ScoredGuess{std::string(text.substr(0, comma)), *feedback};
}

absl::StatusOr<Command> parse_board(absl::string_view arguments, BlockReader& reader) {
  command::Board board;
  absl::Status status = reader.read_block(
      [&](absl::string_view text) { return append(parse_scored_guess(text), board.history); });
  if (!status.ok()) return status;
  return without_arguments<Command>(std::move(board), arguments);
}

absl::StatusOr<Command> parse_candidates(absl::string_view arguments) {
  if (arguments.empty()) return command::Candidates{};
  const absl::StatusOr<std::int64_t> shown =
      parse_integer(arguments, 0, std::numeric_limits<int>::max());
  if (!shown.ok()) return shown.status();
  return command::Candidates{static_cast<int>(*shown)};
}

}  // namespace

std::optional<Command> CommandParser::parse_info(const SplitLine& info,
                                                 const absl::Status& line_status) {
  for (const auto& [name, key] : kInfoKeys) {
    if (!absl::EqualsIgnoreCase(info.word, name)) continue;
    absl::StatusOr<InfoValue> value =
        line_status.ok() ? parse_info_value(key, info.rest) : line_status;
    if (!value.ok()) value = in_context(absl::StrCat("INFO ", name), value.status());
    return command::Info{key, std::move(value)};
  }
  return std::nullopt;
}

absl::StatusOr<Command> CommandParser::parse(const SplitLine& line, BlockReader& reader) {
  const auto& [word, arguments] = line;
  if (word == "START") return parse_start(arguments);
  if (word == "RESTART") return without_arguments<Command>(command::Restart{}, arguments);
  if (word == "BEGIN") return without_arguments<Command>(command::Begin{}, arguments);
  if (word == "TURN") return parse_turn(arguments);
  if (word == "BOARD") return parse_board(arguments, reader);
  if (word == "TAKEBACK") return without_arguments<Command>(command::Takeback{}, arguments);
  if (word == "CANDIDATES") return parse_candidates(arguments);
  if (word == "HOST") {
    return command::Host{absl::EqualsIgnoreCase(arguments, "adversary"), std::string(arguments)};
  }
  if (word == "GUESS") return command::Guess{std::string(arguments)};
  if (word == "ABOUT") return without_arguments<Command>(command::About{}, arguments);
  if (word == "END") return command::End{};
  return command::Unknown{word};
}

Role CommandParser::role_of(const Command& command) {
  if (std::holds_alternative<command::Begin>(command) ||
      std::holds_alternative<command::Turn>(command) ||
      std::holds_alternative<command::Board>(command) ||
      std::holds_alternative<command::Guess>(command)) {
    return Role::kRequest;
  }
  if (std::holds_alternative<command::End>(command)) return Role::kEnd;
  const auto* info = std::get_if<command::Info>(&command);
  const bool is_hurry = info != nullptr && info->key == InfoKey::kTimeoutTurn && info->value.ok() &&
                        *info->value == InfoValue(std::int64_t{0});
  return is_hurry ? Role::kHurry : Role::kOther;
}

std::size_t CommandParser::bytes_of(const Command& command) {
  const auto* board = std::get_if<command::Board>(&command);
  return kMaxLineBytes + (board == nullptr ? 0 : board->history.size() * 2 * kMaxCodeBytes);
}

}  // namespace dolmen::bulls
