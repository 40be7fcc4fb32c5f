// Where everything that moves is at one moment, worked out from the world's clock and its latest landings.
#pragma once

#include "core/frame.h"
#include "gfx/models/model_drawables.h"
#include "scenes/village/world/world.h"

namespace tinyworlds::village {

// For what lies flat on the ground or the pond, and is see-through.
inline constexpr gfx::Material kDecal{.alphaMode = gfx::AlphaMode::blended,
                                      .caster = gfx::Caster::none,
                                      .triangles = gfx::TriangleSize::tiny,
                                      .decal = true};

struct Figures {
  Figures(const gfx::ModelDrawables* ownCrate, const gfx::QualityLevel& level);
  Figures(const Figures&) = delete;  // they point at their shadows
  Figures& operator=(const Figures&) = delete;

  const gfx::ModelDrawables* usersCrate;  // null for none
  gfx::Drawable crate;
  gfx::Drawable dove;
  gfx::Drawable wing;
  gfx::Drawable duck;
  gfx::Drawable carp;
  gfx::Drawable pebble;
  gfx::Drawable carrot;
  gfx::Drawable balloon;
  gfx::Drawable sheep;
  gfx::Drawable sails;
  gfx::Drawable contactShadow;
  gfx::Drawable dustRing;
  gfx::Drawable ripple;
  gfx::Drawable crateShadow;
  gfx::Drawable sheepShadow;
  std::vector<gfx::Drawable> villagers;  // as kVillagers; none at a low level
};

// Adds the figures, sprites and wind to a scene that has its level and its eye. Without known roofs, there is
// no place for smoke or for doves on the ridges.
void addMotion(gfx::RenderScene& scene, const Figures& figures, const World& world, const Frame& frame,
               bool knownRoofs);

}  // namespace tinyworlds::village
