// Draws points of light: stars, planets, and particles as dots. Each is one small triangle.
#pragma once

#include <vector>

#include "gfx/device.h"
#include "gfx/quality_table.h"
#include "scenes/comet/view/shot.h"
#include "scenes/comet/view/star_catalogue.h"
#include "scenes/comet/world/photometry.h"

namespace tinyworlds::comet {

class StarPainter {
 public:
  explicit StarPainter(gfx::Device& device);

  void prepare(const gfx::QualityLevel& level);
  void paint(const Shot& shot, const Photometry& photometry, glm::ivec2 size, const gfx::QualityLevel& level);

 private:
  // All three corners of a star's triangle are the same, and the vertex shader spreads them.
  struct Corner {
    glm::vec2 place;  // -1 to 1, y up
    glm::vec3 peak;   // its light at the centre
  };

  void addStars(const Shot& shot, const Photometry& photometry, const gfx::QualityLevel& level);
  void addBodies(const Shot& shot, const Photometry& photometry);
  void addDots(const Shot& shot);
  [[nodiscard]] float peakOf(double flux) const;
  void add(const glm::vec3& clip, const glm::vec3& peak);  // clip is x, y and w

  gfx::Device& device_;
  std::array<const gfx::Shader*, 2> shaders_{};  // without and with HDR
  gfx::VertexArray layout_ = gfx::VertexArray::create();
  gfx::Buffer buffer_ = gfx::Buffer::create();
  StarField field_;
  std::vector<std::array<Corner, 3>> triangles_;

  double coreAngle_ = 1;  // radians: the core's standard deviation in the picture being drawn
};

}  // namespace tinyworlds::comet
