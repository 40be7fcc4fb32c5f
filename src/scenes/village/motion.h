// Where everything that moves is at one moment, worked out from the world's clock and its latest landings.
#pragma once

#include <array>
#include <vector>

#include "core/frame.h"
#include "gfx/mesh.h"
#include "gfx/sprites.h"
#include "scenes/village/world.h"

namespace tinyworlds::village {

// A float loses its fine steps within hours, so the breeze's clock wraps. Nothing jumps, as long as every
// rate in a shader is a multiple of 0.05 turns or 0.1 radians a second.
struct Breeze {
  explicit Breeze(double time);
  float turns;    // seconds, for rates in turns
  float radians;  // seconds, for rates in radians
};

// The lists keep their memory from frame to frame.
struct Motion {
  Motion();
  void update(const World& world, const Frame& frame, const Camera& camera);

  double idleTime = 0;               // drives wind, water and smoke; it stands still with reduced motion
  std::array<glm::vec4, 2> waves{};  // as shaders/village/props.vert takes them
  std::vector<glm::mat4> crates;     // of a cube of side 1 that stands on the origin
  std::vector<gfx::Instance> doves;
  std::vector<gfx::Instance> wings;
  std::vector<gfx::Instance> ducks;
  std::vector<gfx::Instance> pebbles;
  gfx::Instance sails;
  gfx::Instance balloon;
  std::vector<gfx::Sprite> sprites;  // from back to front
};

}  // namespace tinyworlds::village
