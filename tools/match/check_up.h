#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tools/match/process_player.h"

// What is found out about an engine before its games are believed.
namespace dolmen::gomoku {

// A file as it was at one time.
struct FileState {
  FileName file;
  // Each has a value of its own for what is no regular file.
  std::uintmax_t size = 0;
  std::filesystem::file_time_type written;

  static FileState of(const FileName& file);
  bool has_changed() const;
};

// What an engine is made of: its program, its arguments and settings, and the files that they name.
struct Build {
  // Of contents and not of paths, so that it is the same on every machine.
  std::string hash;
  std::vector<FileState> files;

  // Each game starts the engine afresh, so a file that is replaced changes it in mid-match.
  absl::Status check_unchanged() const;
};

// Runs the engine without a game. It is an error if it cannot start, or if it objects to the rule
// or to one of its options: its games would not be those that were asked for.
absl::StatusOr<Build> check_up(const Entrant& entrant, const Arena& arena);

}  // namespace dolmen::gomoku
