// Draws a frame: the running scene or a comparison's two sides, then the UI.
#pragma once

#include <optional>
#include <vector>

#include "app/screenshot.h"
#include "app/ui_renderer.h"
#include "gfx/device.h"
#include "gfx/render_target.h"
#include "ui/ui.h"

namespace tinyworlds {

class Presenter {
 public:
  struct Job {
    ui::Model model;
    ui::Layout layout;
    Quality quality;
    double blend;
    double seconds;        // since the last frame, for the UI's own timers
    double patience;       // seconds that the frame may spend building the scene
    float resolution = 1;  // as in Frame
    bool timePasses = false;
    std::optional<glm::dvec2> pointer{};  // as in Frame
  };

  explicit Presenter(gfx::Device& device) : device_(&device) {}

  // While the scene is not ready, it sets the state's `loading` and draws only the UI.
  void draw(const Job& job, GLuint framebuffer);
  void drawOffscreen(const Job& job);  // leaves that frame buffer bound
  const gfx::Image& capture(const Job& job);

  [[nodiscard]] ui::Ui* ui() { return ui_ ? &*ui_ : nullptr; }  // null until the UI has been drawn
  [[nodiscard]] const ui::Ui* ui() const { return ui_ ? &*ui_ : nullptr; }

 private:
  void startUi(const Job& job, GLuint framebuffer);
  void drawDocks(const Job& job, std::span<const Frame> views, GLuint framebuffer);
  void loadScenePictures(const SceneSet& scenes);

  gfx::Device* device_;
  std::optional<ui::Ui> ui_;
  std::optional<UiRenderer> uiRenderer_;
  std::vector<gfx::Texture> pictures_;
  std::vector<ImTextureID> pictureIds_;
  gfx::RenderTarget offscreen_{gfx::kRgba8, gfx::RenderTarget::Depth::with};
  gfx::Image image_;
};

}  // namespace tinyworlds
