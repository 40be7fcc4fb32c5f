#include "gfx/lines.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "gfx/buffers.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

Lines::Lines(Device& device) : device_(device) {
  strip_.reserve(2 * kReservedPoints + 8 * kReservedLines);
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  bindAttribute<RibbonVertex>(0, 3, GL_FLOAT, offsetof(RibbonVertex, position), Rate::perVertex);
  bindAttribute<RibbonVertex>(1, 3, GL_FLOAT, offsetof(RibbonVertex, across),
                              Rate::perVertex);  // and the next two
  bindAttribute<RibbonVertex>(2, 4, GL_UNSIGNED_BYTE, offsetof(RibbonVertex, colour), Rate::perVertex);
  glBindVertexArray(0);
}

// All the lines make one strip, joined by triangles that have no area.
void Lines::add(const Line& line, const glm::vec3& eye, float focalLength) {
  if (line.points.size() < 2) return;
  const glm::u8vec4 colour = packColour(line.colour, line.colour.a);
  const auto pixelsPerMetre = [&](const glm::vec3& point) {
    return focalLength / std::max(glm::distance(point, eye), 0.1F);
  };
  float dashes = 0;
  const auto addRung = [&](const glm::vec3& point, const glm::vec3& heading, float widen) {
    const glm::vec3 toEye = glm::normalize(eye - point);
    const glm::vec3 side = glm::cross(heading, toEye);
    const float pixels = pixelsPerMetre(point);
    const float halfWidth = (std::max(line.width * pixels, 2.0F) / 2 + 1) * widen;
    const glm::vec3 across = side * (halfWidth / pixels / std::max(glm::length(side), 1e-9F));
    const glm::vec3 lifted = point + toEye * 0.12F;  // clear of the grass, without moving on the screen
    strip_.push_back({lifted - across, -1, halfWidth, dashes, colour});
    strip_.push_back({lifted + across, 1, halfWidth, dashes, colour});
  };

  const std::size_t last = line.points.size() - 1;
  for (std::size_t i = 0; i <= last; ++i) {
    const glm::vec3& point = line.points[i];
    const glm::vec3& before = line.points[i == 0 ? 0 : i - 1];
    const glm::vec3 heading = line.points[std::min(i + 1, last)] - before;
    if (line.dashed) dashes -= glm::distance(point, before) / std::max(5 * line.width, line.dashPeriod);
    if (i == last && line.arrow) {
      const float length = std::max(glm::length(heading), 1e-6F);
      const float head = std::max(4.5F * line.width, 12 / pixelsPerMetre(point));
      const glm::vec3 neck = point - heading * std::min(head / length, 0.9F);
      addRung(neck, heading, 1);
      dashes = 0;
      addRung(neck, heading, 2.6F);
      addRung(point, heading, 0.1F);
    } else {
      addRung(point, heading, 1);
    }
    if (i == 0) strip_.insert(strip_.end() - 2, RibbonVertex(strip_[strip_.size() - 2]));
  }
  strip_.push_back(strip_.back());
}

void Lines::draw() {
  if (strip_.empty()) return;
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  upload(GL_ARRAY_BUFFER, strip_, GL_STREAM_DRAW);
  device_.drawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(strip_.size()));
  strip_.clear();
}

}  // namespace tinyworlds::gfx
