// What the view from the ground adds: the air's glow as a small table, and the land.
#pragma once

#include <vector>

#include "gfx/device.h"
#include "gfx/quality_table.h"
#include "scenes/comet/view/shot.h"

namespace tinyworlds::comet {

class GroundSky {
 public:
  explicit GroundSky(gfx::Device& device);

  void prepare(const gfx::QualityLevel& level);
  // For a shot with a horizon. Call update() first; setAir() feeds shaders/comet/air.glsl, in the program in
  // use.
  void update(const Shot& shot, const glm::dmat3& horizon, double exposure);
  void setAir(const gfx::Shader& shader) const;
  void paintLand(const Shot& shot, int rows, const gfx::QualityLevel& level, float grain) const;

  [[nodiscard]] double sunAltitude() const { return sun_.altitude; }

 private:
  gfx::Device& device_;
  std::array<const gfx::Shader*, 2> land_{};  // without and with HDR
  gfx::VertexArray noAttributes_ = gfx::VertexArray::create();
  gfx::Texture ridges_;
  gfx::Texture air_;
  std::vector<glm::vec4> table_;
  glm::dvec2 tableKey_{0};   // the Sun's altitude and the exposure that it was made for
  glm::dmat3 rayFromUv_{1};  // to east, north and up
  Bearing sun_{};
};

}  // namespace tinyworlds::comet
