#include "protocol/gomoku/formats/framing.h"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <optional>

#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

std::size_t head_bytes_of(const Framing& framing) { return framing.mark.size() + 3; }

// The record at the start of `bytes`, or nothing if no whole one stands there.
std::string_view whole_record(const Framing& framing, std::string_view bytes) {
  if (!bytes.starts_with(framing.mark) || bytes.size() < head_bytes_of(framing)) return {};
  const std::size_t length =
      ByteReader(bytes.substr(framing.mark.size() + 1)).take<std::uint16_t>();
  const bool fits = length >= head_bytes_of(framing) + kChecksumBytes &&
                    length <= std::min(bytes.size(), framing.max_record_bytes);
  return fits && ends_in_its_checksum(bytes.substr(0, length)) ? bytes.substr(0, length) : "";
}

absl::Status read_record(const Framing& framing, std::string_view record,
                         absl::FunctionRef<absl::Status(ByteReader&)> read) {
  if (const int version = static_cast<std::uint8_t>(record[framing.mark.size()]);
      version != framing.version) {
    return invalid("it is of version ", version, "; this release reads version ", framing.version);
  }
  record.remove_prefix(head_bytes_of(framing));
  record.remove_suffix(kChecksumBytes);
  ByteReader body(record);
  const absl::Status status = read(body);
  return body.has_overrun() ? invalid("its moves do not fill it") : status;
}

}  // namespace

std::string framed(const Framing& framing, std::string_view body) {
  const std::size_t length = head_bytes_of(framing) + body.size() + kChecksumBytes;
  assert(length <= framing.max_record_bytes);
  std::string bytes(framing.mark);
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(framing.version));
  put<std::uint16_t>(bytes, static_cast<std::uint16_t>(length));
  bytes += body;
  append_checksum(bytes);
  return bytes;
}

absl::StatusOr<Damage> for_each_body(const Framing& framing, std::string_view bytes,
                                     absl::FunctionRef<absl::Status(ByteReader&)> read) {
  const bool begins_well = framing.mark.starts_with(bytes.substr(0, framing.mark.size()));
  Damage damage;
  std::int64_t records = 0;
  while (!bytes.empty()) {
    const std::string_view record = whole_record(framing, bytes);
    if (record.empty()) {
      const std::size_t skipped = std::min(bytes.find(framing.mark, 1), bytes.size());
      if (damage.torn_tail == 0) ++damage.places;
      damage.torn_tail += skipped;
      bytes.remove_prefix(skipped);
      continue;
    }
    ++records;
    if (const absl::Status status = read_record(framing, record, read); !status.ok()) {
      return in_context(absl::StrCat("game ", records), status);
    }
    damage.torn_tail = 0;
    bytes.remove_prefix(record.size());
  }
  if (records == 0 && (!begins_well || damage.torn_tail > framing.max_record_bytes)) {
    return invalid(framing.complaint);
  }
  return damage;
}

void put_board(std::string& bytes, Rule rule, BoardSize size) {
  for (const int number : {code_of(rule), size.width, size.height}) {
    put<std::uint8_t>(bytes, static_cast<std::uint8_t>(number));
  }
}

absl::Status take_board(ByteReader& reader, Rule& rule, BoardSize& size) {
  const std::optional<Rule> known = rule_with_code(reader.take<std::uint8_t>());
  size = {reader.take<std::uint8_t>(), reader.take<std::uint8_t>()};
  if (!known || !size.is_supported()) return invalid("its rule or size is unknown");
  rule = *known;
  return absl::OkStatus();
}

void put_point(std::string& bytes, Point point) {
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(point.x()));
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(point.y()));
}

Point take_empty_point(ByteReader& reader, BoardSize size, const PointSet& stones) {
  const int x = reader.take<std::uint8_t>();
  const int y = reader.take<std::uint8_t>();
  return size.contains(x, y) && !stones.contains({x, y}) ? Point(x, y) : Point();
}

}  // namespace dolmen::gomoku
