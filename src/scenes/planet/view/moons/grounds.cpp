#include "scenes/planet/view/moons/grounds.h"

#include <algorithm>
#include <cmath>

#include "scenes/kit/pieces.h"

namespace tinyworlds::planet::moons {
namespace {

using gfx::MeshData;
using gfx::rgb;
using gfx::Vertex;

// What a point of the ground looks like: `cover` is about the metres from the edge of the top coat.
struct Coat {
  glm::vec3 top;
  glm::vec3 bare;
  float cover;
  gfx::Grain grain = gfx::Grain::none;
};

float noiseAt(const glm::vec3& point, float scale, std::uint32_t seed) {
  return static_cast<float>(valueNoise(glm::dvec3(point * scale) + 40.0, seed));
}

// Turf, with a trodden path `fromPath` metres away.
Coat lawnCoat(const glm::vec3& point, float fromPath, std::uint32_t seed) {
  const float lush = 0.5F + 0.55F * noiseAt(point, 0.5F, seed) + 0.2F * noiseAt(point, 1.7F, seed + 1);
  const glm::vec3 turf = lush < 0.5F ? glm::mix(rgb(0xa4cc50), rgb(0x72b84a), std::max(lush * 2, 0.0F))
                                     : glm::mix(rgb(0x72b84a), rgb(0x44a05c), std::min(lush * 2 - 1, 1.0F));
  return {glm::mix(turf, rgb(0xb0c858), 0.45F * glm::smoothstep(0.45F, 0.0F, fromPath)),
          glm::mix(rgb(0xcfa674), rgb(0xe8c898), glm::smoothstep(0.05F, -0.3F, fromPath)), fromPath};
}

// The four coats of the moons take a point in the moon's own frame.
Coat ballCoat(const glm::vec3& point, std::uint32_t seed) {
  const float wind = 0.16F * std::sin(5 * std::atan2(point.y, point.z));
  return lawnCoat(point, std::abs(point.x - wind) - 0.36F + 0.06F * noiseAt(point, 2, seed), seed);
}

// Snow lies on the faces, and blue ice shows along the edges and in a track round the middle.
Coat cubeCoat(const glm::vec3& point, std::uint32_t seed) {
  const glm::vec3 size = glm::abs(point);
  const float second =
      size.x + size.y + size.z - std::max({size.x, size.y, size.z}) - std::min({size.x, size.y, size.z});
  const float drift = noiseAt(point, 1.3F, seed);
  const float onFace = 1.86F - second + 0.13F * drift;
  const float veins = std::abs(noiseAt(point, 1.6F, seed + 1));
  const glm::vec3 ice = glm::mix(rgb(0xa8ecfc), rgb(0x48a8e8), glm::smoothstep(0.0F, 0.3F, veins));
  return {glm::mix(rgb(0xd4e0fc), rgb(0xf4f6ff), 0.55F + 0.45F * drift), ice,
          std::min(onFace, size.z - 0.36F + 0.08F * drift)};
}

// Icing runs down from the top in drips.
Coat ringCoat(const glm::vec3& point, std::uint32_t seed) {
  const float round = std::atan2(point.z, point.x);
  const float drip =
      0.17F * std::sin(13 * round + 2 * std::sin(4 * round)) + 0.1F * noiseAt(point, 1.5F, seed);
  const glm::vec3 dough = glm::mix(rgb(0xf4cc88), rgb(0xcc8440), glm::smoothstep(0.35F, 1.05F, -point.y));
  return {glm::mix(rgb(0xf078a8), rgb(0xffa8c8), glm::smoothstep(-0.2F, 1.15F, point.y)), dough,
          1.4F * (point.y + 0.18F + drip)};
}

// Violet rock in strata, with craters, and moss in the hollows.
Coat asteroidCoat(const glm::vec3& point, std::uint32_t seed) {
  const float strata = 0.5F + 0.5F * std::sin(4.5F * point.y + 3 * noiseAt(point, 0.6F, seed));
  glm::vec3 rock = glm::mix(rgb(0x8470b4), rgb(0xb498cc), strata);
  const float moss = 0.9F * (noiseAt(point, 0.62F, seed + 2) + 0.3F * noiseAt(point, 1.9F, seed + 3) - 0.12F);
  return {glm::mix(rgb(0x60d8b8), rgb(0x28989c), glm::smoothstep(0.0F, 0.5F, moss)), rock, moss,
          moss < 0.05F ? gfx::Grain::stone : gfx::Grain::none};
}

float distanceToWay(glm::vec2 point, std::initializer_list<glm::vec2> corners) {
  float nearest = 99;
  for (const glm::vec2* from = corners.begin(); from + 1 != corners.end(); ++from) {
    const glm::vec2 leg = from[1] - *from;
    const float along = std::clamp(glm::dot(point - *from, leg) / glm::dot(leg, leg), 0.0F, 1.0F);
    nearest = std::min(nearest, glm::distance(point, *from + leg * along));
  }
  return nearest;
}

// Paths join the spring flower, the lift, the stairs and the ramp.
Coat gardenCoat(const glm::vec3& point, std::uint32_t seed) {
  const glm::vec2 place(point.x, point.z);
  const float fromPath =
      std::min(distanceToWay(place, {{-4.6, 3.2},
                                     {-3.9, 1.9},
                                     {-2.6, 1.2},
                                     {-0.5, 1.1},
                                     {1.4, 1.7},
                                     {3, 1.7},
                                     {4.4, 1},
                                     {5.2, 0.1},
                                     {6.5, 0}}),
               distanceToWay(place, {{-2.6, 1.2}, {-2.9, -0.6}, {-3.6, -2.1}, {-3.1, -3.1}, {-2, -3.1}}));
  return lawnCoat(point, fromPath - 0.42F + 0.08F * noiseAt(point, 1.6F, seed), seed);
}

// A sheet whose points are pointAt(u, v), for u and v from 0 to 1. `size` is about its metres each way.
template <typename PointAt, typename CoatAt>
MeshData coatedSheet(glm::vec2 size, float density, PointAt pointAt, CoatAt coatAt) {
  constexpr float kCellsPerMetre = 5;
  constexpr double kNudge = 0.002;
  const glm::ivec2 cells(glm::ceil(size * (kCellsPerMetre * std::max(density, 0.6F))));
  return kit::sheet(cells.x, cells.y, [&](int column, int row) {
    const double u = 1.0 * column / cells.x;
    const double v = 1.0 * row / cells.y;
    const glm::dvec3 across = pointAt(u + kNudge, v) - pointAt(u - kNudge, v);
    const glm::dvec3 along = pointAt(u, v + kNudge) - pointAt(u, v - kNudge);
    Vertex vertex{.position = pointAt(u, v),
                  .normal = glm::normalize(glm::cross(across, along)),
                  .uv = glm::vec2(u, v) * size};
    const Coat coat = coatAt(vertex.position);
    vertex.colour = gfx::packColour(coat.top);
    vertex.bareColour = gfx::packColour(coat.bare);
    vertex.cover = coat.cover;
    vertex.grain = coat.grain;
    return vertex;
  });
}

}  // namespace

MeshData groundOf(const Layout& layout, int station, float density, std::uint32_t seed) {
  const Shape& shape = layout.shapes[station];
  const glm::dvec3 half = shape.halfSize + shape.radius;
  if (station == kGarden) {
    const auto pointAt = [&](double u, double v) {
      return glm::dvec3(half.x * (2 * u - 1), 0, half.z * (1 - 2 * v));
    };
    return coatedSheet(2.0F * glm::vec2(half.x, half.z), density, pointAt,
                       [&](const glm::vec3& point) { return gardenCoat(point, seed); });
  }
  const auto coatAt = [&](const glm::vec3& point) {
    return std::array{ballCoat, cubeCoat, ringCoat, asteroidCoat}[station](shape.pose.toLocal(point), seed);
  };
  if (station == kRing) {
    const auto pointAt = [&](double u, double v) {
      const double round = glm::two_pi<double>() * u;
      const double tube = glm::two_pi<double>() * v;
      const double out = shape.halfSize.x + shape.radius * std::cos(tube);
      return shape.pose.toWorld(
          {out * std::sin(round), shape.radius * std::sin(tube), out * std::cos(round)});
    };
    return coatedSheet({24, 8}, density, pointAt, coatAt);
  }
  // The six faces of a box round it, each pressed onto the ground.
  MeshData ground;
  for (int face = 0; face < 6; ++face) {
    const int across = (face + 1) % 3;
    const int along = (face + 2) % 3;
    const auto pointAt = [&](double u, double v) {
      const double side = face < 3 ? 1 : -1;
      glm::dvec3 onBox(side);
      onBox[across] = side * (2 * u - 1);
      onBox[along] = 2 * v - 1;
      return layout.surfaceNear(station, shape.pose.toWorld(onBox * half)).point;
    };
    const float shrink = station == kCube ? 2.2F : 1.7F;
    ground.add(coatedSheet(shrink * glm::vec2(half[across], half[along]), density, pointAt, coatAt));
  }
  return ground;
}

// Rings of the garden's outline, each lower and smaller: a lip of turf, a band of earth, and rock in ledges.
MeshData gardenCrag(std::uint32_t seed) {
  constexpr int kAround = 56;
  constexpr std::array<glm::vec2, 11> kRings{{{0.03, -6.2},
                                              {0.2, -5.2},
                                              {0.42, -4.3},
                                              {0.5, -3.3},
                                              {0.72, -2.7},
                                              {0.78, -1.8},
                                              {0.95, -1.3},
                                              {0.99, -0.7},
                                              {0.99, -0.3},
                                              {1.012, -0.2},
                                              {1, 0}}};  // scale, y
  const std::array<glm::vec3, 11> colours{rgb(0x68609c), rgb(0x7c70a8), rgb(0x9884b0), rgb(0x8878a8),
                                          rgb(0xb49cac), rgb(0xa48ca0), rgb(0xc49c80), rgb(0xa87850),
                                          rgb(0x8c6040), rgb(0x58a048), rgb(0x74b84a)};
  return gfx::faceted(kit::sheet(kAround, kRings.size() - 1, [&](int column, int row) {
    const glm::vec3 out = kit::outward(kit::kTurn * kit::fraction(column % kAround, kAround));
    const float depth = glm::smoothstep(-0.2F, -2.0F, kRings[row].y);
    const glm::vec3 outline =
        glm::mix(out / std::max(std::abs(out.x), std::abs(out.z)), out * 1.15F, 0.7F * depth);
    glm::vec3 point = outline * glm::vec3(6, 0, 4.5) * kRings[row].x + glm::vec3(0, kRings[row].y, 0);
    point += (out * 0.55F + glm::vec3(0, 0.35F, 0)) * (depth * noiseAt(point, 1.1F, seed));
    if (row == 9) point.y += 0.09F * noiseAt(point, 2.5F, seed);
    return Vertex{.position = point, .colour = gfx::packColour(colours[row]), .grain = gfx::Grain::stone};
  }));
}

}  // namespace tinyworlds::planet::moons
