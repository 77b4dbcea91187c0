#include "tools/match/setup.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <limits>
#include <random>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/numbers.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/file_name.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"
#include "tools/match/openings.h"

namespace dolmen::gomoku {
namespace {

constexpr Duration kDefaultTurnTime = std::chrono::milliseconds(100);
constexpr std::int64_t kMostGeneratedOpenings = 500;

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
  const auto positive = [&] {
    return parse_integer(setting.value, 1, std::numeric_limits<std::int64_t>::max());
  };
  if (setting.key == "turn-time") {
    return assign(parse_duration(setting.value), entrant.limits.turn_time);
  }
  if (setting.key == "match-time") {
    return assign(parse_duration(setting.value), entrant.limits.match_time);
  }
  if (setting.key == "nodes") return assign(positive(), entrant.limits.nodes);
  if (setting.key == "depth") return assign(positive(), entrant.limits.depth);
  if (setting.key != "name") {
    return invalid("unknown key ", in_quotes(setting.key),
                   "; the keys are name, turn-time, match-time, nodes and depth");
  }
  entrant.name = printable(setting.value);
  return entrant.name.empty() ? invalid("a name cannot be empty") : absl::OkStatus();
}

absl::Status apply_option(const Assignment& option, Entrant& entrant) {
  entrant.options.push_back(absl::StrCat(option.key, " ", option.value));
  return absl::OkStatus();
}

absl::Status apply_all(const std::vector<std::string>& texts, decltype(&apply_setting) apply,
                       std::vector<Entrant>& entrants) {
  for (const std::string& text : texts) {
    const absl::StatusOr<Assignment> assignment = parse_assignment(text, std::ssize(entrants));
    if (!assignment.ok()) return assignment.status();
    for (std::size_t i = 0; i < entrants.size(); ++i) {
      if (assignment->entrant.value_or(i) != i) continue;
      if (absl::Status status = apply(*assignment, entrants[i]); !status.ok()) return status;
    }
  }
  return absl::OkStatus();
}

// Records know engines by name alone.
void make_names_distinct(std::vector<Entrant>& entrants) {
  std::set<std::string> taken;
  for (Entrant& entrant : entrants) {
    const std::string wanted = entrant.name;
    for (int copy = 2; !taken.insert(entrant.name).second; ++copy) {
      entrant.name = absl::StrCat(wanted, " #", copy);
    }
  }
}

}  // namespace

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
    const absl::StatusOr<std::vector<std::string>> command = split_command(text);
    if (!command.ok()) return command.status();
    std::string name = FileName(command->front()).last_part();
    for (std::size_t i = 1; i < command->size(); ++i) {
      absl::StrAppend(&name, " ", FileName((*command)[i]).last_part());
    }
    entrants.push_back({printable(name), *command, limits});
  }
  absl::Status status = apply_all(settings, apply_setting, entrants);
  status.Update(apply_all(options, apply_option, entrants));
  if (!status.ok()) return status;

  for (Entrant& entrant : entrants) {
    auto& [turn_time, match_time, nodes, depth] = entrant.limits;
    // As in the protocol.
    if (match_time == Duration::zero()) match_time.reset();
    if (!turn_time && !match_time && !nodes && !depth) turn_time = kDefaultTurnTime;
  }
  make_names_distinct(entrants);
  return entrants;
}

absl::StatusOr<Sprt> parse_sprt(absl::string_view text) {
  constexpr double kLargestElo = 1000;
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits(',', 1));
  Sprt sprt;
  if (absl::SimpleAtod(parts.first, &sprt.elo0) && absl::SimpleAtod(parts.second, &sprt.elo1) &&
      -kLargestElo <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= kLargestElo) {
    return sprt;
  }
  return invalid(in_quotes(text), " is not elo0,elo1 such as 0,20, rising and within 1000 of 0");
}

absl::Status choose_openings(MatchPlan& plan, const std::optional<std::string>& source,
                             Origin origin, std::optional<std::uint64_t> seed) {
  if (source) {
    absl::Status status =
        assign(load_openings(*source, plan.size, plan.rule, origin), plan.openings);
    if (!status.ok()) return status;
  } else {
    plan.openings = shipped_openings(plan.size, plan.rule);
  }

  if (plan.openings.empty()) {
    const auto count = static_cast<int>(std::min((plan.games + 1) / 2, kMostGeneratedOpenings));
    plan.openings = generate_openings({plan.size, plan.rule, count, seed.value_or(1)});
    if (plan.openings.empty()) {
      return absl::NotFoundError("no even opening was found: give --openings");
    }
    plan.openings_identity = absl::StrCat("generated ", seed.value_or(1));
    return absl::OkStatus();
  }

  if (seed) {
    // Not `std::shuffle`, which differs between libraries.
    std::mt19937_64 random(*seed);
    for (std::size_t i = plan.openings.size(); i > 1; --i) {
      std::swap(plan.openings[i - 1], plan.openings[random() % i]);
    }
  }
  std::string text;
  for (const Record& opening : plan.openings) {
    absl::StrAppend(&text, format_pos(opening.game.moves(), ""), "\n");
  }
  plan.openings_identity = fingerprint(text);
  return absl::OkStatus();
}

}  // namespace dolmen::gomoku
