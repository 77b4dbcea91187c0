#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/gomoku/net/net.h"

namespace dolmen::gomoku::net {

// Only the newest shape is trained.
using FloatHead = HeadOf<float, RegionalShape>;
using FloatLookAhead = decltype(FloatHead::look_ahead);
using FloatTileLayer = TileLayer<float>;
using FloatView = std::array<float, RegionalShape::kViewChannels>;
using FloatRow = VectorOf<float, FloatHead::kWidth>;
using FloatHidden = VectorOf<float, kHidden>;

constexpr float signal_to_float(int signal) {
  return static_cast<float>(signal) / (1 << kSignalBits);
}

// The numbers that training changes, or one number for each of them.
struct Parameters {
  std::vector<FloatView> parts;
  FloatTileLayer tile_layer{};
  PerColour<FloatHead> heads{};
};

// For a list of parts, or a block of a head.
template <typename Vectors>
void add_vectors(const Vectors& vectors, Vectors& sums) {
  for (std::size_t i = 0; i < vectors.size(); ++i) {
    for (std::size_t lane = 0; lane < vectors[i].size(); ++lane) sums[i][lane] += vectors[i][lane];
  }
}

// The net as the trainer holds it. Most windows are too rare to be fitted alone, so a view is that
// of the starting net plus parts that it shares with its kin: windows of like shapes, like runs of
// one colour, or with a half in common.
class FloatNet {
 public:
  static constexpr int kPartsPerView = 8;

  // All parts are zero. Outside renju, White's head becomes Black's.
  FloatNet(const Net& start, Rule rule);

  Parameters& parameters() { return parameters_; }
  const Parameters& parameters() const { return parameters_; }
  Parameters zeros() const { return {std::vector<FloatView>(parameters_.parts.size())}; }

  FloatRow row(int index) const;
  // Turns the gradient of a row into that of its parts.
  void add_to_parts(int index, const FloatRow& row_gradient, Parameters& gradient) const;
  // Outside renju, gives both heads the sum of their gradients, so that they stay alike.
  void tie_heads(Parameters& gradient) const;
  std::span<const std::uint16_t> parts_of(int row) const;
  // Parts from this one on belong to a single window.
  int first_lone_part() const { return first_lone_part_; }

  Net rounded() const;

 private:
  using PartList = std::array<std::uint16_t, kPartsPerView>;

  void name_parts();

  Rule rule_;
  Net::Rows start_;
  std::vector<PartList> parts_of_row_;
  int first_lone_part_ = 0;
  Parameters parameters_;
};

// The head that does for one colour what `original` does for the other.
FloatHead for_other_colour(const FloatHead& original);

}  // namespace dolmen::gomoku::net
