// What draws the player on: the stars, the spring flowers, and the sparks that show where each one leads.
#pragma once

#include <vector>

#include "scenes/planet/view/moons/picture.h"
#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/moons/world.h"

namespace tinyworlds::planet::moons {

class Prizes {
 public:
  explicit Prizes(const Layout& layout);

  void addTo(gfx::RenderScene& scene, const Shot& shot, const World& world, const Picture& picture) const;

 private:
  void addStar(gfx::RenderScene& scene, const Shot& shot, const glm::mat4& frame, float sinceTaken) const;

  gfx::Drawable star_;
  gfx::Drawable flower_;
  std::vector<std::vector<glm::vec3>> flights_;  // one for each pad that leads on round the tour
};

}  // namespace tinyworlds::planet::moons
