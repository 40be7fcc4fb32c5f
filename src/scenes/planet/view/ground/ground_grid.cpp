#include "scenes/planet/view/ground/ground_grid.h"

#include <algorithm>

#include "gfx/mesh_builder.h"
#include "scenes/planet/view/ground/cube_sphere.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::rgb;

// Above the sea.
constexpr float kBeachTop = 0.16F;
constexpr float kRockLine = 1.1F;
constexpr float kSnowLine = 2.0F;

constexpr float kTroddenHalfWidth = 0.4F;

void paintGround(GroundPoint& point, const Geography& geography) {
  const glm::vec3 up = glm::normalize(point.position);
  const auto noise = [&](double scale, std::uint32_t stream) {
    return static_cast<float>(valueNoise(glm::dvec3(up) * scale + 30.0, geography.seed() + stream));
  };
  point.bare = rgb(0xfbe9bc);
  point.cover = rgb(0x94ca5a);
  point.covered = (point.altitude - kBeachTop) * 5;
  if (point.altitude < 0) return;

  const float fine = noise(17, 31);
  const float lush = 0.45F + 0.55F * noise(4.5, 32) + 0.22F * fine;
  point.cover = lush < 0.5F ? glm::mix(rgb(0xaed65e), rgb(0x7cc256), std::max(lush * 2, 0.0F))
                            : glm::mix(rgb(0x7cc256), rgb(0x50ae6a), std::min(lush * 2 - 1, 1.0F));

  const float fromPath =
      static_cast<float>(std::abs(geography.pathOffset(up))) - kTroddenHalfWidth + 0.05F * fine;
  const float fromTrodden = std::min(fromPath, beyondTurntables(geography, up) - 0.2F);
  point.bare = glm::mix(point.bare, rgb(0xeac794), glm::smoothstep(0.15F, 0.23F, point.altitude));
  point.covered = std::min(point.covered, fromTrodden);

  const float height = point.altitude + 0.27F * fine;
  const float pastMidRock = height - (kRockLine + kSnowLine) / 2;
  if (fromTrodden > 0.4F) {
    const glm::vec3 rock = glm::mix(rgb(0xd2bfb8), rgb(0xaaa4c8), 0.45F + 0.6F * pastMidRock);
    point.bare = glm::mix(point.bare, rock, glm::smoothstep(0.5F, 0.8F, height));
    point.covered = std::min(point.covered, (std::abs(pastMidRock) - (kSnowLine - kRockLine) / 2) * 1.2F);
    if (pastMidRock > -0.15F)
      point.cover = glm::mix(rgb(0xffffff), rgb(0xecf2ff), glm::smoothstep(0.0F, 0.8F, fine));
    // Crags, in the shading only.
    const float rugged = glm::smoothstep(0.9F, 1.4F, height);
    if (rugged > 0)
      point.normal = glm::normalize(point.normal +
                                    0.22F * rugged * glm::vec3(noise(24, 33), noise(24, 34), noise(24, 35)));
  }
}

}  // namespace

float beyondTurntables(const Geography& geography, const glm::vec3& up) {
  double nearest = 99;
  for (const TurntableSite& site : geography.turntables()) {
    nearest = std::min(nearest, glm::distance(glm::dvec3(up), site.axis) * site.deck - site.radius);
  }
  return static_cast<float>(nearest);
}

GroundGrid::GroundGrid(const Geography& geography) : points_(index(kCubeFaces, {0, 0})) {
  for (int face = 0; face < kCubeFaces; ++face) {
    sampleFace(geography, face);
    for (int y = 0; y < kCells; y += kPatchCells) {
      for (int x = 0; x < kCells; x += kPatchCells) addPatch(face, {x, y});
    }
  }
  for (const GroundPatch& patch : patches_) lightLamps(geography, patch);
}

void GroundGrid::sampleFace(const Geography& geography, int face) {
  constexpr int kRow = kCells + 3;  // one more all round, for the normals at the edges
  std::vector<glm::vec4> samples;   // position and altitude
  for (int i = 0; i < kRow * kRow; ++i) {
    const glm::vec3 up = faceToSphere(face, (glm::vec2(i % kRow, i / kRow) - 1.0F) / float{kCells});
    const double land = geography.land(up);
    samples.emplace_back(up * static_cast<float>(std::max(land, geography.sea())), land - geography.sea());
  }
  for (int y = 0; y <= kCells; ++y) {
    for (int x = 0; x <= kCells; ++x) {
      const glm::vec4* sample = &samples[(y + 1) * kRow + x + 1];
      GroundPoint& point = points_[index(face, {x, y})];
      point.position = *sample;
      point.altitude = sample->w;
      point.normal = glm::normalize(
          glm::cross(glm::vec3(sample[1] - sample[-1]), glm::vec3(sample[kRow] - sample[-kRow])));
      if (geography.terrain() == Terrain::hills) {
        paintGround(point, geography);
      } else {
        point.cover = point.bare = glm::vec3(1);
      }
    }
  }
}

void GroundGrid::addPatch(int face, glm::ivec2 corner) {
  GroundPatch patch{face, corner, points_[index(face, corner + kPatchCells / 2)].position};
  for (int y = 0; y <= kPatchCells; ++y) {
    for (int x = 0; x <= kPatchCells; ++x) {
      const glm::vec3& position = points_[index(face, corner + glm::ivec2(x, y))].position;
      patch.size = std::max(patch.size, glm::distance(position, patch.centre));
      patch.spread =
          std::max(patch.spread, glm::distance(glm::normalize(position), glm::normalize(patch.centre)));
      patch.top = std::max(patch.top, glm::length(position));
    }
  }
  patches_.push_back(patch);
}

void GroundGrid::lightLamps(const Geography& geography, const GroundPatch& patch) {
  for (const Prop& prop : geography.props()) {
    if (prop.kind != PropKind::lantern && prop.kind != PropKind::cottage) continue;
    const glm::vec3 lamp = prop.foot() + prop.facing * (prop.radius + 0.2);
    constexpr float kReach = 1.7F;
    if (glm::distance(lamp, patch.centre) > patch.size + kReach) continue;
    for (int y = 0; y <= kPatchCells; ++y) {
      for (int x = 0; x <= kPatchCells; ++x) {
        GroundPoint& point = points_[index(patch.face, patch.corner + glm::ivec2(x, y))];
        const float close = 1 - glm::smoothstep(0.0F, kReach, glm::distance(point.position, lamp));
        point.lamplight = std::max(point.lamplight, close * close);
      }
    }
  }
}

GroundPoint GroundGrid::between(int face, glm::vec2 cell) const {
  const glm::ivec2 low = glm::clamp(glm::ivec2(cell), 0, kCells - 1);
  const glm::vec2 part = cell - glm::vec2(low);
  const GroundPoint* below = &points_[index(face, low)];
  const GroundPoint* above = below + kCells + 1;
  const auto blend = [&](auto field) {
    return glm::mix(glm::mix(below[0].*field, below[1].*field, part.x),
                    glm::mix(above[0].*field, above[1].*field, part.x), part.y);
  };
  return {blend(&GroundPoint::position), blend(&GroundPoint::normal),  blend(&GroundPoint::cover),
          blend(&GroundPoint::bare),     blend(&GroundPoint::covered), blend(&GroundPoint::altitude),
          blend(&GroundPoint::lamplight)};
}

}  // namespace tinyworlds::planet
