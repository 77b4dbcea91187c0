#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <type_traits>
#include <variant>
#include <vector>

#include "engine/gomoku/colour.h"
#include "engine/gomoku/rule.h"
#include "engine/huge_pages.h"
#include "eval/gomoku/net/head.h"
#include "eval/gomoku/net/shape.h"
#include "eval/gomoku/net/window.h"

namespace dolmen::gomoku {

// The weights of a net, as the engine reads them.
template <typename NetShape>
struct NetOf {
  using Rows = std::vector<net::Row<NetShape>, HugePageAllocator<net::Row<NetShape>>>;
  using View = std::span<const std::int16_t, NetShape::kViewChannels>;

  // The rule that it was trained for.
  Rule rule = Rule::kFreestyle;
  Rows rows = Rows(net::kRows);
  std::conditional_t<NetShape::kHasRegions, net::TileLayer<std::int16_t>, std::monostate>
      tile_layer{};
  // By the side to move.
  PerColour<net::Head<NetShape>> heads{};

  // A window as Black sees it.
  View view_of(int row) const { return View(rows[row].data(), View::extent); }

  // Also sets it for the mirror image, and for White where the colours are exchanged.
  void set_view(int row, View view) {
    for (const int image : {row, net::mirror_of(row)}) {
      std::ranges::copy(view, rows[image].begin());
      std::ranges::copy(view, rows[net::with_colours_exchanged(image)].begin() + view.size());
    }
  }

  friend bool operator==(const NetOf&, const NetOf&) = default;
};

using PlainNet = NetOf<net::PlainShape>;
// What is built in, and what the trainer makes.
using Net = NetOf<net::RegionalShape>;

}  // namespace dolmen::gomoku
