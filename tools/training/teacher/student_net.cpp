#include "tools/training/teacher/student_net.h"

#include <algorithm>
#include <span>

namespace dolmen::gomoku::teacher {
namespace {

constexpr int kHalfKeyBits = kBitsPerCell * net::kReach;
constexpr int kKeys = 1 << (2 * kHalfKeyBits);

int row_of_key(LineBits key, int line_kind) {
  const LineBits cells =
      (key & mask_of_cells(net::kReach)) | (key >> kHalfKeyBits << (kHalfKeyBits + kBitsPerCell));
  const int row = net::row_of(cells, static_cast<net::RowIndex>(net::Window{line_kind}.row()));
  return net::Window::of_row(row).has_stone() ? row : -1;
}

Matrix matrix_of(std::span<net::FloatView> views) {
  return {views.data(), static_cast<int>(views.size()), net::RegionalShape::kViewChannels,
          net::signal_to_float(net::kMaxSignal)};
}

}  // namespace

StudentNet::StudentNet(const Net& start, Rule rule) : net_(start, rule), rule_(rule) {
  net::FloatHead& white = net_.parameters().heads[Colour::kWhite];
  white = net::for_other_colour(white);
  for (int row = 0; row < net::kRows; ++row) {
    std::ranges::transform(start.view_of(row), start_views_.emplace_back().begin(),
                           net::signal_to_float);
    const auto parts = net_.parts_of(row);
    parts_of_row_.insert(parts_of_row_.end(), parts.begin(), parts.end());
    parts_of_row_.resize(start_views_.size() * net::FloatNet::kPartsPerView);
    exchanged_rows_.push_back(net::with_colours_exchanged(row));
  }
  for (int line_kind = 0; line_kind < net::kLineKinds; ++line_kind) {
    for (LineBits key = 0; key < kKeys; ++key) rows_of_key_.push_back(row_of_key(key, line_kind));
  }
}

std::vector<Matrix> StudentNet::weights() {
  net::Parameters& parameters = net_.parameters();
  const std::span parts = parameters.parts;
  std::vector matrices = {matrix_of(start_views_), matrix_of(parts.first(net_.first_lone_part())),
                          matrix_of(parts.subspan(net_.first_lone_part()))};
  const auto add_block = [&](auto& block) {
    matrices.push_back({block.data(), block.kVectors, block.kLanes,
                        static_cast<float>(block.kLimit) / (1 << block.kBits)});
  };
  add_block(parameters.tile_layer);
  for_each_block(add_block, parameters.heads[Colour::kBlack]);
  if (rule_ == Rule::kRenju) for_each_block(add_block, parameters.heads[Colour::kWhite]);
  return matrices;
}

std::vector<Matrix> StudentNet::tables() {
  return {{parts_of_row_.data(), net::kRows, net::FloatNet::kPartsPerView},
          {exchanged_rows_.data(), net::kRows, 1},
          {rows_of_key_.data(), net::kLineKinds, kKeys}};
}

Net StudentNet::rounded() const {
  net::FloatNet net = net_;
  PerColour<net::FloatHead>& heads = net.parameters().heads;
  heads[Colour::kWhite] =
      net::for_other_colour(heads[rule_ == Rule::kRenju ? Colour::kWhite : Colour::kBlack]);
  return net.rounded();
}

}  // namespace dolmen::gomoku::teacher
