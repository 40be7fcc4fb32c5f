// The lines drawn over the moons: the gravity field, the contacts, the way ahead and the guides.
#pragma once

#include <vector>

#include "core/frame.h"
#include "gfx/lines.h"
#include "scenes/planet/view/moons/picture.h"
#include "scenes/planet/world/moons/world.h"

namespace tinyworlds::planet::moons {

class Overlay {
 public:
  static constexpr std::size_t kMostLines = 256;

  Overlay();

  // The result is valid until the next call.
  std::span<const gfx::Line> build(const World& world, const Picture& picture, const Frame& frame);

 private:
  void addField(const World& world, const Picture& picture);
  void addContacts(const World& world, const Picture& picture);
  void addJumpGuide(const Picture& picture);
  void addWayAhead(const World& world, const Picture& picture);

  void addSegment(const glm::dvec3& from, const glm::dvec3& to, const gfx::Line& style);
  void addRing(const glm::dvec3& centre, const glm::dvec3& axis, double radius, const gfx::Line& style);
  void endLine(gfx::Line style);  // of the points added since the last

  std::vector<glm::vec3> points_;
  std::size_t lineStart_ = 0;
  std::vector<gfx::Line> lines_;
};

}  // namespace tinyworlds::planet::moons
