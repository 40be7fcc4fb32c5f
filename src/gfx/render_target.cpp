#include "gfx/render_target.h"

#include <stdexcept>
#include <string>

namespace tinyworlds::gfx {

void RenderTarget::bind(glm::ivec2 size) {
  if (!framebuffer_) framebuffer_ = Framebuffer::create();
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, size.x, size.y);
  if (size == size_) return;

  colour_ = makeTexture(size, format_, nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.id(), 0);
  if (depthWanted_ == Depth::with) {
    depth_ = Renderbuffer::create();
    glBindRenderbuffer(GL_RENDERBUFFER, depth_.id());
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth_.id());
  }
  if (depthWanted_ == Depth::readable) {
    depthTexture_ = makeTexture(size, kDepth24, nullptr);
    setFilter(depthTexture_, GL_NEAREST);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depthTexture_.id(), 0);
  }
  requireComplete(size);
  size_ = size;
}

void requireComplete(glm::ivec2 size) {
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
    throw std::runtime_error("the graphics driver cannot make a frame of " + std::to_string(size.x) + "x" +
                             std::to_string(size.y) + "; try a smaller --size");
  }
}

void blit(GLuint source, glm::ivec2 size, GLbitfield buffers) {
  glBindFramebuffer(GL_READ_FRAMEBUFFER, source);
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, buffers, GL_NEAREST);
}

GLuint boundFramebuffer() {
  GLint id = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &id);
  return static_cast<GLuint>(id);
}

}  // namespace tinyworlds::gfx
