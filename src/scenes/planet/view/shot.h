// What every pass of one frame shares: the camera, the hour, the clouds and what casts moving shadows.
#pragma once

#include <array>

#include "core/frame.h"
#include "gfx/frustum.h"
#include "gfx/shader.h"
#include "scenes/planet/view/daylight.h"
#include "scenes/planet/view/picture.h"

namespace tinyworlds::planet {

struct Shot {
  static constexpr int kClouds = 16;  // as in shaders/planet/light.glsl

  Shot(const Picture& picture, const Frame& frame, double planetRadius);

  // Whether anything within `spread` radians of a place, and below the radius `top`, shows over the horizon.
  [[nodiscard]] bool clearsHorizon(const glm::vec3& up, float spread, float top) const;
  [[nodiscard]] bool sees(const glm::vec3& centre, float size) const;
  [[nodiscard]] bool walkerMayShade(const glm::vec3& centre, float size) const;
  [[nodiscard]] float pixelsPerUnit(const glm::vec3& point) const;
  // An angle that grows at this rate, in radians a second, and stays exact however long the scene has run.
  [[nodiscard]] float phase(double rate) const;

  // Puts the program to use, with the uniforms of light.glsl and moving_shadows.glsl.
  const gfx::Shader& use(const gfx::Shader& shader) const;  // NOLINT(modernize-use-nodiscard)

  glm::vec3 eye;
  glm::mat4 view;
  glm::mat4 projection;
  gfx::Frustum frustum;
  Quality quality;
  float focalLength;  // in pixels
  float radius;       // of the ball that hides what is behind it
  float horizon;      // radians from the point below the eye
  double time;        // stands still when motion is reduced
  float wide;
  glm::vec3 walker;
  Hour hour;
  SkyColours sky;
  std::array<glm::vec4, kClouds> clouds{};  // the place below each, and half its width
  glm::vec3 walkerLight;                    // toward the light, where it stands
  std::array<glm::vec4, 2> walkerBalls;     // they cast its shadow; centre and radius
};

// The transform of a model whose y is up and whose z is its front.
glm::mat4 standAt(const glm::vec3& foot, const glm::vec3& up, const glm::vec3& front, float scale = 1);

}  // namespace tinyworlds::planet
