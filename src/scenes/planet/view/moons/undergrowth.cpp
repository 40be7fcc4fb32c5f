#include "scenes/planet/view/moons/undergrowth.h"

#include <algorithm>
#include <array>

#include "scenes/kit/flowers.h"
#include "scenes/kit/grass.h"
#include "scenes/kit/pieces.h"
#include "scenes/planet/view/moons/shapes.h"
#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet::moons {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

// Sows things at random over a ground mesh, clear of the spring flowers and of the garden's masonry.
struct Sower {
  const MeshData& ground;
  const Layout& layout;
  Random random;

  [[nodiscard]] bool isTaken(const glm::dvec3& point) const {
    const auto underPad = [&](const Pad& pad) {
      return glm::distance(pad.position, point) < kPadRadius + 0.15;
    };
    const auto underBlock = [&](const Block& block) {
      return glm::distance(glm::clamp(point, block.low, block.high), point) < 0.1;
    };
    return std::ranges::any_of(layout.pads, underPad) || std::ranges::any_of(layout.blocks, underBlock);
  }

  // Calls sow(vertex) for so many points to the square metre.
  template <typename Sow>
  void operator()(float density, Sow sow) {
    for (std::size_t i = 0; i < ground.indices.size(); i += 3) {
      gfx::Vertex at = ground.vertices[ground.indices[i]];
      const gfx::Vertex& b = ground.vertices[ground.indices[i + 1]];
      const gfx::Vertex& c = ground.vertices[ground.indices[i + 2]];
      const float area = glm::length(glm::cross(b.position - at.position, c.position - at.position)) / 2;
      if (random.uniform() > area * density) continue;
      const float towardB = random.between(0.0F, 0.5F);
      const float towardC = random.between(0.0F, 0.5F);
      at.position += (b.position - at.position) * towardB + (c.position - at.position) * towardC;
      at.cover += (b.cover - at.cover) * towardB + (c.cover - at.cover) * towardC;
      if (!isTaken(at.position)) sow(at);
    }
  }

  // Stands a model there, turned at random and of a size in this range.
  glm::mat4 standOn(const gfx::Vertex& at, float smallest, float largest) {
    const glm::vec3 facing = random.direction();
    return standAt(at.position, at.normal, facing, random.between(smallest, largest));
  }
};

float patchAt(const gfx::Vertex& at, double scale, std::uint32_t seed) {
  return static_cast<float>(valueNoise(glm::dvec3(at.position) * scale + 50.0, seed));
}

void sowGrass(Sower& sower, MeshData& plants, const gfx::QualityLevel& level, float height,
              const glm::vec3& tip) {
  sower(20 * level.grassDensity, [&](const gfx::Vertex& at) {
    const float drift = glm::smoothstep(-0.3F, 0.45F, patchAt(at, 1.3, 5));
    if (at.cover < 0 || sower.random.uniform() > 0.22F + 0.78F * drift) return;
    const glm::vec3 lawn = glm::vec3(at.colour) / 255.0F;
    kit::addTuft(plants,
                 {.foot = at.position,
                  .up = at.normal,
                  .height = height * glm::mix(0.45F, 1.0F, drift),
                  .blades = 5,
                  .rootColour = lawn * glm::mix(glm::vec3(0.94F), glm::vec3(0.74F, 0.84F, 0.86F), drift),
                  .tipColour = glm::mix(lawn, tip, sower.random.between(0.15F, 0.55F))},
                 level.detail, sower.random);
  });
}

// Each drift of flowers is of one kind.
void sowFlowers(Sower& sower, MeshData& plants, gfx::Detail detail, std::uint32_t seed) {
  const std::array clumps{kit::flowerClump(kit::Flower::tulip, rgb(0xff7090), detail, 1),
                          kit::flowerClump(kit::Flower::daisy, rgb(0xfffaf0), detail, 2),
                          kit::flowerClump(kit::Flower::lupin, rgb(0x88a8ff), detail, 3),
                          kit::flowerClump(kit::Flower::daisy, rgb(0xffd850), detail, 4)};
  sower(detail == gfx::Detail::fine ? 3.2F : 1.6F, [&](const gfx::Vertex& at) {
    if (at.cover < 0.15F || patchAt(at, 0.8, seed) < 0.2F) return;
    const int kind = std::clamp(static_cast<int>(2 + 3.5F * patchAt(at, 0.45, seed + 1)), 0, 3);
    plants.add(clumps[kind], sower.standOn(at, 0.7F, 1.0F));
  });
}

void sowPebbles(Sower& sower, MeshData& stones, float density, float largest, bool onCover,
                const gfx::Paint& paint) {
  const MeshData pebble = gfx::lathe({{1, -0.1F}, {0.8F, 0.4F}, {0, 0.65F}}, 7);
  sower(density, [&](const gfx::Vertex& at) {
    if ((at.cover > 0) == onCover) stones.add(pebble, sower.standOn(at, 0.4F * largest, largest), paint);
  });
}

void sowSprinkles(Sower& sower, MeshData& stones) {
  const std::array colours{rgb(0xfffaf0), rgb(0xffe060), rgb(0x68d8f0), rgb(0x90e880), rgb(0xb088f8)};
  const MeshData sprinkle =
      MeshData().add(gfx::lathe({{0, -0.13F}, {0.038F, -0.1F}, {0.038F, 0.1F}, {0, 0.13F}}, 5),
                     place({0, 0.015F, 0}, glm::vec3(1), {kit::kTurn / 4, 0, 0}));
  sower(4.5F, [&](const gfx::Vertex& at) {
    if (at.cover < 0.2F) return;
    const glm::vec3 colour = colours[sower.random.below(colours.size())];
    stones.add(sprinkle, sower.standOn(at, 0.85F, 1.15F), {colour});
  });
}

}  // namespace

Undergrowth undergrowthOn(const MeshData& ground, const Layout& layout, int station,
                          const gfx::QualityLevel& level, std::uint32_t seed) {
  Sower sower{ground, layout, Random(hash(seed, station))};
  Undergrowth growth;
  const auto sowModel = [&](MeshData& into, const MeshData& model, float density, bool onCover,
                            float smallest, float largest) {
    sower(density, [&](const gfx::Vertex& at) {
      if ((onCover ? at.cover : -at.cover) > 0.1F) into.add(model, sower.standOn(at, smallest, largest));
    });
  };
  if (station == kCube) {
    sowPebbles(sower, growth.stones, 0.7F, 0.17F, true, {rgb(0xc8d8fc), rgb(0xffffff)});
    sowModel(growth.stones, crystalCluster(rgb(0x68b8f8), rgb(0xe0faff), 3, 1), 0.3F, true, 0.2F, 0.36F);
  } else if (station == kRing) {
    sowSprinkles(sower, growth.stones);
  } else if (station == kAsteroid) {
    sowGrass(sower, growth.plants, level, 0.16F, rgb(0xc0fff0));
    sowModel(growth.plants, kit::toadstools(rgb(0xff9858), level.detail), 0.8F, true, 0.7F, 1.2F);
    sowModel(growth.stones, craterRim(), 0.3F, false, 0.2F, 0.42F);
    sowModel(growth.stones, crystalCluster(rgb(0xe858b8), rgb(0xffd0f4), 3, 2), 0.35F, false, 0.18F, 0.32F);
    sowPebbles(sower, growth.stones, 1.6F, 0.1F, false, kit::stone(rgb(0xb4a0d4)));
  } else {
    sowGrass(sower, growth.plants, level, 0.21F, rgb(0xdce880));
    sowFlowers(sower, growth.plants, level.detail, seed);
    sowPebbles(sower, growth.stones, 3, 0.05F, false, kit::stone(rgb(0xdcc8b0)));
  }
  return growth;
}

}  // namespace tinyworlds::planet::moons
