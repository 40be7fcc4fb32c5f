#include <algorithm>
#include <array>

#include "gfx/plant_cards.h"
#include "scenes/kit/pieces.h"
#include "scenes/planet/view/shapes/prop_models.h"

namespace tinyworlds::planet {
namespace {

using gfx::rgb;
using Polygon = std::vector<glm::vec3>;

// What lies behind a plane (Sutherland-Hodgman clipping). The plane's w is minus its distance from the
// origin.
Polygon clipped(const Polygon& polygon, const glm::vec4& plane) {
  Polygon kept;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const glm::vec3& from = polygon[i];
    const glm::vec3& to = polygon[(i + 1) % polygon.size()];
    const float start = glm::dot(plane, glm::vec4(from, 1));
    const float end = glm::dot(plane, glm::vec4(to, 1));
    if (start <= 0) kept.push_back(from);
    if ((start <= 0) != (end <= 0)) kept.push_back(glm::mix(from, to, start / (start - end)));
  }
  return kept;
}

// A flat face. A fine one has a worn, paler edge, whose normals turn toward the next face.
void addStoneFace(gfx::MeshData& stone, const Polygon& corners, const glm::vec3& normal,
                  const glm::vec3& colour, Detail detail) {
  constexpr glm::vec3 kMoss = rgb(0x6c9c48);
  glm::vec3 middle(0);
  for (const glm::vec3& corner : corners) middle += corner / static_cast<float>(corners.size());
  const auto count = static_cast<int>(corners.size());
  const int rings = detail == Detail::fine ? 1 : 0;
  const auto first = static_cast<std::uint32_t>(stone.vertices.size());
  stone.add(kit::sheet(count, rings, [&](int column, int ring) {
    const glm::vec3& corner = corners[column % count];
    const bool edge = ring < rings;
    const glm::vec3 point = ring == 1 ? corner + glm::normalize(middle - corner) *
                                                     std::min(0.16F, 0.5F * glm::distance(middle, corner))
                                      : corner;
    const glm::vec3 lit = colour * (edge ? 1.04F : 0.96F) * (0.9F + 0.14F * point.y);
    return gfx::Vertex{.position = point,
                       .normal = glm::normalize(normal + corner * (edge ? 1.2F : 0.2F)),
                       .colour = gfx::packColour(glm::mix(lit, kMoss, glm::smoothstep(0.0F, -0.5F, point.y))),
                       .glow = 0.16F,
                       .grain = gfx::Grain::stone};
  }));
  const std::uint32_t inner = first + rings * (count + 1);
  for (std::uint32_t i = 2; i < corners.size(); ++i)
    stone.indices.insert(stone.indices.end(), {inner, inner + i - 1, inner + i});
}

// A convex block, cut by planes that lie along a golden-angle spiral. The first one is its level top.
gfx::MeshData chiselledStone(int cuts, Detail detail, Random& random) {
  std::vector<glm::vec4> planes{{0, 1, 0, -0.72F}};
  for (int cut = 0; cut < cuts; ++cut) {
    const float rise = 0.78F - 1.05F * kit::fraction(cut, cuts - 1);
    const float bearing = 2.4F * static_cast<float>(cut) + random.between(-0.3F, 0.3F);
    const glm::vec3 normal = kit::outward(bearing) * std::sqrt(1 - rise * rise) + glm::vec3(0, rise, 0);
    planes.emplace_back(normal, -random.between(0.7F, 0.86F));
  }
  gfx::MeshData stone;
  for (const glm::vec4& plane : planes) {
    const glm::vec3 normal(plane);
    const glm::vec3 side = 3.0F * glm::normalize(glm::cross(normal, {0.3F, 0.1F, 1}));
    const glm::vec3 middle = normal * -plane.w;
    Polygon face{middle + side, middle + glm::cross(normal, side), middle - side,
                 middle - glm::cross(normal, side)};
    for (const glm::vec4& other : planes) {
      if (&other != &plane) face = clipped(face, other);
    }
    face = clipped(face, {0, -1, 0, -0.55F});  // deeper, it is under the ground
    const glm::vec3 colour = kit::varied(rgb(0xb4b8b8), 0.05F, random);
    if (face.size() >= 3) addStoneFace(stone, face, normal, colour, detail);
  }
  return stone;
}

}  // namespace

// An outcrop of three stones, which step down to one side.
gfx::MeshData rockShape(int variant, Detail detail) {
  // x, z and radius
  constexpr std::array<glm::vec3, 3> kStones{{{0, 0, 0.34F}, {0.27F, 0.13F, 0.19F}, {0.04F, 0.33F, 0.12F}}};
  Random random(variant);
  gfx::MeshData rock;
  for (int i = 0; i < byDetail(detail, 3, 2, 1); ++i) {
    const glm::vec3& stone = kStones[i];
    rock.add(chiselledStone(i == 0 ? 15 : 9, detail, random),
             kit::standAt({stone.x, 0.2F * stone.z, stone.y}, static_cast<float>(variant + i), stone.z));
  }
  // Ivy creeps up round its foot.
  for (int i = 0; i < byDetail(detail, 4, 0, 0); ++i) {
    const glm::vec3 way = kit::outward(2.4F * static_cast<float>(i) + 1);
    const float height = i % 3 == 0 ? 0.17F : 0.07F;
    const glm::vec3 green = kit::varied(rgb(0x489858), 0.12F, random);
    gfx::addPlantCard(rock,
                      {way * (0.36F - 0.45F * height) + glm::vec3(0, height, 0),
                       glm::normalize(way + glm::vec3(0, 0.8F, 0)),
                       {},
                       gfx::packColour(green)},
                      gfx::Card::leaves, glm::vec2(0.12F), kit::kTurn / 2);
  }
  return rock;
}

}  // namespace tinyworlds::planet
