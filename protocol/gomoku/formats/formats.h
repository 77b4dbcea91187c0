#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/gomoku/formats/input.h"

// The table of the formats that hold games.
namespace dolmen::gomoku {

struct Format {
  // How much of a game the writer keeps.
  enum class Holds : std::uint8_t {
    kPosition,
    kStones,  // One line, from the empty board.
    kMoves,   // The same, with passes.
    kLines,   // Many such lines, with comments and labels.
    kTree,
  };

  absl::string_view name;
  // Decides only if no format recognises a file.
  absl::string_view extension;
  // Each may be null.
  bool (*recognise)(Input&) = nullptr;
  absl::Status (*read)(Input&, Sink) = nullptr;
  absl::StatusOr<std::string> (*write)(const Entry&, Origin) = nullptr;
  Holds holds = Holds::kStones;
  bool holds_many_games = false;
};

// A format that can be written.
absl::StatusOr<const Format*> parse_record_format(absl::string_view name);
// A format that can be read.
absl::StatusOr<const Format*> parse_readable_format(absl::string_view name);
// The one that a file's extension names, or else SGF.
const Format& format_to_write(const FileName& file);
// "pos, psq or sgf".
std::string writable_formats();

// Unless the options name the format, tells it by the contents, and failing that by the extension.
// An error names the file.
absl::Status read_games(Input& input, Sink take);
absl::StatusOr<std::vector<Record>> read_records(absl::string_view bytes, const FileName& file,
                                                 const ReadOptions& options);

// Writes games one by one, and keeps count of what their format cannot hold.
class GameWriter {
 public:
  GameWriter(const Format& format, Origin origin) : format_(&format), origin_(origin) {}

  absl::Status add(Entry entry);
  // All the games. Warns of what was left out.
  absl::StatusOr<std::string> finish(const Warn& warn) &&;

 private:
  void count_losses(const GameTree& tree);

  const Format* format_;
  Origin origin_;
  std::string text_;
  std::int64_t games_ = 0;
  std::int64_t variations_ = 0;
  std::int64_t comments_ = 0;
  std::set<std::string> properties_;
  bool has_played_setup_ = false;
};

absl::StatusOr<std::string> format_records(std::span<const Record> records, const Format& format,
                                           Origin origin, const Warn& warn = print_warning);

}  // namespace dolmen::gomoku
