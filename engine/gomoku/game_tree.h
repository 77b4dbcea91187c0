#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "engine/gomoku/game.h"

namespace dolmen::gomoku {

// A game with its variations and notes. It is a document: a line may break the rules, which is
// found only when the line is played out as a `Game`.
class GameTree {
 public:
  // A node's id is higher than its parent's.
  // NOLINTNEXTLINE(performance-enum-size): the other values are indices.
  enum class NodeId : std::uint32_t { kRoot };

  struct Move {
    Colour colour = Colour::kBlack;
    Point point = kPass;

    friend bool operator==(Move, Move) = default;
  };

  // Named as in SGF, where C is a comment. A property with several values comes once for each.
  struct Property {
    std::string name;
    std::string value;

    friend auto operator<=>(const Property&, const Property&) = default;
  };

  struct Node {
    // The root has none, nor has a node that only carries notes.
    std::optional<Move> move;
    // Where it stands in its file, for messages.
    int line = 0;
    // The first continues the line, and the others are variations.
    absl::InlinedVector<NodeId, 2> children;
    std::vector<Property> properties;
  };

  explicit GameTree(Game start_of_game) : start(std::move(start_of_game)) {}

  // The position at the root. Set-up stones that could have been played in turn are its moves.
  Game start;

  const Node& operator[](NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  Node& operator[](NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }
  // In the order of their ids.
  const std::deque<Node>& nodes() const { return nodes_; }
  std::deque<Node>& nodes() { return nodes_; }

  // A new last child.
  NodeId add(NodeId parent, std::optional<Move> move) {
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.emplace_back().move = move;
    (*this)[parent].children.push_back(id);
    return id;
  }

  // An empty value is left out.
  void note(NodeId id, std::string name, std::string value) {
    if (!value.empty()) (*this)[id].properties.push_back({std::move(name), std::move(value)});
  }

  // The root, and the first child at every fork.
  std::vector<NodeId> main_line() const {
    std::vector<NodeId> line = {NodeId::kRoot};
    while (!(*this)[line.back()].children.empty()) line.push_back((*this)[line.back()].children[0]);
    return line;
  }

 private:
  // Flat, so that a line of any length is freed without recursion.
  std::deque<Node> nodes_ = std::deque<Node>(1);
};

}  // namespace dolmen::gomoku
