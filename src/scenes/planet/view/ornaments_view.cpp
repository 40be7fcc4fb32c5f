#include "scenes/planet/view/ornaments_view.h"

#include <algorithm>
#include <cmath>

#include "scenes/kit/fliers.h"
#include "scenes/planet/view/ground/relief.h"
#include "scenes/planet/view/shapes/ornaments.h"

namespace tinyworlds::planet {

using gfx::place;

constexpr gfx::Material kOrnamentMaterial{.shading = gfx::Shading::foliage,
                                          .triangles = gfx::TriangleSize::tiny};

OrnamentsView::OrnamentsView()
    : balloon_(kit::balloon(gfx::rgb(0xf87868), gfx::rgb(0xf8ecd4)), kOrnamentMaterial),
      boat_(boatShape(), kOrnamentMaterial),
      gull_(gullShape(), kOrnamentMaterial) {}

void OrnamentsView::addTo(gfx::RenderScene& scene, const Shot& shot) const {
  const glm::vec3 basket = balloonBasket(shot.time);
  scene.add(balloon_, standAt(basket, glm::normalize(basket), noonAxis(), 0.46F));

  const glm::vec3 mooring = Geography::fromStart({-3.9, 1.05});
  const glm::vec3 rocking(0.05F * std::sin(shot.phase(1.3)), 0.5F + 0.2F * std::sin(shot.phase(0.3)),
                          0.08F * std::sin(shot.phase(0.9)));
  scene.add(boat_, standAt(mooring * kDrawnSeaRadius, mooring, Geography::start()) *
                       place({0, 0, 0}, glm::vec3(1), rocking));
  addGulls(scene, shot);
}

// They circle by the lighthouse.
void OrnamentsView::addGulls(gfx::RenderScene& scene, const Shot& shot) const {
  const glm::vec3 below = Geography::fromStart({-3.7, 4.6});
  const glm::mat4 thermal = standAt(below * 13.3F, below, Geography::start());
  for (const float bird : {0.0F, 1.0F, 2.0F}) {
    const float beat = 0.45F + 0.75F * std::sin(shot.phase(6) + 2 * bird);
    const glm::mat4 circling =
        place({0, 0.25F * bird, 0}, glm::vec3(1), {0, shot.phase(0.45) + 0.9F * bird * bird, 0});
    const glm::vec3 wings(1, std::copysign(std::max(std::abs(beat), 0.1F), beat), 1);
    scene.add(gull_, thermal * circling * place({-0.9F - 0.2F * bird, 0, 0}, wings, {0, 0, -0.3F}));
  }
}

}  // namespace tinyworlds::planet
