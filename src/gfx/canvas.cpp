#include "gfx/canvas.h"

#include <glm/common.hpp>
#include <utility>

namespace tinyworlds::gfx {

constexpr int kMsaaSamples = 4;

Canvas::Canvas(Device& device)
    : device_(device),
      edgeFilter_(device.shaders.get("full_screen.vert", "edge_filter.frag")),
      bloomBlur_(device.shaders.get("full_screen.vert", "bloom_blur.frag")),
      bloomMix_(device.shaders.get("full_screen.vert", "bloom_mix.frag")) {}

void Canvas::begin(const glm::ivec4& viewport, Mode mode) {
  output_ = boundFramebuffer();
  viewport_ = viewport;
  mode_ = mode;
  const glm::ivec2 size(viewport.z, viewport.w);
  glDisable(GL_SCISSOR_TEST);
  const bool wantsMsaa = mode == Mode::glowing || (mode == Mode::smooth && !device_.isSoftware());
  usesMsaa_ = wantsMsaa && bindMultisampled(size);
  if (mode == Mode::direct) {
    glViewport(viewport.x, viewport.y, size.x, size.y);
  } else if (!usesMsaa_) {
    picture_.bind(size);
  }
  glDepthMask(GL_TRUE);
  glClear(GL_DEPTH_BUFFER_BIT);  // all of it: a scissored clear is drawn as a quad, which is slower
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glEnable(GL_CULL_FACE);
  glCullFace(GL_BACK);
}

void Canvas::end() {
  glDisable(GL_DEPTH_TEST);
  glDisable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  if (mode_ == Mode::direct) return;

  device_.profiler.beginPass("finish");
  const bool glowing = usesMsaa_ && mode_ == Mode::glowing;
  if (usesMsaa_) resolve();
  if (glowing) gatherBloom();
  glBindFramebuffer(GL_FRAMEBUFFER, output_);
  glViewport(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
  if (!usesMsaa_) {
    edgeFilter_.use()
        .texture("uPicture", 0, picture_.colour())
        .set("uPixel", 1.0F / glm::vec2(picture_.size()));
  } else {
    bloomMix_.use()
        .texture("uPicture", 0, picture_.colour())
        .texture("uBloom", 1, glowing ? bloom_[0].colour() : picture_.colour())
        .set("uStrength", glowing ? 0.3F : 0.0F);
  }
  device_.drawFullScreen();
}

bool Canvas::bindMultisampled(glm::ivec2 size) {
  if (size != sampledSize_) makeMultisampled(size);
  if (!multisampled_) return false;
  device_.profiler.countSamples(kMsaaSamples);
  glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.id());
  glViewport(0, 0, size.x, size.y);
  return true;
}

void Canvas::makeMultisampled(glm::ivec2 size) {
  multisampled_ = Framebuffer::create();
  glBindFramebuffer(GL_FRAMEBUFFER, multisampled_.id());
  const auto attach = [&](Renderbuffer& buffer, GLenum format, GLenum attachment) {
    buffer = Renderbuffer::create();
    glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, kMsaaSamples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
  };
  attach(samples_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
  attach(samples_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
  sampledSize_ = size;
  if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE) return;

  glGetError();  // clears the refusal, which is handled here
  multisampled_ = {};
  samples_ = {};
  if (!std::exchange(warnedOfMsaa_, true))
    device_.warnings.emplace_back("the graphics driver refused 4x MSAA, so an edge filter is used instead");
}

void Canvas::resolve() {
  const glm::ivec2 size = sampledSize_;
  picture_.bind(size);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, multisampled_.id());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

// Three blurs at a quarter of the size, each wider than the last. The first keeps only what is bright.
void Canvas::gatherBloom() {
  const glm::ivec2 size = glm::max(picture_.size() / 4, 1);
  const Texture* source = &picture_.colour();
  for (int pass = 0; pass < 3; ++pass) {
    RenderTarget& target = bloom_[pass % 2];
    target.bind(size);
    bloomBlur_.use()
        .texture("uPicture", 0, *source)
        .set("uStep", (0.4F + 1.3F * static_cast<float>(pass)) / glm::vec2(size))
        .set("uThreshold", pass == 0 ? 0.8F : 0.0F);
    device_.drawFullScreen();
    source = &target.colour();
  }
}

}  // namespace tinyworlds::gfx
