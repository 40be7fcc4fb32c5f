#include "scenes/planet/view/shot.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

namespace tinyworlds::planet {

Shot::Shot(const Picture& picture, const Frame& frame)
    : level(gfx::kQualityTable[static_cast<std::size_t>(frame.quality)]),
      eye(picture.camera.position),
      view(picture.camera.view()),
      projection(frame.projection(picture.camera, std::max(0.2, glm::length(eye) / 4.0 - 4), 400)),
      culler(projection * view, {eye, 1}, kCore),
      focalLength(projection[1][1] * static_cast<float>(frame.size().y) / 2),
      time(frame.reduceMotion ? 0 : picture.time),
      wide(static_cast<float>(picture.wide)),
      walker(picture.walker.feet),
      hour(glm::normalize(walker)) {}

void Shot::begin(gfx::RenderScene& scene, const Frame& frame) const {
  scene.clear();
  scene.level = &level;
  scene.viewport = frame.viewport;
  scene.resolution = frame.resolution;
  scene.eye = eye;
  scene.view = view;
  scene.projection = projection;
  scene.wind = {.time = static_cast<float>(std::fmod(time, gfx::Wind::kPeriod)), .trampler = walker};
}

float Shot::pixelsPerMetre(const glm::vec3& point) const {
  return focalLength / std::max(glm::distance(point, eye), 0.1F);
}

float Shot::phase(double rate) const {
  return static_cast<float>(std::fmod(time * rate, glm::two_pi<double>()));
}

glm::mat4 standAt(const glm::vec3& foot, const glm::vec3& up, const glm::vec3& front, float scale) {
  const glm::vec3 side = glm::normalize(glm::cross(up, front));
  return {glm::vec4(side * scale, 0), glm::vec4(up * scale, 0), glm::vec4(glm::cross(side, up) * scale, 0),
          glm::vec4(foot, 1)};
}

glm::mat4 facingEye(const Shot& shot, const glm::vec3& offset, const glm::vec3& up, float scale) {
  return standAt(shot.eye + offset, glm::normalize(glm::cross(glm::cross(offset, up), offset)), -offset,
                 scale);
}

}  // namespace tinyworlds::planet
