#include "scenes/village/view/ground_paint.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "scenes/village/view/shapes/drifts.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::rgb;
using kit::varied;

constexpr glm::ivec2 kGroundSize(1536, 832);  // the camera sees it at a slant, so z needs fewer texels

glm::vec2 placeOf(glm::ivec2 texel) {
  return ((glm::vec2(texel) + 0.5F) / glm::vec2(kGroundSize) - 0.5F) * kGroundSpan + kGroundCentre;
}

// What varies slowly is worked out on a coarse grid.
struct Terrain {
  glm::vec3 grass{0};
  float toEdge = 0;  // of all the lawns; nothing beyond is painted
  float toPaving = 0;
  float toWater = 0;

  [[nodiscard]] Terrain toward(const Terrain& other, float part) const {
    return {glm::mix(grass, other.grass, part), toEdge, glm::mix(toPaving, other.toPaving, part),
            glm::mix(toWater, other.toWater, part)};
  }
};

// Sandstone, which sets off the crate, with a rosy ring and a grey one.
glm::vec3 plazaColour(int ring) {
  if (ring == 8) return rgb(0xb8b098);
  return rgb(ring == 6 || ring == 1 ? 0xb08c78 : ring == 7 ? 0x8c949c : 0xa8a08c);
}

class GroundPainter {
 public:
  explicit GroundPainter(const Layout& layout) : layout_(layout), random_(hash(layout.seed, 26)) {}

  gfx::Image paint() {
    survey();
    paintLawns();
    sowDrifts();
    pavePlaza();
    paveLanes();
    strewPetals();
    shadeUnderSheep();
    poolLamplight();
    return std::move(image_);
  }

 private:
  static constexpr glm::ivec2 kStep{8, 4};
  static constexpr glm::ivec2 kGrid{kGroundSize.x / kStep.x + 1, kGroundSize.y / kStep.y + 1};

  void survey() {
    for (int i = 0; i < kGrid.x * kGrid.y; ++i) {
      const glm::vec2 place = placeOf(glm::ivec2(i % kGrid.x, i / kGrid.x) * kStep);
      float toEdge = layout_.toRim(place) - 0.7F;
      for (const Plateau& terrace : kTerraces)
        toEdge = std::min(toEdge, glm::distance(place, flat(terrace.centre)) - 1.15F * terrace.radius);
      Terrain& terrain = terrain_.emplace_back(Terrain{.toEdge = toEdge});
      if (toEdge > 0.6F) continue;
      const auto ragged = static_cast<float>(valueNoise(glm::dvec3(onGround(place)) * 3.1, layout_.seed));
      // Grass is lusher, and so darker, at the foot of walls and trees.
      const float open = glm::smoothstep(-0.4F, 0.9F, layout_.toObstacle(place) + 0.15F * ragged);
      terrain.grass =
          lawnColour(place) * glm::mix(glm::vec3(0.56F, 0.68F, 0.78F), glm::vec3(1 + 0.02F * ragged), open);
      terrain.toPaving = layout_.toPaving(place) + 0.07F * ragged;
      terrain.toWater = layout_.toWater(place);
    }
  }

  void paintLawns() {
    for (int y = 0; y < kGroundSize.y; ++y) {
      const Terrain* row = &terrain_[y / kStep.y * kGrid.x];
      const float down = static_cast<float>(y % kStep.y) / kStep.y;
      for (int cell = 0; cell + 1 < kGrid.x; ++cell) {
        if (row[cell].toEdge > 0.3F) continue;
        const Terrain left = row[cell].toward(row[cell + kGrid.x], down);
        const Terrain right = row[cell + 1].toward(row[cell + 1 + kGrid.x], down);
        for (int i = 0; i < kStep.x; ++i) {
          const int x = cell * kStep.x + i;
          image_.pixels[y * kGroundSize.x + x] = gfx::packColour(
              baseColour(placeOf({x, y}), left.toward(right, static_cast<float>(i) / kStep.x)));
        }
      }
    }
  }

  [[nodiscard]] glm::vec3 baseColour(glm::vec2 place, const Terrain& terrain) const {
    glm::vec3 colour = terrain.grass;
    const auto cover = [&](const glm::vec3& with, float distance, float width) {
      if (distance < width) colour = glm::mix(with, colour, glm::smoothstep(-width, width, distance));
    };
    cover(rgb(0x948c60), terrain.toPaving + 0.02F, 0.025F);
    cover(rgb(0x68705c), glm::length(place) - kPlazaRadius + 0.05F, 0.03F);
    const glm::vec2 inGarden = glm::abs(place - layout_.garden.centre) - glm::vec2(1.12F, 1);
    const float toBed = std::max(inGarden.x, inGarden.y);
    if (toBed < 0.1F)
      cover(rgb(0x74523a) * (1 + 0.13F * std::cos((place.y - layout_.garden.centre.y) * 9.5F)), toBed, 0.05F);
    cover(rgb(0xc0b088), terrain.toWater - 0.17F, 0.03F);  // the bank
    cover(rgb(0x78c8b0), terrain.toWater, 0.03F);
    cover(rgb(0x2c8498), terrain.toWater + 0.5F, 0.5F);
    return colour;
  }

  // Calls shade(offset) for each texel near a place, and lays the colour that it gives over it by its alpha.
  template <typename Shade>
  void stamp(glm::vec2 centre, float reach, Shade shade) {
    const auto texelAt = [](glm::vec2 place) {
      return glm::clamp(glm::ivec2(groundUv(place) * glm::vec2(kGroundSize)), glm::ivec2(0), kGroundSize - 1);
    };
    const glm::ivec2 low = texelAt(centre - reach);
    const glm::ivec2 high = texelAt(centre + reach);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) {
        const glm::vec4 over = shade(placeOf({x, y}) - centre);
        glm::u8vec4& texel = image_.pixels[y * kGroundSize.x + x];
        if (over.a <= 0) continue;
        texel = gfx::packColour(glm::mix(glm::vec3(texel) / 255.0F, glm::vec3(over), over.a));
      }
    }
  }

  // A worn, domed stone. Its slopes are shaded for the sun at rest.
  void layStone(glm::vec2 centre, glm::vec2 along, glm::vec2 halfSize, const glm::vec3& colour) {
    const float corner = std::min(halfSize.x, halfSize.y) * random_.between(0.45F, 0.8F);
    const glm::vec2 across(along.y, -along.x);
    const glm::vec2 toLight(-0.7F, -0.7F);
    stamp(centre, glm::length(halfSize), [&](glm::vec2 offset) {
      const glm::vec2 local(glm::dot(offset, along), glm::dot(offset, across));
      const glm::vec2 beyond = glm::max(glm::abs(local) - halfSize + corner, 0.0F) * glm::sign(local);
      const float outside = glm::length(beyond) - corner;
      if (outside > 0.015F) return glm::vec4(0);
      const glm::vec2 slope = (along * beyond.x + across * beyond.y) / corner;
      const float lit = glm::dot(slope, toLight) * glm::length(slope);
      const auto mottle = static_cast<float>(valueNoise(glm::dvec3(onGround(centre + offset)) * 9.0, 2));
      const glm::vec3 shade =
          1.0F + 0.04F * mottle +
          lit * (lit > 0 ? glm::vec3(0.26F, 0.22F, 0.14F) : glm::vec3(0.36F, 0.36F, 0.26F));
      return glm::vec4(colour * shade, 1 - glm::smoothstep(-0.012F, 0.012F, outside));
    });
  }

  void pavePlaza() {
    constexpr int kRings = 8;
    constexpr float kWidth = kPlazaRadius / (kRings + 0.5F);
    layStone({0, 0}, {1, 0}, glm::vec2(kWidth * 0.45F), rgb(0xe0a080));
    for (int ring = 1; ring <= kRings; ++ring) {
      const float radius = kWidth * static_cast<float>(ring);
      const int count = ring == kRings ? 34 : 5 * ring + 1;
      const float step = glm::two_pi<float>() / static_cast<float>(count);
      for (int i = 0; i < count; ++i) {
        const float angle = step * static_cast<float>(i) + radius * 5;
        const glm::vec2 out = heading(angle);
        const glm::vec3 shade = varied(plazaColour(ring), 0.1F, random_);
        layStone(out * radius, {out.y, -out.x},
                 glm::vec2(radius * step, kWidth) / 2.0F - random_.between(0.012F, 0.025F), shade);
      }
    }
  }

  void paveLanes() {
    for (int i = 0; i < 48 * 48; ++i) {
      const int row = i / 48;
      const glm::vec2 jitter = heading(random_.between(0.0F, 6.28F)) * 0.03F;
      const glm::vec2 place =
          (glm::vec2(i % 48, row) + glm::vec2(row % 2 == 0 ? 0.5F : 0, 0) - 24.0F) * glm::vec2(0.4F, 0.37F) +
          jitter;
      if (layout_.toPaving(place) > -0.06F || glm::length(place) < kPlazaRadius + 0.13F) continue;
      const glm::vec2 along = heading(random_.between(1.1F, 2.05F));
      const glm::vec2 halfSize{random_.between(0.15F, 0.2F), random_.between(0.15F, 0.185F)};
      layStone(place + glm::vec2(0.015F, 0.035F), along, halfSize, rgb(0x60604c));
      layStone(place, along, halfSize, varied(rgb(0xd4ccb8), 0.1F, random_));
    }
  }

  // The camera sees the ground at a slant, so a dab that is long in z looks round or upright.
  void dab(glm::vec2 place, glm::vec2 halfSize, const glm::vec3& colour) {
    stamp(place, halfSize.y, [&](glm::vec2 offset) {
      return glm::vec4(colour, std::min(2.2F * (1 - glm::length(offset / halfSize)), 1.0F));
    });
  }

  // A blade that stands on a place, for the camera at rest. It leans so far in x for each metre of z.
  void strokeBlade(glm::vec2 root, float lean, const glm::vec3& colour) {
    const float length = random_.between(0.22F, 0.4F) * (1 - 0.4F * std::abs(lean));
    stamp(root - glm::vec2(0, length / 2), length / 2, [&](glm::vec2 offset) {
      const float up = 0.5F - offset.y / length;
      const float inside = 0.034F * (1 - up) - std::abs(offset.x - lean * length * (0.3F + 0.5F * up * up));
      return glm::vec4(colour, std::min(inside * 70 + 0.3F, std::min(4 * up, 1.0F)));
    });
  }

  void sowDrifts() {
    for (const Drift& drift : kDrifts) {
      for (int i = 0; i < 170; ++i) {
        const glm::vec2 place = drift.anywhere(random_);
        if (!isMeadow(layout_, place)) continue;
        const glm::vec3 green = varied(rgb(0x34804c), 0.15F, random_);
        for (const float lean : {-0.5F, 0.1F, 0.5F}) strokeBlade(place, lean, green);
      }
    }
  }

  void strewPetals() {
    const auto tree = std::ranges::find(layout_.trees, Tree::Kind::blossom, &Tree::kind);
    for (int i = 0; i < 50; ++i) {
      const float distance = 1.7F * random_.between(0.1F, 1.0F);
      const glm::vec2 place = tree->place + heading(random_.between(0.0F, 6.28F)) * distance;
      dab(place, {0.04F, 0.06F}, varied(rgb(0xf8c4d8), 0.05F, random_));
    }
  }

  // They never walk, so it can be painted.
  void shadeUnderSheep() {
    for (const Sheep& sheep : layout_.flock) {
      stamp(sheep.place, sheep.size, [&](glm::vec2 offset) {
        return glm::vec4(rgb(0x284838),
                         0.7F * glm::smoothstep(0.6F, 0.15F, glm::length(offset) / sheep.size));
      });
    }
  }

  // The lawn's triangles are too large for the lamps' own light to show as pools below `high`.
  void poolLamplight() {
    constexpr float kReach = 1.7F;  // metres
    for (const glm::vec2& lamp : layout_.lamps) {
      stamp(lamp, kReach, [&](glm::vec2 offset) {
        const float nearness = std::max(1 - glm::length(offset) / kReach, 0.0F);
        return glm::vec4(rgb(0xffe070), 0.6F * nearness * nearness);
      });
    }
  }

  const Layout& layout_;
  Random random_;
  std::vector<Terrain> terrain_;
  gfx::Image image_{kGroundSize, std::vector<glm::u8vec4>(kGroundSize.x* kGroundSize.y, glm::u8vec4(0))};
};

}  // namespace

gfx::Image paintGround(const Layout& layout) { return GroundPainter(layout).paint(); }

glm::vec3 lawnColour(glm::vec2 place) {
  const auto patches = static_cast<float>(fractalNoise(glm::dvec3(onGround(place)) * 0.45, 4, 2));
  // It is paler toward the plaza, which draws the eye there.
  const float sunny =
      0.6F * glm::smoothstep(-0.6F, 0.6F, patches) + 0.4F * glm::smoothstep(8.5F, 3.5F, glm::length(place));
  return glm::mix(rgb(0x54a854), rgb(0x98c858), sunny);
}

}  // namespace tinyworlds::village
