#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "engine/gomoku/proof/proof.h"
#include "search/gomoku/core/searcher.h"
#include "search/gomoku/proof/number_search.h"

namespace dolmen::gomoku {

// Finds out who wins and by which move, with proof-number search and alpha-beta in turn. Its word
// is not yet a proof: `solve` makes one of it.
class Adviser {
 public:
  // The searcher and the supervisor must outlive this. Once that stops, nothing more is found.
  Adviser(Searcher& searcher, Supervisor& supervisor, std::size_t table_bytes, bool only_fours);

  bool uses_only_fours() const { return arsenal_ == Arsenal::kFours; }
  NodeMeter& meter() { return meter_; }

  // For the side to move. With only fours, a win or unknown.
  GameValue value_of(const Position& position);

  // A move by which the side to move reaches `goal`, which it must be able to. `hash` is the
  // position's. No point if time runs out.
  Point move_to(Goal goal, const Position& position, Hash hash);

  // A winning move if one is found with little effort, or no point.
  Point quick_win(const Position& position, Hash hash);

 private:
  NumberEntry ask(const Position& position, Question question, std::uint64_t nodes);
  SearchResult ask_engine(const Position& position, std::uint64_t nodes);
  GameValue value_by_all_moves(const Position& position, std::uint64_t nodes);
  Point known_win(Colour attacker, Hash hash) const;
  Point find_win(const Position& position, std::uint64_t nodes);
  Limits limits_for(std::uint64_t nodes) const;
  bool is_stopped();

  Searcher* searcher_;
  Supervisor* supervisor_;
  NodeMeter meter_;
  NumberTable table_;
  Arsenal arsenal_;
};

}  // namespace dolmen::gomoku
