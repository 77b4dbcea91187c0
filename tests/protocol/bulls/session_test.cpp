#include "protocol/bulls/session.h"

#include <chrono>
#include <string>

#include "absl/strings/str_cat.h"
#include "gmock/gmock.h"
#include "protocol/bulls/notation.h"
#include "tests/support/dialogue.h"
#include "tests/support/transcript.h"

namespace dolmen::bulls {
namespace {

using namespace std::chrono_literals;

void run(std::shared_ptr<std::istream> input, std::ostream& output, const Clock& clock) {
  run_session(std::move(input), output, clock, {});
}

using BullsTranscript = testing::TestWithParam<std::filesystem::path>;
INSTANTIATE_TEST_SUITE_P(, BullsTranscript,
                         testing::ValuesIn(test::transcripts_in("protocol/bulls/transcripts")),
                         test::transcript_test_name);

TEST_P(BullsTranscript, GetsTheExpectedReplies) { test::expect_transcript(GetParam(), run); }

TEST(BullsSession, PlaysAllSecretsOptimally) {
  const Variant variant = Variant::from({}).value();
  test::Dialogue manager(run);
  const auto ask = [&](const std::string& line) {
    manager.say(line + "\n");
    return manager.reply();
  };
  ASSERT_EQ(ask("START"), "OK");
  int total = 0;
  int worst = 0;
  for (const Code secret : variant.game().codes()) {
    int tries = 0;
    std::string reply = ask("BEGIN");
    for (; !reply.starts_with("SOLVED"); ++tries) {
      reply = ask("TURN " +
                  format_feedback(variant.game().score(variant.parse_code(reply).value(), secret)));
    }
    ASSERT_EQ(reply, absl::StrCat("SOLVED ", variant.format(secret), " ", tries));
    total += tries;
    worst = std::max(worst, tries);
  }
  EXPECT_EQ(total, 26274);
  EXPECT_EQ(worst, 7);
  EXPECT_EQ(manager.last_message(), "");
}

TEST(BullsSession, ASeedRepeatsSecretsAndRandomGuesses) {
  const auto replies = [](int seed) {
    return test::replies_to(absl::StrCat("START\nINFO strategy random\nINFO seed ", seed,
                                         "\nBEGIN\nHOST\nGUESS 0123\nGUESS 4567\n"),
                            run);
  };
  EXPECT_EQ(replies(1), replies(1));
  EXPECT_NE(replies(1), replies(2));
}

TEST(BullsSession, EndInterruptsTheSolver) {
  test::Dialogue manager(run);
  // This game has no built-in tree, which would answer at once.
  manager.say("START 4,8\nINFO repeats 1\n");
  EXPECT_EQ(manager.reply(), "OK");
  manager.say("BEGIN\n", 1s);
  manager.say("END\n", 100ms);
  EXPECT_EQ(manager.reply(), "(exit)");
}

}  // namespace
}  // namespace dolmen::bulls
