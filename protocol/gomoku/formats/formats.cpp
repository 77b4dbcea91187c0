#include "protocol/gomoku/formats/formats.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "protocol/gomoku/formats/counted_moves.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/formats/psq.h"
#include "protocol/gomoku/formats/renlib.h"
#include "protocol/gomoku/formats/rif.h"
#include "protocol/gomoku/formats/sgf/games.h"
#include "protocol/gomoku/formats/svg.h"
#include "protocol/gomoku/formats/tagged_text.h"

namespace dolmen::gomoku {
namespace {

using Holds = Format::Holds;
using Written = absl::StatusOr<std::string>;

Written write_psq(const Entry& game, Origin /*origin*/) { return format_psq(game.record); }
Written write_svg(const Entry& game, Origin origin) { return format_svg(game.record, origin); }
Written write_sgf(const Entry& game, Origin /*origin*/) { return format_sgf(*game.tree); }
Written write_lib(const Entry& game, Origin /*origin*/) { return format_renlib(*game.tree); }
Written write_offsets(const Entry& game, Origin /*origin*/) {
  return format_offsets(game.record) + "\n";
}
Written write_pos(const Entry& game, Origin origin) {
  return format_pos_string(game.record, origin) + "\n";
}

bool recognise_sgf(Input& input) { return looks_like_sgf(input.text()); }

// They are tried in this order: the binary ones before any text is decoded, and SGF, which may
// stand amid other text, after those that may quote it. The last reads what no other claims.
constexpr auto kFormats = std::to_array<Format>({
    {"lib", ".lib", looks_like_renlib, read_renlib, write_lib, Holds::kLines},
    {"binary-pos", "", looks_like_binary_pos, read_binary_pos},
    {"psq", ".psq", looks_like_psq, read_psq, write_psq},
    {"rec", ".rec", looks_like_rec, read_rec},
    {"rif", ".rif", looks_like_rif, read_rif},
    {"sgf", ".sgf", recognise_sgf, read_sgf, write_sgf, Holds::kTree, true},
    {"playok", "", looks_like_playok, read_playok},
    {"ccgc", "", looks_like_ccgc, read_ccgc},
    {"sav", ".sav", looks_like_sav, read_sav},
    {"svg", "", nullptr, nullptr, write_svg, Holds::kPosition},
    {"xy", "", nullptr, read_xy},
    {"offset", "", nullptr, read_offsets, write_offsets, Holds::kStones, true},
    {"pos", "", nullptr, read_move_lists, write_pos, Holds::kMoves, true},
});

const Format& format_of(Input& input) {
  if (input.options().format != nullptr) return *input.options().format;
  for (const Format& format : kFormats) {
    if (format.recognise != nullptr && format.recognise(input)) return format;
  }
  const std::string extension = input.file().extension();
  for (const Format& format : kFormats) {
    if (!extension.empty() && absl::EqualsIgnoreCase(format.extension, extension)) return format;
  }
  return kFormats.back();
}

// "a, b and c".
std::string in_words(std::vector<std::string> items, absl::string_view conjunction) {
  std::string last = std::move(items.back());
  items.pop_back();
  if (items.empty()) return last;
  return absl::StrCat(absl::StrJoin(items, ", "), " ", conjunction, " ", last);
}

// `ability` is the reader or the writer.
std::string names_of_formats(auto Format::* ability) {
  std::vector<std::string> names;
  for (const Format& format : kFormats) {
    if (format.*ability != nullptr) names.emplace_back(format.name);
  }
  std::ranges::sort(names);
  return in_words(names, "or");
}

absl::StatusOr<const Format*> format_named(absl::string_view name, auto Format::* ability) {
  for (const Format& format : kFormats) {
    if (format.*ability != nullptr && absl::EqualsIgnoreCase(format.name, name)) return &format;
  }
  return invalid("unknown format ", in_quotes(name), "; choose ", names_of_formats(ability));
}

}  // namespace

absl::StatusOr<const Format*> parse_record_format(absl::string_view name) {
  return format_named(name, &Format::write);
}

absl::StatusOr<const Format*> parse_readable_format(absl::string_view name) {
  return format_named(name, &Format::read);
}

const Format& format_to_write(const FileName& file) {
  const auto named = parse_record_format(absl::StripPrefix(file.extension(), "."));
  return *named.value_or(*parse_record_format("sgf"));
}

std::string writable_formats() { return names_of_formats(&Format::write); }

absl::Status read_games(Input& input, Sink take) {
  std::size_t count = 0;
  // What the taker refuses is no fault of the file.
  absl::Status refusal;
  const absl::Status status = format_of(input).read(input, [&](Entry entry) {
    if (++count > kMaxRecords) return invalid("too many games; the limit is ", kMaxRecords);
    refusal = take(std::move(entry));
    return refusal;
  });
  return status.ok() || !refusal.ok() ? status : in_context(input.name(), status);
}

absl::StatusOr<std::vector<Record>> read_records(absl::string_view bytes, const FileName& file,
                                                 const ReadOptions& options) {
  Input input(bytes, file, options);
  std::vector<Record> records;
  RETURN_IF_ERROR(read_games(input, [&](Entry entry) {
    records.push_back(std::move(entry.record));
    return absl::OkStatus();
  }));
  return records;
}

absl::Status GameWriter::add(Entry entry) {
  if (++games_ > 1 && !format_->holds_many_games) return absl::OkStatus();
  if (format_->holds >= Holds::kLines && !entry.tree) entry.tree = tree_of(entry.record);
  if (format_->holds != Holds::kTree && entry.tree) count_losses(*entry.tree);
  Record& record = entry.record;
  has_played_setup_ |= record.game.has_setup() && format_->holds != Holds::kPosition &&
                       format_->holds != Holds::kTree;
  if (format_->holds == Holds::kStones || format_->holds == Holds::kMoves) {
    const Game played = record.game.from_empty_board();
    record.milliseconds.insert(record.milliseconds.begin(), played.length() - record.game.length(),
                               0);
    record.game = played;
  }
  if (format_->holds == Holds::kStones && !record.game.is_plain()) {
    return invalid(
        format_->name,
        " holds only stones that are played in turn, Black first; sgf and pos hold this game");
  }
  ASSIGN_OR_RETURN(const std::string text, format_->write(entry, origin_));
  text_ += text;
  return absl::OkStatus();
}

void GameWriter::count_losses(const GameTree& tree) {
  constexpr std::size_t kMostNamed = 20;
  const bool keeps_lines = format_->holds == Holds::kLines;
  for (const GameTree::Node& node : tree.nodes()) {
    if (!keeps_lines) variations_ += std::max<std::int64_t>(std::ssize(node.children) - 1, 0);
    for (const GameTree::Property& property : node.properties) {
      if (keeps_lines ? fits_renlib(property) : fits_a_record(property) || is_setup(property)) {
        continue;
      }
      if (property.name == "C") {
        ++comments_;
      } else if (properties_.size() < kMostNamed) {
        properties_.insert(property.name);
      }
    }
  }
}

absl::StatusOr<std::string> GameWriter::finish(const Warn& warn) && {
  if (games_ > 1 && !format_->holds_many_games) {
    return invalid("there are ", games_,
                   " games, and this format holds one: choose it with --game");
  }
  std::vector<std::string> losses;
  if (variations_ > 0) losses.push_back(counted(variations_, "variation"));
  if (comments_ > 0) losses.push_back(counted(comments_, "comment"));
  if (!properties_.empty()) losses.push_back("the values of " + absl::StrJoin(properties_, ", "));
  if (!losses.empty()) {
    warn(absl::StrCat(format_->name, " leaves out ", in_words(losses, "and"),
                      "; sgf keeps everything"));
  }
  if (has_played_setup_) warn(absl::StrCat(format_->name, " has the set-up stones as moves"));
  return std::move(text_);
}

absl::StatusOr<std::string> format_records(std::span<const Record> records, const Format& format,
                                           Origin origin, const Warn& warn) {
  GameWriter writer(format, origin);
  for (const Record& record : records) RETURN_IF_ERROR(writer.add({record}));
  return std::move(writer).finish(warn);
}

}  // namespace dolmen::gomoku
