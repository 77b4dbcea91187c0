#pragma once

#include <cstdint>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/gomoku/point.h"

// The commands of the Gomocup protocol, parsed but not yet checked against the game.
namespace dolmen::gomoku::command {

// As sent: it may lie off the board.
struct Coordinates {
  int x = 0;
  int y = 0;
};

// The third field of a BOARD line.
enum class Owner : std::uint8_t { kEngine = 1, kOpponent = 2, kNobody = 3 };

struct Stone {
  Coordinates at;
  Owner owner = Owner::kEngine;
};

enum class InfoKey : std::uint8_t {
  kTimeoutTurn,
  kTimeoutMatch,
  kTimeLeft,
  kMaxMemory,
  kRule,
  kThreadNum,
  kMaxDepth,
  kMaxNode,
  kHashSize,
  kConnect,
  kStrength,
  kPondering,
  kShowDetail,
  kNbestSym,
};

struct Start {
  BoardSize size;
};
struct Restart {};
struct Begin {};
struct Turn {
  Coordinates at;
};
struct Board {
  std::vector<Stone> stones;
};
struct YxBoard {
  std::vector<Stone> stones;
};
struct Swap2Board {
  std::vector<Coordinates> stones;
};
struct Takeback {
  Coordinates at;
};
struct Play {
  Coordinates at;
};
struct Info {
  InfoKey key;
  // An impossible value is kept as an error, since INFO itself is never answered.
  absl::StatusOr<std::int64_t> value;
};
struct About {};
struct End {};
struct YxStop {};
struct YxShowForbid {};
struct YxShowInfo {};
struct YxNBest {
  int lines = 1;
};
struct YxSearchDefend {};
struct YxBalance {
  int moves = 1;
  int target = 0;
};
struct YxSwap2 {
  int step = 1;
};
struct YxBlock {
  // Or else it frees them.
  bool bars = true;
  std::vector<Coordinates> stones;
};
struct YxBlockReset {};
struct YxHashClear {};
struct YxShowHashUsage {};
// Known, but not offered. It is passed over in silence if there is no word.
struct Unsupported {
  std::string word;
};
struct Malformed {
  absl::Status cause;
};
struct Unknown {
  std::string word;
};

// Those that start a search.
template <typename Kind>
inline constexpr bool kIsRequest =
    std::disjunction_v<std::is_same<Kind, Begin>, std::is_same<Kind, Turn>,
                       std::is_same<Kind, Board>, std::is_same<Kind, Swap2Board>,
                       std::is_same<Kind, YxNBest>, std::is_same<Kind, YxSearchDefend>,
                       std::is_same<Kind, YxBalance>, std::is_same<Kind, YxSwap2>>;

using Command = std::variant<Start, Restart, Begin, Turn, Board, YxBoard, Swap2Board, Takeback,
                             Play, Info, About, End, YxStop, YxShowForbid, YxShowInfo, YxNBest,
                             YxSearchDefend, YxBalance, YxSwap2, YxBlock, YxBlockReset, YxHashClear,
                             YxShowHashUsage, Unsupported, Malformed, Unknown>;

}  // namespace dolmen::gomoku::command
