// Where a view draws its finished, sRGB-encoded colours, and how their edges are smoothed on the way to the
// frame buffer that was bound at begin().
#pragma once

#include <array>
#include <glm/vec4.hpp>

#include "gfx/device.h"
#include "gfx/render_target.h"

namespace tinyworlds::gfx {

class Canvas {
 public:
  // Where the driver refuses MSAA, the edge filter takes its place, with no bloom.
  enum class Mode {
    direct,   // straight into that frame buffer, which needs depth
    smooth,   // an edge filter on a software rasteriser, else 4x MSAA
    glowing,  // 4x MSAA, and bloom round what is nearly white
  };

  explicit Canvas(Device& device);  // compiles its shaders

  // Sets the viewport, clears depth but not colour, and leaves the state for opaque drawing: depth test
  // (less or equal) and writes on, back faces culled, no blending, no scissor.
  void begin(const glm::ivec4& viewport, Mode mode);
  // Leaves that frame buffer and viewport bound, with depth test, culling and blending off.
  void end();

 private:
  bool bindMultisampled(glm::ivec2 size);  // false if the driver refuses it
  void makeMultisampled(glm::ivec2 size);
  void resolve();
  void gatherBloom();

  Device& device_;
  const Shader& edgeFilter_;
  const Shader& bloomBlur_;
  const Shader& bloomMix_;
  RenderTarget picture_{kRgba8, RenderTarget::Depth::with};
  std::array<RenderTarget, 2> bloom_;
  Framebuffer multisampled_;             // empty if the driver refused sampledSize_
  std::array<Renderbuffer, 2> samples_;  // colour and depth
  glm::ivec2 sampledSize_{0};
  GLuint output_ = 0;
  glm::ivec4 viewport_{0};
  Mode mode_ = Mode::direct;
  bool usesMsaa_ = false;  // in this frame
  bool warnedOfMsaa_ = false;
};

}  // namespace tinyworlds::gfx
