#include "scenes/planet/ground_atlas.h"

#include <algorithm>

#include "scenes/planet/cube_sphere.h"
#include "scenes/planet/daylight.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

constexpr float kAtlasMargin = 6;  // texels round each face, so that blurring and filtering leave no seam
constexpr float kFaceWidth = 16;   // in world units, about
constexpr int kPatternsPerFace = 4;

// Noise that repeats after one unit, with so many cells in it. Its lattice is askew, to hide the grid.
float repeatingNoise(glm::vec2 point, int cells, std::uint32_t seed) {
  const glm::vec2 lattice =
      glm::vec2(2 * point.x + point.y, 2 * point.y - point.x + 1) * static_cast<float>(cells);
  const glm::ivec2 low(lattice);
  const glm::vec2 part = glm::smoothstep(0.0F, 1.0F, lattice - glm::vec2(low));
  const auto at = [&](int x, int y) {
    const glm::ivec2 node = low + glm::ivec2(x, y);
    const int period = 5 * cells;  // turning the lattice back multiplies it by five
    const int key = (2 * node.x - node.y + 4 * period) % period * 4096 + (node.x + 2 * node.y) % period;
    return static_cast<float>(unitInterval(hash(key, seed)));
  };
  return glm::mix(glm::mix(at(0, 0), at(1, 0), part.x), glm::mix(at(0, 1), at(1, 1), part.x), part.y);
}

std::vector<glm::u8vec4> groundPattern(int side) {
  std::vector<glm::u8vec4> pattern;
  for (int i = 0; i < side * side; ++i) {
    const glm::vec2 point = glm::vec2(i % side, i / side) / static_cast<float>(side);
    const float fine = 0.6F * repeatingNoise(point, 15, 1) + 0.4F * repeatingNoise(point, 25, 2);
    const float broad = 0.7F * repeatingNoise(point, 4, 3) + 0.3F * repeatingNoise(point, 7, 4);
    pattern.emplace_back(0, 0, fine * 255, broad * 255);
  }
  return pattern;
}

}  // namespace

GroundAtlas::GroundAtlas(const Geography& geography, const PropModels& models, int faceTexels)
    : faceTexels_(faceTexels), texels_(static_cast<std::size_t>(size().x) * size().y) {
  const std::vector<glm::u8vec4> pattern = groundPattern(faceTexels / kPatternsPerFace);
  for (int face = 0; face < kCubeFaces; ++face) bakeFace(face, geography, models, pattern);
}

void GroundAtlas::bakeFace(int face, const Geography& geography, const PropModels& models,
                           std::span<const glm::u8vec4> pattern) {
  gfx::ShadeMask shadow{glm::ivec2(faceTexels_)};
  gfx::ShadeMask contact{glm::ivec2(faceTexels_)};
  const float texelsPerUnit = static_cast<float>(faceTexels_) / kFaceWidth;
  for (const Prop& prop : geography.props()) {
    const glm::vec3 local = glm::vec3(prop.up) * faceAxes(face);
    if (local.z < 0.55F * std::max(std::abs(local.x), std::abs(local.y))) continue;
    const glm::vec2 foot = texelOnFace(sphereToFace(face, prop.up));
    const float crown = static_cast<float>(prop.crownRadius) * texelsPerUnit;
    if (prop.solid()) {
      castShadow(shadow, face, prop, models.shadowShape(prop), geography);
      contact.fillDisc(foot, static_cast<float>(prop.radius * 1.25 + 0.25) * texelsPerUnit, 0.9F, 0.7F);
    }
    contact.fillDisc(foot, crown * 1.4F, 0.45F, 1);
  }
  shadow.blur(1);

  const int side = faceTexels_ / kPatternsPerFace;
  for (int y = 0; y < faceTexels_; ++y) {
    glm::u8vec4* row = &texels_[(corner(face).y + y) * size().x + corner(face).x];
    for (int x = 0; x < faceTexels_; x += side) std::copy_n(&pattern[y % side * side], side, row + x);
    for (int x = 0; x < faceTexels_; ++x) {
      row[x].r = static_cast<std::uint8_t>(255.4F - 255 * shadow.at(x, y));
      row[x].g = static_cast<std::uint8_t>(255.4F - 255 * contact.at(x, y));
    }
  }
}

// Slides each vertex down the light to the ground, which is taken as a plane under the shadow's middle.
void GroundAtlas::castShadow(gfx::ShadeMask& mask, int face, const Prop& prop, const gfx::MeshData& shape,
                             const Geography& geography) const {
  const glm::vec3 up = prop.up;
  const glm::vec3 foot = prop.foot();
  const glm::vec3 slant = lightDirection(up) / glm::dot(lightDirection(up), up);
  const auto height = static_cast<float>(prop.height);
  const glm::vec3 middle = glm::normalize(foot + (up - slant) * (0.6F * height));
  const float fall = glm::dot(foot - middle * static_cast<float>(geography.surface(middle)), up);
  const float stretch = std::clamp(1 + fall / (0.6F * height), 0.5F, 1.5F);

  const glm::mat4 transform = propTransform(prop, up);
  std::vector<glm::vec2> texels;
  texels.reserve(shape.vertices.size());
  for (const gfx::Vertex& vertex : shape.vertices) {
    const glm::vec3 point = transform * glm::vec4(vertex.position, 1);
    const float above = std::max(glm::dot(point - foot, up), 0.0F);
    texels.push_back(texelOnFace(sphereToFace(face, point - slant * (above * stretch))));
  }
  for (std::size_t i = 0; i < shape.indices.size(); i += 3) {
    const glm::vec2 a = texels[shape.indices[i]];
    const glm::vec2 b = texels[shape.indices[i + 1]];
    const glm::vec2 c = texels[shape.indices[i + 2]];
    const bool facesLight = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
    if (facesLight) mask.fillTriangle(a, b, c);
  }
}

gfx::Texture GroundAtlas::upload() const { return gfx::makeTexture(size(), gfx::kRgba8, texels_.data()); }

glm::vec2 GroundAtlas::texelOnFace(const glm::vec2& point) const {
  return point * (static_cast<float>(faceTexels_) - 2 * kAtlasMargin) + kAtlasMargin;
}

glm::vec2 GroundAtlas::uv(int face, const glm::vec2& point) const {
  return (glm::vec2(corner(face)) + texelOnFace(point)) / glm::vec2(size());
}

glm::vec2 GroundAtlas::lightAt(int face, const glm::vec2& point) const {
  const glm::ivec2 texel = corner(face) + glm::clamp(glm::ivec2(texelOnFace(point)), 0, faceTexels_ - 1);
  return glm::vec2(texels_[texel.y * size().x + texel.x]) / 255.0F;
}

glm::vec2 GroundAtlas::lightAt(const glm::vec3& up) const {
  const int face = faceUnder(up);
  return lightAt(face, sphereToFace(face, up));
}

}  // namespace tinyworlds::planet
