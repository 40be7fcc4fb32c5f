#include "scenes/village/view/light_bake.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "scenes/village/world/layout.h"

namespace tinyworlds::village {
namespace {

constexpr float kBakedSpan = 26;  // metres across each mask
constexpr int kSkyDirections = 9;

glm::vec2 texelOf(const gfx::ShadeMask& mask, glm::vec2 place) {
  return (place * (1 / kBakedSpan) + 0.5F) * glm::vec2(mask.size());
}

// Marks where the caster comes near the ground.
void addFootprint(gfx::ShadeMask& mask, const gfx::MeshData& caster) {
  for (const gfx::Vertex& vertex : caster.vertices) {
    if (vertex.position.y < 0.06F && vertex.sway <= 0)
      mask.fillDisc(texelOf(mask, flat(vertex.position)), 2, 0.5F, 0.5F);
  }
}

// The corners of the triangles that are tall enough to cast a shadow, and have at least this area.
std::vector<glm::vec3> castingCorners(const gfx::MeshData& caster, float leastArea) {
  std::vector<glm::vec3> corners;
  corners.reserve(caster.indices.size());
  for (std::size_t i = 0; i < caster.indices.size(); i += 3) {
    const glm::vec3& a = caster.vertices[caster.indices[i]].position;
    const glm::vec3& b = caster.vertices[caster.indices[i + 1]].position;
    const glm::vec3& c = caster.vertices[caster.indices[i + 2]].position;
    if (std::max({a.y, b.y, c.y}) > 0.13F && glm::length(glm::cross(b - a, c - a)) >= 2 * leastArea)
      corners.insert(corners.end(), {a, b, c});
  }
  return corners;
}

}  // namespace

LightBake::HeightMap::HeightMap(const glm::vec3& direction, int side)
    : toLight(direction), lean(flat(direction) / direction.y), heights(glm::ivec2(side)) {}

glm::vec2 LightBake::HeightMap::texel(const glm::vec3& point) const {
  return texelOf(heights, flat(point) - lean * point.y);
}

// A triangle counts as no higher than its lowest corner, so it never shades itself.
// One that faces away from the light lies behind another that does not.
void LightBake::HeightMap::add(std::span<const glm::vec3> corners) {
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    const std::span<const glm::vec3> face = corners.subspan(i, 3);
    if (glm::dot(glm::cross(face[1] - face[0], face[2] - face[0]), toLight) <= 0) continue;
    const float height = std::min({face[0].y, face[1].y, face[2].y});
    heights.fillTriangle(texel(face[0]), texel(face[1]), texel(face[2]), std::max(height, 0.02F));
  }
}

float LightBake::HeightMap::light(const glm::vec3& point, float softness) const {
  const glm::ivec2 at = glm::clamp(glm::ivec2(texel(point)), glm::ivec2(0), heights.size() - 1);
  return std::clamp(1 - (heights.at(at.x, at.y) - point.y) / softness, 0.0F, 1.0F);
}

LightBake::LightBake(std::initializer_list<const gfx::MeshData*> casters)
    : sun_(kToSun, 1024), groundShadow_(sun_.heights.size()), groundShade_({256, 256}) {
  for (int i = 0; i < kSkyDirections; ++i) {
    const float up = 0.5F + 0.5F * (static_cast<float>(i) + 0.5F) / kSkyDirections;
    sky_.emplace_back(onGround(heading(static_cast<float>(i) * 2.4F) * std::sqrt(1 - up * up), up),
                      groundShade_.size().x);
  }
  for (const gfx::MeshData* caster : casters) {
    sun_.add(castingCorners(*caster, 0));
    const std::vector<glm::vec3> large = castingCorners(*caster, 0.024F);
    for (HeightMap& map : sky_) map.add(large);
    addFootprint(groundShade_, *caster);
  }
  std::ranges::transform(sun_.heights.values(), groundShadow_.values().begin(),
                         [](float height) { return height > 0 ? 1.0F : 0.0F; });
  groundShadow_.blur(1, 1);
  const std::span<float> shade = groundShade_.values();
  for (const HeightMap& map : sky_) {
    for (std::size_t i = 0; i < shade.size(); ++i)
      shade[i] += map.heights.values()[i] > 0 ? 0.8F / kSkyDirections : 0;
  }
  groundShade_.blur(1);
}

void LightBake::apply(gfx::MeshData& mesh) const {
  constexpr glm::vec3 kEnclosed(0.8F, 0.71F, 0.66F);  // warm, for light that has bounced off wood and earth
  for (gfx::Vertex& vertex : mesh.vertices) {
    const glm::vec3 point = vertex.position + vertex.normal * 0.1F;
    float open = 0.1F;
    float total = 0.1F;
    for (const HeightMap& map : sky_) {
      const float facing = std::max(glm::dot(vertex.normal, map.toLight), 0.0F);
      if (facing > 0) open += facing * map.light(point, 0.35F);
      total += facing;
    }
    const glm::vec3 colour =
        glm::vec3(vertex.colour) / 255.0F * glm::mix(kEnclosed, glm::vec3(1), std::sqrt(open / total));
    vertex.colour = gfx::packColour(colour, sunAt(vertex.position + vertex.normal * 0.06F));
  }
}

float LightBake::sunAt(const glm::vec3& point) const {
  float sum = 0;
  for (const glm::vec2& offset :
       {glm::vec2(0.07F, 0.03F), {-0.03F, 0.07F}, {-0.07F, -0.03F}, {0.03F, -0.07F}}) {
    sum += sun_.light(point + onGround(offset, 0.04F), 0.15F);
  }
  return sum / 4;
}

void LightBake::alongGround(glm::vec2 first, float step, std::span<float> sun, std::span<float> sky) const {
  const auto lightLeftBy = [&](const gfx::ShadeMask& mask, std::span<float> light) {
    mask.sampleRow(texelOf(mask, first), step / kBakedSpan * static_cast<float>(mask.size().x), light);
    for (float& value : light) value = std::max(1 - value, 0.0F);
  };
  lightLeftBy(groundShadow_, sun);
  lightLeftBy(groundShade_, sky);
}

}  // namespace tinyworlds::village
