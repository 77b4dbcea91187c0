#include "tools/training/net/start.h"

#include <algorithm>
#include <random>
#include <span>
#include <utility>

#include "engine/status.h"
#include "protocol/gomoku/load_weights.h"
#include "protocol/text/text.h"
#include "tools/training/net/float_net.h"

namespace dolmen::gomoku::net {
namespace {

constexpr int kPlainChannels = PlainShape::kViewChannels;

constexpr int grown_channel(int plain_channel) {
  return (plain_channel / kPlainChannels * RegionalShape::kViewChannels) +
         (plain_channel % kPlainChannels);
}

// Along each axis, a block either has a place for each channel or is the same in both shapes.
template <typename From, typename To>
void copy_block(const From& from, To& to) {
  to = {};
  for (int vector = 0; vector < From::kVectors; ++vector) {
    for (int lane = 0; lane < From::kLanes; ++lane) {
      const Place source = From::place_of(vector, lane);
      const Place target =
          To::place_of(From::kVectors == To::kVectors ? vector : grown_channel(vector),
                       From::kLanes == To::kLanes ? lane : grown_channel(lane));
      to[target.vector][target.lane] =
          std::clamp<std::int16_t>(from[source.vector][source.lane], -To::kLimit, To::kLimit);
    }
  }
}

}  // namespace

Net random_net(Rule rule) {
  // The standard distributions differ between libraries.
  std::mt19937 random(1);
  const auto fill = [&](auto&& vectors, float most) {
    constexpr int kSteps = 1000;
    constexpr int kChoices = 2 * kSteps;
    for (auto& vector : vectors) {
      for (float& number : vector) {
        number = most * static_cast<float>(static_cast<int>(random() % kChoices) - kSteps) / kSteps;
      }
    }
  };
  FloatNet net(Net(), rule);
  fill(std::span(net.parameters().parts).first(net.first_lone_part()), 0.1F);
  FloatHead& head = net.parameters().heads[Colour::kBlack];
  fill(head.first, 0.25F);
  fill(head.second, 0.35F);
  fill(head.query, 0.03F);
  fill(head.value, 0.1F);
  // What reads the tiles and the look ahead stays zero, so that they add nothing at first.
  fill(net.parameters().tile_layer, 0.2F);
  head.regions.thresholds[0].fill(0.05F);
  fill(head.look_ahead.change, 0.2F);
  fill(head.look_ahead.context, 0.05F);
  for (FloatHidden& bias : head.look_ahead.context_bias) bias.fill(0.3F);
  net.parameters().heads[Colour::kWhite] = for_other_colour(head);
  return net.rounded();
}

Net grown_from(const PlainNet& plain) {
  Net net = random_net(plain.rule);
  for (int row = 0; row < kRows; ++row) {
    for (int channel = 0; channel < kWidthOf<PlainShape>; ++channel) {
      net.rows[row][grown_channel(channel)] = plain.rows[row][channel];
    }
  }
  for (const Colour mover : kColours) {
    for_each_plain_block([](const auto& from, auto& to) { copy_block(from, to); },
                         plain.heads[mover], net.heads[mover]);
  }
  return net;
}

absl::StatusOr<Net> load_net(const std::string& file) {
  ASSIGN_OR_RETURN(Weights weights, load_weights(file));
  if (Net* net = std::get_if<Net>(&weights)) return std::move(*net);
  if (const PlainNet* plain = std::get_if<PlainNet>(&weights)) return grown_from(*plain);
  return invalid(file, ": pattern tables, not a net; `dolmen train --net` makes those");
}

}  // namespace dolmen::gomoku::net
