#include "tools/match/check_up.h"

#include <algorithm>
#include <array>
#include <fstream>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "protocol/gomoku/notation.h"
#include "protocol/text/encoding.h"
#include "protocol/text/text.h"

namespace dolmen::gomoku {
namespace {

// The rule is sent alone, so that an ERROR can be about nothing else.
absl::Status check_takes_rule(const Entrant& entrant, const Arena& arena) {
  const Rule rule = arena.plan->rule;
  ASSIGN_OR_RETURN(const std::vector<std::string> replies,
                   replies_to_info(entrant, arena, {entrant.option_or("rule", code_of(rule))}));
  for (const std::string& reply : replies) {
    if (!absl::StartsWithIgnoreCase(reply, "ERROR")) continue;
    return invalid(entrant.name, " does not play ", name_of(rule),
                   ". It answered INFO rule with: ", reply);
  }
  return absl::OkStatus();
}

absl::Status check_takes_options(const Entrant& entrant, const Arena& arena) {
  if (entrant.options.empty()) return absl::OkStatus();
  // Dolmen objects only when it is asked to. Other engines may object to being asked.
  const std::vector<std::string> request = {"strict 1"};
  std::vector<std::string> settings = request;
  settings.insert(settings.end(), entrant.options.begin(), entrant.options.end());
  ASSIGN_OR_RETURN(std::vector<std::string> objections, replies_to_info(entrant, arena, settings));
  std::erase_if(objections, [](const std::string& reply) {
    return !absl::StartsWithIgnoreCase(reply, "ERROR") &&
           !absl::StrContains(absl::AsciiStrToLower(reply), "unknown");
  });
  if (objections.empty()) return absl::OkStatus();

  ASSIGN_OR_RETURN(const std::vector<std::string> usual, replies_to_info(entrant, arena, request));
  for (const std::string& reply : usual) {
    const auto same = std::ranges::find(objections, reply);
    if (same != objections.end()) objections.erase(same);
  }
  if (objections.empty()) return absl::OkStatus();
  return invalid(entrant.name, " does not take its settings. It answered INFO with: ",
                 absl::StrJoin(objections, "; "));
}

std::string hash_of_contents(const FileName& file) {
  std::ifstream input(file.path(), std::ios::binary);
  std::string hashes;
  std::array<char, 1 << 16> chunk{};
  while (input.read(chunk.data(), chunk.size()).gcount() > 0) {
    hashes += fingerprint({chunk.data(), static_cast<std::size_t>(input.gcount())});
  }
  return fingerprint(hashes);
}

}  // namespace

FileState FileState::of(const FileName& file) {
  std::error_code ignored;
  return {file, std::filesystem::file_size(file.path(), ignored),
          std::filesystem::last_write_time(file.path(), ignored)};
}

bool FileState::has_changed() const {
  const FileState now = of(file);
  return now.size != size || now.written != written;
}

absl::Status Build::check_unchanged() const {
  const auto changed = std::ranges::find_if(files, &FileState::has_changed);
  if (changed == files.end()) return absl::OkStatus();
  return absl::AbortedError(printable(changed->file.string()) +
                            " has changed since the first game");
}

absl::StatusOr<Build> check_up(const Entrant& entrant, const Arena& arena) {
  ASSIGN_OR_RETURN(const FileName program, platform::find_program(entrant.command.front()));
  std::vector<Entrant::Argument> parts = entrant.arguments();
  parts.push_back({.value = program.string()});
  std::vector<FileState> before;
  before.reserve(parts.size());
  for (const Entrant::Argument& part : parts) {
    before.push_back(FileState::of(entrant.locate(part.value)));
  }

  RETURN_IF_ERROR(check_takes_rule(entrant, arena));
  RETURN_IF_ERROR(check_takes_options(entrant, arena));

  Build build;
  std::string text = absl::StrJoin(entrant.own_settings, "\t");
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const FileName& file = before[i].file;
    std::error_code ignored;
    // A file that the engine has just written to, such as a log, is no part of it.
    const bool is_read =
        std::filesystem::is_regular_file(file.path(), ignored) && !before[i].has_changed();
    if (is_read) build.files.push_back(before[i]);
    absl::StrAppend(&text, "\n", parts[i].key, is_read ? hash_of_contents(file) : parts[i].value);
  }
  build.hash = fingerprint(text);
  return build;
}

}  // namespace dolmen::gomoku
