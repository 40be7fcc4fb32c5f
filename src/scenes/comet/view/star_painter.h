// Draws points of light: stars, planets, and particles as dots. Each is one small triangle.
#pragma once

#include <optional>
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

  // All that the stars' triangles depend on. They are kept while it stays the same.
  struct StarView {
    glm::mat3 clipFromSky;
    float brightest;                    // the peak of a star of magnitude 0
    float limit;                        // the faintest magnitude
    std::optional<glm::vec3> zenith{};  // if they are seen through the air

    bool operator==(const StarView&) const = default;
  };

  [[nodiscard]] StarView starViewOf(const Shot& shot, const Photometry& photometry,
                                    const gfx::QualityLevel& level) const;
  void addStars(const StarView& view);
  void addBodies(const Shot& shot, const Photometry& photometry);
  void addDots(const Shot& shot);
  [[nodiscard]] float peakOf(double flux) const;
  void add(const glm::vec3& clip, const glm::vec3& peak);  // clip is x, y and w

  gfx::Device& device_;
  std::array<const gfx::Shader*, 2> shaders_{};  // without and with HDR
  gfx::VertexArray layout_ = gfx::VertexArray::create();
  gfx::Buffer buffer_ = gfx::Buffer::create();
  StarField field_;
  std::vector<std::array<Corner, 3>> triangles_;  // the stars come first
  std::size_t starCount_ = 0;
  std::optional<StarView> starView_;

  double coreAngle_ = 1;  // radians: the core's standard deviation in the picture being drawn
};

}  // namespace tinyworlds::comet
