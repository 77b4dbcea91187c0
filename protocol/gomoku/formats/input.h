#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "absl/functional/function_ref.h"
#include "engine/gomoku/game_tree.h"
#include "protocol/gomoku/formats/record.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/file_name.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

// What the readers of all formats share.
namespace dolmen::gomoku {

inline constexpr std::size_t kMaxRecordFileBytes = std::size_t{256} << 20;
inline constexpr std::size_t kMaxRecords = 1'000'000;

using Warn = std::function<void(absl::string_view)>;
void print_warning(absl::string_view message);

struct Format;

struct ReadOptions {
  // For formats that do not say. A file that does is believed.
  std::optional<BoardSize> size;
  std::optional<Rule> rule;
  Origin origin = Origin::kTop;
  // These three overrule the file.
  const Format* format = nullptr;
  std::optional<Colour> to_move;
  std::string encoding;
  // Lines of one move each are separate openings, and not one game.
  bool expects_openings = false;
  Warn warn = print_warning;

  Game empty_game(BoardSize usual_size = {}, Rule usual_rule = Rule::kFreestyle) const {
    return Game(size.value_or(usual_size), rule.value_or(usual_rule));
  }
};

// One game of a file: its main line, and the whole tree if its format has one.
struct Entry {
  Record record;
  std::optional<GameTree> tree;

  void give_turn_to(Colour colour);
};

// Takes a file's games one by one, so that its trees need not all be in memory.
using Sink = absl::FunctionRef<absl::Status(Entry)>;

// A file that is being read.
class Input {
 public:
  // `bytes` and `options` must outlive it. Text from the command line has no file.
  Input(absl::string_view bytes, FileName file, const ReadOptions& options)
      : bytes_(bytes), file_(std::move(file)), options_(&options) {}

  absl::string_view bytes() const { return bytes_; }
  const FileName& file() const { return file_; }
  // For messages.
  std::string name() const;
  const ReadOptions& options() const { return *options_; }

  // All of it as UTF-8: by its byte-order mark, the options, or SGF's or XML's declaration.
  absl::string_view text();
  // The same for formats of plain lines, without typography.
  absl::string_view plain_text();
  // Whether the text was not simply UTF-8.
  bool was_recoded() const { return was_recoded_; }

  // For the strings of a binary format. The options overrule what is declared.
  Decoder decoder_for(absl::string_view declared);
  void warn_of_misfits(const Decoder& decoder);

  // Names the file. After a few warnings the rest are left out.
  void warn(absl::string_view message);

 private:
  std::string decode(Decoder decoder, absl::string_view bytes);

  absl::string_view bytes_;
  FileName file_;
  const ReadOptions* options_;
  std::optional<std::string> text_;
  std::optional<std::string> plain_text_;
  bool was_recoded_ = false;
  int warnings_ = 0;
};

// "line 3: cause".
absl::Status at_line(std::int64_t line, const absl::Status& error);

struct NumberedLine {
  std::int64_t number = 0;
  absl::string_view text;
};

// Walks through the lines that hold something, trimmed, whichever way they end.
class TextLines {
 public:
  explicit TextLines(absl::string_view text) : rest_(text) {}

  // Skips comment lines too.
  std::optional<NumberedLine> next();

 private:
  absl::string_view rest_;
  std::int64_t number_ = 0;
};

bool is_comment(absl::string_view line);

}  // namespace dolmen::gomoku
