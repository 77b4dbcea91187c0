#include "protocol/gomoku/formats/formats.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/strip.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/formats/psq.h"
#include "protocol/gomoku/formats/sgf.h"
#include "protocol/gomoku/formats/svg.h"

namespace dolmen::gomoku {
namespace {

using Holds = Format::Holds;
using Written = absl::StatusOr<std::string>;

Written write_psq(const Entry& game, Origin /*origin*/) { return format_psq(game.record); }
Written write_svg(const Entry& game, Origin origin) { return format_svg(game.record, origin); }
Written write_sgf(const Entry& game, Origin /*origin*/) { return format_sgf(*game.tree); }
Written write_offsets(const Entry& game, Origin /*origin*/) {
  return format_offsets(game.record) + "\n";
}
Written write_pos(const Entry& game, Origin origin) {
  return format_pos_string(game.record, origin) + "\n";
}

// They are tried in this order, and the last reads what no other claims.
constexpr auto kFormats = std::to_array<Format>({
    {"psq", ".psq", looks_like_psq, read_psq, write_psq},
    {"rec", ".rec", looks_like_rec, read_rec},
    {"sgf", ".sgf", [](Input& input) { return looks_like_sgf(input.text()); }, read_sgf, write_sgf,
     Holds::kTree, true},
    {"svg", "", nullptr, nullptr, write_svg, Holds::kPosition},
    {"offset", "", nullptr, read_move_lists, write_offsets, Holds::kStones, true},
    {"pos", "", nullptr, read_move_lists, write_pos, Holds::kMoves, true},
});

const Format& format_of(Input& input) {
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

}  // namespace

absl::StatusOr<const Format*> parse_record_format(absl::string_view name) {
  for (const Format& format : kFormats) {
    if (format.write != nullptr && absl::EqualsIgnoreCase(format.name, name)) return &format;
  }
  return invalid("unknown format ", in_quotes(name), "; choose ", writable_formats());
}

const Format& format_to_write(const FileName& file) {
  const auto named = parse_record_format(absl::StripPrefix(file.extension(), "."));
  return *named.value_or(*parse_record_format("sgf"));
}

std::string writable_formats() {
  std::vector<std::string> names;
  for (const Format& format : kFormats) {
    if (format.write != nullptr) names.emplace_back(format.name);
  }
  std::ranges::sort(names);
  return in_words(names, "or");
}

absl::Status read_games(Input& input, Sink take) {
  std::size_t count = 0;
  const absl::Status status = format_of(input).read(input, [&](Entry entry) {
    if (++count > kMaxRecords) return invalid("too many games; the limit is ", kMaxRecords);
    return take(std::move(entry));
  });
  return status.ok() ? status : in_context(input.name(), status);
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
  if (format_->holds == Holds::kTree && !entry.tree) entry.tree = tree_of(entry.record);
  if (format_->holds != Holds::kTree && entry.tree) count_losses(*entry.tree);
  Record& record = entry.record;
  if (format_->holds == Holds::kStones || format_->holds == Holds::kMoves) {
    has_played_setup_ |= record.game.has_setup();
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
  for (const GameTree::Node& node : tree.nodes()) {
    variations_ += std::max<std::int64_t>(std::ssize(node.children) - 1, 0);
    for (const GameTree::Property& property : node.properties) {
      if (fits_a_record(property) || is_setup(property)) continue;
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
