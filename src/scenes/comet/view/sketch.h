// Smooth lines and flat shapes over the picture, as triangles: GL's own lines have no dependable width.
#pragma once

#include <glm/gtc/type_precision.hpp>
#include <span>
#include <vector>

#include "core/frame.h"

namespace tinyworlds::comet {

class Sketch {
 public:
  struct Vertex {
    glm::vec2 at;    // -1 to 1, y up
    glm::vec2 edge;  // pixels from the line's middle, and from there to where it has faded out
    glm::u8vec4 colour;
  };
  static constexpr std::size_t kCapacity = 18000;  // vertices; what does not fit is left out

  Sketch() { vertices_.reserve(kCapacity); }

  void begin(const Frame& frame, const Camera& camera);

  // Points are in the world; widths are in pixels of a view 720 high; colours are sRGB with alpha.
  void line(const glm::dvec3& from, const glm::dvec3& to, const glm::vec4& colour, float width = 1);
  void triangle(const glm::dvec3& a, const glm::dvec3& b, const glm::dvec3& c, const glm::vec4& colour);
  // The corners are in fractions of the view from the top left.
  void box(const glm::vec2& low, const glm::vec2& high, const glm::vec4& colour);

  [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_; }

 private:
  void addTriangle(const Vertex& a, const Vertex& b, const Vertex& c);

  glm::dmat3 clipFromWorld_{1};  // an offset from the eye, to x, y and w
  glm::dvec3 eye_{0};
  glm::dvec2 halfSize_{1};  // in pixels
  std::vector<Vertex> vertices_;
};

// Takes a direction to (x, y, w), where x / w and y / w run from -1 to 1 across the view.
glm::dmat3 clipFromDirection(const Frame& frame, const Camera& camera);

}  // namespace tinyworlds::comet
