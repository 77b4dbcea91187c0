#pragma once

#include <string>
#include <vector>

#include "protocol/gomoku/load_weights.h"
#include "protocol/gomoku/notation.h"
#include "protocol/io/file_name.h"
#include "protocol/text/text.h"
#include "tools/cli/subcommand.h"

namespace dolmen::gomoku {

// The options that choose the weights of a search, as those of pbrain-dolmen do.
struct WeightArguments {
  std::vector<std::string> files;
  bool drops_nets = false;

  void add_options(CLI::App& command) {
    command.add_option("--weights", files, "A file that replaces the built-in weights of its rule")
        ->allow_extra_args(false);
    command.add_flag("--no-net", drops_nets,
                     "Use the built-in pattern tables in place of the nets");
  }

  std::vector<FileName> inputs() const { return {files.begin(), files.end()}; }

  absl::StatusOr<WeightSet> load() const {
    ASSIGN_OR_RETURN(WeightSet weights, load_weight_set(files));
    if (drops_nets) weights.drop_nets();
    return weights;
  }

  // Refuses files that would go unused.
  absl::StatusOr<WeightSet> load_for(Rule rule) const {
    ASSIGN_OR_RETURN(WeightSet weights, load());
    if (files.empty() || weights.is_given(rule)) return weights;
    return invalid("--weights: no file is for ", name_of(rule), ", which is the rule here");
  }
};

}  // namespace dolmen::gomoku
