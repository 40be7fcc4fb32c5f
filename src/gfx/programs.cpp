#include "gfx/programs.h"

#include <algorithm>
#include <string>

namespace tinyworlds::gfx {
namespace {

std::string switchesOf(const QualityLevel& level) { return level.hdr ? "HDR " : ""; }

// For each of Programs::Variant. The two kinds of terrain also get GRASS, where the level has it.
constexpr std::array kVariantSwitches{"", "TEXTURED",  "TERRAIN", "TEXTURED",    "CARDS",
                                      "", "WATERFALL", "FULL",    "FULL SKINNED"};

}  // namespace

Programs::Programs(ShaderLibrary& library, const QualityLevel& level)
    : gradientSky(
          library.get("sky.vert", "sky.frag", switchesOf(level) + (level.fullTextures ? "DITHER" : ""))),
      cloudySky(level.fullTextures ? library.get("sky.vert", "sky.frag", switchesOf(level) + "DITHER CLOUDS")
                                   : gradientSky),
      pictureSky(library.get("sky.vert", "sky.frag", switchesOf(level) + "PICTURE")),
      sprite(library.get("sprite.vert", "sprite.frag", switchesOf(level))),
      line(library.get("line.vert", "line.frag", switchesOf(level))),
      library_(library),
      level_(level) {
  for (const Variant variant : {Variant::plain, Variant::textured, Variant::water}) {
    for (const TriangleSize triangles : {TriangleSize::tiny, TriangleSize::large}) {
      for (const Caster caster : {Caster::dynamic, Caster::fixed})
        surface(variant, shadowsOn({.caster = caster, .triangles = triangles}));
    }
  }
  surface(Variant::terrain, Shadows::atPixels);
  surface(Variant::texturedTerrain, Shadows::atPixels);
  for (const Caster kind : {Caster::dynamic, Caster::fixed})
    surface(Variant::cards, shadowsOn({.caster = kind, .triangles = TriangleSize::tiny}));
  surface(Variant::waterfall, Shadows::none);
  caster(Variant::plain);
  caster(Variant::cards);
  setFilter(waterNoise_, level.filter());
  setFilter(plantCards_, level.filter());
  upToDate_.reserve(surfaces_.size() * surfaces_[0].size() + casters_.size());
  lights_.reserve(256);
}

void Programs::prepare(const Material& material) {
  Drawable sample;
  sample.material = material;
  surface(variantOf(sample), shadowsOn(material));
}

Programs::Shadows Programs::shadowsOn(const Material& material) const {
  if (material.shading == Shading::waterfall) return Shadows::none;
  if (material.shading == Shading::terrain || material.triangles >= level_.pixelShadowsFrom)
    return Shadows::atPixels;
  return level_.allReceivers || material.caster == Caster::fixed ? Shadows::atVertices : Shadows::none;
}

const Shader& Programs::surface(Variant variant, Shadows shadows) {
  constexpr std::array kShadowSwitches{"", "VERTEX_SHADOWS ", "PIXEL_SHADOWS "};
  const auto index = static_cast<std::size_t>(variant);
  const Shader*& shader = surfaces_[index][static_cast<std::size_t>(shadows)];
  if (shader == nullptr) {
    const bool water = variant == Variant::water || variant == Variant::waterfall;
    const std::string light = level_.hdr ? "HDR " : kShadowSwitches[static_cast<std::size_t>(shadows)];
    const bool terrain = variant == Variant::terrain || variant == Variant::texturedTerrain;
    const char* grass = terrain && level_.fullTextures ? " GRASS" : "";
    const char* soft = variant == Variant::cards && level_.samples > 0 ? " ALPHA_TO_COVERAGE" : "";
    shader = &library_.get("surface.vert", water ? "water.frag" : "surface.frag",
                           light + kVariantSwitches[index] + grass + soft);
  }
  return *shader;
}

const Shader& Programs::caster(Variant variant) {
  const auto index = static_cast<std::size_t>(variant);
  if (casters_[index] == nullptr)
    casters_[index] = &library_.get("caster.vert", "caster.frag", kVariantSwitches[index]);
  return *casters_[index];
}

void Programs::setFrame(const RenderScene& scene, const Culler& camera, const glm::mat4& sunViewProjection) {
  scene_ = &scene;
  sunViewProjection_ = sunViewProjection;
  upToDate_.clear();
  chooseLights(scene, camera);
}

// The nearest of those in sight. Each fades as the first one left out comes as near, so that none pops.
void Programs::chooseLights(const RenderScene& scene, const Culler& camera) {
  constexpr float kFadeDistance = 1;  // metres
  const auto distance = [&](const PointLight& light) { return glm::distance(light.position, scene.eye); };
  lights_.clear();
  lightColours_ = {};
  for (const PointLight& light : scene.pointLights) {
    if (camera.sees({light.position, light.range})) lights_.push_back(light);
  }
  std::ranges::sort(lights_, {}, distance);
  const std::size_t count = std::min<std::size_t>(lights_.size(), level_.pointLights);
  for (std::size_t i = 0; i < count; ++i) {
    const PointLight& light = lights_[i];
    const float lead = count < lights_.size() ? distance(lights_[count]) - distance(light) : kFadeDistance;
    lightPlaces_[i] = {light.position, 1 / (light.range * light.range)};
    lightColours_[i] = {light.colour * std::min(lead / kFadeDistance, 1.0F), 0};
  }
  lights_.resize(count);
}

void Programs::setFrameUniforms(const Shader& shader) const {
  const RenderScene& scene = *scene_;
  const Lighting& lighting = scene.lighting;
  const auto mapSize = static_cast<float>(level_.shadowMapSize);
  const glm::vec2 inset(0.5F - 1 / mapSize);  // as in ShadowMap::bind
  shader.set("uViewProjection", scene.projection * scene.view)
      .set("uEye", scene.eye)
      .set("uUp", scene.planet ? glm::vec4(-scene.planet->centre, 1) : glm::vec4(0, 1, 0, 0))
      .set("uToSun", lighting.toSun)
      .set("uSunLight", lighting.sun)
      .set("uSkyLight", lighting.sky)
      .set("uBounceLight", lighting.bounce)
      .set("uFarSide", glm::vec4(lighting.farSide, lighting.farNight))
      .set("uSunbeam",
           glm::vec4(lighting.sunbeam.centre, 1 / (lighting.sunbeam.radius * lighting.sunbeam.radius)))
      .set("uNight", lighting.night)
      .set("uLightCount", static_cast<int>(lights_.size()))
      .set("uLightPlaces", lightPlaces_)
      .set("uLightColours", lightColours_)
      .set("uFogColour", scene.fog.colour)
      .set("uFogStart", scene.fog.start)
      .set("uFogDensity", scene.fog.density)
      .set("uSkyColour", scene.sky.middle)
      .set("uGlintColour", glm::mix(scene.sky.horizon, glm::vec3(1), 0.25F))
      .set("uAfterglow", glm::vec4(scene.sky.toGlow, scene.sky.afterglow))
      .set("uTime", scene.wind.time)
      .set("uShockWave", scene.wind.shockWave)
      .set("uSunViewProjection", sunViewProjection_)
      .set("uWorldToShadow", place(glm::vec3(0.5F), {inset, 0.5F}) * sunViewProjection_)
      .set("uShadowWidth", 2 * lighting.shadowBounds.radius)
      .set("uShadowTexel", 2 * lighting.shadowBounds.radius / mapSize)
      .set("uShadowMap", kShadowUnit)
      .set("uSceneColour", kSceneColourUnit)
      .set("uSceneDepth", kSceneDepthUnit);
}

Programs::Variant Programs::variantOf(const Drawable& drawable) {
  const Material& material = drawable.material;
  if (material.shading == Shading::terrain)
    return drawable.texture ? Variant::texturedTerrain : Variant::terrain;
  if (material.shading == Shading::water) return Variant::water;
  if (material.shading == Shading::waterfall) return Variant::waterfall;
  if (drawable.mesh.hasCards()) return Variant::cards;
  if (drawable.joints) return Variant::skinned;
  if (material.alphaMode != AlphaMode::opaque || material.emission != glm::vec3(0)) return Variant::full;
  return drawable.texture ? Variant::textured : Variant::plain;
}

void Programs::use(const Shader& shader) {
  shader.use();
  if (std::ranges::find(upToDate_, &shader) == upToDate_.end()) {
    setFrameUniforms(shader);
    upToDate_.push_back(&shader);
  }
}

// For the full and skinned variants. The first texture unit is left active.
void Programs::setModelUniforms(const Shader& shader, const Drawable& drawable) const {
  const Material& material = drawable.material;
  if (drawable.joints) shader.texture("uJoints", kJointsUnit, *drawable.joints);
  shader.set("uEmission", material.emission)
      .set("uCutoff", material.alphaMode == AlphaMode::masked ? material.alphaCutoff : 0.0F)
      .set("uBlended", material.alphaMode == AlphaMode::blended ? 1.0F : 0.0F)
      .texture("uEmissionTexture", kEmissionUnit,
               drawable.emissionTexture ? *drawable.emissionTexture : white_)
      .texture("uTexture", 0, drawable.texture ? *drawable.texture : white_);
}

const Shader& Programs::useSurface(const Drawable& drawable, float opacity) {
  const Material& material = drawable.material;
  const Variant variant = variantOf(drawable);
  const Shader& shader = surface(variant, shadowsOn(material));
  use(shader);
  if (variant == Variant::water) shader.texture("uTexture", 0, waterNoise_);
  if (variant == Variant::cards) shader.texture("uTexture", 0, plantCards_);
  if (variant == Variant::textured || variant == Variant::texturedTerrain)
    shader.texture("uTexture", 0, *drawable.texture);
  if (variant >= Variant::full) setModelUniforms(shader, drawable);
  // Only what is nearly solid hides the layers behind it.
  if (opacity == 0 && material.alphaMode == AlphaMode::blended) shader.set("uCutoff", 0.9F);
  const float calm = std::min(scene_->sky.afterglow + scene_->lighting.night, 1.0F);  // from sunset on
  return shader.set("uFoliage", material.shading == Shading::foliage ? 1.0F : 0.0F)
      .set("uEmissive", material.shading == Shading::emissive ? 1.0F : 0.0F)
      .set("uFogged", material.fogged ? 1.0F : 0.0F)
      .set("uSpecular", material.specular)
      .set("uRimLight", material.rimLight)
      .set("uSurf", material.surf * (1 - 0.15F * calm))
      .set("uReach", material.reach)
      .set("uTrampler", glm::vec4(scene_->wind.trampler, material.trampled ? 1 : 0))
      .set("uOpacity", opacity);
}

void Programs::useCaster(const Drawable& drawable, bool windy) {
  Variant variant = drawable.material.alphaMode == AlphaMode::opaque ? Variant::plain : Variant::full;
  if (drawable.joints) variant = Variant::skinned;
  if (drawable.mesh.hasCards()) variant = Variant::cards;
  const Shader& shader = caster(variant);
  use(shader);
  shader.set("uWindy", windy ? 1.0F : 0.0F);
  if (variant == Variant::cards) shader.texture("uTexture", 0, plantCards_);
  if (variant >= Variant::full) setModelUniforms(shader, drawable);
}

}  // namespace tinyworlds::gfx
