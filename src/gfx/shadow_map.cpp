#include "gfx/shadow_map.h"

#include <glm/gtc/matrix_transform.hpp>

#include "gfx/render_target.h"

namespace tinyworlds::gfx {

glm::mat4 sunViewProjection(const glm::vec3& toSun, const Sphere& bounds) {
  const glm::vec3 up = std::abs(toSun.y) < 0.999F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
  const float radius = bounds.radius;
  // It reaches further toward the sun, for what casts a shadow from outside the ball.
  return glm::ortho(-radius, radius, -radius, radius, -2 * radius, radius) *
         glm::lookAt(bounds.centre, bounds.centre - toSun, up);
}

void ShadowMap::bind(int size) {
  if (!framebuffer_) framebuffer_ = Framebuffer::create();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  // The outermost texels stay clear, so that whatever lies outside the map is lit.
  glViewport(1, 1, size - 2, size - 2);
  if (size == size_) return;

  depth_ = makeTexture(glm::ivec2(size), kDepth16, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.id(), 0);
  const GLenum none = GL_NONE;
  glDrawBuffers(1, &none);
  glReadBuffer(GL_NONE);
  requireComplete(glm::ivec2(size));
  size_ = size;
}

void ShadowMap::clear(int size) {
  bind(size);
  glClear(GL_DEPTH_BUFFER_BIT);
}

void ShadowMap::copyFrom(const ShadowMap& other) {
  bind(other.size_);
  blit(other.framebuffer_.id(), glm::ivec2(size_), GL_DEPTH_BUFFER_BIT);
}

}  // namespace tinyworlds::gfx
