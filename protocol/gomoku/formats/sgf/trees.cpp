#include "protocol/gomoku/formats/sgf/trees.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "protocol/gomoku/formats/sgf/parser.h"

namespace dolmen::gomoku {
namespace {

using Stones = PerColour<std::vector<Point>>;

// Editors save neighbouring stones as a rectangle, "aa:bc".
absl::StatusOr<std::vector<Point>> points_of(const GameTree::Property& stones, BoardSize size) {
  const absl::string_view value = stones.value;
  const std::size_t colon = value.find(':');
  const std::optional<Point> a = parse_sgf_point(value.substr(0, colon));
  const std::optional<Point> b = parse_sgf_point(value.substr(colon + 1));
  std::vector<Point> points;
  if (a == kPass && b == kPass) return points;
  if (!a || !b || !size.contains(a->x(), a->y()) || !size.contains(b->x(), b->y())) {
    return invalid(stones.name, ": ", in_quotes(value), " is not a point of the ",
                   format_size(size), " board");
  }
  for (int y = std::min(a->y(), b->y()); y <= std::max(a->y(), b->y()); ++y) {
    for (int x = std::min(a->x(), b->x()); x <= std::max(a->x(), b->x()); ++x) {
      points.emplace_back(x, y);
    }
  }
  return points;
}

// Set-up stones first, and then the moves.
Stones stones_of(const Game& game) {
  Stones stones = game.setup();
  for (int i = 0; i < game.length(); ++i) {
    if (game.moves()[i] != kPass) stones[game.mover_of(i)].push_back(game.moves()[i]);
  }
  return stones;
}

// Moves GM, SZ and RU from the properties into the start. The writer has its own FF and CA.
absl::Status take_board(GameTree& tree, const ReadOptions& options) {
  BoardSize size = options.empty_game().size();
  Rule rule = options.empty_game().rule();
  absl::Status status;
  const auto take = [&](const GameTree::Property& property) {
    const std::string& name = property.name;
    if (name != "GM" && name != "SZ" && name != "RU") return name == "FF" || name == "CA";
    const std::string value = printable(property.value);
    if (value.empty()) return true;
    // Editors made for Go write 1, and some for renju 5.
    if (name == "GM" && value != "4" && value != "1" && value != "5") {
      status.Update(invalid("GM is ", in_quotes(value), ", and gomoku is 4"));
    }
    if (name == "SZ") status.Update(assign(parse_size(value), size));
    if (name != "RU") return true;
    // Other programs have names of their own for rules, which `--rule` must then explain.
    const absl::Status known = assign(parse_recorded_rule(value), rule);
    if (!known.ok() && !options.rule) status.Update(in_context("RU needs --rule", known));
    return true;
  };
  for (const GameTree::NodeId id : tree.main_line()) {
    std::erase_if(tree[id].properties, take);
    RETURN_IF_ERROR(at_line(tree[id].line, status));
  }
  tree.start = Game(size, rule);

  // Older editors write a pass as a point off the board.
  constexpr Point kOldPass('t' - 'a', 't' - 'a');
  for (GameTree::Node& node : tree.nodes()) {
    if (node.move && node.move->point == kOldPass && !size.contains(kOldPass.x(), kOldPass.y())) {
      node.move->point = kPass;
    }
  }
  return absl::OkStatus();
}

// Without PL, the first move shows whose turn it is, and failing that the number of stones.
void find_first_mover(GameTree& tree, Input& input) {
  const Stones stones = tree.start.setup();
  const auto lead = std::ssize(stones[Colour::kBlack]) - std::ssize(stones[Colour::kWhite]);
  std::optional<Colour> mover;
  for (const GameTree::NodeId id : tree.main_line()) {
    if (!mover && tree[id].move) mover = tree[id].move->colour;
  }
  if (!mover) mover = input.options().to_move;
  if (!mover && lead != 0 && lead != 1) {
    input.warn("it does not say whose turn it is, so it is Black's; --to-move chooses");
  }
  tree.start.give_turn_to(mover.value_or(lead == 1 ? Colour::kWhite : Colour::kBlack));

  // Openings are often saved as set-up stones.
  const Game played = tree.start.from_empty_board();
  if (played.is_plain() && !played.finish()) tree.start = played;
}

// Moves the set-up that all lines share from the properties into the start.
absl::Status take_setup(GameTree& tree, Input& input) {
  bool names_mover = false;
  for (const GameTree::NodeId id : tree.main_line()) {
    GameTree::Node& node = tree[id];
    if (node.move) break;
    if (std::ranges::any_of(node.properties, is_setup)) {
      ASSIGN_OR_RETURN(tree.start, after_setup(tree.start, node));
      names_mover |= std::ranges::count(node.properties, "PL", &GameTree::Property::name) > 0;
      std::erase_if(node.properties, is_setup);
    }
    if (node.children.size() > 1) break;
  }
  if (!names_mover) find_first_mover(tree, input);
  return absl::OkStatus();
}

void append_properties(const GameTree::Node& node, std::string& text) {
  absl::string_view last_name;
  for (const auto& [name, value] : node.properties) {
    if (std::exchange(last_name, name) != name) text += name;
    // Readers look for CA before they parse, so a value must not seem to hold one.
    const std::string escaped =
        absl::StrReplaceAll(harmless(value), {{"\\", "\\\\"}, {"]", "\\]"}, {"CA[", "CA\\["}});
    absl::StrAppend(&text, "[", escaped, "]");
  }
}

// Recurses only at forks.
void append_children(const GameTree& tree, GameTree::NodeId id, std::string& text) {
  const auto append_node = [&](const GameTree::Node& node) {
    text += ';';
    if (node.move) {
      absl::StrAppend(&text, sgf_letter_of(node.move->colour), "[",
                      format_sgf_point(node.move->point), "]");
    }
    append_properties(node, text);
  };
  while (tree[id].children.size() == 1) {
    id = tree[id].children.front();
    append_node(tree[id]);
  }
  for (const GameTree::NodeId child : tree[id].children) {
    text += "\n(";
    append_node(tree[child]);
    append_children(tree, child, text);
    text += ')';
  }
}

}  // namespace

bool looks_like_sgf(absl::string_view text) { return SgfParser(text, false).skip_to_tree(); }

absl::Status read_sgf_trees(Input& input, absl::FunctionRef<absl::Status(GameTree)> take) {
  const absl::string_view text = input.text();
  SgfParser parser(text, input.was_recoded());
  if (const std::optional<NumberedLine> first = TextLines(text).next();
      first && !looks_like_sgf(text)) {
    return at_line(first->number,
                   invalid("expected a game, starting with \"(;\", at ", in_quotes(first->text)));
  }
  while (parser.skip_to_tree() && parser.stray_move().ok()) {
    ASSIGN_OR_RETURN(GameTree tree, parser.read_tree());
    RETURN_IF_ERROR(take_board(tree, input.options()));
    RETURN_IF_ERROR(take_setup(tree, input));
    RETURN_IF_ERROR(take(std::move(tree)));
  }
  return parser.stray_move();
}

std::string format_sgf(const GameTree& tree) {
  const Game& start = tree.start;
  const auto [width, height] = start.size();
  const Rule rule = start.rule();
  std::string text = absl::StrCat(
      kSgfStart, "SZ[", width, width == height ? "" : absl::StrCat(":", height), "]RU[",
      is_five_in_a_row(rule) ? absl::StrCat(code_of(rule)) : std::string(name_of(rule)), "]");
  append_properties(tree.nodes().front(), text);
  const Stones stones = stones_of(start);
  for (const Colour colour : kColours) {
    if (!stones[colour].empty()) absl::StrAppend(&text, "A", sgf_letter_of(colour));
    for (const Point point : stones[colour]) {
      absl::StrAppend(&text, "[", format_sgf_point(point), "]");
    }
  }
  if (!start.is_plain()) absl::StrAppend(&text, "PL[", sgf_letter_of(start.to_move()), "]");
  append_children(tree, GameTree::NodeId::kRoot, text);
  text += ")\n";
  return text;
}

std::string format_sgf_point(Point point) {
  if (point == kPass) return {};
  return {static_cast<char>('a' + point.x()), static_cast<char>('a' + point.y())};
}

std::optional<Point> parse_sgf_point(absl::string_view text) {
  const std::string letters = absl::AsciiStrToLower(printable(text));
  if (letters.empty()) return kPass;
  if (letters.size() != 2 || !std::ranges::all_of(letters, absl::ascii_islower)) {
    return std::nullopt;
  }
  return Point(letters[0] - 'a', letters[1] - 'a');
}

absl::string_view sgf_letter_of(Colour colour) { return colour == Colour::kBlack ? "B" : "W"; }

// The first versions of SGF numbered the players.
absl::StatusOr<Colour> parse_sgf_colour(absl::string_view text) {
  if (absl::EqualsIgnoreCase(text, "B") || text == "1") return Colour::kBlack;
  if (absl::EqualsIgnoreCase(text, "W") || text == "2") return Colour::kWhite;
  return invalid(in_quotes(text), " is not a colour, B or W");
}

bool is_setup(const GameTree::Property& property) {
  const std::string& name = property.name;
  return name == "AB" || name == "AW" || name == "AE" || name == "PL";
}

absl::StatusOr<Game> after_setup(const Game& game, const GameTree::Node& node) {
  Stones stones = stones_of(game);
  Colour to_move = game.to_move();
  PerPoint<bool> is_set{};
  for (const GameTree::Property& property : node.properties) {
    if (property.name == "PL") {
      RETURN_IF_ERROR(
          at_line(node.line, assign(parse_sgf_colour(printable(property.value)), to_move)));
    }
    if (property.name == "PL" || !is_setup(property)) continue;
    const absl::StatusOr<std::vector<Point>> points = points_of(property, game.size());
    RETURN_IF_ERROR(at_line(node.line, points.status()));
    for (const Point point : *points) {
      if (std::exchange(is_set[point], true)) {
        return at_line(node.line, invalid(in_quotes(format_sgf_point(point)), " is set up twice"));
      }
      for (std::vector<Point>& own : stones.values) std::erase(own, point);
      if (property.name != "AE") {
        stones[*parse_sgf_colour(property.name.substr(1))].push_back(point);
      }
    }
  }
  return Game(game.size(), game.rule(), stones, to_move);
}

}  // namespace dolmen::gomoku
