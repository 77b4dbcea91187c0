#include "protocol/gomoku/formats/proof_writer.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "absl/strings/str_cat.h"
#include "protocol/gomoku/formats/sgf.h"
#include "protocol/gomoku/formats/sgf_syntax.h"
#include "protocol/gomoku/notation.h"

namespace dolmen::gomoku {
namespace {

const char* letter_of(Colour colour) { return colour == Colour::kBlack ? "B" : "W"; }

std::string root_of(const Position& start, const Strategy& strategy) {
  std::string text = start_of_sgf(start.size(), start.rule());
  const bool wins = strategy.goal == Goal::kWin;
  absl::StrAppend(&text, "PROOF[", kProofFormatVersion, " ", letter_of(strategy.prover), "]RE[",
                  wins ? absl::StrCat(letter_of(strategy.prover), "+") : "0", "]");
  for (const Colour colour : kColours) {
    std::string stones;
    for (const Point point : start.size().points()) {
      if (start.at(point) == stone_of(colour)) stones += format_sgf_point(point);
    }
    if (!stones.empty()) absl::StrAppend(&text, "A", letter_of(colour), stones);
  }
  absl::StrAppend(&text, "PL[", letter_of(start.to_move()), "]");
  return text +
         sgf::property(
             "C", absl::StrCat(name_of(strategy.prover), wins ? " wins" : " does not lose",
                               ". A pass shows the threat, which answers every move not listed.",
                               wins ? "" : " A line ends where every row can be blocked."));
}

// A node that several lines reach is written once and named, unless it is small.
class TreeWriter {
 public:
  TreeWriter(const Strategy& strategy, std::string& text)
      : strategy_(&strategy),
        text_(&text),
        facts_(strategy.nodes.size()),
        is_for_people_(strategy.branch_count() <= kMostBranchesForPeople) {
    survey(strategy.root);
  }

  void write(Strategy::NodeId id, Colour mover) {
    Facts& facts = facts_of(id);
    if (facts.name != 0) {
      absl::StrAppend(text_, "SEE[", facts.name, "]");
      if (is_for_people_) absl::StrAppend(text_, "C[Goes on as at node ", facts.name, "]");
      return;
    }
    if (facts.uses > 1 && facts.size > (is_for_people_ ? kMostMovesRepeated : 1)) {
      facts.name = ++names_;
      absl::StrAppend(text_, "N[", facts.name, "]");
    }
    const bool forks = (*strategy_)[id].size() > 1;
    for (const auto [move, next] : (*strategy_)[id]) {
      absl::StrAppend(text_, forks ? "\n(;" : ";", letter_of(mover),
                      move.is_none() ? "[]" : format_sgf_point(move));
      write(next, opposite(mover));
      if (forks) *text_ += ')';
    }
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

  const Strategy* strategy_;
  std::string* text_;
  std::vector<Facts> facts_;
  bool is_for_people_;
  int names_ = 0;
};

}  // namespace

std::string format_proof(const Proof& proof) {
  std::string text;
  for (const Strategy& strategy : proof.strategies) {
    absl::StrAppend(&text, root_of(proof.start, strategy), "\n");
    TreeWriter(strategy, text).write(strategy.root, proof.start.to_move());
    text += ")\n";
  }
  return text;
}

}  // namespace dolmen::gomoku
