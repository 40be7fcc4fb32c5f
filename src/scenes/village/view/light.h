// The village's light: a low sun, cool shade, and lamps that make the plaza the brightest place.
#pragma once

#include "gfx/render_scene.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {

// A unit vector, for the camera at rest. The sun stays behind the camera, to one side, so that the village is
// never seen against it.
inline constexpr glm::vec3 kToSun(-0.66F, 0.44F, 0.6089F);

// The scene's eye must be set. `orbit` is how far the camera has gone round, in radians.
void addLight(gfx::RenderScene& scene, const Layout& layout, std::span<const Halo> halos, double orbit);

}  // namespace tinyworlds::village
