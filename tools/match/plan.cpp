#include "tools/match/plan.h"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <limits>
#include <set>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/bytes.h"
#include "engine/gomoku/symmetry.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/file_name.h"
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
    ASSIGN_OR_RETURN(const Assignment assignment, parse_assignment(text, std::ssize(entrants)));
    for (std::size_t i = 0; i < entrants.size(); ++i) {
      if (assignment.entrant.value_or(i) == i) RETURN_IF_ERROR(apply(assignment, entrants[i]));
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
    ASSIGN_OR_RETURN(const std::vector<std::string> command, split_command(text));
    const std::string name = absl::StrJoin(
        command, " ", [](std::string* out, const FileName& word) { *out += word.last_part(); });
    entrants.push_back({printable(name), command, limits});
  }
  RETURN_IF_ERROR(apply_all(settings, apply_setting, entrants));
  RETURN_IF_ERROR(apply_all(options, apply_option, entrants));

  for (Entrant& entrant : entrants) {
    auto& [turn_time, match_time, nodes, depth] = entrant.limits;
    // As in the protocol.
    if (match_time == Duration::zero()) match_time.reset();
    if (!turn_time && !match_time && !nodes && !depth) turn_time = kDefaultTurnTime;
  }
  make_names_distinct(entrants);
  return entrants;
}

std::vector<std::pair<int, int>> MatchPlan::encounters() const {
  std::vector<std::pair<int, int>> pairs;
  const auto count = static_cast<int>(entrants.size());
  for (int first = 0; first < (is_gauntlet ? 1 : count); ++first) {
    for (int second = first + 1; second < count; ++second) pairs.emplace_back(first, second);
  }
  return pairs;
}

std::int64_t MatchPlan::last_number() const {
  return (games + (games % 2)) * std::ssize(encounters());
}

// Every encounter plays a round's opening before the next round begins.
std::optional<Fixture> MatchPlan::fixture(std::int64_t number) const {
  const std::vector<std::pair<int, int>> all = encounters();
  const std::int64_t pair = (number - 1) / 2;
  const std::int64_t leg = (number - 1) % 2;
  const std::int64_t round = pair / std::ssize(all);
  const std::int64_t encounter = pair % std::ssize(all);
  if ((2 * round) + leg >= games || !shard.holds(round + encounter + 1)) return std::nullopt;
  const auto [first, second] = all[encounter];
  return Fixture{leg == 0 ? std::pair(first, second) : std::pair(second, first), round};
}

GameTerms MatchPlan::terms_of(std::int64_t round) const {
  std::vector<Point> moves;
  if (!openings.empty()) {
    const auto symmetry = static_cast<int>(round / std::ssize(openings) % symmetry_count(size));
    moves = transformed(openings[round % std::ssize(openings)].game.moves(), size, symmetry);
  }
  const int most = draw_after.value_or(size.area());
  return {Game(size, rule, moves), opening_rule,
          [most](const Game& game) { return game.length() >= most; }};
}

// Stored games are resumed by this, so what goes into it is part of the format.
std::string MatchPlan::identity() const {
  std::string text = absl::StrFormat("%d %s %d %d %s %d %d", is_gauntlet, format_size(size),
                                     code_of(rule), static_cast<int>(opening_rule),
                                     openings_identity, draw_after.value_or(0), grace.count());
  if (!is_five_in_a_row(rule)) absl::StrAppend(&text, " connect ", row_length_of(rule));
  if (max_memory) absl::StrAppend(&text, " memory ", *max_memory);
  if (freezes) text += " frozen";
  for (const auto& [name, command, limits, options] : entrants) {
    absl::StrAppendFormat(&text, "\n%s\n%s\n%d %d %d %d\n%s", name, absl::StrJoin(command, "\t"),
                          limits.turn_time.value_or(Duration(-1)).count(),
                          limits.match_time.value_or(Duration(-1)).count(),
                          limits.nodes.value_or(-1), limits.depth.value_or(-1),
                          absl::StrJoin(options, "\t"));
  }
  return fingerprint(text);
}

std::string fingerprint(absl::string_view text) {
  return absl::StrFormat("%016x", fnv1a<std::uint64_t>({text.data(), text.size()}));
}

}  // namespace dolmen::gomoku
