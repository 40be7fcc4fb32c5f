// What all views share in one GL context. Draw through it, so that the draws are counted.
#pragma once

#include <string>
#include <vector>

#include "gfx/handles.h"
#include "gfx/models/asset_library.h"
#include "gfx/profiler.h"
#include "gfx/shader.h"

namespace tinyworlds::gfx {

class Device {
 public:
  explicit Device(ShaderLibrary::Reader shaderFiles);  // needs a current context

  [[nodiscard]] const std::string& renderer() const { return renderer_; }
  [[nodiscard]] bool isSoftware() const { return software_; }
  void treatAsGpu() { software_ = false; }  // so that tests reach what only a GPU would run

  void drawArrays(GLenum mode, GLint first, GLsizei count, GLsizei instances = 1);
  // Triangles, from the bound index buffer; `first` counts indices.
  void drawElements(GLenum indexType, GLint first, GLsizei count, GLsizei instances = 1);
  void drawFullScreen();  // one triangle, for shaders/full_screen.vert

  ShaderLibrary shaders;
  Profiler profiler;
  AssetLibrary assets;
  std::vector<std::string> warnings;  // for the user; whoever shows them empties the list

 private:
  std::string renderer_;
  bool software_ = false;
  VertexArray noAttributes_;
};

}  // namespace tinyworlds::gfx
