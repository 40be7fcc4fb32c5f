#include "app/monitors.h"

#include <gtest/gtest.h>

#include <array>

namespace tinyworlds {
namespace {

TEST(Monitors, TheFirstWindowIs1280By720PointsWhereThatFits) {
  const glm::ivec2 points(1280, 720);
  EXPECT_EQ(firstWindowSize({{0, 0, 1920, 1040}, 1}, WindowSystem::pixelBased), points);
  EXPECT_EQ(firstWindowSize({{0, 0, 3840, 2080}, 2}, WindowSystem::pixelBased), points * 2);
  EXPECT_EQ(firstWindowSize({{0, 25, 2560, 1415}, 2}, WindowSystem::cocoa), points);
  EXPECT_EQ(firstWindowSize({{0, 0, 3840, 2160}, 2}, WindowSystem::wayland), points);
  EXPECT_EQ(firstWindowSize({}, WindowSystem::pixelBased), points);
}

TEST(Monitors, TheFirstWindowFitsASmallDesktopWithItsTitleBar) {
  EXPECT_EQ(firstWindowSize({{0, 0, 1920, 1040}, 1.5F}, WindowSystem::pixelBased), glm::ivec2(1664, 936));
  EXPECT_EQ(firstWindowSize({{0, 0, 1920, 1080}, 2}, WindowSystem::wayland), glm::ivec2(864, 486));
  EXPECT_EQ(firstWindowSize({{0, 0, 1080, 1920}, 1}, WindowSystem::pixelBased).x, 1080);
}

constexpr std::array kThreeMonitors{Monitor{{0, 0, 1920, 1040}, 1, 60},
                                    Monitor{{1920, 0, 2560, 1440}, 1, 144},
                                    Monitor{{-3840, -200, 3840, 2160}, 2, 30}};

TEST(Monitors, AWindowIsOnTheOneThatShowsMostOfIt) {
  EXPECT_EQ(monitorShowing(kThreeMonitors, {100, 100, 800, 600}), 0U);
  EXPECT_EQ(monitorShowing(kThreeMonitors, {1500, 100, 800, 600}), 0U);
  EXPECT_EQ(monitorShowing(kThreeMonitors, {1540, 100, 800, 600}), 1U);
  EXPECT_EQ(monitorShowing(kThreeMonitors, {-900, 0, 800, 600}), 2U);
  EXPECT_EQ(monitorShowing(kThreeMonitors, {2500, 1300, 800, 600}), 1U);  // its centre is off every monitor
  EXPECT_EQ(monitorShowing(kThreeMonitors, {9000, 9000, 800, 600}), 0U);
}

TEST(Monitors, WithoutAPositionTheScaleTellsThemApart) {
  EXPECT_EQ(monitorWithScale(kThreeMonitors, 2), 2U);
  EXPECT_EQ(monitorWithScale(kThreeMonitors, 1.5F), 2U);
  EXPECT_EQ(monitorWithScale(kThreeMonitors, 1), 1U);
}

}  // namespace
}  // namespace tinyworlds
