#include "gfx/occlusion_culler.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/gtc/matrix_access.hpp>

#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

void OcclusionCuller::begin(const glm::mat4& viewProjection, const glm::vec3& eye) {
  eye_ = eye;
  const glm::vec3 half(glm::vec2(kSize - 1) / 2.0F, 1);
  toCells_ = place(half, half) * viewProjection;
  for (int axis = 0; axis < 2; ++axis)
    focalLength_[axis] = half[axis] * glm::length(glm::vec3(glm::row(viewProjection, axis)));
  nearness_.assign(std::size_t{kSize.x} * kSize.y, 0);
  nearest_ = 0.01F;  // with no occluder, as if one were 100 m away
  ++revision_;
}

float OcclusionCuller::leeway() const {
  constexpr float kLeeway = 0.012F;  // of the depth of the nearest occluder
  return kLeeway / nearest_;
}

bool OcclusionCuller::servesFor(const glm::vec3& eye) const {
  return revision_ > 0 && glm::distance(eye, eye_) < leeway();
}

inline glm::vec3 OcclusionCuller::project(const glm::vec3& point) const {
  constexpr float kNearest = 1;  // metres; anything nearer might be cut by the near plane
  const glm::vec4 clip = toCells_ * glm::vec4(point, 1);
  const float nearness = clip.w > kNearest ? 1 / clip.w : -1;
  return {clip.x * nearness, clip.y * nearness, nearness};
}

// Each row of cells is filled between the edges' crossings (scanline rasterisation).
void OcclusionCuller::addOccluder(const Triangle& triangle) {
  glm::vec3 a = project(triangle[0]);
  glm::vec3 b = project(triangle[1]);
  glm::vec3 c = project(triangle[2]);
  const glm::vec3 normal = glm::cross(b - a, c - a);
  if (std::min({a.z, b.z, c.z}) < 0 || normal.z < 0.01F) return;
  nearest_ = std::max({nearest_, a.z, b.z, c.z});
  const glm::vec2 slope = -glm::vec2(normal) / normal.z;  // of the nearness
  // From the bottom up.
  if (a.y > b.y) std::swap(a, b);
  if (b.y > c.y) std::swap(b, c);
  if (a.y > b.y) std::swap(a, b);
  const auto firstFrom = [](float at, int end) {  // the ceiling, kept between 0 and the end
    return end - static_cast<int>(static_cast<float>(end) - std::clamp(at, 0.0F, static_cast<float>(end)));
  };
  const auto run = [](const glm::vec3& from, const glm::vec3& to) {
    return (to.x - from.x) / std::max(to.y - from.y, 1e-6F);
  };
  const glm::vec3 runs(run(a, c), run(a, b), run(b, c));
  for (int row = firstFrom(a.y, kSize.y), endRow = firstFrom(c.y, kSize.y); row < endRow; ++row) {
    const auto y = static_cast<float>(row);
    const float one = a.x + runs.x * (y - a.y);
    const float other = b.x + (y < b.y ? runs.y : runs.z) * (y - b.y);
    const float start = a.z + slope.y * (y - a.y) - slope.x * a.x;
    const int end = firstFrom(std::max(one, other), kSize.x);
    for (int x = firstFrom(std::min(one, other), kSize.x); x < end; ++x) {
      float& cell = nearness_[row * kSize.x + x];
      cell = std::max(cell, start + slope.x * static_cast<float>(x));
    }
  }
}

// Its nearest corner must be behind every cell in and around its bounding rectangle.
bool OcclusionCuller::hides(const Triangle& triangle, float padding) const {
  constexpr float kSway = 0.03F;  // metres
  const glm::vec3 a = project(triangle[0]);
  const glm::vec3 b = project(triangle[1]);
  const glm::vec3 c = project(triangle[2]);
  const glm::vec3 low = glm::min(a, glm::min(b, c));
  const glm::vec3 high = glm::max(a, glm::max(b, c));
  const auto isInPicture = [&](glm::vec2 margin) {
    return low.x >= margin.x && low.y >= margin.y && high.x + margin.x < static_cast<float>(kSize.x - 1) &&
           high.y + margin.y < static_cast<float>(kSize.y - 1);
  };
  if (low.z < 0 || !isInPicture({0, 0})) return false;
  // The further it lies behind its occluder, the more it shifts against that when the eye moves.
  const float gap = nearness_[static_cast<int>(low.y) * kSize.x + static_cast<int>(low.x)] - low.z;
  const glm::vec2 margin = focalLength_ * (leeway() * gap + (kSway + padding) * high.z);  // cells
  if (gap < 0 || !isInPicture(margin)) return false;

  const float nearness = high.z * (1 + 2 * (kSway + padding) * high.z);
  const glm::ivec2 first(glm::vec2(low) - margin);
  const glm::ivec2 last(glm::vec2(high) + margin + 1.0F);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (nearness_[y * kSize.x + x] <= nearness) return false;
    }
  }
  return true;
}

}  // namespace tinyworlds::gfx
