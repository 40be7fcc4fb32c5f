// Where everything that moves is at one moment, worked out from the world's clock and its latest landings.
#pragma once

#include <vector>

#include "core/frame.h"
#include "gfx/mesh.h"
#include "gfx/sprites.h"
#include "scenes/village/world/world.h"

namespace tinyworlds::village {

// The lists keep their memory from frame to frame.
struct Motion {
  Motion();
  void update(const World& world, const Frame& frame, const Camera& camera);

  bool knownRoofs = true;  // without them, there is no place for smoke or for doves on the ridges

  double idleTime = 0;            // drives wind, water and smoke; it stands still with reduced motion
  float shaderTime = 0;           // the same, wrapped, because a float loses its fine steps within hours
  glm::vec4 wave{0};              // as shaders/village/props.vert takes it
  std::vector<glm::mat4> crates;  // of a cube of side 1 that stands on the origin
  std::vector<gfx::Instance> doves;
  std::vector<gfx::Instance> wings;
  std::vector<gfx::Instance> ducks;
  std::vector<gfx::Instance> sheep;
  std::vector<gfx::Instance> pebbles;
  gfx::Instance sails;
  gfx::Instance balloon;
  std::vector<gfx::Sprite> sprites;  // from back to front
};

}  // namespace tinyworlds::village
