// The command lines of `dolmen convert` and `dolmen openings`.

#include <memory>
#include <optional>
#include <string>

#include "absl/strings/str_cat.h"
#include "protocol/gomoku/formats/formats.h"
#include "protocol/gomoku/formats/load.h"
#include "protocol/gomoku/formats/move_lists.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/json.h"
#include "tools/cli/destination.h"
#include "tools/cli/subcommand.h"
#include "tools/match/openings.h"

namespace dolmen {
namespace {

using namespace gomoku;

struct ConvertArguments {
  std::string source;
  RecordFormat format = RecordFormat::kPos;
  ReadOptions read;
  std::optional<int> game;
  Destination destination;
};

struct OpeningsArguments {
  OpeningsRequest request;
  RecordFormat format = RecordFormat::kPos;
  bool json = false;
  Destination destination;
};

absl::Status run_convert(const ConvertArguments& arguments) {
  if (absl::Status status = arguments.destination.check(); !status.ok()) return status;
  const absl::StatusOr<std::vector<Record>> records =
      load_records(arguments.source, arguments.read);
  if (!records.ok()) return records.status();
  return arguments.destination.write(
      convert(*records, arguments.game, arguments.format, arguments.read.origin));
}

absl::Status run_openings(const OpeningsArguments& arguments) {
  if (absl::Status status = arguments.destination.check(); !status.ok()) return status;
  const OpeningsRequest& request = arguments.request;
  const std::vector<Record> openings = generate_openings(request);
  if (std::ssize(openings) < request.count) {
    return absl::NotFoundError(absl::StrCat("only ", openings.size(), " even openings were found"));
  }
  if (!arguments.json) {
    return arguments.destination.write(convert(openings, {}, arguments.format, Origin::kTop));
  }

  Json report = {{"rule", std::string(name_of(request.rule))},
                 {"size", format_size(request.size)},
                 {"seed", request.seed}};
  for (const Record& opening : openings) {
    report["openings"].push_back(format_pos_string(opening, Origin::kTop));
  }
  return arguments.destination.write(report.dump(2) + "\n");
}

}  // namespace

void add_convert_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<ConvertArguments>();
  CLI::App& command = *app.add_subcommand("convert", "Convert games and openings between formats");
  command.footer(
      "Examples:\n  dolmen convert game.psq --to sgf\n  dolmen convert h8i9j10 --to svg --out "
      "game.svg");
  command
      .add_option(
          "FILE", arguments->source,
          "A psq, SGF, rec, pos or offset file; - for standard input; or the moves themselves")
      ->required();
  add_parsed_option(command, "--to", arguments->format, parse_record_format,
                    "pos, psq, sgf, svg or offset")
      ->required();
  command.add_option("--game", arguments->game, "Only this game of the file, counted from 1");
  add_parsed_option(command, "--size", arguments->read.size, parse_size,
                    "The size, if the file does not say (default 15; 20 for rec)");
  add_parsed_option(command, "--rule", arguments->read.rule, parse_rule,
                    "The rule, if the file does not say (default freestyle)");
  add_parsed_option(command, "--origin", arguments->read.origin, parse_origin,
                    "Where row 1 is in pos strings and diagrams: top (default) or bottom");
  arguments->destination.add_options(command);
  command.callback(
      [arguments, &action] { action = [arguments] { return run_convert(*arguments); }; });
}

void add_openings_command(CLI::App& app, Action& action) {
  const auto arguments = std::make_shared<OpeningsArguments>();
  OpeningsRequest& request = arguments->request;
  CLI::App& command = *app.add_subcommand("openings", "Generate balanced, distinct openings");
  command.footer("Example:\n  dolmen openings --rule renju --count 100 --seed 7 --out renju.txt");
  add_parsed_option(command, "--rule", request.rule, parse_rule,
                    "freestyle (default), standard, renju, caro or caro-overline");
  add_parsed_option(command, "--size", request.size, parse_size, "Such as 15 (default) or 7x6");
  command.add_option("--count", request.count, "How many (default 20)")
      ->check(CLI::Range(1, 100'000));
  command.add_option("--seed", request.seed, "The same seed gives the same openings (default 1)");
  command.add_option("--nodes", request.nodes, "Nodes for the last check of each (default 100000)")
      ->check(CLI::Range(1000, 1'000'000'000));
  add_parsed_option(command, "--to", arguments->format, parse_record_format,
                    "pos (default), offset or sgf");
  command.add_flag("--json", arguments->json, "Print JSON");
  arguments->destination.add_options(command);
  command.callback([arguments, &action] {
    if (holds_one_game(arguments->format)) {
      throw CLI::ValidationError("--to must be pos, offset or sgf");
    }
    expect_usable(check_room(arguments->request.size, kUsualRow));
    action = [arguments] { return run_openings(*arguments); };
  });
}

}  // namespace dolmen
