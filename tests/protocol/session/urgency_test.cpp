#include "protocol/session/urgency.h"

#include <chrono>
#include <initializer_list>
#include <utility>

#include "gtest/gtest.h"

namespace dolmen {
namespace {

using namespace std::chrono_literals;
using enum Role;

class UrgencyTest : public testing::Test {
 protected:
  // Commands written at once, after `silence`.
  void burst(Duration silence, std::initializer_list<Role> roles, bool engine_was_idle = false) {
    now_ += silence;
    for (const Role role : roles) {
      urgency_.on_command(role, {now_, std::exchange(silence, {}), engine_was_idle});
    }
  }
  void close() { urgency_.on_end_of_input(); }
  Order order_for(int request, Duration later = {}) {
    return urgency_.order_for(request, now_ + later);
  }

 private:
  Urgency urgency_;
  TimePoint now_;
};

TEST_F(UrgencyTest, AScriptsEndWaitsItsTurn) {
  burst(1s, {kOther, kRequest, kRequest, kEnd});
  EXPECT_EQ(order_for(1, 1s), Order::kThink);
  EXPECT_EQ(order_for(2, 1s), Order::kThink);
}

TEST_F(UrgencyTest, AnEndAfterAPauseQuits) {
  burst(1s, {kOther, kRequest});
  burst(100ms, {kEnd});
  close();
  EXPECT_EQ(order_for(1), Order::kQuit);
}

TEST_F(UrgencyTest, AnEndRightBehindARequestQuitsInADialogue) {
  burst(1s, {kOther});
  burst(1ms, {kRequest, kEnd}, true);
  EXPECT_EQ(order_for(1), Order::kThink);
  EXPECT_EQ(order_for(1, Urgency::kBurst), Order::kQuit);
}

TEST_F(UrgencyTest, AScriptWrittenInPiecesIsStillAScript) {
  burst(1s, {kOther});
  burst(1ms, {kRequest, kEnd}, true);
  close();
  EXPECT_EQ(order_for(1, 1s), Order::kThink);
}

TEST_F(UrgencyTest, AScriptsStopReachesOnlyTheRequestBeforeIt) {
  burst(1s, {kRequest, kRequest, kStop, kStop, kRequest});
  EXPECT_EQ(order_for(1), Order::kThink);
  EXPECT_EQ(order_for(2), Order::kMoveNow);
  EXPECT_EQ(order_for(3), Order::kThink);
}

TEST_F(UrgencyTest, ALiveStopReachesAllEarlierRequestsAndNoLaterOne) {
  burst(1s, {kRequest, kRequest});
  burst(1s, {kStop, kRequest});
  EXPECT_EQ(order_for(1), Order::kMoveNow);
  EXPECT_EQ(order_for(2), Order::kMoveNow);
  EXPECT_EQ(order_for(3), Order::kThink);
}

TEST_F(UrgencyTest, AHurryInAScriptIsForTheNextRequest) {
  burst(1s, {kRequest, kHurry, kRequest});
  close();
  EXPECT_EQ(order_for(1, 1s), Order::kThink);
}

TEST_F(UrgencyTest, AHurryWithNoRequestAfterItIsForTheLast) {
  burst(1s, {kRequest, kHurry});
  EXPECT_EQ(order_for(1), Order::kThink);
  EXPECT_EQ(order_for(1, Urgency::kBurst), Order::kMoveNow);
}

TEST_F(UrgencyTest, ALiveHurryActsAtOnce) {
  burst(1s, {kRequest});
  burst(1s, {kHurry});
  EXPECT_EQ(order_for(1), Order::kMoveNow);
  burst(1s, {kOther, kRequest});
  EXPECT_EQ(order_for(2, 1s), Order::kThink);
}

TEST_F(UrgencyTest, AGuisNewGameStopsEarlierRequestsAndNoLaterOne) {
  burst(1s, {kGuiGreeting, kNewGame, kRequest});
  burst(1s, {kOther, kNewGame, kRequest});
  EXPECT_EQ(order_for(1), Order::kMoveNow);
  EXPECT_EQ(order_for(2), Order::kThink);
}

TEST_F(UrgencyTest, ANewGameWaitsItsTurnInAScriptOfAGuisCommands) {
  burst(1s, {kGuiGreeting, kNewGame, kRequest, kNewGame, kRequest});
  EXPECT_EQ(order_for(1, 1s), Order::kThink);
}

TEST_F(UrgencyTest, ANewGameWaitsItsTurnInAScriptThatIsWrittenSlowly) {
  burst(1s, {kNewGame, kRequest});
  burst(1s, {kNewGame, kRequest});
  EXPECT_EQ(order_for(1, 1s), Order::kThink);
}

}  // namespace
}  // namespace dolmen
