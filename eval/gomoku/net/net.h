#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/rule.h"
#include "engine/huge_pages.h"
#include "eval/gomoku/net/layout.h"

namespace dolmen::gomoku {

// The weights of the net, as the engine reads them.
struct Net {
  using Rows = std::vector<net::Vector, HugePageAllocator<net::Vector>>;
  using View = std::span<const std::int16_t, net::kViewChannels>;

  // The rule that it was trained for.
  Rule rule = Rule::kFreestyle;
  Rows rows = Rows(net::kRows);
  // By the side to move.
  PerColour<net::Head> heads{};

  // A window as Black sees it.
  View view_of(int row) const { return std::span(rows[row]).first<net::kViewChannels>(); }

  // Also sets it for the mirror image, and for White where the colours are exchanged.
  void set_view(int row, View view) {
    for (const int image : {row, net::mirror_of(row)}) {
      std::ranges::copy(view, rows[image].begin());
      std::ranges::copy(view, rows[net::with_colours_exchanged(image)].begin() + view.size());
    }
  }

  friend bool operator==(const Net&, const Net&) = default;
};

}  // namespace dolmen::gomoku
