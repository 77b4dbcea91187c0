#pragma once

#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "protocol/io/files.h"
#include "tools/cli/subcommand.h"

namespace dolmen {

// Standard output, or a file.
struct Destination {
  std::optional<std::string> path;
  bool overwrite = false;

  void add_options(
      CLI::App& command, const std::string& name = "--out",
      const std::string& description = "Write to this file, and not to standard output") {
    command.add_option(name, path, description);
    command.add_flag("--overwrite", overwrite, "Replace the file if it exists");
  }

  absl::Status check(const std::vector<FileName>& inputs = {}) const {
    return path ? check_output(*path, overwrite, inputs) : absl::OkStatus();
  }

  absl::Status write(const absl::StatusOr<std::string>& text) const {
    if (!text.ok()) return text.status();
    if (path) return write_file(*path, *text);
    std::cout << *text;
    return absl::OkStatus();
  }
};

}  // namespace dolmen
