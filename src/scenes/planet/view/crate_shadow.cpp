#include "scenes/planet/view/crate_shadow.h"

#include <glm/gtc/type_ptr.hpp>

#include "gfx/box_shadow.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::planet {
namespace {

// The pixels that a ball may cover, as x, y, width and height.
glm::ivec4 pixelsRoundBall(const glm::vec3& centre, float radius, const Shot& shot) {
  glm::ivec4 viewport;
  glGetIntegerv(GL_VIEWPORT, glm::value_ptr(viewport));
  const glm::vec3 seen = shot.view * glm::vec4(centre, 1);
  if (-seen.z < radius + 0.1F) return viewport;

  glm::vec2 low(1);
  glm::vec2 high(-1);
  for (const glm::vec3& corner :
       {glm::vec3(-1, -1, -1), glm::vec3(-1, -1, 1), glm::vec3(1, 1, -1), glm::vec3(1, 1, 1)}) {
    const glm::vec4 clip = shot.projection * glm::vec4(seen + corner * radius, 1);
    const glm::vec2 point = glm::clamp(glm::vec2(clip) / clip.w, -1.0F, 1.0F);
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  const glm::vec2 half = glm::vec2(viewport.z, viewport.w) / 2.0F;
  return {glm::ivec2(viewport) + glm::ivec2((low + 1.0F) * half), glm::ivec2((high - low) * half) + 2};
}

}  // namespace

glm::mat4 crateTransform(const Picture::Crate& crate) {
  return gfx::place(crate.centre, glm::vec3(static_cast<float>(2 * crate.halfSize))) *
         glm::mat4_cast(glm::quat(crate.orientation));
}

CrateShadow::CrateShadow(const Picture::Crate& crate, const Shot& shot)
    : box_(crateTransform(crate)),
      light_(lightDirection(glm::normalize(crate.centre))),
      centre_(glm::vec3(crate.centre) - light_ * static_cast<float>(1.3 * crate.halfSize)),
      radius_(static_cast<float>(3 * crate.halfSize)) {
  const glm::ivec4 pixels = pixelsRoundBall(centre_, radius_, shot);
  glScissor(pixels.x, pixels.y, pixels.z, pixels.w);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_BLEND);
  glBlendEquation(GL_MIN);
}

CrateShadow::~CrateShadow() {
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
}

bool CrateShadow::reaches(const glm::vec3& centre, float radius) const {
  return glm::distance(centre, centre_) < radius + radius_;
}

void CrateShadow::apply(const gfx::Shader& shader) const { gfx::setBoxShadow(shader, box_, light_); }

}  // namespace tinyworlds::planet
