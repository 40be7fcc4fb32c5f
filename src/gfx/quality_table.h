// What each quality level turns off, shrinks or caches. The renderer and the views read only this.
#pragma once

#include <array>

#include "gfx/handles.h"
#include "gfx/material.h"
#include "gfx/mesh_builder.h"

namespace tinyworlds::gfx {

// As in shaders/lighting.glsl.
inline constexpr int kMaxPointLights = 16;
inline constexpr int kVertexLights = 6;

struct QualityLevel {
  // Light at each pixel in floating point, with soft shadows, SSAO, reflections, bloom and depth
  // of field. Without it, light and tone mapping are worked out at the vertices.
  bool hdr;
  int samples;          // of MSAA; 0 for no anti-aliasing
  bool msaaInSoftware;  // if false, a software rasteriser runs an edge filter instead
  int pointLights;
  // The CPU culls the single triangles of large meshes: those that face away, and those that are hidden.
  // Otherwise it culls only whole clusters.
  bool cullsTriangles;

  int shadowMapSize;              // texels a side
  TriangleSize pixelShadowsFrom;  // smaller triangles read the shadow map at their vertices
  bool allReceivers;              // if false, of those smaller ones only the fixed casters receive shadows
  bool allCasters;                // if false: no minor casters, simpler meshes, and static ones are cached

  // If false, terrain has no painted grass, the sky has no cloud bank, rainbow or dither, and pictures are
  // half as large. Textures and the shadow map are then read with no filter.
  bool fullTextures;

  Detail detail;         // of the meshes near the camera
  float detailDistance;  // metres; beyond it they are one step coarser
  float terrainDensity;  // 1 is about six vertices a metre
  float grassDensity;    // of modelled grass: 1 fringes the lawn, and more fills it
  float turfReach;       // metres from the eye within which the planet has thick turf
  float leafiness;       // of the planet's trees, as in scenes/kit/trees.h
  float spriteDensity;   // of dust, smoke and stars

  float glowResolution;  // of light that has no edges, such as a comet's tails, as a part of the picture's
  int stars;             // in view, at most

  [[nodiscard]] GLint filter() const { return fullTextures ? GL_LINEAR : GL_NEAREST; }
};

// clang-format off
inline constexpr std::array<QualityLevel, 3> kQualityTable{{
    // low
    {.hdr = false, .samples = 0, .msaaInSoftware = false, .pointLights = kVertexLights, .cullsTriangles = true,
     .shadowMapSize = 640, .pixelShadowsFrom = TriangleSize::large, .allReceivers = false, .allCasters = false,
     .fullTextures = false,
     .detail = Detail::plain, .detailDistance = 9.5F, .terrainDensity = 0.44F, .grassDensity = 0,
     .turfReach = 0, .leafiness = 0.84F, .spriteDensity = 0.5F,
     .glowResolution = 0.25F, .stars = 1500},
    // medium
    {.hdr = false, .samples = 4, .msaaInSoftware = false, .pointLights = kVertexLights, .cullsTriangles = true,
     .shadowMapSize = 1024, .pixelShadowsFrom = TriangleSize::usual, .allReceivers = true, .allCasters = false,
     .fullTextures = true,
     .detail = Detail::fine, .detailDistance = 13.2F, .terrainDensity = 0.7F, .grassDensity = 1,
     .turfReach = 6.2F, .leafiness = 0.76F, .spriteDensity = 1,
     .glowResolution = 0.625F, .stars = 5000},
    // high
    {.hdr = true, .samples = 4, .msaaInSoftware = true, .pointLights = kMaxPointLights, .cullsTriangles = false,
     .shadowMapSize = 2560, .pixelShadowsFrom = TriangleSize::tiny, .allReceivers = true, .allCasters = true,
     .fullTextures = true,
     .detail = Detail::fine, .detailDistance = 200, .terrainDensity = 1.75F, .grassDensity = 2,
     .turfReach = 9, .leafiness = 2, .spriteDensity = 1,
     .glowResolution = 1, .stars = 14000},
}};
// clang-format on

}  // namespace tinyworlds::gfx
