#include "tools/bulls/auto.h"

#include "absl/strings/str_format.h"
#include "protocol/bulls/round.h"
#include "protocol/text/json.h"

namespace dolmen::bulls {

void run_auto(const Setup& setup, std::optional<Code> secret, bool json, std::ostream& output) {
  const Variant& variant = setup.variant;
  Adviser adviser(setup);
  Host host = {{variant}, secret ? *secret : random_secret(variant.game(), adviser.random())};
  const Round& round = host.round;

  Json guesses = Json::array();
  while (!round.winning_try() && !round.is_out_of_tries(setup.max_tries)) {
    const Code guess = adviser.choose(round.clues).value().guess;
    const Feedback feedback = host.answer(guess, setup.effort());
    if (json) {
      guesses.push_back(
          {{"guess", variant.format(guess)}, {"bulls", feedback.bulls}, {"cows", feedback.cows}});
    } else {
      // Always "th": programs read these lines.
      output << absl::StrFormat("%dth guess = %s, result = %s\n", round.clues.size(),
                                variant.format(guess), format_feedback(feedback))
             << std::flush;
    }
  }

  const bool is_solved = round.winning_try().has_value();
  const std::string answer = variant.format(host.reveal());
  if (json) {
    const Json report = {{"success", is_solved},
                         {"answer", answer},
                         {"tries", round.clues.size()},
                         {"guesses", guesses}};
    output << report.dump(2) << '\n';
  } else {
    output << absl::StrFormat("%s: answer = %s, %d tries\n", is_solved ? "success" : "failure",
                              answer, round.clues.size());
  }
}

}  // namespace dolmen::bulls
