#include "scenes/planet/view/moons/space.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "scenes/kit/clouds.h"
#include "scenes/kit/pieces.h"
#include "scenes/planet/view/shapes/far_worlds.h"

namespace tinyworlds::planet::moons {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

constexpr float kBackdropDistance = 250;  // m from the eye, wherever that is
constexpr float kHomeAngle = 1.02F;       // rad from straight down to the home planet's rim
constexpr glm::vec3 kAtmosphere = rgb(0xc4f0ff);
constexpr glm::vec3 kMiddleOfMoons(-11, 8, 4);
constexpr glm::vec3 kGalacticPole(0.6F, 0.64F, -0.48F);
constexpr std::size_t kClouds = 14;
constexpr gfx::Material kBackdrop{.shading = gfx::Shading::emissive,
                                  .caster = gfx::Caster::none,
                                  .triangles = gfx::TriangleSize::tiny,
                                  .doubleSided = true,
                                  .fogged = false};

// A cap of the unit sphere round the eye, painted with what a ray in each direction would meet on a globe.
MeshData homePlanet(float density, std::uint32_t seed) {
  const int rings = static_cast<int>(36 * std::max(density, 0.7F));
  const double radius = std::sin(kHomeAngle);  // its centre is 1 below the eye
  return kit::sheet(4 * rings, rings, [&](int column, int row) {
    const float inward = kit::fraction(row, rings);
    const float angle = kHomeAngle * (1 - inward * (0.35F + 0.65F * inward));
    const glm::vec3 ray = kit::outward(-kit::kTurn * kit::fraction(column, 4 * rings)) * std::sin(angle) -
                          glm::vec3(0, std::cos(angle), 0);
    const double depth = std::sqrt(std::max(radius * radius - std::pow(std::sin(angle), 2), 0.0));
    const glm::dvec3 ground = glm::dvec3(ray) * (std::cos(angle) - depth);
    const auto land = static_cast<float>(fractalNoise(ground * 17.0 + 9.0, seed, 3));
    const auto cloud = static_cast<float>(fractalNoise(ground * glm::dvec3(16, 16, 34) + 3.0, seed + 1, 3));
    glm::vec3 colour = glm::mix(rgb(0x2c68cc), rgb(0x48b4e0), glm::smoothstep(-0.25F, 0.12F, land));
    colour = glm::mix(colour, rgb(0x68bc98), glm::smoothstep(0.12F, 0.2F, land));
    colour = glm::mix(colour, rgb(0xe8f4ff), 0.75F * glm::smoothstep(0.1F, 0.5F, cloud));
    const float haze = std::pow(1 - static_cast<float>(depth / radius), 1.6F);
    return gfx::Vertex{
        .position = ray, .normal = -ray, .colour = gfx::packColour(glm::mix(colour, kAtmosphere, haze))};
  });
}

// Places with a size, away from wherever the walker or the camera may go.
std::vector<glm::vec4> scatterAround(const Layout& layout, std::size_t count, glm::vec2 sizes,
                                     double clearance, Random& random) {
  std::vector<glm::vec4> places;
  while (places.size() < count) {
    const glm::dvec3 direction = random.direction();
    const glm::dvec3 point =
        glm::dvec3(kMiddleOfMoons) + direction * glm::dvec3(1.2, 0.8, 1) * random.between(12.0, 36.0);
    const auto isNear = [&](const Shape& shape) { return signedDistance(shape, point).distance < clearance; };
    if (std::ranges::none_of(layout.shapes, isNear))
      places.emplace_back(point, random.between(sizes.x, sizes.y));
  }
  return places;
}

// The sun stands over the walker wherever it goes, leaning one fixed way, so that no side is left in the
// dark.
gfx::Lighting lightingFor(const Shot& shot, const glm::vec3& up) {
  const glm::vec3 lean = glm::normalize(glm::vec3(-0.55F, 0.3F, 0.75F));
  const glm::vec3 toEye = glm::transpose(glm::mat3(shot.view))[2];
  return {.toSun = glm::normalize(up + 0.6F * (lean - up * glm::dot(up, lean)) + 0.3F * toEye),
          .sun = {1.0F, 0.82F, 0.56F},
          .sky = {0.27F, 0.34F, 0.64F},
          .bounce = {0.34F, 0.28F, 0.5F},
          .shadowBounds = {shot.walker, 9}};
}

}  // namespace

Space::Space(const Layout& layout, const gfx::QualityLevel& level, std::uint32_t seed)
    : home_(homePlanet(level.terrainDensity, seed), kBackdrop),
      giant_(ringedGiantShape(), kBackdrop),
      rock_(MeshData().add(gfx::faceted(gfx::lumpy(gfx::icosphere(1), 0.3F, seed)), glm::mat4(1),
                           {rgb(0x7868b0), rgb(0xc8a8cc)}),
            {.caster = gfx::Caster::none, .triangles = gfx::TriangleSize::tiny, .rimLight = 0.6F}),
      stars_(seed, kGalacticPole) {
  Random random(hash(seed, 9));
  rocks_ = scatterAround(layout, 44, {0.2F, 0.65F}, 8, random);
  clouds_ = scatterAround(layout, kClouds, {2.2F, 4}, 10, random);
}

void Space::addTo(gfx::RenderScene& scene, const Shot& shot, const Picture& picture) const {
  // The renderer takes up from a planet's centre. One of no size, far below, gives it the camera's.
  scene.planet = {shot.walker - glm::vec3(picture.viewUp) * 1000.0F, 0};
  scene.lighting = lightingFor(shot, picture.viewUp);
  scene.sky = {.horizonAngle = kHomeAngle,
               .fadeAngle = 0.62F,
               .horizon = kAtmosphere,
               .middle = rgb(0x4c78e8),
               .zenith = rgb(0x1c1c5c),
               .toGlow = glm::normalize(glm::vec3(0.3F, 0.1F, 1)),
               .glow = {0.3F, 0.1F, 0.16F},
               .nebula = 1,
               .galacticPole = kGalacticPole};
  scene.fog = {.colour = rgb(0x5864c8), .start = 12, .density = 0.009F};

  stars_.addTo(scene, shot, 1);
  addClouds(scene, shot);
}

void Space::addBackdrop(gfx::RenderScene& scene, const Shot& shot) const {
  for (const glm::vec4& rock : rocks_) {
    const glm::vec3 tumble(rock.x + shot.phase(0.11), rock.y + shot.phase(0.17), rock.z);
    scene.add(rock_, place(rock, rock.w * glm::vec3(1.2F, 0.85F, 1), tumble));
  }
  const glm::vec3 toGiant = glm::normalize(glm::vec3(0.75F, -0.12F, 0.55F));
  scene.add(giant_,
            facingEye(shot, toGiant * 200.0F, {0, 1, 0}, 17) * place({}, glm::vec3(1), {0.35F, 0, 0.35F}));
  scene.add(home_, place(shot.eye, glm::vec3(kBackdropDistance)));
}

void Space::addClouds(gfx::RenderScene& scene, const Shot& shot) const {
  std::array<std::pair<float, std::uint32_t>, kClouds> backToFront{};
  for (std::uint32_t i = 0; i < kClouds; ++i)
    backToFront[i] = {-glm::distance(glm::vec3(clouds_[i]), shot.eye), i};
  std::ranges::sort(backToFront);
  for (const auto& [nearness, i] : backToFront) {
    const glm::vec4& cloud = clouds_[i];
    const float opacity = glm::smoothstep(7.0F, 11.0F, -nearness);
    if (opacity == 0 || !shot.sees(cloud, cloud.w)) continue;
    kit::addCloud(scene, {.base = cloud,
                          .halfWidth = cloud.w * opacity,
                          .seed = i,
                          .billows = shot.level.spriteDensity < 1 ? 2 : 4,
                          .lit = rgb(0xfff0f4),
                          .shaded = rgb(0xa098e4),
                          .opacity = std::min(4 * opacity, 1.0F)});
  }
}

}  // namespace tinyworlds::planet::moons
