#pragma once

#include <cstdint>
#include <string>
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
struct Malformed {
  absl::Status cause;
};
struct Unknown {
  std::string word;
};

using Command = std::variant<Start, Restart, Begin, Turn, Board, YxBoard, Swap2Board, Takeback,
                             Play, Info, About, End, YxStop, YxShowForbid, Malformed, Unknown>;

}  // namespace dolmen::gomoku::command
