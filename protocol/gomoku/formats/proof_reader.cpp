#include "protocol/gomoku/formats/proof_reader.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/gomoku/formats/proof_writer.h"
#include "protocol/gomoku/formats/record.h"
#include "protocol/gomoku/formats/sgf_syntax.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

absl::StatusOr<Colour> parse_sgf_colour(absl::string_view text) {
  if (absl::EqualsIgnoreCase(text, "B")) return Colour::kBlack;
  if (absl::EqualsIgnoreCase(text, "W")) return Colour::kWhite;
  return invalid(in_quotes(text), " is not a colour, B or W");
}

absl::StatusOr<Point> parse_sgf_point(absl::string_view text, BoardSize size) {
  const std::string letters = absl::AsciiStrToLower(text);
  if (letters.size() == 2 && size.contains(letters[0] - 'a', letters[1] - 'a')) {
    return Point(letters[0] - 'a', letters[1] - 'a');
  }
  return invalid(in_quotes(text), " is not a point of the ", format_size(size), " board");
}

// What the nodes before the first move say.
class ProofHeader {
 public:
  absl::Status read(sgf::Property property) {
    const std::string& name = property.name;
    if (name == "SZ") return assign(parse_size(property.value), size_);
    if (name == "RU") return assign(parse_recorded_rule(property.value), rule_);
    if (name == "PL") return assign(parse_sgf_colour(property.value), to_move_);
    if (name == "PROOF") return read_tag(property.value);
    if (name == "RE") result_ = property.value;
    if (name != "AB" && name != "AW") return absl::OkStatus();
    if (stones_.size() == kMaxPoints) return invalid("there are more stones than points");
    stones_.push_back(std::move(property));
    return absl::OkStatus();
  }

  absl::Status apply_to(Strategy& strategy) const {
    if (!prover_) return invalid("this is no proof: it has no PROOF property");
    strategy.prover = *prover_;
    const bool is_draw = result_ == "0" || absl::EqualsIgnoreCase(result_, "draw");
    strategy.goal = is_draw ? Goal::kHold : Goal::kWin;
    if (is_draw || absl::StartsWithIgnoreCase(result_, *prover_ == Colour::kBlack ? "B+" : "W+")) {
      return absl::OkStatus();
    }
    return invalid("the proof is ", name_of(*prover_), "'s, but its result is ",
                   in_quotes(result_));
  }

  absl::StatusOr<Position> position() const {
    Position start(size_, rule_);
    for (const sgf::Property& stones : stones_) {
      const absl::Status status = add_stones(stones, start);
      if (!status.ok()) return in_context(stones.name, status);
    }
    const bool counts_are_even = (size_.area() - start.empty_count()) % 2 == 0;
    start.set_to_move(to_move_.value_or(counts_are_even ? Colour::kBlack : Colour::kWhite));
    return start;
  }

 private:
  // "version prover".
  absl::Status read_tag(absl::string_view text) {
    const SplitLine fields = split_first_word(text);
    if (!parse_integer(fields.word, 1, kProofFormatVersion).ok()) {
      return invalid("unknown version of proof in ", in_quotes(text), "; this program reads up to ",
                     kProofFormatVersion);
    }
    return assign(parse_sgf_colour(fields.rest), prover_);
  }

  // Editors save neighbouring stones as a rectangle, "aa:bc".
  absl::Status add_stones(const sgf::Property& stones, Position& start) const {
    const absl::string_view value = stones.value;
    const std::size_t colon = value.find(':');
    const absl::StatusOr<Point> first = parse_sgf_point(value.substr(0, colon), size_);
    const absl::StatusOr<Point> last = parse_sgf_point(value.substr(colon + 1), size_);
    if (!first.ok() || !last.ok()) return first.ok() ? last.status() : first.status();
    for (int y = first->y(); y <= last->y(); ++y) {
      for (int x = first->x(); x <= last->x(); ++x) {
        if (start.at(x, y) != Cell::kEmpty) return invalid(in_quotes(value), " is set up twice");
        start.set({x, y}, stones.name == "AB" ? Cell::kBlack : Cell::kWhite);
      }
    }
    return absl::OkStatus();
  }

  BoardSize size_;
  Rule rule_ = Rule::kFreestyle;
  std::optional<Colour> to_move_;
  std::optional<Colour> prover_;
  std::string result_;
  std::vector<sgf::Property> stones_;
};

// Makes one strategy of one game tree.
class StrategyReader {
 public:
  absl::StatusOr<Proof> read(sgf::Reader& reader) && {
    strategy_.root = here_.node = strategy_.add({});
    absl::Status status =
        reader.walk_game([&](char mark) { return on_mark(mark); },
                         [&](sgf::Property property) { return on_property(std::move(property)); });
    if (status.ok()) status = end_header();
    if (status.ok()) status = follow_references();
    if (!status.ok()) return status;
    Proof proof = {*start_};
    proof.strategies.push_back(std::move(strategy_));
    return proof;
  }

 private:
  struct Place {
    Strategy::NodeId node = Strategy::NodeId::kLeaf;
    bool is_start_side_to_move = true;
  };

  struct Reference {
    Place from;
    sgf::Property to;
  };

  absl::Status on_mark(char mark) {
    absl::Status status = take_labels();
    if (mark == '(') forks_.push_back(here_);
    if (mark == ')') {
      here_ = forks_.back();
      forks_.pop_back();
    }
    return status;
  }

  absl::Status on_property(sgf::Property property) {
    property.value = std::string(absl::StripAsciiWhitespace(property.value));
    const std::string& name = property.name;
    if (name == "B" || name == "W") return on_move(property);
    if (name == "N" || name == "SEE") {
      if (labels_.size() == kMostLabelsOnANode) return invalid("a node has too many names");
      labels_.push_back(std::move(property));
      return absl::OkStatus();
    }
    if (name == "AE" || (start_ && (name == "AB" || name == "AW"))) {
      return invalid(name, " changes the board, which a proof may not");
    }
    return start_ ? absl::OkStatus() : header_.read(std::move(property));
  }

  absl::Status on_move(const sgf::Property& property) {
    if (absl::Status status = end_header(); !status.ok()) return status;
    const Colour mover =
        here_.is_start_side_to_move ? start_->to_move() : opposite(start_->to_move());
    const auto fault = [&](absl::string_view cause) {
      return invalid(in_quotes(absl::StrCat(property.name, "[", property.value, "]")), " ", cause);
    };
    if ((property.name == "B") != (mover == Colour::kBlack)) return fault("is out of turn");

    Point move;
    // Older editors write a pass as a point off the board.
    const BoardSize size = start_->size();
    if (!property.value.empty() &&
        (property.value != "tt" || size.contains('t' - 'a', 't' - 'a'))) {
      absl::Status status = assign(parse_sgf_point(property.value, size), move);
      if (!status.ok()) return status;
    }
    if (mover == strategy_.prover && move.is_none()) return fault("is a pass by the prover");
    if (mover == strategy_.prover && !strategy_[here_.node].empty()) {
      return fault("is a second move for the prover, who must choose one");
    }
    if (strategy_.find(here_.node, move) != nullptr) return fault("is listed twice");
    if (strategy_.nodes.size() > kMaxProofMoves) {
      return invalid("the proof has too many moves; the limit is ", kMaxProofMoves);
    }

    const Strategy::NodeId next = strategy_.add({});
    strategy_[here_.node].push_back({move, next});
    here_ = {next, !here_.is_start_side_to_move};
    return absl::OkStatus();
  }

  // Only at the end of a node, since an editor may put its name before its move.
  absl::Status take_labels() {
    for (sgf::Property& label : std::exchange(labels_, {})) {
      if (label.name == "SEE") {
        references_.push_back({here_, std::move(label)});
      } else {
        named_.emplace(std::move(label.value), here_);
      }
    }
    if (references_.size() + named_.size() <= kMaxProofMoves) return absl::OkStatus();
    return invalid("the proof has too many names; the limit is ", kMaxProofMoves);
  }

  absl::Status end_header() {
    if (start_) return absl::OkStatus();
    absl::Status status = header_.apply_to(strategy_);
    status.Update(assign(header_.position(), start_));
    return status;
  }

  // Leads the branch before each reference to the node that it names.
  absl::Status follow_references() {
    absl::flat_hash_map<Strategy::NodeId, Strategy::NodeId> targets;
    for (const auto& [from, to] : references_) {
      const auto target = named_.find(to.value);
      absl::string_view cause;
      if (target == named_.end()) {
        cause = "there is no node of that name";
      } else if (target->second.is_start_side_to_move != from.is_start_side_to_move) {
        cause = "the other side is to move there";
      } else if (!strategy_[from.node].empty()) {
        cause = "moves follow it";
      }
      if (!cause.empty()) {
        return at_line(to.line, invalid("SEE ", in_quotes(to.value), ": ", cause));
      }
      targets[from.node] = target->second.node;
    }
    for (Strategy::Node& node : strategy_.nodes) {
      for (Strategy::Branch& branch : node) {
        const auto target = targets.find(branch.next);
        if (target != targets.end()) branch.next = target->second;
      }
    }
    return absl::OkStatus();
  }

  static constexpr std::size_t kMostLabelsOnANode = 8;

  ProofHeader header_;
  std::optional<Position> start_;
  Strategy strategy_;
  Place here_;
  std::vector<Place> forks_;
  // Of the node being read.
  std::vector<sgf::Property> labels_;
  absl::flat_hash_map<std::string, Place> named_;
  std::vector<Reference> references_;
};

}  // namespace

absl::StatusOr<Proof> read_proof(absl::string_view text) {
  const std::string plain = without_typography(text);
  sgf::Reader reader(plain);
  absl::StatusOr<Proof> proof = StrategyReader().read(reader);
  if (!proof.ok()) return proof;
  if (proof->claim() == GameValue::kUnknown && !reader.is_at_end()) {
    absl::StatusOr<Proof> other = StrategyReader().read(reader);
    if (!other.ok()) return other;
    if (other->start != proof->start) {
      return invalid("its two trees start from different positions");
    }
    proof->strategies.push_back(std::move(other->strategies.front()));
  }
  if (!reader.is_at_end()) return at_line(reader.line(), invalid("more follows the proof"));
  const bool is_whole =
      proof->strategies.front().goal == Goal::kWin || proof->claim() == GameValue::kDraw;
  if (!is_whole) return invalid("a draw needs a tree for each side");
  return proof;
}

}  // namespace dolmen::gomoku
