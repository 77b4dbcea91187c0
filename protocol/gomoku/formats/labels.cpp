#include "protocol/gomoku/formats/labels.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "engine/status.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

constexpr Framing kLabelFraming = {.mark = "DLB",
                                   .max_record_bytes = 32'768,
                                   .complaint = "not a file of labels; `dolmen label` makes those"};

// Leaves room for the rest of the record.
constexpr std::size_t kMaxLabelBytes = kLabelFraming.max_record_bytes - 32;

void put_count(std::string& bytes, std::size_t count) {
  assert(std::in_range<std::uint8_t>(count));
  put<std::uint8_t>(bytes, static_cast<std::uint8_t>(count));
}

void put_label(std::string& bytes, const Label& label) {
  put_count(bytes, label.taken_back);
  put_count(bytes, label.played.size());
  for (const Point move : label.played) put_point(bytes, move);
  put<std::uint16_t>(bytes, label.value.units());
  put_count(bytes, label.moves.size());
  for (const LikelyMove& move : label.moves) {
    put_point(bytes, move.point);
    put<std::uint16_t>(bytes, move.chance.units());
  }
}

// Follows the moves of one game, to see that they can be played.
class LabelReader {
 public:
  LabelReader(ByteReader& reader, BoardSize size) : reader_(&reader), size_(size) {}

  absl::Status read(Label& label) {
    label.taken_back = reader_->take<std::uint8_t>();
    if (label.taken_back > std::ssize(line_)) return invalid("it takes back more than was played");
    for (int i = 0; i < label.taken_back; ++i, line_.pop_back()) stones_.erase(line_.back());

    label.played.resize(reader_->take<std::uint8_t>());
    for (Point& move : label.played) {
      ASSIGN_OR_RETURN(move, take_move());
      stones_.insert(move);
      line_.push_back(move);
    }
    label.value = Chance(reader_->take<std::uint16_t>());
    label.moves.resize(reader_->take<std::uint8_t>());
    for (LikelyMove& move : label.moves) {
      ASSIGN_OR_RETURN(move.point, take_move());
      move.chance = Chance(reader_->take<std::uint16_t>());
    }
    return absl::OkStatus();
  }

 private:
  absl::StatusOr<Point> take_move() {
    const Point move = take_empty_point(*reader_, size_, stones_);
    if (move.is_none()) return invalid("a move is not on an empty point");
    return move;
  }

  ByteReader* reader_;
  BoardSize size_;
  std::vector<Point> line_;
  PointSet stones_;
};

absl::Status read_labelled_game(ByteReader& reader, LabelledGame& game) {
  RETURN_IF_ERROR(take_board(reader, game.rule, game.size));
  game.source = reader.take<std::uint32_t>();
  game.number = reader.take<std::uint32_t>();
  LabelReader labels(reader, game.size);
  while (!reader.is_done()) {
    if (const absl::Status status = labels.read(game.labels.emplace_back()); !status.ok()) {
      return in_context(absl::StrCat("label ", game.labels.size()), status);
    }
  }
  return absl::OkStatus();
}

}  // namespace

Chance Chance::nearest_to(float chance) {
  return Chance(static_cast<std::uint16_t>(std::lround(chance * kCertain)));
}

void LabelledGameBuilder::add(std::span<const Point> line, Chance value,
                              std::vector<LikelyMove> moves) {
  const auto [old_rest, new_rest] = std::ranges::mismatch(last_line_, line);
  Label label = {.taken_back = static_cast<int>(last_line_.end() - old_rest),
                 .played = {new_rest, line.end()},
                 .value = value,
                 .moves = std::move(moves)};
  const auto largest_count = std::max<std::size_t>(
      {static_cast<std::size_t>(label.taken_back), label.played.size(), label.moves.size()});
  if (!std::in_range<std::uint8_t>(largest_count)) return;
  std::string bytes;
  put_label(bytes, label);
  if (label_bytes_ + bytes.size() > kMaxLabelBytes) return;
  label_bytes_ += bytes.size();
  last_line_.assign(line.begin(), line.end());
  game_.labels.push_back(std::move(label));
}

std::string encode_game(const LabelledGame& game) {
  std::string bytes;
  put_board(bytes, game.rule, game.size);
  put<std::uint32_t>(bytes, game.source);
  put<std::uint32_t>(bytes, game.number);
  for (const Label& label : game.labels) put_label(bytes, label);
  return framed(kLabelFraming, bytes);
}

bool looks_like_labels(std::string_view bytes) {
  // The first record may be damaged.
  const auto start = decode_labels(bytes.substr(0, 2 * kLabelFraming.max_record_bytes));
  return bytes.starts_with(kLabelFraming.mark) || (start.ok() && !start->games.empty());
}

absl::StatusOr<LabelFile> decode_labels(std::string_view bytes) {
  LabelFile file;
  const auto read = [&](ByteReader& body) {
    return read_labelled_game(body, file.games.emplace_back());
  };
  ASSIGN_OR_RETURN(file.damage, for_each_body(kLabelFraming, bytes, read));
  return file;
}

}  // namespace dolmen::gomoku
