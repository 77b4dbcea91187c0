#pragma once

#include <chrono>
#include <cmath>
#include <span>
#include <string>

#include "absl/strings/ascii.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/json.h"

// The parts that the reports of analysis have in common.
namespace dolmen::gomoku {

inline Json json_of(Colour colour) { return absl::AsciiStrToLower(name_of(colour)); }

inline Json json_of(BoardSize size, Rule rule) {
  const Rule family = is_five_in_a_row(rule) ? rule : Rule::kFreestyle;
  return {{"rule", std::string(name_of(family))},
          {"connect", row_length_of(rule)},
          {"size", format_size(size)}};
}

inline Json json_of(const Position& position) {
  Json fields = json_of(position.size(), position.rule());
  fields["to_move"] = json_of(position.to_move());
  return fields;
}

inline Json json_of(std::span<const Point> line, const PointNames& names) {
  Json moves = Json::array();
  for (const Point move : line) moves.push_back(names(move));
  return moves;
}

inline double to_four_places(double share) { return std::round(share * 10'000) / 10'000; }

inline Json json_of(const SearchResult& result, const PointNames& names) {
  return {{"move", names(result.move())},
          {"eval", format_score(result.score)},
          {"win_chance", to_four_places(win_chance(result.score))},
          {"line", json_of(result.line, names)}};
}

inline void add_cost(std::uint64_t nodes, Duration elapsed, Json& report) {
  report["nodes"] = nodes;
  report["time_ms"] = elapsed / std::chrono::milliseconds(1);
}

}  // namespace dolmen::gomoku
