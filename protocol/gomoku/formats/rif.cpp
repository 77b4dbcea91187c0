#include "protocol/gomoku/formats/rif.h"

#include <algorithm>
#include <string>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/formats/sgf/games.h"
#include "pugixml.hpp"

namespace dolmen::gomoku {
namespace {

// Every game repeats these, so a long one would multiply.
constexpr std::size_t kLongestAttribute = 200;

std::string attribute_of(pugi::xml_node node, const char* name) {
  return printable(absl::string_view(node.attribute(name).value()).substr(0, kLongestAttribute));
}

// The items of one list, such as the players.
class ItemsById {
 public:
  explicit ItemsById(pugi::xml_node list) {
    for (const pugi::xml_node item : list) {
      items_[attribute_of(item, "id")] = {
          printable(attribute_of(item, "name") + " " + attribute_of(item, "surname")),
          attribute_of(item, "start")};
    }
  }

  struct Item {
    std::string name;
    std::string date;
  };

  // The one that the game's attribute refers to, or an empty one.
  Item of(pugi::xml_node game, const char* attribute) const {
    const auto found = items_.find(attribute_of(game, attribute));
    return found == items_.end() ? Item() : found->second;
  }

 private:
  absl::flat_hash_map<std::string, Item> items_;
};

Outcome outcome_of_score(absl::string_view black_score) {
  if (black_score == "1") return Outcome::kBlackWins;
  if (black_score == "0") return Outcome::kWhiteWins;
  return black_score == "0.5" ? Outcome::kDraw : Outcome::kUnknown;
}

}  // namespace

bool looks_like_rif(Input& input) {
  const std::optional<NumberedLine> line = TextLines(input.text()).next();
  return line &&
         (absl::StartsWith(line->text, "<?xml") || absl::StartsWith(line->text, "<database"));
}

absl::Status read_rif(Input& input, Sink take) {
  const absl::string_view text = input.text();
  pugi::xml_document document;
  const pugi::xml_parse_result parsed =
      document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!parsed) {
    return at_line(1 + std::ranges::count(text.substr(0, parsed.offset), '\n'),
                   invalid("broken XML: ", parsed.description()));
  }
  const pugi::xml_node database = document.child("database");
  if (database.empty()) return invalid("expected RenjuNet's <database>");
  const ItemsById players(database.child("players"));
  const ItemsById tournaments(database.child("tournaments"));
  const ItemsById rules(database.child("rules"));
  const ItemsById openings(database.child("openings"));

  for (const pugi::xml_node game : database.child("games").children("game")) {
    const std::string rule = rules.of(game, "rule").name;
    const bool is_gomoku = absl::StrContains(absl::AsciiStrToLower(rule), "gomoku");
    Record record = {input.options().empty_game({}, is_gomoku ? Rule::kStandard : Rule::kRenju)};
    record.names = {players.of(game, "black").name, players.of(game, "white").name};
    record.outcome = outcome_of_score(attribute_of(game, "bresult"));
    record.remark = printable(game.child_value("info"));
    // One slip must not close a database of many thousands of games.
    const std::string moves =
        absl::StrReplaceAll(printable(game.child_value("move")), {{"--", "pass"}});
    if (const absl::Status status = add_pos_moves(moves, Origin::kBottom, record); !status.ok()) {
      input.warn(absl::StrCat("the game with id ", in_quotes(attribute_of(game, "id")),
                              " ends early: ", status.message()));
    }

    GameTree tree = tree_of(record);
    const auto note = [&](const char* name, std::string value) {
      tree.note(GameTree::NodeId::kRoot, name, std::move(value));
    };
    note("EV", tournaments.of(game, "tournament").name);
    note("DT", tournaments.of(game, "tournament").date);
    note("RO", attribute_of(game, "round"));
    note("ON", openings.of(game, "opening").name);
    note("RULES", rule);
    note("ALT", attribute_of(game, "alt"));
    note("SWAP", attribute_of(game, "swap"));
    RETURN_IF_ERROR(take({std::move(record), std::move(tree)}));
  }
  return absl::OkStatus();
}

}  // namespace dolmen::gomoku
