// Draws Dear ImGui's lists. The docked sheets hold thousands of small triangles and seldom change, so they
// are kept as a picture and copied; what lies over the scene is drawn afresh.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "gfx/device.h"
#include "gfx/render_target.h"
#include "ui/ui.h"

namespace tinyworlds {

class UiRenderer {
 public:
  explicit UiRenderer(gfx::Device& device);  // needs Dear ImGui's context, which must outlive it
  UiRenderer(const UiRenderer&) = delete;
  UiRenderer& operator=(const UiRenderer&) = delete;
  ~UiRenderer();

  void beginFrame(bool fontsChanged);  // before the lists are built
  // Fills the layout's docks. `docked` are the lists that lie in them.
  void drawDocks(const ui::Layout& layout, std::span<ImDrawList* const> docked, GLuint framebuffer);
  void drawOverScene() { render(overScene_); }  // the other lists, into the bound frame buffer

 private:
  void refreshDocks(glm::ivec2 size);
  void render(std::span<ImDrawList* const> lists);

  gfx::Device* device_;
  const gfx::Shader* copy_;
  bool begun_ = false;
  gfx::RenderTarget docks_;
  std::optional<std::size_t> docksHash_;  // of the lists in that picture
  std::vector<ImDrawList*> inDocks_;      // this frame's lists, from back to front
  std::vector<ImDrawList*> overScene_;
};

}  // namespace tinyworlds
