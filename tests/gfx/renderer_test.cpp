// A white floor seen from straight above, so that geometry alone says where each effect must show.
#include "gfx/renderer.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_transform.hpp>

#include "gfx/plant_cards.h"
#include "support/run.h"

namespace tinyworlds::gfx {
namespace {

// A square at height 0, in cells small enough for light that is found at the vertices.
MeshData floorShape(float halfWidth, int cells) {
  MeshData mesh;
  const float cell = 2 * halfWidth / static_cast<float>(cells);
  for (int i = 0; i < cells * cells; ++i) {
    const glm::vec3 corner = glm::vec3(i % cells, 0, i / cells) * cell - glm::vec3(halfWidth, 0, halfWidth);
    mesh.add(quad({0, 0, 0}, {0, 0, cell}, {cell, 0, cell}, {cell, 0, 0}), place(corner));
  }
  return mesh;
}

class Rendering : public testing::TestWithParam<std::size_t> {
 protected:
  static constexpr int kSide = 200;  // pixels
  static constexpr Material kMatt{.triangles = TriangleSize::large, .specular = 0, .rimLight = 0};

  Rendering() {
    scene_.level = &kQualityTable[GetParam()];
    scene_.viewport = {0, 0, kSide, kSide};
    scene_.projection = glm::perspective(0.5F, 1.0F, 1.0F, 60.0F);
    lookFrom({0, 20, 0});
    // The sun is 45 degrees up, so a shadow falls as far to the left as its caster is high.
    scene_.lighting = {
        .toSun = glm::normalize(glm::vec3(1, 1, 0)), .sun = glm::vec3(0.5F), .sky = glm::vec3(0.1F)};
    restart();
  }

  void lookFrom(const glm::vec3& eye) {
    scene_.eye = eye;
    scene_.view = glm::lookAt(eye, {0, 0, 0}, {0, 0, -1});
  }

  void restart() {
    scene_.clear();
    scene_.add(floor_);
  }

  void shoot() {
    target_.bind({kSide, kSide});
    renderer_.render(scene_);
    target_.bind({kSide, kSide});
    readPixels({kSide, kSide}, image_);
    EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
  }

  [[nodiscard]] glm::dvec3 colourAt(const glm::vec3& point) const {
    const glm::vec3 pixel = glm::project(point, scene_.view, scene_.projection, scene_.viewport);
    return test::pixelAt(image_, static_cast<int>(pixel.x), kSide - 1 - static_cast<int>(pixel.y));
  }
  [[nodiscard]] double lumaAt(float x, float z) const { return test::luma(colourAt({x, 0, z})); }
  [[nodiscard]] bool isShaded(float x, float z) const { return lumaAt(x, z) < 0.75 * lumaAt(4, 4); }
  [[nodiscard]] bool hdr() const { return scene_.level->hdr; }

  test::Studio studio_;
  RenderTarget target_{kRgba8, RenderTarget::Depth::with};
  Renderer renderer_{*studio_.device()};
  RenderScene scene_;
  Drawable floor_{floorShape(8, 40), kMatt};
  Image image_;
};

TEST_P(Rendering, ABareFloorHasNoShadowAcneAtAnySun) {
  for (const float rise : {0.15F, 0.5F, 1.0F, 9.0F}) {
    scene_.lighting.toSun = glm::normalize(glm::vec3(1, rise, 0.3F));
    shoot();
    const auto [darkest, lightest] =
        std::ranges::minmax(image_.pixels, {}, [](auto pixel) { return pixel.g; });
    EXPECT_LE(lightest.g - darkest.g, 3) << rise;
  }
}

// Lit as white at its vertices, a textured floor would lose a strong sun to the tone map.
TEST_P(Rendering, InStrongSunAGreyTextureLooksLikeGreyPaint) {
  scene_.lighting.sun = glm::vec3(1.8F);
  scene_.clear();
  scene_.add(floor_, Instance(glm::mat4(1), {glm::vec3(160 / 255.0F), 1}));
  shoot();
  const double painted = lumaAt(0, 0);
  floor_.texture =
      std::make_shared<Texture>(Image{{1, 1}, {{160, 160, 160, 255}}}.upload(Image::Filter::nearest));
  restart();
  shoot();
  EXPECT_NEAR(lumaAt(0, 0), painted, 10);
}

TEST_P(Rendering, AShadowFallsWhereTheSunProjectsItsCaster) {
  const Drawable slab(box({1, 0.02F, 2}), kMatt);
  scene_.add(slab, place({0, 2, 0}));
  shoot();
  for (const float x : {-2.4F, -2.0F, -1.6F}) EXPECT_TRUE(isShaded(x, 0.9F)) << x;
  for (const float x : {-2.65F, -1.35F}) EXPECT_FALSE(isShaded(x, 0)) << x;
  EXPECT_FALSE(isShaded(-2, 1.15F));
}

TEST_P(Rendering, ASunbeamLightsWhereTheSunProjectsItsBall) {
  shoot();
  const double open = lumaAt(0, 0);
  scene_.lighting.sunbeam = {{0, 3, 0}, 1.5F};
  shoot();
  EXPECT_NEAR(lumaAt(-3, 0), open, 2);
  for (const glm::vec2& at : {glm::vec2(0, 0), {-3, 2}, {3, 0}}) EXPECT_LT(lumaAt(at.x, at.y), 0.85 * open);
}

TEST_P(Rendering, ShadowsStayWhenAFarPointGivesUp) {
  scene_.planet = {{0, -1000, 0}, 0};
  const Drawable slab(box({1, 0.02F, 2}), kMatt);
  scene_.add(slab, place({0, 2, 0}));
  shoot();
  EXPECT_TRUE(isShaded(-2, 0));
}

TEST_P(Rendering, AShadowTouchesTheFootOfItsWall) {
  const Drawable wall(box({0.3F, 2, 2}), kMatt);
  scene_.add(wall, place({0.15F, 1, 0}));
  shoot();
  EXPECT_TRUE(isShaded(-0.08F, 0));
}

TEST_P(Rendering, AMovingShadowLeavesNoTraceAmongTheCachedOnes) {
  const Drawable fixed(box(glm::vec3(1)), {.caster = Caster::fixed});
  const Drawable moving(box(glm::vec3(1)));
  for (const float z : {0.0F, 3.0F}) {
    restart();
    scene_.add(fixed, place({0, 2, -3}));
    scene_.add(moving, place({0, 2, z}));
    shoot();
    EXPECT_TRUE(isShaded(-2, -3));
    EXPECT_TRUE(isShaded(-2, z));
    EXPECT_FALSE(isShaded(-2, 3 - z));
  }
  scene_.lighting.toSun.x *= -1;
  shoot();
  EXPECT_FALSE(isShaded(-2, -3));
  EXPECT_TRUE(isShaded(2, -3));
}

TEST_P(Rendering, AMaskedMeshHasItsHolesInItsShadowToo) {
  Drawable leaf(quad({-1, 2, -2}, {-1, 2, 2}, {1, 2, 2}, {1, 2, -2}), {.alphaMode = AlphaMode::masked});
  leaf.texture = std::make_shared<Texture>(
      Image{{2, 1}, {{255, 0, 0, 255}, {255, 0, 0, 0}}}.upload(Image::Filter::nearest));
  scene_.add(leaf);
  shoot();
  EXPECT_LT(colourAt({0, 2, -1}).g, 60);
  EXPECT_GT(colourAt({0, 2, 1}).g, 120);
  EXPECT_TRUE(isShaded(-2, -1));
  EXPECT_FALSE(isShaded(-2, 1));
}

TEST_P(Rendering, ABlendedMeshShowsWhatIsBehindItAndCastsAPartShadow) {
  MeshData pane = quad({-1, 2, -2}, {-1, 2, 2}, {1, 2, 2}, {1, 2, -2});
  for (Vertex& vertex : pane.vertices) vertex.colour = {255, 0, 0, 128};
  const Drawable glass(pane, {.alphaMode = AlphaMode::blended});
  scene_.add(glass);
  shoot();
  const double lit = lumaAt(4, 4);
  EXPECT_GT(colourAt({0, 2, 0}).r, colourAt({0, 2, 0}).g + 30);
  EXPECT_GT(colourAt({0, 2, 0}).g, 0.4 * lit);
  double shaded = 0;
  for (int i = 0; i < 20; ++i) shaded += lumaAt(-2, 0.07F * static_cast<float>(i)) / 20;
  EXPECT_LT(shaded, 0.92 * lit);
  EXPECT_GT(shaded, 0.65 * lit);  // a full shadow has a half
}

TEST_P(Rendering, EmissionShowsInTheDark) {
  scene_.lighting = {.sun = glm::vec3(0), .sky = glm::vec3(0), .bounce = glm::vec3(0)};
  floor_.material.emission = {0.5F, 0.214F, 0};
  shoot();
  EXPECT_LT(glm::distance(colourAt({0, 0, 0}), {188, 128, 0}), 6);  // in sRGB
}

TEST_P(Rendering, ALampLightsOnlyWhatIsInItsRange) {
  scene_.lighting.sun = glm::vec3(0);
  scene_.pointLights.push_back({{0, 1, 0}, 3, {1, 0.5F, 0}});
  shoot();
  EXPECT_GT(lumaAt(0, 0), lumaAt(1, 0) + 10);
  EXPECT_GT(lumaAt(1, 0), lumaAt(2, 0) + 10);
  EXPECT_NEAR(lumaAt(3.3F, 0), lumaAt(4, 4), 2);
  EXPECT_GT(colourAt({0, 0, 0}).r, colourAt({0, 0, 0}).b + 40);
}

TEST_P(Rendering, OnlyHighDarkensTheFootOfAWallWithNoSun) {
  scene_.lighting = {.sun = glm::vec3(0), .sky = glm::vec3(0.5F)};
  const Drawable wall(box({1, 0.4F, 6}), kMatt);
  scene_.add(wall, place({0.5F, 0.2F, 0}));
  shoot();
  EXPECT_EQ(lumaAt(-0.08F, 0) < lumaAt(-3, 0) - 8, hdr());
}

TEST_P(Rendering, OnlyWhatIsBrighterThanWhiteBlooms) {
  scene_.lighting = {.sun = glm::vec3(0), .sky = glm::vec3(0.02F)};
  for (const float glow : {1.0F, 8.0F}) {
    const Drawable lamp(MeshData().add(floorShape(0.5F, 1), place({0, 0.01F, 0}), {.glow = glow}), kMatt);
    restart();
    scene_.add(lamp);
    shoot();
    EXPECT_EQ(lumaAt(0.8F, 0) > lumaAt(4, 4) + 10, hdr() && glow > 1) << glow;
  }
}

TEST_P(Rendering, OnlyHighWaterMirrorsWhatStandsInIt) {
  lookFrom({0, 4, 16});
  MeshData level = floorShape(8, 8);
  for (Vertex& vertex : level.vertices) {
    vertex.colour = packColour({0, 0.3F, 0.4F});
    vertex.waterDepth = 1;
  }
  const Drawable water(level, {.shading = Shading::water, .caster = Caster::none});
  const Drawable post(
      MeshData().add(box({1, 3, 1}), place({0, 1.5F, 0}), {.bottom = {1, 0, 0}, .glow = 0.8F}),
      {.caster = Caster::none});
  scene_.sky.middle = glm::vec3(0);
  scene_.clear();
  scene_.add(water);
  scene_.add(post);
  shoot();
  double mirrored = 0;  // averaged, because ripples break it up
  for (int i = 0; i < 10; ++i) {
    const float y = -0.4F - 0.1F * static_cast<float>(i);
    mirrored += (colourAt({0, y, 0.5F}).r - colourAt({2, y, 0.5F}).r) / 10;
  }
  EXPECT_EQ(mirrored > 30, hdr()) << mirrored;
}

TEST_P(Rendering, WaterGlittersOnTheSideOfTheSunset) {
  MeshData level = floorShape(8, 32);
  for (Vertex& vertex : level.vertices) {
    vertex.uv = {vertex.position.z, vertex.position.x};
    vertex.colour = packColour({0, 0.1F, 0.5F});
    vertex.waterDepth = 1;
  }
  const Drawable water(level, {.shading = Shading::water, .caster = Caster::none, .specular = 0});
  scene_.clear();
  scene_.add(water);
  scene_.sky = {.horizon = {1, 0, 0}, .middle = {1, 0, 0}, .toGlow = glm::normalize(glm::vec3(1, 0.7F, 0))};
  const auto rightLessLeft = [&](float afterglow) {
    scene_.sky.afterglow = afterglow;
    shoot();
    double red = 0;  // averaged over the wavelets
    for (int i = 0; i < 80; ++i) {
      const float z = 0.1F * static_cast<float>(i) - 4;
      red += (colourAt({4.5F, 0, z}).r - colourAt({-4.5F, 0, z}).r) / 80;
    }
    return red;
  };
  EXPECT_NEAR(rightLessLeft(0), 0, 12);
  EXPECT_GT(rightLessLeft(1), 40);
}

// The eye is 20 m up, so a reach of 20.5 m ends 4.5 m from the middle.
TEST_P(Rendering, GrassSinksIntoTheGroundAtItsReach) {
  const MeshData sheet = MeshData().add(floorShape(6, 24), place({0, 0.15F, 0}), {glm::vec3(0)});
  for (const float clusterSize : {0.0F, 1.0F}) {
    const Drawable grass(sheet, {.caster = Caster::none, .reach = 20.5F}, clusterSize);
    restart();
    scene_.add(grass);
    shoot();
    EXPECT_LT(lumaAt(1, 0), 60);
    EXPECT_GT(lumaAt(4, 3), 120);
  }
}

// The fruit's picture is a disc that is nine tenths as wide as its card.
TEST_P(Rendering, APlantCardIsCutToItsPictureAndFacesTheEyeAndTheSun) {
  MeshData mesh;
  addPlantCard(mesh, {.position = {0, 3, 0}, .colour = {255, 0, 0, 255}}, Card::fruit, glm::vec2(0.5F), 0);
  const Drawable fruit(MeshData().add(mesh, place({0, -3, 0}, glm::vec3(2))), kMatt);
  scene_.add(fruit);
  const glm::vec3 centre(0, 3, 0);
  for (const glm::vec3& eye : {glm::vec3(0, 20, 0), {14, 14, 0}, {-8, 12, 12}}) {
    lookFrom(eye);
    shoot();
    const glm::mat3 camera = glm::transpose(scene_.view);
    const auto isRed = [&](float angle, float radius) {
      const glm::dvec3 colour =
          colourAt(centre + camera * glm::vec3(std::cos(angle), std::sin(angle), 0) * radius);
      return colour.r > 1.5 * colour.g;
    };
    for (int eighth = 0; eighth < 8; ++eighth) {
      const float angle = glm::quarter_pi<float>() * static_cast<float>(eighth);
      EXPECT_TRUE(isRed(angle, 0.75F)) << eighth;
      EXPECT_FALSE(isRed(angle, 1.1F)) << eighth;
    }
  }
  // The slanting sun stretches its shadow by the square root of two.
  lookFrom({0, 20, 0});
  shoot();
  EXPECT_TRUE(isShaded(-3, 0.75F) && isShaded(-4.05F, 0));
  EXPECT_FALSE(isShaded(-4.2F, 0.85F)) << "the card's corner";
}

// A tuft's blades stand side by side, so a row of pixels crosses more edges than a column does.
TEST_P(Rendering, PaintedGrassPointsUpTheScreenFromEverySideAboveLow) {
  MeshData lawn = floorShape(4, 20);
  for (Vertex& vertex : lawn.vertices) {
    vertex.uv = {vertex.position.x, vertex.position.z};
    vertex.colour = {130, 220, 80, 255};
    vertex.cover = 1;
  }
  const Drawable ground(lawn, {.shading = Shading::terrain, .specular = 0, .rimLight = 0});
  scene_.clear();
  scene_.add(ground);
  for (const float bearing : {0.0F, 0.8F, 1.6F, 3.5F}) {
    scene_.eye = glm::vec3(std::sin(bearing), 2, std::cos(bearing)) * 1.5F;
    scene_.view = glm::lookAt(scene_.eye, {0, 0, 0}, {0, 1, 0});
    shoot();
    glm::dvec2 change(0);
    for (int y = 50; y < 150; ++y) {
      for (int x = 50; x < 150; ++x) {
        const glm::dvec2 next(test::pixelAt(image_, x + 1, y).g, test::pixelAt(image_, x, y + 1).g);
        change += glm::abs(next - test::pixelAt(image_, x, y).g) / 1e4;
      }
    }
    if (scene_.level->fullTextures) {
      EXPECT_GT(change.x, std::max(1.4 * change.y, 1.0)) << bearing;
    } else {
      EXPECT_LT(change.x, 0.1) << bearing;
    }
  }
}

TEST_P(Rendering, ASpriteCoversTheDecalUnderIt) {
  const Drawable stain(
      MeshData().add(floorShape(3, 1), place({0, 0.05F, 0}), {glm::vec3(0)}),
      {.alphaMode = AlphaMode::blended, .caster = Caster::none, .opacity = 0.9F, .decal = true});
  scene_.add(stain);
  scene_.sprites.push_back({.centre = {0, 1, 0}, .shape = Sprite::Shape::disc, .colour = {1, 0, 0}});
  shoot();
  EXPECT_GT(colourAt({0, 1, 0}).r, 240);
  EXPECT_TRUE(isShaded(2, 2));
}

TEST_P(Rendering, AtSunsetTheCloudBankGivesWayToItsSheet) {
  const Texture sheetOnly =
      Image{{1, 1}, {glm::u8vec4(0, 0, 255, 255)}}.upload(Image::Filter::linear, Image::Repeat::sideways);
  const glm::vec3 black(0);
  scene_.clear();
  scene_.sky = {.horizonAngle = 0.1F,
                .horizon = black,
                .middle = black,
                .zenith = black,
                .clouds = {.picture = &sheetOnly, .lit = {0, 1, 0}, .shaded = {1, 0, 0}}};
  for (const float sunset : {0.0F, 0.5F, 1.0F}) {
    scene_.sky.clouds.sunset = sunset;
    shoot();
    // At its thickest it is nine tenths opaque, and wholly shaded.
    EXPECT_NEAR(colourAt({3, 0, 0}).r, scene_.level->fullTextures ? 0.9 * 255 * sunset : 0, 4) << sunset;
    EXPECT_NEAR(colourAt({3, 0, 0}).g, 0, 4) << sunset;
  }
}

// The bank's lower half is solid cloud. Its height is a twelfth of the horizon's length, in Mercator's
// projection.
TEST_P(Rendering, ACloudBankStandsOnTheHorizonAndKeepsItsShape) {
  Image picture{{1, 64}, std::vector(64, glm::u8vec4(0))};
  std::fill(picture.pixels.begin() + 32, picture.pixels.end(), glm::u8vec4(255));
  const Texture bank = picture.upload(Image::Filter::linear, Image::Repeat::sideways);
  scene_.clear();
  scene_.projection = glm::perspective(2.4F, 1.0F, 1.0F, 60.0F);
  for (const float horizon : {0.5F, 0.8F}) {
    const glm::vec3 blue(0, 0, 1);
    scene_.sky = {
        .horizonAngle = horizon, .horizon = blue, .middle = blue, .zenith = blue, .clouds = {&bank}};
    shoot();
    const float top = 2 * std::atan(std::tan(horizon / 2) * std::exp(glm::pi<float>() / 12));
    const auto redAt = [&](float angle) { return colourAt({20 * std::tan(angle), 0, 0}).r; };
    EXPECT_NEAR(redAt(top - 0.03F), scene_.level->fullTextures ? 255 : 0, 5) << horizon;
    EXPECT_NEAR(redAt(top + 0.03F), 0, 5) << horizon;
  }
}

TEST_P(Rendering, HalfResolutionFillsTheViewportWithTheSamePicture) {
  const Drawable crate(box(glm::vec3(2)));
  scene_.add(crate, place({1, 1, 2}, glm::vec3(1), {0, 0.4F, 0}));
  shoot();
  const Image full = image_;
  scene_.resolution = 0.5F;
  shoot();
  EXPECT_GT(test::meanDifference(image_, full), 0);
  EXPECT_LT(test::meanDifference(image_, full), 1.5);
}

TEST_P(Rendering, OnAGpuMsaaSmoothsEdgesAboveLow) {
  studio_.device()->treatAsGpu();
  const Drawable black(
      MeshData().add(floorShape(3, 1), place({0, 0.01F, 0}, glm::vec3(1), {0, 0.2F, 0}), {glm::vec3(0)}),
      {.shading = Shading::emissive, .caster = Caster::none});
  scene_.add(black);
  studio_.device()->profiler.beginFrame(Profiler::Timing::off);
  shoot();
  studio_.device()->profiler.endFrame();
  const double white = lumaAt(4.5F, 4.5F);
  const auto partlyCovered =
      std::ranges::count_if(image_.pixels, [&](auto pixel) { return pixel.g > 15 && pixel.g < white - 15; });
  const bool msaa = GetParam() > 0;
  EXPECT_EQ(studio_.device()->profiler.counts().samples, msaa ? 4 : 0);
  EXPECT_EQ(partlyCovered > 200, msaa) << partlyCovered;  // the outline is 470 pixels long
}

INSTANTIATE_TEST_SUITE_P(EachQuality, Rendering, testing::Range<std::size_t>(0, kQualityTable.size()));

}  // namespace
}  // namespace tinyworlds::gfx
