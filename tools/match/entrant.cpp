#include "tools/match/entrant.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <limits>
#include <set>
#include <span>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "engine/bytes.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

constexpr Duration kDefaultTurnTime = std::chrono::milliseconds(100);

struct Assignment {
  // Nobody in particular means everybody.
  std::optional<std::size_t> entrant;
  std::string key;
  std::string value;
};

absl::StatusOr<Assignment> parse_assignment(absl::string_view text, std::int64_t entrants) {
  const std::size_t equals = text.find('=');
  if (equals == absl::string_view::npos || std::ranges::any_of(text, absl::ascii_iscntrl)) {
    return invalid(in_quotes(text), " is not KEY=VALUE or N:KEY=VALUE on one line");
  }
  Assignment assignment = {.key = std::string(text.substr(0, equals)),
                           .value = std::string(text.substr(equals + 1))};
  if (const std::size_t colon = assignment.key.find(':'); colon != std::string::npos) {
    const absl::StatusOr<std::int64_t> number = parse_integer(text.substr(0, colon), 1, entrants);
    if (!number.ok()) {
      return in_context(absl::StrCat("the engine in ", in_quotes(text)), number.status());
    }
    assignment.entrant = *number - 1;
    assignment.key.erase(0, colon + 1);
  }
  if (assignment.key.empty()) return invalid(in_quotes(text), " has no key");
  return assignment;
}

absl::Status apply_setting(const Assignment& setting, Entrant& entrant) {
  const std::string& key = setting.key;
  const std::string& value = setting.value;
  EngineLimits& limits = entrant.limits;
  const auto positive = [&] {
    return parse_integer(value, 1, std::numeric_limits<std::int64_t>::max());
  };
  if (key == "turn-time") return assign(parse_duration(value), limits.turn_time);
  if (key == "match-time") return limits.set_match_time(value);
  if (key == "start-time") return assign(parse_duration(value), limits.start_time);
  if (key == "nodes") return assign(positive(), limits.nodes);
  if (key == "depth") return assign(positive(), limits.depth);
  if (key == "folder") {
    entrant.folder = value;
    std::error_code ignored;
    if (std::filesystem::is_directory(entrant.folder.path(), ignored)) return absl::OkStatus();
    return invalid("there is no folder \"", printable(value), "\"");
  }
  if (key != "name") return invalid("unknown key ", in_quotes(key), "; a key is ", kSettingKeys);
  entrant.name = printable(value);
  return entrant.name.empty() ? invalid("a name cannot be empty") : absl::OkStatus();
}

absl::Status apply_option(const Assignment& option, Entrant& entrant) {
  entrant.options.push_back(absl::StrCat(option.key, " ", option.value));
  return absl::OkStatus();
}

absl::Status apply_all(const std::vector<std::string>& texts, decltype(&apply_setting) apply,
                       std::vector<Entrant>& entrants) {
  for (const std::string& text : texts) {
    ASSIGN_OR_RETURN(const Assignment assignment, parse_assignment(text, std::ssize(entrants)));
    for (std::size_t i = 0; i < entrants.size(); ++i) {
      if (assignment.entrant.value_or(i) == i) RETURN_IF_ERROR(apply(assignment, entrants[i]));
    }
    if (assignment.entrant && assignment.key != "name") {
      entrants[*assignment.entrant].own_settings.push_back(assignment.key + "=" + assignment.value);
    }
  }
  return absl::OkStatus();
}

// Many engines look for their weights beside their program. But one that is told of a file in the
// current folder must stay there to find it.
FileName usual_folder_of(const Entrant& entrant) {
  for (const Entrant::Argument& argument : entrant.arguments()) {
    const FileName file = argument.value;
    std::error_code ignored;
    if (file.path().is_relative() && std::filesystem::exists(file.path(), ignored)) return {};
  }
  return FileName(entrant.command.front()).path().parent_path();
}

std::string without_folders(const std::vector<std::string>& command) {
  return absl::StrJoin(command, " ",
                       [](std::string* out, const FileName& word) { *out += word.last_part(); });
}

std::string summary_of_settings(const std::vector<std::string>& settings) {
  constexpr std::size_t kMostShown = 60;
  std::string text = absl::StrJoin(settings, " ");
  if (text.size() <= kMostShown) return text;
  return absl::StrCat("settings=", absl::Hex(checksum_of(text), absl::kZeroPad8));
}

// It says as much as tells the engine from the others, and so does not depend on their order.
std::string usual_name_of(const Entrant& entrant, const std::vector<Entrant>& all) {
  std::string name = without_folders(entrant.command);
  const auto is_namesake = [&](const Entrant& other) {
    return other.command != entrant.command && without_folders(other.command) == name;
  };
  if (std::ranges::any_of(all, is_namesake)) name = absl::StrJoin(entrant.command, " ");
  if (std::ranges::count(all, entrant.command, &Entrant::command) > 1) {
    absl::StrAppend(&name, " ", summary_of_settings(entrant.own_settings));
  }
  return printable(name);
}

// Engines that nothing tells apart are numbered.
void give_names(std::vector<Entrant>& entrants) {
  std::set<std::string> taken;
  for (Entrant& entrant : entrants) {
    if (entrant.name.empty()) entrant.name = usual_name_of(entrant, entrants);
    const std::string wanted = entrant.name;
    for (int copy = 2; !taken.insert(entrant.name).second; ++copy) {
      entrant.name = absl::StrCat(wanted, " #", copy);
    }
  }
}

}  // namespace

absl::Status EngineLimits::set_match_time(absl::string_view text) {
  const std::size_t plus = text.find('+', 1);
  ASSIGN_OR_RETURN(match_time, parse_duration(text.substr(0, plus)));
  increment.reset();
  if (plus == absl::string_view::npos) return absl::OkStatus();
  if (match_time == Duration::zero()) return invalid(in_quotes(text), " has no time to start with");
  return assign(parse_duration(text.substr(plus + 1)), increment);
}

std::string Entrant::option_or(const std::string& key, std::int64_t value) const {
  std::string line = absl::StrCat(key, " ", value);
  for (const std::string& option : options) {
    if (absl::StartsWithIgnoreCase(option, key + " ")) line = option;
  }
  return line;
}

std::vector<Entrant::Argument> Entrant::arguments() const {
  std::vector<Argument> all;
  const auto add = [&](const std::string& text, std::size_t end_of_key) {
    const std::size_t start = end_of_key == std::string::npos ? 0 : end_of_key + 1;
    all.push_back({text.substr(0, start), text.substr(start)});
  };
  for (const std::string& word : std::span(command).subspan(1)) {
    std::error_code ignored;
    const bool is_a_file = std::filesystem::exists(locate(word).path(), ignored);
    add(word, is_a_file ? std::string::npos : word.find('='));
  }
  for (const std::string& option : options) add(option, option.find(' '));
  return all;
}

absl::StatusOr<std::vector<std::string>> split_command(const std::string& text) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(FileName(text).path(), ignored)) return std::vector{text};

  std::vector<std::string> words;
  bool is_in_word = false;
  char open_quote = 0;
  for (const char next : text) {
    if (open_quote == 0 && absl::ascii_isspace(next)) {
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true)) words.emplace_back();
    if (next == open_quote) {
      open_quote = 0;
    } else if (open_quote == 0 && (next == '"' || next == '\'')) {
      open_quote = next;
    } else {
      words.back() += next;
    }
  }
  if (open_quote != 0) return invalid("the command ", in_quotes(text), " has an unclosed quote");
  if (words.empty()) return invalid("an engine's command is empty");
  return words;
}

absl::StatusOr<std::vector<Entrant>> make_entrants(const std::vector<std::string>& commands,
                                                   const EngineLimits& limits,
                                                   const std::vector<std::string>& settings,
                                                   const std::vector<std::string>& options) {
  std::vector<Entrant> entrants;
  for (const std::string& text : commands) {
    ASSIGN_OR_RETURN(const std::vector<std::string> command, split_command(text));
    entrants.push_back({.command = command, .limits = limits});
  }
  RETURN_IF_ERROR(apply_all(settings, apply_setting, entrants));
  RETURN_IF_ERROR(apply_all(options, apply_option, entrants));

  for (Entrant& entrant : entrants) {
    EngineLimits& own = entrant.limits;
    // As in the protocol.
    if (own.match_time == Duration::zero()) own.match_time.reset();
    if (!own.turn_time && !own.match_time && !own.nodes && !own.depth) {
      own.turn_time = kDefaultTurnTime;
    }
    if (entrant.folder.string().empty()) entrant.folder = usual_folder_of(entrant);
  }
  give_names(entrants);
  return entrants;
}

}  // namespace dolmen::gomoku
