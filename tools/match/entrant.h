#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "protocol/io/file_name.h"
#include "search/clock.h"

// The engines of a match, from what a user types.
namespace dolmen::gomoku {

struct EngineLimits {
  std::optional<Duration> turn_time;
  std::optional<Duration> match_time;
  // Added to the match time after each move.
  std::optional<Duration> increment;
  std::optional<std::int64_t> nodes;
  std::optional<std::int64_t> depth;
  // For the answer to START. Without it, the match clock pays for the start.
  std::optional<Duration> start_time;

  // "3m", or with an increment "2s+20ms".
  absl::Status set_match_time(absl::string_view text);
};

struct Entrant {
  std::string name;
  std::vector<std::string> command;
  EngineLimits limits;
  // What follows "INFO ", after the limits.
  std::vector<std::string> options;
  // Where it runs. Empty for the current folder.
  FileName folder;
  // Each KEY=VALUE that was given for this engine alone, other than its name.
  std::vector<std::string> own_settings;

  // "KEY VALUE", with the value that `options` give to `key` if they do.
  std::string option_or(const std::string& key, std::int64_t value) const;

  // Something that the engine is told, which may end in the name of a file.
  struct Argument {
    // Such as "--weights=".
    std::string key;
    std::string value;
  };
  // Those of its command, and then its options.
  std::vector<Argument> arguments() const;
  // The file that the engine would find under that name.
  FileName locate(const FileName& file) const { return folder.path() / file.path(); }
};

// Splits at spaces, except inside quotes. Nothing else is special, as there is no shell. The name
// of a file that exists is taken whole.
absl::StatusOr<std::vector<std::string>> split_command(const std::string& text);

inline constexpr const char* kSettingKeys =
    "name, folder, turn-time, match-time, start-time, nodes or depth";

// `settings` are "N:KEY=VALUE", with one of `kSettingKeys`. `options` are "KEY=VALUE" for all, or
// "N:KEY=VALUE", and are sent as INFO. The entrants get distinct names.
absl::StatusOr<std::vector<Entrant>> make_entrants(const std::vector<std::string>& commands,
                                                   const EngineLimits& limits,
                                                   const std::vector<std::string>& settings,
                                                   const std::vector<std::string>& options);

}  // namespace dolmen::gomoku
