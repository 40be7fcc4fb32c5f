// Soft quads that face the camera, drawn in one batch: glows, puffs of dust or smoke, and whole clouds.
#pragma once

#include <glm/mat4x4.hpp>
#include <span>

#include "gfx/device.h"

namespace tinyworlds::gfx {

struct Sprite {
  // Puffs and clouds are lit from the top right. A cloud is drawn for a quad twice as wide as it is high.
  enum class Shape : int { glow, disc, puffA, puffB, firstCloud };
  static constexpr int kClouds = 7;
  // They take each kind's shapes in turn.
  static Shape puff(int index) { return index % 2 == 0 ? Shape::puffA : Shape::puffB; }
  static Shape cloud(int index) {
    return static_cast<Shape>(static_cast<int>(Shape::firstCloud) + index % kClouds);
  }

  glm::vec3 centre{0};
  glm::vec2 halfSize{1};  // in world units
  Shape shape = Shape::glow;
  glm::vec3 colour{1};        // sRGB, where it is lit
  glm::vec3 shaded = colour;  // and where it is not
  float opacity = 1;
  float additive = 0;  // 0 covers what is behind it, 1 only adds light
  float angle = 0;     // radians, anticlockwise on the screen
};

class Sprites {
 public:
  explicit Sprites(Device& device);

  // In the order given, tested against depth but not written to it. Leaves blending off and depth writes on.
  void draw(const Shader& shader, std::span<const Sprite> sprites, const glm::mat4& view,
            const glm::mat4& projection, GLint filter);

 private:
  Device& device_;
  Texture atlas_;
  VertexArray layout_;
  Buffer instances_;
};

}  // namespace tinyworlds::gfx
