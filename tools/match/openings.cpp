#include "tools/match/openings.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/gomoku/referee.h"
#include "engine/gomoku/symmetry.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/text.h"
#include "tools/terminal/progress_line.h"

namespace dolmen::gomoku {
namespace {

struct Book {
  absl::string_view name;
  const char* text;
};

// The build writes this list from the files in openings/.
constexpr auto kBooks = std::to_array<Book>({
#include "shipped_openings.inc"
});

absl::Status check_opening(const Record& opening, BoardSize size, Rule rule) {
  if (opening.game.size() != size) {
    return absl::InvalidArgumentError(absl::StrCat("it is for ", format_size(opening.game.size()),
                                                   ", but the match is on ", format_size(size)));
  }
  Position position(size, rule);
  for (const Point move : opening.game.moves()) {
    const referee::Verdict verdict = referee::judge(position, move);
    if (verdict != referee::Verdict::kGameGoesOn) {
      return absl::InvalidArgumentError(absl::StrCat(
          format_pos(move),
          verdict == referee::Verdict::kForbidden ? " is forbidden" : " ends the game"));
    }
    position.play(move);
  }
  return absl::OkStatus();
}

std::vector<Record> first_moves(BoardSize size, Rule rule) {
  const Position empty(size, rule);
  std::vector<Record> openings;
  for (const Point move : size.points()) {
    if (move == std::ranges::min(twins_of(move, empty))) {
      openings.push_back({Game(size, rule, std::array{move}), {0}});
    }
  }
  std::ranges::stable_sort(openings, {}, [&](const Record& opening) {
    return distance(opening.game.moves().front(), size.centre());
  });
  return openings;
}

}  // namespace

std::vector<Record> generate_openings(const OpeningsRequest& request) {
  OpeningGenerator generator(request.size, request.rule, request.seed, request.nodes);
  ProgressLine progress;
  std::vector<Record> openings;
  while (std::ssize(openings) < request.count) {
    if (progress.is_due()) {
      progress.show(absl::StrCat("opening ", openings.size() + 1, " of ", request.count));
    }
    const std::optional<Opening> moves = generator.next();
    if (!moves) break;
    openings.push_back({Game(request.size, request.rule, *moves), std::vector<int>(moves->size())});
  }
  return openings;
}

std::vector<Record> shipped_openings(BoardSize size, Rule rule) {
  if (!is_five_in_a_row(rule)) return first_moves(size, rule);
  // The two kinds of caro differ too late in a game to matter here.
  const Rule league = rule == Rule::kCaroOverline ? Rule::kCaro : rule;
  for (const auto& [name, text] : kBooks) {
    if (size.width == size.height && name == absl::StrCat(name_of(league), size.width)) {
      return read_move_lists(text, {.size = size, .rule = rule, .expects_openings = true}).value();
    }
  }
  return {};
}

absl::StatusOr<std::vector<Record>> load_openings(const std::string& source, BoardSize size,
                                                  Rule rule, Origin origin) {
  absl::StatusOr<std::vector<Record>> openings = load_records(
      source, {.size = size, .rule = rule, .origin = origin, .expects_openings = true});
  for (std::size_t i = 0; openings.ok() && i < openings->size(); ++i) {
    const absl::Status status = check_opening((*openings)[i], size, rule);
    if (!status.ok()) return in_context(absl::StrCat(source, ": opening ", i + 1), status);
  }
  return openings;
}

}  // namespace dolmen::gomoku
