#include "protocol/gomoku/formats/sgf/proofs.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/match.h"
#include "protocol/gomoku/formats/sgf/trees.h"
#include "protocol/gomoku/notation.h"

namespace dolmen::gomoku {
namespace {

// A node that several lines reach is written once and named, unless it is small.
class StrategyWriter {
 public:
  StrategyWriter(const Position& start, const Strategy& strategy)
      : strategy_(&strategy),
        tree_(Game(start)),
        facts_(strategy.nodes.size()),
        is_for_people_(strategy.branch_count() <= kMostBranchesForPeople) {}

  GameTree write() && {
    constexpr GameTree::NodeId kRoot = GameTree::NodeId::kRoot;
    const absl::string_view prover = sgf_letter_of(strategy_->prover);
    const bool wins = strategy_->goal == Goal::kWin;
    tree_.note(kRoot, "PROOF", absl::StrCat(kProofFormatVersion, " ", prover));
    tree_.note(kRoot, "RE", wins ? absl::StrCat(prover, "+") : "0");
    tree_.note(kRoot, "C",
               absl::StrCat(name_of(strategy_->prover), wins ? " wins" : " does not lose",
                            ". A pass shows the threat, which answers every move not listed.",
                            wins ? "" : " A line ends where every row can be blocked."));
    survey(strategy_->root);
    write(strategy_->root, kRoot, tree_.start.to_move());
    return std::move(tree_);
  }

 private:
  static constexpr int kMostMovesRepeated = 24;
  // Nobody browses a larger tree, so it is kept short.
  static constexpr std::size_t kMostBranchesForPeople = 100'000;

  struct Facts {
    std::uint32_t uses = 0;
    // In moves, counted only as far as it matters.
    int size = 0;
    int name = 0;
  };

  Facts& facts_of(Strategy::NodeId id) { return facts_[static_cast<std::size_t>(id)]; }

  int survey(Strategy::NodeId id) {
    Facts& facts = facts_of(id);
    if (++facts.uses > 1) return facts.size;
    int size = 0;
    for (const Strategy::Branch branch : (*strategy_)[id]) size += 1 + survey(branch.next);
    facts.size = std::min(size, kMostMovesRepeated + 1);
    return facts.size;
  }

  void write(Strategy::NodeId id, GameTree::NodeId place, Colour mover) {
    Facts& facts = facts_of(id);
    if (facts.name != 0) {
      tree_.note(place, "SEE", absl::StrCat(facts.name));
      if (is_for_people_) tree_.note(place, "C", absl::StrCat("Goes on as at node ", facts.name));
      return;
    }
    if (facts.uses > 1 && facts.size > (is_for_people_ ? kMostMovesRepeated : 1)) {
      facts.name = ++names_;
      tree_.note(place, "N", absl::StrCat(facts.name));
    }
    for (const auto [move, next] : (*strategy_)[id]) {
      write(next, tree_.add(place, {{mover, move}}), opposite(mover));
    }
  }

  const Strategy* strategy_;
  GameTree tree_;
  std::vector<Facts> facts_;
  bool is_for_people_;
  int names_ = 0;
};

// The prover and the goal, from PROOF[version prover] and RE.
absl::Status read_claim(const GameTree& tree, Strategy& strategy) {
  std::optional<std::string> tag;
  std::string result;
  for (const GameTree::NodeId id : tree.main_line()) {
    for (const auto& [name, value] : tree[id].properties) {
      if (name == "PROOF") tag = printable(value);
      if (name == "RE") result = printable(value);
    }
  }
  if (!tag) return invalid("this is no proof: it has no PROOF property");
  const SplitLine fields = split_first_word(*tag);
  if (!parse_integer(fields.word, 1, kProofFormatVersion).ok()) {
    return invalid("unknown version of proof in ", in_quotes(*tag), "; this program reads up to ",
                   kProofFormatVersion);
  }
  ASSIGN_OR_RETURN(strategy.prover, parse_sgf_colour(fields.rest));
  const bool is_draw = result == "0" || absl::EqualsIgnoreCase(result, "draw");
  strategy.goal = is_draw ? Goal::kHold : Goal::kWin;
  const std::string win = absl::StrCat(sgf_letter_of(strategy.prover), "+");
  if (is_draw || absl::StartsWithIgnoreCase(result, win)) return absl::OkStatus();
  return invalid("the proof is ", name_of(strategy.prover), "'s, but its result is ",
                 in_quotes(result));
}

class StrategyReader {
 public:
  absl::StatusOr<Strategy> read(const GameTree& tree) && {
    RETURN_IF_ERROR(read_claim(tree, strategy_));
    strategy_.root = strategy_.add({});
    // Before its move, each node is where its parent is after its own.
    std::vector<Place> places(tree.nodes().size(), {strategy_.root, tree.start.to_move()});
    for (std::size_t i = 0; i < places.size(); ++i) {
      const GameTree::Node& node = tree.nodes()[i];
      if (node.move) {
        RETURN_IF_ERROR(at_line(node.line, play(*node.move, tree.start.size(), places[i])));
      }
      RETURN_IF_ERROR(at_line(node.line, read_labels(node, places[i])));
      for (const GameTree::NodeId child : node.children) {
        places[static_cast<std::size_t>(child)] = places[i];
      }
    }
    RETURN_IF_ERROR(follow_references());
    return std::move(strategy_);
  }

 private:
  struct Place {
    Strategy::NodeId node = Strategy::NodeId::kLeaf;
    Colour to_move = Colour::kBlack;
  };

  struct Reference {
    Place from;
    std::string to;
    int line = 0;
  };

  absl::Status play(GameTree::Move move, BoardSize size, Place& here) {
    const auto [mover, point] = move;
    const auto fault = [&](absl::string_view cause) {
      return invalid("\"", sgf_letter_of(move.colour), "[", format_sgf_point(move.point), "]\" ",
                     cause);
    };
    if (mover != here.to_move) return fault("is out of turn");
    if (point != kPass && !size.contains(point.x(), point.y())) {
      return fault(absl::StrCat("is not a point of the ", format_size(size), " board"));
    }
    if (mover == strategy_.prover && point == kPass) return fault("is a pass by the prover");
    if (mover == strategy_.prover && !strategy_[here.node].empty()) {
      return fault("is a second move for the prover, who must choose one");
    }
    if (strategy_.find(here.node, point) != nullptr) return fault("is listed twice");
    const Strategy::NodeId next = strategy_.add({});
    strategy_[here.node].push_back({point, next});
    here = {next, opposite(mover)};
    return absl::OkStatus();
  }

  absl::Status read_labels(const GameTree::Node& node, Place here) {
    for (const GameTree::Property& property : node.properties) {
      const auto& [name, value] = property;
      if (name == "N") named_.emplace(printable(value), here);
      if (name == "SEE") references_.push_back({here, printable(value), node.line});
      if (name == "B" || name == "W") return invalid(in_quotes(value), " is not a point");
      if (is_setup(property) && name != "PL") {
        return invalid(name, " changes the board, which a proof may not");
      }
    }
    return absl::OkStatus();
  }

  // Leads the branch before each reference to the node that it names.
  absl::Status follow_references() {
    absl::flat_hash_map<Strategy::NodeId, Strategy::NodeId> targets;
    for (const Reference& reference : references_) {
      const auto fault = [&](absl::string_view cause) {
        return at_line(reference.line, invalid("SEE ", in_quotes(reference.to), ": ", cause));
      };
      const auto target = named_.find(reference.to);
      if (target == named_.end()) return fault("there is no node of that name");
      if (target->second.to_move != reference.from.to_move) {
        return fault("the other side is to move there");
      }
      if (!strategy_[reference.from.node].empty()) return fault("moves follow it");
      targets[reference.from.node] = target->second.node;
    }
    for (Strategy::Node& node : strategy_.nodes) {
      for (Strategy::Branch& branch : node) {
        const auto target = targets.find(branch.next);
        if (target != targets.end()) branch.next = target->second;
      }
    }
    return absl::OkStatus();
  }

  Strategy strategy_;
  absl::flat_hash_map<std::string, Place> named_;
  std::vector<Reference> references_;
};

}  // namespace

std::string format_proof(const Proof& proof) {
  std::string text;
  for (const Strategy& strategy : proof.strategies) {
    text += format_sgf(StrategyWriter(proof.start, strategy).write());
  }
  return text;
}

absl::StatusOr<Proof> read_proof(absl::string_view bytes) {
  // The warnings are about names and comments, which a proof ignores.
  const ReadOptions options = {.warn = [](absl::string_view) {}};
  Input input(bytes, "", options);
  std::optional<Proof> proof;
  RETURN_IF_ERROR(read_sgf_trees(input, [&](const GameTree& tree) -> absl::Status {
    if (!proof) proof = {tree.start.position()};
    if (proof->claim() != GameValue::kUnknown || proof->strategies.size() == kColours.size()) {
      return at_line(tree.nodes().front().line, invalid("more follows the proof"));
    }
    if (tree.start.position() != proof->start) {
      return invalid("its two trees start from different positions");
    }
    ASSIGN_OR_RETURN(Strategy strategy, StrategyReader().read(tree));
    proof->strategies.push_back(std::move(strategy));
    return absl::OkStatus();
  }));
  if (!proof) return invalid("there is no proof in it");
  if (proof->strategies.front().goal == Goal::kHold && proof->claim() != GameValue::kDraw) {
    return invalid("a draw needs a tree for each side");
  }
  return *std::move(proof);
}

}  // namespace dolmen::gomoku
