// What a surface is, which decides the shader and the pass that draw it.
#pragma once

#include <glm/vec3.hpp>

namespace tinyworlds::gfx {

enum class Shading {
  lit,        // vertex colour times texture
  foliage,    // the same, but light wraps round it and shines through it
  terrain,    // a picture; or two vertex colours that meet along a crisp edge, with uv in metres
  water,      // level, and clear where it is shallow; its uv is the metres along the wind and across it
  waterfall,  // its uv is -1 to 1 across, and the metres fallen
  emissive,   // shows its own colour, with no light
};

enum class AlphaMode {
  opaque,
  masked,   // cut away where its alpha, the texture's times the vertex's, is below Material::alphaCutoff
  blended,  // see-through, by that alpha times Material::opacity
};

// On the screen. Lower quality levels find the shadows of smaller triangles at their vertices.
enum class TriangleSize { tiny, usual, large };

enum class Caster {
  none,
  minor,    // casts a shadow only where the level has all casters
  dynamic,  // may move
  fixed,    // must be in every frame, in the same place, so that its shadow can be cached
};

struct Material {
  Shading shading = Shading::lit;
  AlphaMode alphaMode = AlphaMode::opaque;
  Caster caster = Caster::dynamic;
  TriangleSize triangles = TriangleSize::usual;
  float opacity = 1;
  float alphaCutoff = 0.5F;
  glm::vec3 emission{0};   // linear light that it gives off, times its emission texture
  float specular = 0.04F;  // strength of the sun's highlight, with HDR
  float rimLight = 0.3F;   // extra sky light on the outline
  float surf = 1;          // of water: how white its foam and its crests are
  // For grass: metres from the eye at which it has sunk into the ground, and its clusters are no longer
  // drawn.
  float reach = 1e6F;
  bool doubleSided = false;  // both sides are drawn, with the same normal
  bool trampled = false;     // bends away from Wind::trampler
  bool occluder = false;     // solid, in clusters, and likely to hide much; see occlusion_culler.h
  bool fogged = true;
  bool decal = false;  // if blended: it lies flat on something, or on the sky, so sprites are drawn over it
};

}  // namespace tinyworlds::gfx
