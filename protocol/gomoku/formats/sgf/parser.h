#pragma once

#include <cstddef>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/sgf/trees.h"

namespace dolmen::gomoku {

// SGF's syntax: brackets, nodes and values. Of their meaning it knows only which are moves.
class SgfParser {
 public:
  // `was_recoded` says that a wrong encoding may have hidden a bracket.
  SgfParser(absl::string_view text, bool was_recoded) : rest_(text), was_recoded_(was_recoded) {}

  // Returns false if there is no further tree.
  bool skip_to_tree();
  // The first move that was skipped because it stood outside all trees, as an error.
  const absl::Status& stray_move() const { return stray_move_; }

  absl::StatusOr<GameTree> read_tree();

 private:
  char take();
  void skip_space();
  absl::Status read_property(GameTree& tree);
  absl::StatusOr<std::string> take_value(absl::string_view name);
  absl::Status add_node(GameTree& tree);
  absl::Status count_item();

  absl::string_view rest_;
  bool was_recoded_;
  int line_ = 1;
  absl::Status stray_move_;
  // Of the tree that is being read.
  GameTree::NodeId here_ = GameTree::NodeId::kRoot;
  std::size_t items_ = 0;
};

}  // namespace dolmen::gomoku
