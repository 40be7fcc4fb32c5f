// What all parts of one frame share: the camera, the quality level and the hour.
#pragma once

#include "core/frame.h"
#include "gfx/render_scene.h"
#include "scenes/planet/view/daylight.h"
#include "scenes/planet/view/picture.h"

namespace tinyworlds::planet {

struct Shot {
  Shot(const Picture& picture, const Frame& frame);

  // Hands the renderer the camera, the level, the viewport and the wind.
  void begin(gfx::RenderScene& scene, const Frame& frame) const;

  [[nodiscard]] bool sees(const glm::vec3& centre, float radius) const {
    return culler.sees({centre, radius});
  }
  [[nodiscard]] float pixelsPerMetre(const glm::vec3& point) const;
  // An angle that grows at this rate, in radians a second, and stays exact however long the scene has run.
  [[nodiscard]] float phase(double rate) const;

  static constexpr gfx::Sphere kCore{{0, 0, 0}, 9.95F};  // the ball that hides what is behind it

  const gfx::QualityLevel& level;
  glm::vec3 eye;
  glm::mat4 view;
  glm::mat4 projection;
  gfx::Culler culler;
  float focalLength;  // in pixels
  double time;        // stands still when motion is reduced
  float wide;
  glm::vec3 walker;
  Hour hour;
};

// The transform of a model whose y is up and whose z is its front.
glm::mat4 standAt(const glm::vec3& foot, const glm::vec3& up, const glm::vec3& front, float scale = 1);
// The same for one that lies so far from the eye, wherever that is, and shows it its front.
glm::mat4 facingEye(const Shot& shot, const glm::vec3& offset, const glm::vec3& up, float scale);

}  // namespace tinyworlds::planet
