// dolmen: the command-line tools.

#include <exception>
#include <iostream>

#include "CLI/CLI.hpp"
#include "absl/strings/str_cat.h"
#include "protocol/replies.h"
#include "tools/exit_code.h"
#include "tools/subcommand.h"

namespace dolmen {
namespace {

ExitCode run(int argc, char** argv) {
  CLI::App app("Tools for the Dolmen engine.", "dolmen");
  app.set_version_flag("--version", absl::StrCat("dolmen ", version()));
  app.footer("Example:\n  dolmen bench");
  app.require_subcommand(0, 1);
  Action action;
  add_match_command(app, action);
  add_rate_command(app, action);
  add_openings_command(app, action);
  add_convert_command(app, action);
  add_bench_command(app, action);
  add_bulls_commands(app, action);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitCode::kDone : ExitCode::kWrongUsage;
  }
  if (!action) {
    std::cerr << app.help();
    return ExitCode::kWrongUsage;
  }
  absl::Status status = action();
  if (!std::cout.flush()) status.Update(absl::UnavailableError("cannot write to standard output"));
  if (status.ok()) return ExitCode::kDone;
  std::cerr << "dolmen: " << status.message() << '\n';
  return ExitCode::kFailed;
}

}  // namespace
}  // namespace dolmen

int main(int argc, char** argv) {
  try {
    return static_cast<int>(dolmen::run(argc, argv));
  } catch (const std::exception& error) {
    std::cerr << "dolmen: " << error.what() << '\n';
    return static_cast<int>(dolmen::ExitCode::kFailed);
  }
}
