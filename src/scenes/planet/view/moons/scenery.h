// All that stands still on the moons and in the garden.
#pragma once

#include <array>
#include <vector>

#include "gfx/render_scene.h"
#include "scenes/planet/view/shot.h"
#include "scenes/planet/world/moons/layout.h"

namespace tinyworlds::planet::moons {

class Scenery {
 public:
  Scenery(const Layout& layout, const gfx::QualityLevel& level, std::uint32_t seed);

  // `head` is the walker's: what stands between it and the eye is drawn see-through.
  void addTo(gfx::RenderScene& scene, const Shot& shot, const glm::vec3& head) const;

 private:
  struct Station {
    glm::vec3 centre{0};
    gfx::Drawable ground;
    gfx::Drawable farGround;
    gfx::Drawable stones;  // and sprinkles, and snowballs
    gfx::Drawable plants;  // grass and flowers; drawn only near by
  };
  struct Standing {
    Prop prop;
    gfx::Drawable near;
    gfx::Drawable far;
  };

  std::array<Station, kGarden + 1> stations_;
  std::vector<Standing> props_;
  gfx::Drawable garden_;
};

}  // namespace tinyworlds::planet::moons
