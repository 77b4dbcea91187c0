#include "protocol/gomoku/formats/selfplay.h"

#include <utility>

#include "engine/status.h"
#include "protocol/io/files.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

constexpr Framing kSelfplayFraming = {
    .mark = "DSP",
    .max_record_bytes = 4096,
    .complaint = "not a self-play file; `dolmen selfplay` makes those"};

absl::Status read_selfplay_game(ByteReader& reader, SelfplayGame& game) {
  Recipe& recipe = game.recipe;
  RETURN_IF_ERROR(take_board(reader, recipe.rule, recipe.size));
  for (auto* number : {&recipe.nodes, &recipe.seed, &recipe.weights_checksum, &game.number}) {
    *number = reader.take<std::uint32_t>();
  }
  const std::size_t winner = reader.take<std::uint8_t>();
  if (winner > kColours.size()) return invalid("its result is unknown");
  if (winner > 0) game.winner = kColours[winner - 1];

  const int opening_length = reader.take<std::uint8_t>();
  PointSet stones;
  for (int i = 0; i < opening_length || !reader.is_done(); ++i) {
    const Point move = take_empty_point(reader, recipe.size, stones);
    if (move.is_none()) return invalid("move ", i + 1, " is not on an empty point");
    stones.insert(move);
    if (i < opening_length) {
      game.opening.push_back(move);
    } else {
      game.moves.push_back({move, Score(reader.take<std::int16_t>())});
    }
  }
  return absl::OkStatus();
}

}  // namespace

Game SelfplayGame::as_game() const {
  Game game(recipe.size, recipe.rule, opening);
  for (const ScoredMove& move : moves) game.play(move.point);
  return game;
}

std::string encode_game(const SelfplayGame& game) {
  std::string bytes;
  const Recipe& recipe = game.recipe;
  put_board(bytes, recipe.rule, recipe.size);
  for (const auto number : {recipe.nodes, recipe.seed, recipe.weights_checksum, game.number}) {
    put<std::uint32_t>(bytes, number);
  }
  put<std::uint8_t>(
      bytes, static_cast<std::uint8_t>(game.winner ? 1 + static_cast<int>(*game.winner) : 0));
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(game.opening.size()));
  for (const Point move : game.opening) put_point(bytes, move);
  for (const ScoredMove& move : game.moves) {
    put_point(bytes, move.point);
    put<std::int16_t>(bytes, static_cast<std::int16_t>(move.score.units()));
  }
  return framed(kSelfplayFraming, bytes);
}

absl::StatusOr<SelfplayFile> decode_games(std::string_view bytes) {
  SelfplayFile file;
  const auto read = [&](ByteReader& body) {
    return read_selfplay_game(body, file.games.emplace_back());
  };
  ASSIGN_OR_RETURN(file.damage, for_each_body(kSelfplayFraming, bytes, read));
  return file;
}

absl::StatusOr<SelfplayFile> load_selfplay_file(const FileName& path) {
  ASSIGN_OR_RETURN(const std::string bytes, read_file(path, kMaxFramedFileBytes));
  absl::StatusOr<SelfplayFile> file = decode_games(bytes);
  return file.ok() ? std::move(file) : in_context(path.string(), file.status());
}

}  // namespace dolmen::gomoku
