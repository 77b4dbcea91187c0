#pragma once

#include <cstdint>
#include <vector>

#include "tools/training/net/float_net.h"

namespace dolmen::gomoku::teacher {

// Numbers that Python reads and writes in place.
struct Matrix {
  void* numbers = nullptr;
  int rows = 0;
  int columns = 0;
  // Of weights: the most that one may be in size.
  float limit = 0;
};

// A `FloatNet` laid open for student.py. As in a `Deck`, Black is always to move, so White's head
// is held with the colours exchanged.
class StudentNet {
 public:
  StudentNet(const Net& start, Rule rule);

  // In floats: the views that the parts are added to, the shared parts, the lone parts, the tile
  // layer, and the blocks of each head that the rule needs.
  std::vector<Matrix> weights();
  // In 32-bit integers: the parts of each row, the row with the colours exchanged, and the row of
  // each kind of line and key. A key is a window's cells without its middle. Windows without stones
  // have the row -1.
  std::vector<Matrix> tables();

  Net rounded() const;

 private:
  net::FloatNet net_;
  Rule rule_;
  std::vector<net::FloatView> start_views_;
  std::vector<std::int32_t> parts_of_row_;
  std::vector<std::int32_t> exchanged_rows_;
  std::vector<std::int32_t> rows_of_key_;
};

}  // namespace dolmen::gomoku::teacher
