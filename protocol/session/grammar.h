#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/io/block_reader.h"
#include "protocol/session/urgency.h"
#include "protocol/text/text.h"

// The commands that both games share, and the reading of any command. A game's `Grammar` names its
// `Command` and its `Info`, lists its `info_syntax`, and can `parse` its own commands.
namespace dolmen {

// The protocol's "unlimited". Anything longer means the same.
inline constexpr std::int64_t kUnlimitedMilliseconds = 2'147'483'647;

constexpr Duration from_milliseconds(std::int64_t count) {
  return std::chrono::milliseconds(std::clamp<std::int64_t>(count, 0, kUnlimitedMilliseconds));
}

// A limit longer than this is no limit: nobody would wait for it.
inline constexpr Duration kLongestBoundedTime = std::chrono::minutes(10);
// What an unbounded search gets once nobody is left to stop it.
inline constexpr Duration kAbandonedSearchTime = std::chrono::seconds(1);

// What `max_memory` leaves after the program, its libraries, its fixed tables and a full queue.
constexpr std::size_t spare_bytes(std::size_t max_memory) {
  constexpr std::size_t kFixedBytes = std::size_t{12} << 20;
  return max_memory - std::min(max_memory, kFixedBytes);
}

namespace common {

template <typename KeyType, typename Value>
struct Info {
  using Key = KeyType;

  struct Syntax {
    absl::string_view name;
    Key key;
    absl::StatusOr<Value> (*parse)(absl::string_view);
  };

  Key key;
  // An impossible value is kept as an error, since INFO itself is never answered.
  absl::StatusOr<Value> value;

  Role role() const {
    const bool is_zero = value.ok() && *value == Value(std::int64_t{0});
    return key == Key::kTimeoutTurn && is_zero ? Role::kHurry : Role::kOther;
  }
};
// "INFO strict 1" asks to be told at once of each INFO that has no effect.
struct Strict {
  bool is_on = false;
};
struct UnknownInfo {
  std::string word;
};
struct About {};
struct End {
  static Role role() { return Role::kEnd; }
};
struct Malformed {
  absl::Status cause;
};
struct Unknown {
  std::string word;
};

}  // namespace common

template <typename... Own>
using CommandsWith = std::variant<Own..., common::Strict, common::UnknownInfo, common::About,
                                  common::End, common::Malformed, common::Unknown>;

// A command that matters to a running search says so with a `role`.
template <typename Command>
Role role_of(const Command& command) {
  const auto role_of_kind = [](const auto& kind) {
    if constexpr (requires { kind.role(); }) return kind.role();
    return Role::kOther;
  };
  return std::visit(role_of_kind, command);
}

// A `Whole` that holds what was parsed, or why that could not be.
template <typename Whole, typename Part>
absl::StatusOr<Whole> holding(absl::StatusOr<Part> part) {
  RETURN_IF_ERROR(part.status());
  return Whole{*std::move(part)};
}

// The block of a command that takes no arguments, with an item on each line.
template <typename Item>
absl::StatusOr<std::vector<Item>> read_items(BlockReader& reader, absl::string_view arguments,
                                             absl::StatusOr<Item> (*parse)(absl::string_view)) {
  std::vector<Item> items;
  RETURN_IF_ERROR(reader.read_block([&](auto text) { return append(parse(text), items); }));
  return without_arguments(std::move(items), arguments);
}

// Nothing for a key that managers send, and that changes nothing here.
template <typename Grammar>
std::optional<typename Grammar::Command> parse_info(const SplitLine& info, bool is_too_long) {
  for (const auto& [name, key, parse] : Grammar::info_syntax()) {
    if (!absl::EqualsIgnoreCase(info.word, name)) continue;
    auto value = is_too_long ? line_too_long() : parse(info.rest);
    if (!value.ok()) value = in_context(absl::StrCat("INFO ", name), value.status());
    return typename Grammar::Info{key, std::move(value)};
  }
  if (info.word == "STRICT") return common::Strict{info.rest != "0"};
  for (const absl::string_view idle_key : {"GAME_TYPE", "FOLDER", "EVALUATE"}) {
    if (info.word == idle_key) return std::nullopt;
  }
  return common::UnknownInfo{absl::AsciiStrToLower(info.word)};
}

// Nothing at the end of input.
template <typename Grammar>
std::optional<typename Grammar::Command> next_command(BlockReader& reader) {
  using Command = typename Grammar::Command;
  while (const std::optional<Line> line = reader.next_command()) {
    const SplitLine split = split_first_word(line->text);
    if (split.word == "INFO") {
      auto info = parse_info<Grammar>(split_first_word(split.rest), line->is_too_long);
      if (info) return info;
      continue;
    }
    if (line->is_too_long) return common::Malformed{line_too_long()};
    if (split.word == "END") return common::End{};
    absl::StatusOr<Command> command = split.word == "ABOUT"
                                          ? without_arguments<Command>(common::About{}, split.rest)
                                          : Grammar::parse(split, reader);
    if (command.ok()) return *std::move(command);
    return common::Malformed{in_context(split.word, command.status())};
  }
  return std::nullopt;
}

}  // namespace dolmen
