#include "scenes/comet/view/sketch.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace tinyworlds::comet {
namespace {

glm::u8vec4 toBytes(const glm::vec4& colour) { return {glm::clamp(colour, 0.0F, 1.0F) * 255.0F + 0.5F}; }

// Cuts a segment down to the part just round the view; false if there is none.
bool clipToView(glm::dvec3& from, glm::dvec3& to) {
  for (const glm::dvec3& side :
       {glm::dvec3(1, 0, 1.1), glm::dvec3(-1, 0, 1.1), glm::dvec3(0, 1, 1.1), glm::dvec3(0, -1, 1.1)}) {
    const double a = glm::dot(from, side);
    const double b = glm::dot(to, side);
    if (a <= 0 && b <= 0) return false;
    if (a < 0 || b < 0) (a < 0 ? from : to) = glm::mix(from, to, a / (a - b));
  }
  return from.z > 0 && to.z > 0;
}

}  // namespace

glm::dmat3 clipFromDirection(const Frame& frame, const Camera& camera) {
  const glm::dvec2 half = camera.halfExtent(frame.aspect());
  const glm::dvec3 right = glm::cross(camera.forward, camera.up);
  return glm::transpose(glm::dmat3(right / half.x, camera.up / half.y, camera.forward));
}

void Sketch::begin(const Frame& frame, const Camera& camera) {
  vertices_.clear();
  clipFromWorld_ = clipFromDirection(frame, camera);
  eye_ = camera.position;
  halfSize_ = glm::dvec2(frame.size()) / 2.0;
}

void Sketch::addTriangle(const Vertex& a, const Vertex& b, const Vertex& c) {
  if (vertices_.size() + 3 <= kCapacity) vertices_.insert(vertices_.end(), {a, b, c});
}

void Sketch::line(const glm::dvec3& from, const glm::dvec3& to, const glm::vec4& colour, float width) {
  glm::dvec3 a = clipFromWorld_ * (from - eye_);
  glm::dvec3 b = clipFromWorld_ * (to - eye_);
  if (!clipToView(a, b)) return;
  const glm::dvec2 start = glm::dvec2(a) / a.z;
  const glm::dvec2 end = glm::dvec2(b) / b.z;
  const glm::dvec2 run = (end - start) * halfSize_;
  if (glm::length(run) < 1e-3) return;
  const float reach = width * std::max(1.0F, static_cast<float>(halfSize_.y) / 360) / 2 + 0.7F;
  const glm::dvec2 aside = glm::normalize(glm::dvec2(-run.y, run.x)) * double{reach} / halfSize_;
  const auto corner = [&](const glm::dvec2& at, float side) {
    return Vertex{glm::vec2(at + aside * double{side}), {side * reach, reach}, toBytes(colour)};
  };
  addTriangle(corner(start, -1), corner(end, -1), corner(end, 1));
  addTriangle(corner(start, -1), corner(end, 1), corner(start, 1));
}

void Sketch::triangle(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c,
                      const glm::vec4& colour) {
  const glm::dmat3 clip = clipFromWorld_ * glm::dmat3(a - eye_, b - eye_, c - eye_);
  if (std::min({clip[0].z, clip[1].z, clip[2].z}) < 1e-3) return;
  const auto corner = [&](int i) {
    return Vertex{glm::vec2(glm::dvec2(clip[i]) / clip[i].z), {0, 2}, toBytes(colour)};
  };
  addTriangle(corner(0), corner(1), corner(2));
}

void Sketch::box(const glm::vec2& low, const glm::vec2& high, const glm::vec4& colour) {
  const auto corner = [&](float x, float y) {
    return Vertex{{2 * x - 1, 1 - 2 * y}, {0, 2}, toBytes(colour)};
  };
  addTriangle(corner(low.x, low.y), corner(high.x, low.y), corner(high.x, high.y));
  addTriangle(corner(low.x, low.y), corner(high.x, high.y), corner(low.x, high.y));
}

}  // namespace tinyworlds::comet
