#include "gfx/multisample_target.h"

namespace tinyworlds::gfx {

bool MultisampleTarget::bind(glm::ivec2 size, TextureFormat format, int samples) {
  if (size != size_ || format.stored != format_ || samples != samples_) {
    size_ = size;
    format_ = format.stored;
    samples_ = samples;
    framebuffer_ = Framebuffer::create();
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    const auto attach = [&](Renderbuffer& buffer, GLenum stored, GLenum attachment) {
      buffer = Renderbuffer::create();
      glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
      glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, stored, size.x, size.y);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    attach(buffers_[0], format.stored, GL_COLOR_ATTACHMENT0);
    attach(buffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      glGetError();  // clears the refusal, which the caller handles
      framebuffer_ = {};
      buffers_ = {};
    }
  }
  if (!framebuffer_) return false;
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
  glViewport(0, 0, size.x, size.y);
  return true;
}

}  // namespace tinyworlds::gfx
