#include <gmock/gmock.h>

#include "support/desk.h"

namespace tinyworlds {
namespace {

KeyLabels azertyLabels() {
  KeyLabels labels;
  labels.set("W", "z");
  labels.set("A", "q");
  labels.set("S", "s");
  labels.set("1", "&");
  labels.set(".", ":");
  return labels;
}

TEST(KeyboardLayout, LettersAndSignsFollowItButDigitsAndOtherScriptsDoNot) {
  KeyLabels labels = azertyLabels();
  labels.set("[", "ü");
  labels.set("E", "ㄷ");
  labels.set("R", "к");
  EXPECT_EQ(labels.expand("{W}{A}{S}{D} {.} {[} {E} {R}"), "ZQSD : ü E R");
  EXPECT_EQ(labels.expand("{} {0} {WA} {W"), "{} {0} {WA} {W");
  for (const char* key : {"1", "Space", ""}) EXPECT_EQ(labels.of(key), key);
}

TEST(KeyboardLayout, TheHintsNameTheUsersKeysInBothLanguages) {
  const Text us;
  const Text french(azertyLabels());
  EXPECT_THAT(us.table().at("scene.planet.hint"), testing::Each(testing::HasSubstr("WASD")));
  EXPECT_THAT(french.table().at("scene.planet.hint"), testing::Each(testing::HasSubstr("ZQSD")));
}

TEST(KeyboardLayout, TheKeyHelpFollowsAChange) {
  test::Desk desk("--scene comet --quality low");
  desk.key("P");
  desk.key("F1");
  desk.frame(0);
  const gfx::Image us = desk.app().capture();
  const auto differenceWith = [&](const KeyLabels& labels) {
    desk.app().handle(device::KeyboardLayout{labels});
    desk.frame(0);
    return test::meanDifference(desk.app().capture(), us);
  };
  EXPECT_GT(differenceWith(azertyLabels()), 0);
  EXPECT_EQ(differenceWith({}), 0);
}

}  // namespace
}  // namespace tinyworlds
