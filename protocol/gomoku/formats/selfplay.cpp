#include "protocol/gomoku/formats/selfplay.h"

#include <algorithm>
#include <utility>

#include "engine/bytes.h"
#include "engine/gomoku/point_set.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

// Every version begins with the mark, its number and the record's length, and ends in a checksum.
constexpr std::string_view kRecordMark = "DSP";
constexpr std::size_t kFrameBytes = kRecordMark.size() + 3;
constexpr std::size_t kMaxRecordBytes = 4096;
constexpr std::size_t kMaxSelfplayFileBytes = std::size_t{1} << 30;

constexpr int kSelfplayVersion = 1;
constexpr std::size_t kFixedBytes = kFrameBytes + 21 + kChecksumBytes;
constexpr std::size_t kOpeningMoveBytes = 2;
constexpr std::size_t kScoredMoveBytes = 4;

// The record at the start of `bytes`, or nothing if no whole one stands there.
std::string_view whole_record(std::string_view bytes) {
  if (!bytes.starts_with(kRecordMark) || bytes.size() < kFrameBytes) return {};
  const std::size_t length = ByteReader(bytes.substr(kRecordMark.size() + 1)).take<std::uint16_t>();
  const bool fits =
      length >= kFrameBytes + kChecksumBytes && length <= std::min(bytes.size(), kMaxRecordBytes);
  return fits && ends_in_its_checksum(bytes.substr(0, length)) ? bytes.substr(0, length) : "";
}

absl::Status read_moves(ByteReader& reader, std::size_t move_bytes, SelfplayGame& game) {
  const std::size_t opening_length = reader.take<std::uint8_t>();
  const std::size_t opening_bytes = opening_length * kOpeningMoveBytes;
  if (opening_bytes > move_bytes || (move_bytes - opening_bytes) % kScoredMoveBytes != 0) {
    return invalid("its moves do not fill it");
  }
  PointSet taken;
  const std::size_t count = opening_length + ((move_bytes - opening_bytes) / kScoredMoveBytes);
  for (std::size_t i = 0; i < count; ++i) {
    const int x = reader.take<std::uint8_t>();
    const int y = reader.take<std::uint8_t>();
    if (!game.recipe.size.contains(x, y) || taken.contains({x, y})) {
      return invalid("move ", i + 1, " is not on an empty point");
    }
    taken.insert({x, y});
    if (i < opening_length) {
      game.opening.emplace_back(x, y);
    } else {
      game.moves.push_back({{x, y}, Score(reader.take<std::int16_t>())});
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<SelfplayGame> decode_record(std::string_view record) {
  if (const int version = ByteReader(record.substr(kRecordMark.size())).take<std::uint8_t>();
      version != kSelfplayVersion) {
    return invalid("it is of version ", version, "; this release reads version ", kSelfplayVersion);
  }
  ByteReader reader(record.substr(kFrameBytes));
  SelfplayGame game;
  const std::optional<Rule> rule = rule_with_code(reader.take<std::uint8_t>());
  game.recipe.size = {reader.take<std::uint8_t>(), reader.take<std::uint8_t>()};
  game.recipe.nodes = reader.take<std::uint32_t>();
  game.recipe.seed = reader.take<std::uint32_t>();
  game.recipe.weights_checksum = reader.take<std::uint32_t>();
  game.number = reader.take<std::uint32_t>();
  const std::size_t winner = reader.take<std::uint8_t>();
  if (record.size() < kFixedBytes || !rule || !game.recipe.size.is_supported() ||
      winner > kColours.size()) {
    return invalid("its rule, size or result is unknown");
  }
  game.recipe.rule = *rule;
  if (winner > 0) game.winner = kColours[winner - 1];
  RETURN_IF_ERROR(read_moves(reader, record.size() - kFixedBytes, game));
  return game;
}

}  // namespace

Game SelfplayGame::as_game() const {
  Game game(recipe.size, recipe.rule, opening);
  for (const ScoredMove& move : moves) game.play(move.point);
  return game;
}

std::string encode_game(const SelfplayGame& game) {
  std::string bytes(kRecordMark);
  const auto put_byte = [&](auto number) {
    put<std::uint8_t>(bytes, static_cast<std::uint8_t>(number));
  };
  const auto put_point = [&](Point point) {
    put_byte(point.x());
    put_byte(point.y());
  };
  put_byte(kSelfplayVersion);
  put<std::uint16_t>(
      bytes, static_cast<std::uint16_t>(kFixedBytes + (game.opening.size() * kOpeningMoveBytes) +
                                        (game.moves.size() * kScoredMoveBytes)));
  const Recipe& recipe = game.recipe;
  for (const int number : {code_of(recipe.rule), recipe.size.width, recipe.size.height}) {
    put_byte(number);
  }
  for (const auto number : {recipe.nodes, recipe.seed, recipe.weights_checksum, game.number}) {
    put<std::uint32_t>(bytes, number);
  }
  put_byte(game.winner ? 1 + static_cast<int>(*game.winner) : 0);
  put_byte(game.opening.size());
  for (const Point move : game.opening) put_point(move);
  for (const ScoredMove& move : game.moves) {
    put_point(move.point);
    put<std::int16_t>(bytes, static_cast<std::int16_t>(move.score.units()));
  }
  append_checksum(bytes);
  return bytes;
}

absl::StatusOr<SelfplayFile> decode_games(std::string_view bytes) {
  const bool begins_well = kRecordMark.starts_with(bytes.substr(0, kRecordMark.size()));
  SelfplayFile file;
  while (!bytes.empty()) {
    const std::string_view record = whole_record(bytes);
    if (record.empty()) {
      const std::size_t skipped = std::min(bytes.find(kRecordMark, 1), bytes.size());
      if (file.torn_tail == 0) ++file.damaged_places;
      file.torn_tail += skipped;
      bytes.remove_prefix(skipped);
      continue;
    }
    absl::StatusOr<SelfplayGame> game = decode_record(record);
    if (!game.ok()) return in_context(absl::StrCat("game ", file.games.size() + 1), game.status());
    file.games.push_back(*std::move(game));
    file.torn_tail = 0;
    bytes.remove_prefix(record.size());
  }
  if (file.games.empty() && (!begins_well || file.torn_tail > kMaxRecordBytes)) {
    return invalid("not a self-play file; `dolmen selfplay` makes those");
  }
  return file;
}

absl::StatusOr<SelfplayFile> load_selfplay_file(const FileName& path) {
  ASSIGN_OR_RETURN(const std::string bytes, read_file(path, kMaxSelfplayFileBytes));
  absl::StatusOr<SelfplayFile> file = decode_games(bytes);
  return file.ok() ? std::move(file) : in_context(path.string(), file.status());
}

}  // namespace dolmen::gomoku
