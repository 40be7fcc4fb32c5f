// What hangs in the sky: moons, ringed planets, a rainbow, stars and clouds.
#pragma once

#include "scenes/planet/view/shot.h"
#include "scenes/planet/view/star_field.h"

namespace tinyworlds::planet {

class SkyView {
 public:
  static constexpr gfx::Material kRainbowMaterial{.shading = gfx::Shading::emissive,
                                                  .alphaMode = gfx::AlphaMode::blended,
                                                  .caster = gfx::Caster::none,
                                                  .triangles = gfx::TriangleSize::tiny,
                                                  .fogged = false,
                                                  .decal = true};

  SkyView();

  // Call it after setDaylight, and before nearer sprites are added.
  void addTo(gfx::RenderScene& scene, const Shot& shot) const;

 private:
  void addSkyLanterns(gfx::RenderScene& scene, const Shot& shot) const;
  void addMoons(gfx::RenderScene& scene, const Shot& shot) const;
  void addRainbow(gfx::RenderScene& scene, const Shot& shot) const;
  void addGiants(gfx::RenderScene& scene, const Shot& shot) const;

  gfx::Texture cloudBank_;
  gfx::Drawable moon_;
  gfx::Drawable giant_;
  gfx::Drawable rainbow_;
  gfx::Drawable lantern_;
  StarField stars_;
};

}  // namespace tinyworlds::planet
