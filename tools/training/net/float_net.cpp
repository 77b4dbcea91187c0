#include "tools/training/net/float_net.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

#include "absl/container/flat_hash_map.h"
#include "engine/gomoku/patterns.h"

namespace dolmen::gomoku::net {
namespace {

constexpr int kViewChannels = RegionalShape::kViewChannels;

std::int16_t round_within(int limit, float number) {
  const auto most = static_cast<float>(limit);
  return static_cast<std::int16_t>(std::lround(std::clamp(number, -most, most)));
}

// Calls `visit(block, real, integer)` for each weight beside the rows, and its twin in `net`.
void for_each_weight(auto& parameters, auto& net, auto visit) {
  const auto visit_block = [&](auto& floats, auto& integers) {
    for (int vector = 0; vector < floats.kVectors; ++vector) {
      for (int lane = 0; lane < floats.kLanes; ++lane) {
        const Place place = integers.place_of(vector, lane);
        visit(floats, floats[vector][lane], integers[place.vector][place.lane]);
      }
    }
  };
  for_each_block_after_rows(visit_block, parameters, net);
}

// Where the rule looks further than the net, the cells are taken to be empty.
Shape shape_in(Window window, Colour colour, Rule rule) {
  const ShapeTable& table = Patterns::of(rule).shape_table();
  LineBits cells = 0;
  for (int i = 0; i < kReach; ++i) {
    cells = with_cell(cells, table.reach() - 1 - i, kHalfTables.by_number[window.back].cells[i]);
    cells = with_cell(cells, table.reach() + 1 + i, kHalfTables.by_number[window.front].cells[i]);
  }
  return table.shape(cells, colour);
}

// The cells of a half that `colour` could use: those before the first wall or enemy stone.
int run_in(int half, Colour colour) {
  int run = 1;
  for (const Cell cell : kHalfTables.by_number[half].cells) {
    if (cell != Cell::kEmpty && cell != stone_of(colour)) break;
    run = (2 * run) + (cell == Cell::kEmpty ? 0 : 1);
  }
  return run;
}

}  // namespace

FloatNet::FloatNet(const Net& start, Rule rule) : rule_(rule), start_(start.rows) {
  name_parts();
  for_each_weight(parameters_, start, [](const auto& block, float& real, std::int16_t integer) {
    real = static_cast<float>(integer) / (1 << block.kBits);
  });
  if (rule != Rule::kRenju) {
    parameters_.heads[Colour::kWhite] = for_other_colour(parameters_.heads[Colour::kBlack]);
  }
}

// A view serves both colours, so the shapes are White's, which no rule restricts.
void FloatNet::name_parts() {
  enum Kin : std::uint8_t { kOwnShape, kOtherShape, kShapes, kOwnRuns, kOtherRuns, kHalf, kLone };
  absl::flat_hash_map<std::tuple<Kin, int, int, int>, std::uint16_t> numbers;
  const auto part = [&](Kin kin, int a, int b = 0, int c = 0) {
    const auto next = static_cast<std::uint16_t>(numbers.size());
    return numbers.try_emplace({kin, a, b, c}, next).first->second;
  };
  const auto either_way = [&](Kin kin, int a, int b) {
    return part(kin, std::min(a, b), std::max(a, b));
  };

  parts_of_row_.resize(kRows);
  for (int row = 0; row < kRows; ++row) {
    const auto [kind, back, front] = Window::of_row(row);
    const auto shape_for = [&](int image) {
      return static_cast<int>(shape_in(Window::of_row(image), Colour::kWhite, rule_));
    };
    const int own = shape_for(with_colours_exchanged(row));
    const int other = shape_for(row);
    parts_of_row_[row] = {
        part(kOwnShape, own),
        part(kOtherShape, other),
        part(kShapes, kind, own, other),
        either_way(kOwnRuns, run_in(back, Colour::kBlack), run_in(front, Colour::kBlack)),
        either_way(kOtherRuns, run_in(back, Colour::kWhite), run_in(front, Colour::kWhite)),
        part(kHalf, kind, std::min(back, front)),
        part(kHalf, kind, std::max(back, front))};
  }
  first_lone_part_ = static_cast<int>(numbers.size());
  for (int row = 0; row < kRows; ++row) {
    const Window window = Window::of_row(row);
    parts_of_row_[row].back() = either_way(kLone, window.back, window.front);
  }
  parameters_.parts.resize(numbers.size());
}

// A window without stones stays zero, so that one net suits every size of board.
std::span<const std::uint16_t> FloatNet::parts_of(int row) const {
  return std::span(parts_of_row_[row]).first(Window::of_row(row).has_stone() ? kPartsPerView : 0);
}

FloatRow FloatNet::row(int index) const {
  FloatRow sum{};
  std::ranges::transform(start_[index], sum.begin(), signal_to_float);
  float* lane = sum.data();
  for (const int image : {index, with_colours_exchanged(index)}) {
    FloatView view{};
    for (const int part : parts_of(image)) {
      for (int i = 0; i < kViewChannels; ++i) view[i] += parameters_.parts[part][i];
    }
    constexpr float kMost = signal_to_float(kMaxSignal);
    for (const float added : view) {
      *lane = std::min(std::max(*lane + added, -kMost), kMost);
      ++lane;
    }
  }
  return sum;
}

void FloatNet::add_to_parts(int index, const FloatRow& row_gradient, Parameters& gradient) const {
  const float* lane = row_gradient.data();
  for (const int image : {index, with_colours_exchanged(index)}) {
    FloatView view{};
    std::copy_n(lane, kViewChannels, view.begin());
    lane += kViewChannels;
    for (const int part : parts_of(image)) {
      for (int i = 0; i < kViewChannels; ++i) gradient.parts[part][i] += view[i];
    }
  }
}

void FloatNet::tie_heads(Parameters& gradient) const {
  if (rule_ == Rule::kRenju) return;
  FloatHead& black = gradient.heads[Colour::kBlack];
  const FloatHead white = for_other_colour(gradient.heads[Colour::kWhite]);
  for_each_block([](auto& sums, const auto& block) { add_vectors(block, sums); }, black, white);
  gradient.heads[Colour::kWhite] = for_other_colour(black);
}

Net FloatNet::rounded() const {
  Net net = {.rule = rule_};
  for (int index = 0; index < kRows; ++index) {
    std::ranges::transform(row(index), net.rows[index].begin(), [](float number) {
      return round_within(kMaxSignal, number * (1 << kSignalBits));
    });
  }
  for_each_weight(parameters_, net, [](const auto& block, float real, std::int16_t& integer) {
    integer = round_within(block.kLimit, real * (1 << block.kBits));
  });
  return net;
}

FloatHead for_other_colour(const FloatHead& original) {
  FloatHead head = original;
  const auto exchange_views = [](auto& channels) {
    std::ranges::rotate(channels, channels.begin() + kViewChannels);
  };
  exchange_views(head.first);
  exchange_views(head.look_ahead.change);
  exchange_views(head.regions.sums);
  exchange_views(head.regions.peaks);
  exchange_views(head.regions.thresholds[0]);
  std::ranges::for_each(head.query, exchange_views);
  std::ranges::for_each(head.query_bias, exchange_views);
  return head;
}

}  // namespace dolmen::gomoku::net
