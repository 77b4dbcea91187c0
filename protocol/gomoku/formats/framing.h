#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"
#include "engine/bytes.h"
#include "engine/gomoku/point_set.h"
#include "engine/gomoku/rule.h"

// What the binary files of games share. Each record stands alone, so that files can be joined and
// damage costs only the records that it touches.
namespace dolmen::gomoku {

inline constexpr std::size_t kMaxFramedFileBytes = std::size_t{1} << 30;

// In every version a record begins with the mark, the version and its length, and ends in a
// checksum.
struct Framing {
  std::string_view mark;
  int version = 1;
  std::size_t max_record_bytes = 0;
  // For a file that holds no such record.
  const char* complaint = "";
};

struct Damage {
  // Stretches that hold no whole record, the torn tail included.
  int places = 0;
  // The bytes after the last whole record.
  std::size_t torn_tail = 0;
};

std::string framed(const Framing& framing, std::string_view body);
absl::StatusOr<Damage> for_each_body(const Framing& framing, std::string_view bytes,
                                     absl::FunctionRef<absl::Status(ByteReader& body)> read);

void put_board(std::string& bytes, Rule rule, BoardSize size);
absl::Status take_board(ByteReader& reader, Rule& rule, BoardSize& size);

void put_point(std::string& bytes, Point point);
// No point unless it lies on the board and is none of `stones`.
Point take_empty_point(ByteReader& reader, BoardSize size, const PointSet& stones);

}  // namespace dolmen::gomoku
