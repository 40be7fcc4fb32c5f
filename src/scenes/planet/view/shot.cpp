#include "scenes/planet/view/shot.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/world/geography.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

// The clouds lie evenly along a golden spiral, and all drift about one axis.
glm::vec4 cloudAt(int index, double time) {
  Random random(index);
  const double across = 1 - (2 * index + 1.0) / Shot::kClouds;
  const double angle = 2.39996 * index + 1.15 - 0.012 * time;
  const glm::dvec3 up = Geography::start();
  const glm::dvec3 ahead = Geography::startFacing();
  const glm::dvec3 round = up * std::cos(angle) + glm::cross(ahead, up) * std::sin(angle);
  return {round * std::sqrt(1 - across * across) + ahead * across, random.between(1.3, 1.9)};
}

// The body, and the head or the open umbrella.
std::array<glm::vec4, 2> shadowBalls(const Picture::Walker& walker) {
  return {glm::vec4(walker.feet + walker.up * 0.2, 0.2),
          glm::vec4(walker.feet + walker.up * glm::mix(0.53, 0.9, walker.umbrella),
                    glm::mix(0.2, 0.4, walker.umbrella))};
}

}  // namespace

Shot::Shot(const Picture& picture, const Frame& frame, double planetRadius)
    : eye(picture.camera.position),
      view(picture.camera.view()),
      projection(frame.projection(picture.camera, std::max(0.2, glm::length(eye) / 4.0 - 4), 400)),
      frustum(projection * view),
      quality(frame.quality),
      focalLength(projection[1][1] * static_cast<float>(frame.size().y) / 2),
      radius(static_cast<float>(planetRadius)),
      horizon(std::acos(std::min(radius / glm::length(eye), 0.999F))),
      time(frame.reduceMotion ? 0 : picture.time),
      wide(static_cast<float>(picture.wide)),
      walker(picture.walker.feet),
      hour(glm::normalize(walker)),
      sky(hour, wide),
      walkerLight(lightDirection(glm::normalize(walker))),
      walkerBalls(shadowBalls(picture.walker)) {
  for (int i = 0; i < kClouds; ++i) clouds[i] = cloudAt(i, time);
}

bool Shot::clearsHorizon(const glm::vec3& up, float spread, float top) const {
  const float reach = horizon + spread + std::acos(std::min(radius / top, 1.0F));
  return reach > glm::pi<float>() || glm::dot(up, eye) > std::cos(reach) * glm::length(eye);
}

bool Shot::sees(const glm::vec3& centre, float size) const {
  const float distance = glm::length(centre);
  return frustum.sees(centre, size) &&
         clearsHorizon(centre / distance, 0.4F * size / distance, distance + size);
}

bool Shot::walkerMayShade(const glm::vec3& centre, float size) const {
  constexpr float kPenumbra = 0.2F;
  return std::ranges::any_of(walkerBalls, [&](const glm::vec4& ball) {
    return glm::length(glm::cross(centre - glm::vec3(ball), walkerLight)) < size + ball.w + kPenumbra;
  });
}

float Shot::pixelsPerUnit(const glm::vec3& point) const {
  return focalLength / std::max(glm::distance(point, eye), 0.1F);
}

float Shot::phase(double rate) const {
  return static_cast<float>(std::fmod(time * rate, glm::two_pi<double>()));
}

const gfx::Shader& Shot::use(const gfx::Shader& shader) const {
  const float height = glm::length(eye);
  const float nearest = height - radius;
  return shader.use()
      .set("uViewProjection", projection * view)
      .set("uEye", eye)
      .set("uNoon", noonAxis())
      .set("uLean", leanAxis())
      .set("uPhases", glm::vec4(phase(1.7), phase(2.9), phase(0.9), phase(0.45)))
      .set("uWalker", walker)
      .set("uClouds", clouds)
      .set("uHaze", glm::mix(sky.rim, sky.middle, 0.45F))
      .set("uHazeRange", glm::vec2(nearest, 1 / std::max(height * std::sin(horizon) - nearest, 6.0F)))
      .set("uWalkerLight", walkerLight)
      .set("uWalkerBalls", walkerBalls);
}

glm::mat4 standAt(const glm::vec3& foot, const glm::vec3& up, const glm::vec3& front, float scale) {
  const glm::vec3 side = glm::normalize(glm::cross(up, front));
  return {glm::vec4(side * scale, 0), glm::vec4(up * scale, 0), glm::vec4(glm::cross(side, up) * scale, 0),
          glm::vec4(foot, 1)};
}

}  // namespace tinyworlds::planet
