#include "scenes/planet/view/ground/ground_atlas.h"

#include <algorithm>

#include "scenes/planet/view/daylight.h"
#include "scenes/planet/view/ground/cube_sphere.h"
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

std::vector<std::uint8_t> finePattern(int side) {
  std::vector<std::uint8_t> pattern;
  for (int i = 0; i < side * side; ++i) {
    const glm::vec2 point = glm::vec2(i % side, i / side) / static_cast<float>(side);
    pattern.push_back(
        static_cast<std::uint8_t>(153 * repeatingNoise(point, 15, 1) + 102 * repeatingNoise(point, 25, 2)));
  }
  return pattern;
}

}  // namespace

GroundAtlas::GroundAtlas(const Geography& geography, const PropModels& models, int faceTexels)
    : faceTexels_(faceTexels), texels_(static_cast<std::size_t>(size().x) * size().y) {
  const std::vector<std::uint8_t> pattern = finePattern(faceTexels / kPatternsPerFace);
  for (int face = 0; face < kCubeFaces; ++face) {
    bakeFace(face, geography, models, pattern);
    addBroadNoise(face);
  }
}

// Its contours are the ripples on the sea, so it must not break at a face's edge as the fine pattern does.
// It is sampled in space at every few texels, and blended between.
void GroundAtlas::addBroadNoise(int face) {
  constexpr int kNodes = 128;
  const int step = faceTexels_ / kNodes;
  std::vector<float> nodes;
  for (int i = 0; i < (kNodes + 1) * (kNodes + 1); ++i) {
    const glm::vec2 texel = glm::vec2(i % (kNodes + 1), i / (kNodes + 1)) * static_cast<float>(step) + 0.5F;
    const glm::dvec3 up =
        faceToSphere(face, (texel - kAtlasMargin) / (static_cast<float>(faceTexels_) - 2 * kAtlasMargin));
    nodes.push_back(static_cast<float>(127.5 + 127 * valueNoise(up * 21.0 + 50.0, 3)));
  }
  for (int y = 0; y < faceTexels_; ++y) {
    glm::u8vec4* texel = &texels_[(corner(face).y + y) * size().x + corner(face).x];
    const float* below = &nodes[y / step * (kNodes + 1)];
    const float rise = static_cast<float>(y % step) / static_cast<float>(step);
    for (int x = 0; x < kNodes; ++x) {
      const float left = glm::mix(below[x], below[x + kNodes + 1], rise);
      const float slope =
          (glm::mix(below[x + 1], below[x + kNodes + 2], rise) - left) / static_cast<float>(step);
      for (int i = 0; i < step; ++i)
        (texel++)->a = static_cast<std::uint8_t>(left + slope * static_cast<float>(i));
    }
  }
}

void GroundAtlas::bakeFace(int face, const Geography& geography, const PropModels& models,
                           std::span<const std::uint8_t> pattern) {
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
    const std::uint8_t* fine = &pattern[y % side * side];
    for (int x = 0; x < faceTexels_; x += side) {
      for (int i = 0; i < side; ++i) row[x + i].b = fine[i];
    }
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

  const glm::mat4 transform = propTransform(prop);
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
