#include "techniques/fixed_step.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace tinyworlds {
namespace {

RC_GTEST_PROP(FixedStep, AccountsForAllTheTimeHoweverItIsCutIntoFrames,
              (const std::vector<std::uint8_t>& frames)) {
  FixedStepState state;
  int ticks = 0;
  double milliseconds = 0;
  for (const std::uint8_t frame : frames) {
    ticks += ticksDue(state, {}, frame % 250 / 1000.0);
    milliseconds += frame % 250;
    RC_ASSERT(state.remainder >= 0 && state.remainder < 1);
  }
  RC_ASSERT(std::abs(ticks + state.remainder - milliseconds * 0.12) < 1e-9);
}

TEST(FixedStep, CatchesUpAQuarterOfASecondAfterAStallAndForgetsTheRest) {
  FixedStepState state;
  EXPECT_EQ(ticksDue(state, {}, 10), 30);
  EXPECT_EQ(ticksDue(state, {}, 0), 0);
  EXPECT_EQ(ticksDue(state, {}, -5), 0);
}

TEST(ButtonLatch, GivesEachPressToExactlyOneTick) {
  ButtonLatch latch;
  for (int i = 0; i < 2; ++i) {
    latch.press();
    latch.release();
  }
  EXPECT_TRUE(latch.sample().pressed);
  EXPECT_TRUE(latch.sample().held);
  EXPECT_FALSE(latch.sample().held);

  latch.press();
  EXPECT_TRUE(latch.sample().pressed);
  latch.press();  // a key's auto-repeat
  const ButtonSample later = latch.sample();
  EXPECT_TRUE(later.held);
  EXPECT_FALSE(later.pressed);
}

}  // namespace
}  // namespace tinyworlds
