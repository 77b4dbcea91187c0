#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/bulls/candidate_walk.h"
#include "engine/status.h"
#include "protocol/bulls/round.h"
#include "protocol/text/text.h"
#include "tools/bulls/subcommands.h"

namespace dolmen::bulls {
namespace {

constexpr int kCandidatesListed = 20;

class Assistant {
 public:
  Assistant(const Setup& setup, Console& console)
      : setup_(&setup), console_(&console), adviser_(setup), round_{setup.variant} {}

  void run() {
    const std::string example = format_feedback({1, 2}, setup_->notation);
    console_->say(absl::StrCat("The secret is ", variant().description(), "."));
    console_->say(absl::StrFormat(
        R"(Type the score (%s), a guess of your own with its score (%s = %s), "undo",)"
        "\n"
        R"("fix N SCORE" to correct answer N, "list" or "quit".)",
        example, variant().format(variant().game().code_at(0)), example));

    while (!round_.winning_try()) {
      if (!suggestion_) suggestion_ = adviser_.choose(round_.clues).value().guess;
      const std::optional<std::string> text = console_->ask(absl::StrFormat(
          "Guess %d: %s (%d possible). Score?", round_.clues.size() + 1,
          variant().format(*suggestion_), count_candidates(variant().game(), round_.clues)));
      if (!text) return;
      const SplitLine line = split_first_word(*text);
      if (line.word == "QUIT" || line.word == "Q") return;
      if (const absl::Status status = obey(*text, line); !status.ok()) {
        console_->say(absl::StrCat("Not taken: ", status.message(), "."));
      }
    }
    const int tries = round_.winning_try().value();
    console_->say(absl::StrCat("Solved: ", variant().format(round_.clues[tries - 1].guess), " in ",
                               tries, tries == 1 ? " try." : " tries."));
  }

 private:
  const Variant& variant() const { return round_.variant; }

  absl::Status obey(absl::string_view text, const SplitLine& line) {
    if (line.word == "UNDO") return undo();
    if (line.word == "FIX") return fix(split_first_word(line.rest));
    if (line.word == "LIST") return list();

    const std::size_t equals = text.rfind('=');
    if (equals == absl::string_view::npos) return add(*suggestion_, text);
    ASSIGN_OR_RETURN(const Code guess, variant().parse_code(text.substr(0, equals)));
    return add(guess, text.substr(equals + 1));
  }

  absl::Status add(Code guess, absl::string_view score) {
    std::vector<Clue> clues = round_.clues;
    clues.push_back({guess, {}});
    RETURN_IF_ERROR(adopt(std::move(clues), round_.clues.size(), score));
    suggestion_.reset();
    return absl::OkStatus();
  }

  // The suggestion stays, as it may have been played already.
  absl::Status fix(const SplitLine& arguments) {
    if (round_.clues.empty()) return absl::FailedPreconditionError("there is no answer to fix");
    ASSIGN_OR_RETURN(const auto number, parse_integer(arguments.word, 1, std::ssize(round_.clues)));
    return adopt(round_.clues, number - 1, arguments.rest);
  }

  // Takes `clues`, with `score` for one of them, if a secret fits.
  absl::Status adopt(std::vector<Clue> clues, std::size_t index, absl::string_view score) {
    ASSIGN_OR_RETURN(const Feedback feedback, parse_feedback(score, setup_->notation));
    RETURN_IF_ERROR(check_possible(feedback, variant().game().length, setup_->notation));
    clues[index].feedback = feedback;
    if (first_candidates(variant().game(), clues, 1).empty()) {
      return contradiction(variant(), clues, setup_->notation);
    }
    round_.clues = std::move(clues);
    return absl::OkStatus();
  }

  absl::Status undo() {
    if (round_.clues.empty()) return absl::FailedPreconditionError("there is nothing to undo");
    suggestion_ = round_.clues.back().guess;
    round_.clues.pop_back();
    return absl::OkStatus();
  }

  absl::Status list() {
    std::vector<Code> codes =
        first_candidates(variant().game(), round_.clues, kCandidatesListed + 1);
    const bool has_more = codes.size() > kCandidatesListed;
    if (has_more) codes.pop_back();
    console_->say(absl::StrCat(variant().format(codes), has_more ? " ..." : ""));
    return absl::OkStatus();
  }

  const Setup* setup_;
  Console* console_;
  Adviser adviser_;
  Round round_;
  std::optional<Code> suggestion_;
};

}  // namespace

void run_assist(const Setup& setup, Console& console) { Assistant(setup, console).run(); }

}  // namespace dolmen::bulls
