#include "scenes/comet/view/view.h"

#include <glm/gtc/matrix_transform.hpp>

namespace tinyworlds::comet {

// The level may drop at any time, so the lower ones are made ready too.
void View::prepare(Quality quality) {
  const auto row = static_cast<std::size_t>(quality);
  renderer_.prepare(gfx::kQualityTable[row]);
  for (std::size_t i = 0; i <= row; ++i) photograph_.prepare(gfx::kQualityTable[i]);
}

void View::draw(const Shot& shot) {
  scene_.clear();
  scene_.level = &gfx::kQualityTable[static_cast<std::size_t>(shot.frame.quality)];
  scene_.viewport = shot.frame.viewport;
  scene_.resolution = shot.frame.resolution;
  // The eye is at the origin; see Diagrams::kDome.
  scene_.view = glm::mat4(glm::lookAt(glm::dvec3(0), shot.camera.forward, shot.camera.up));
  scene_.projection = shot.frame.projection(shot.camera, 0.01 * Diagrams::kDome, 2 * Diagrams::kDome);
  photograph_.aim(shot);
  scene_.backdrop = &photograph_;
  diagrams_.draw(shot, scene_);
  renderer_.render(scene_);
}

}  // namespace tinyworlds::comet
