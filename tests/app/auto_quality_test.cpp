#include "app/auto_quality.h"

#include <gtest/gtest.h>

#include <cmath>

namespace tinyworlds {
namespace {

// A renderer whose time grows with the pixels, and doubles with each level.
struct ModelRenderer {
  double lowSeconds;        // a frame at `low` and full resolution
  double vsyncSeconds = 0;  // 0 for none

  [[nodiscard]] double frame(const AutoQuality& quality) const {
    const double pixels = quality.resolution() * quality.resolution();
    const double work = lowSeconds * (1 << static_cast<int>(quality.level())) * (0.55 + 0.45 * pixels);
    return vsyncSeconds > 0 ? std::ceil(work / vsyncSeconds) * vsyncSeconds : work;
  }

  // Gives the number of changes.
  int run(AutoQuality& quality, double seconds) const {
    int changes = 0;
    while (seconds > 0) {
      const std::pair before(quality.level(), quality.resolution());
      seconds -= std::max(frame(quality), 1.0 / 60);
      quality.addFrame(frame(quality));
      changes += std::pair(quality.level(), quality.resolution()) != before ? 1 : 0;
      EXPECT_TRUE(quality.level() >= before.first || before.second == 0.5F) << "the resolution goes first";
    }
    return changes;
  }
};

TEST(AutoQuality, IgnoresStalls) {
  AutoQuality quality(false, 1.0 / 60);
  for (int frame = 0; frame < 600; ++frame) quality.addFrame(frame % 10 == 0 ? 0.5 : 1.0 / 60);
  EXPECT_EQ(quality.level(), Quality::high);
  EXPECT_EQ(quality.resolution(), 1);
}

TEST(AutoQuality, InSoftwareFindsThirtyFramesASecondAndStaysThere) {
  for (double lowSeconds = 0.005; lowSeconds < 0.05; lowSeconds *= 1.1) {
    const ModelRenderer renderer{lowSeconds};
    AutoQuality quality(true, 1.0 / 60);
    renderer.run(quality, 15);
    EXPECT_LT(renderer.frame(quality), 1.1 / 30) << lowSeconds;
    EXPECT_EQ(renderer.run(quality, 600), 0) << lowSeconds;
    const bool atTheTop = quality.level() == Quality::medium && quality.resolution() == 1;
    EXPECT_TRUE(atTheTop || renderer.frame(quality) > 0.75 / 30) << "it gave up too much at " << lowSeconds;
  }
}

TEST(AutoQuality, UnderVsyncHoldsTheDisplaysRateAndTriesHigherEverMoreRarely) {
  const ModelRenderer renderer{0.0022, 1.0 / 144};
  AutoQuality quality(false, 1.0 / 144);
  renderer.run(quality, 60);
  EXPECT_EQ(quality.level(), Quality::high);
  EXPECT_EQ(quality.resolution(), 0.625F);  // 0.75 would take 7.07 ms, and a refresh is 6.94
  EXPECT_LE(renderer.run(quality, 600), 2);
}

TEST(AutoQuality, ClimbsBackWhenTheLoadGoes) {
  for (const bool software : {false, true}) {
    AutoQuality quality(software, 1.0 / 60);
    ModelRenderer{0.1, 1.0 / 60}.run(quality, 30);
    EXPECT_EQ(quality.level(), Quality::low);
    EXPECT_EQ(quality.resolution(), 0.5F);
    ModelRenderer{0.002, 1.0 / 60}.run(quality, 120);
    EXPECT_EQ(quality.level(), software ? Quality::medium : Quality::high);
    EXPECT_EQ(quality.resolution(), 1);
  }
}

}  // namespace
}  // namespace tinyworlds
