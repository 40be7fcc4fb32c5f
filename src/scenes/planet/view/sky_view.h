// The sky and what hangs in it: the glow round the planet's rim, two moons, stars and clouds.
#pragma once

#include <vector>

#include "gfx/sprites.h"
#include "scenes/planet/view/model_painter.h"

namespace tinyworlds::planet {

class SkyView {
 public:
  static constexpr int kStars = 1600;
  static constexpr int kFarClouds = 90;

  explicit SkyView(gfx::Device& device);

  // After everything opaque, so that only the pixels left over are shaded.
  void draw(const Shot& shot, const ModelPainter& painter) const;
  void addStars(const Shot& shot, std::vector<gfx::Sprite>& sprites) const;
  static void addFarClouds(const Shot& shot, std::vector<gfx::Sprite>& sprites);
  static void addClouds(const Shot& shot, std::vector<gfx::Sprite>& sprites);

 private:
  gfx::Device& device_;
  const gfx::Shader& shader_;
  gfx::Mesh dome_;
  gfx::Mesh coarseDome_;
  Figure moon_;

  std::vector<glm::vec4> stars_;  // direction and brightness
};

}  // namespace tinyworlds::planet
