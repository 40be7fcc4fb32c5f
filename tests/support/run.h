// Drives the real scenes by script, and draws them without a display.
#pragma once

#include <glm/vec3.hpp>
#include <string>
#include <string_view>

#include "app/offscreen_context.h"
#include "app/screenshot.h"
#include "core/runner.h"
#include "gfx/device.h"
#include "gfx/render_target.h"

namespace tinyworlds::test {

// The script's first lines pick the scene and settings: "scene comet\nset comet.speed=3\n1 tap jump".
Runner startRun(std::string_view script, gfx::Device* device = nullptr);

// The last tick's trace columns, by name.
class Row {
 public:
  explicit Row(const Scene& scene);
  [[nodiscard]] double operator[](std::string_view column) const;
  [[nodiscard]] std::string_view word(std::string_view column) const;
  [[nodiscard]] glm::dvec3 vec(const std::string& prefix) const;  // "up_" gives up_x, up_y and up_z

 private:
  [[nodiscard]] const TraceCell& cell(std::string_view column) const;

  const SceneInfo* info_;
  Camera camera_;
  std::vector<TraceCell> cells_;
};

// A GL context, and a device in it. It must outlive the runs that use it; have one at a time.
class Studio {
 public:
  Studio();
  [[nodiscard]] gfx::Device* device() { return &device_; }
  // Fails the test if GL reports an error.
  gfx::Image shoot(Scene& scene, glm::ivec2 size = {320, 180}, Quality quality = Quality::medium,
                   std::optional<glm::dvec2> pointer = {});

 private:
  OffscreenContext context_;
  gfx::Device device_;
  gfx::RenderTarget target_{gfx::kRgba8, gfx::RenderTarget::Depth::with};
};

glm::dvec3 pixelAt(const gfx::Image& image, int x, int y);        // 0 to 255, from the top left
double luma(const glm::dvec3& colour);                            // Rec. 601
double meanDifference(const gfx::Image& a, const gfx::Image& b);  // per channel, 0 to 255

}  // namespace tinyworlds::test
