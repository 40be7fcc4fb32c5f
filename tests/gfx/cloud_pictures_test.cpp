// What the shaders assume of the pictures that tools/clouds paints.
#include <gtest/gtest.h>

#include <algorithm>

#include "embedded/embedded.h"
#include "gfx/image.h"
#include "gfx/sprites.h"
#include "support/run.h"

namespace tinyworlds::gfx {
namespace {

Image cloudPicture(const std::string& name) { return decodeImage(embedded::read("assets/clouds/" + name)); }

// The mean distance between the colours of two columns.
double stepBetween(const Image& image, int left, int right) {
  double sum = 0;
  for (int y = 0; y < image.size.y; ++y)
    sum += glm::distance(test::pixelAt(image, left, y), test::pixelAt(image, right, y));
  return sum / image.size.y;
}

TEST(CloudPictures, TheSkiesRepeatWithNoSeam) {
  for (const char* name : {"sea.jpg", "bank.jpg"}) {
    const Image sky = cloudPicture(name);
    double greatest = 0;
    for (int x = 1; x < sky.size.x; ++x) greatest = std::max(greatest, stepBetween(sky, x - 1, x));
    EXPECT_LE(stepBetween(sky, sky.size.x - 1, 0), greatest) << name;
    EXPECT_GT(stepBetween(sky, sky.size.x / 3, 0), 2 * greatest) << name;
  }
}

TEST(CloudPictures, TheRowsThatAreSmearedBeyondASkyArePlain) {
  for (const char* name : {"sea.jpg", "bank.jpg"}) {
    const Image sky = cloudPicture(name);
    for (const int y : {0, sky.size.y - 1}) {
      for (int x = 0; x < sky.size.x; ++x)
        ASSERT_LT(glm::distance(test::pixelAt(sky, x, y), test::pixelAt(sky, 0, y)), 6)
            << name << ' ' << x << ' ' << y;
    }
  }
}

TEST(CloudPictures, EachSpriteIsSolidInsideAndClearAlongItsEdges) {
  const Image atlas = cloudPicture("sprites.jpg");
  const auto check = [&](glm::ivec2 corner, glm::ivec2 size) {
    double thickest = 0;
    for (int i = 0; i < size.x * size.y; ++i) {
      const glm::ivec2 at(i % size.x, i / size.x);
      const double cover = test::pixelAt(atlas, corner.x + at.x, corner.y + at.y).g;
      thickest = std::max(thickest, cover);
      if (std::min({at.x, at.y, size.x - 1 - at.x, size.y - 1 - at.y}) > 0) continue;
      ASSERT_LT(cover, 5) << corner.x + at.x << ' ' << corner.y + at.y;
    }
    EXPECT_GT(thickest, 230);
  };
  const glm::ivec2 cloud(atlas.size.x, atlas.size.x / 2);
  ASSERT_EQ(atlas.size.y, cloud.y * (Sprite::kClouds + 1));
  for (int i = 0; i < 4; ++i) check({i * cloud.x / 4, 0}, glm::ivec2(cloud.x / 4));
  for (int i = 1; i <= Sprite::kClouds; ++i) check({0, i * cloud.y}, cloud);
}

}  // namespace
}  // namespace tinyworlds::gfx
