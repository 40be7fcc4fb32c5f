#include "gfx/renderer.h"

#include <algorithm>
#include <utility>

namespace tinyworlds::gfx {
namespace {

bool isWater(const Material& material) {
  return material.shading == Shading::water || material.shading == Shading::waterfall;
}

bool isBlended(const RenderScene::Item& item) {
  return item.drawable->material.alphaMode == AlphaMode::blended || item.instance.tint.a < 1;
}

void setEnabled(GLenum state, bool enabled) { (enabled ? glEnable : glDisable)(state); }

// The frame buffer's alpha stays as it is.
void blendWith(GLenum source, GLenum destination) {
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFuncSeparate(source, destination, GL_ZERO, GL_ONE);
}

void bindTexture(int unit, const Texture& texture) {
  glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glActiveTexture(GL_TEXTURE0);
}

std::size_t rowOf(const QualityLevel& level) {
  return static_cast<std::size_t>(&level - kQualityTable.data());
}

// Roughly where something that stands on a planet casts its shadow. Most of those lie beyond the horizon.
Sphere shadowOnPlanet(const Sphere& caster, const glm::vec3& toSun, const Sphere& planet) {
  const glm::vec3 offset = caster.centre - planet.centre;
  const float height = glm::length(offset) - planet.radius;
  if (height < 0) return caster;  // the ground itself
  return {planet.centre + glm::normalize(offset - toSun * height) * (planet.radius + 0.3F), caster.radius};
}

// What shaders/depth.glsl needs to turn a depth back into a point.
glm::vec4 lensOf(const glm::mat4& projection) {
  return {projection[0][0], projection[1][1], projection[2][2], projection[3][2]};
}

}  // namespace

Renderer::Renderer(Device& device)
    : device_(device),
      speck_(triangle({}, {}, {})),
      cardSpeck_(MeshData{{{.billboard = {1, 0}}}, {0, 0, 0}}) {
  for (int i = 0; i < kBloomLevels; ++i) bloom_.emplace_back(kRgba16f);
  batches_.reserve(RenderScene::kReservedItems);
  queue_.reserve(RenderScene::kReservedItems);
  instances_.reserve(RenderScene::kReservedItems);
}

void Renderer::prepare(const QualityLevel& level) {
  for (std::size_t row = 0; row <= rowOf(level); ++row) {
    if (!programsByLevel_[row]) programsByLevel_[row].emplace(device_.shaders, kQualityTable[row]);
  }
  if (level.hdr && !hdr_) {
    hdr_.emplace(HdrShaders{screenShader("occlusion.frag"), screenShader("occlusion_blur.frag"),
                            screenShader("bloom.frag"), screenShader("tone_map.frag")});
  }
}

void Renderer::prepare(const QualityLevel& level, const Material& rare) {
  prepare(level);
  for (std::size_t row = 0; row <= rowOf(level); ++row) programsByLevel_[row]->prepare(rare);
}

void Renderer::render(const RenderScene& scene) {
  prepare(*scene.level);
  scene_ = &scene;
  firstOfLevel_ = std::exchange(level_, scene.level) != scene.level;
  programs_ = &*programsByLevel_[rowOf(*level_)];
  camera_ = Culler(scene.projection * scene.view, {scene.eye, 1}, scene.planet);
  sun_ = sunViewProjection(scene.lighting.toSun, scene.lighting.shadowBounds);
  output_ = boundFramebuffer();
  for (const GLenum state : {GL_SCISSOR_TEST, GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(state);
  glActiveTexture(GL_TEXTURE0);

  Profiler& profiler = device_.profiler;
  if (scene.backdrop != nullptr) {
    drawBackdrop();
  } else {
    drawWorld();
  }
  for (const GLenum state : {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE}) glDisable(state);
  if (level_->hdr) {
    profiler.beginPass("bloom");
    gatherBloom();
  }
  if (picture_ != output_) {
    profiler.beginPass("finish");
    present();
  }
  profiler.endPass();
}

void Renderer::drawWorld() {
  programs_->setFrame(*scene_, camera_, sun_);

  Profiler& profiler = device_.profiler;
  profiler.beginPass("shadows");
  drawShadowMap();
  profiler.beginPass("opaque");
  beginPicture();
  drawOccluders();
  drawOpaque();
  profiler.beginPass("sky");  // after what is opaque, so that only the pixels left over are shaded
  drawSky();
  if (level_->hdr) {
    profiler.beginPass("occlusion");
    drawAmbientOcclusion();
  }
  profiler.beginPass("water");
  drawWater();
  profiler.beginPass("blended");
  drawDecals();
  drawSpritesAndLines();
  drawBlended();
}

void Renderer::drawBackdrop() {
  beginPicture();
  scene_->backdrop->paint(picture_ == output_ ? scene_->viewport : glm::ivec4(0, 0, size_), *level_);
  device_.profiler.beginPass("blended");
  drawSpritesAndLines();
}

// Only meshes have hard edges.
bool Renderer::antiAliases() const { return level_->samples > 0 && scene_->backdrop == nullptr; }

void Renderer::drawShadowMap() {
  constexpr float kSlopeBias = 1.5F;  // texels; against shadow acne
  constexpr float kConstantBias = 4;  // steps of depth
  bindTexture(Programs::kShadowUnit, {});
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  glCullFace(GL_BACK);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(kSlopeBias, kConstantBias);

  const auto isFixed = [](const Item& item) { return item.drawable->material.caster == Caster::fixed; };
  if (level_->allCasters || std::ranges::none_of(scene_->items(), isFixed)) {
    shadowMap_.clear(level_->shadowMapSize);
    drawCasters(true, true);
  } else {
    if (cachedSun_ != sun_ || cachedLevel_ != level_) {
      fixedShadows_.clear(level_->shadowMapSize);
      drawCasters(true, false);
      cachedSun_ = sun_;
      cachedLevel_ = level_;
    }
    shadowMap_.copyFrom(fixedShadows_);
    drawCasters(false, true);
  }
  glDisable(GL_POLYGON_OFFSET_FILL);
}

void Renderer::drawCasters(bool fixed, bool moving) {
  const glm::vec3 toSun = scene_->lighting.toSun;
  const Culler sun(sun_, {toSun, 0});
  const auto choose = [&](const Item& item) -> const Drawable* {
    const Drawable& drawable = *item.drawable;
    const Caster caster = drawable.material.caster;
    if (caster == Caster::none || !(caster == Caster::fixed ? fixed : moving) || !sun.sees(item.bounds))
      return nullptr;
    if (caster == Caster::minor) return level_->allCasters && camera_.sees(item.bounds) ? &drawable : nullptr;
    if (level_->allCasters) return &drawable;
    const bool onAGlobe = scene_->planet && scene_->planet->radius > 0;
    if (onAGlobe && !camera_.sees(shadowOnPlanet(item.bounds, toSun, *scene_->planet))) return nullptr;
    return drawable.shadowProxy != nullptr ? drawable.shadowProxy : &drawable;
  };
  forEachBatch(choose, [&](const Drawable& drawable, std::span<const Instance> instances) {
    programs_->useCaster(drawable, moving);
    drawMesh(drawable, instances, sun);
  });
}

// Chooses where the scene is drawn, and clears its depth. The sky will fill whatever is left of its colour.
void Renderer::beginPicture() {
  const glm::ivec2 full(scene_->viewport.z, scene_->viewport.w);
  size_ = glm::max(glm::ivec2(glm::vec2(full) * std::clamp(scene_->resolution, 0.5F, 1.0F) + 0.5F), 1);
  const bool wantsMsaa = antiAliases() && (level_->msaaInSoftware || !device_.isSoftware());
  usesMsaa_ = wantsMsaa && multisampled_.bind(size_, level_->hdr ? kRgba16f : kRgba8, level_->samples);
  if (wantsMsaa && !usesMsaa_ && !std::exchange(warnedOfMsaa_, true))
    device_.warnings.emplace_back("the graphics driver refused 4x MSAA, so an edge filter is used instead");

  if (usesMsaa_) {
    device_.profiler.countSamples(level_->samples);
  } else if (level_->hdr) {
    hdrPicture_.bind(size_);
  } else if (antiAliases() || size_ != full) {
    ldrPicture_.bind(size_);
  } else {
    bindOutput();
  }
  picture_ = boundFramebuffer();
  if (scene_->backdrop != nullptr) return;
  glClear(GL_DEPTH_BUFFER_BIT);  // all of it: a scissored clear is drawn as a quad, which is slower
  setFilter(shadowMap_.depth(), level_->filter());
  bindTexture(Programs::kShadowUnit, shadowMap_.depth());
}

// Occluders are drawn on the CPU, and again only when the eye has moved or one of them is new.
void Renderer::drawOccluders() {
  const auto clustersOf = [](const Item& item) {
    return item.drawable->material.occluder ? item.drawable->mesh.clusters() : nullptr;
  };
  hasOccluders_ = level_->cullsTriangles && std::ranges::any_of(scene_->items(), clustersOf);
  if (!hasOccluders_) return;
  const auto isNew = [&](const Item& item) {
    return clustersOf(item) != nullptr && !clustersOf(item)->occludesIn(occluders_);
  };
  if (occluders_.servesFor(scene_->eye) && std::ranges::none_of(scene_->items(), isNew)) return;
  occluders_.begin(scene_->projection * scene_->view, scene_->eye);
  for (const Item& item : scene_->items()) {
    if (Clusters* clusters = clustersOf(item)) clusters->addOccluders(camera_, occluders_);
  }
}

void Renderer::drawOpaque() {
  const auto choose = [&](const Item& item) {
    const bool opaque = !isWater(item.drawable->material) && !isBlended(item);
    return opaque && camera_.sees(item.bounds) ? item.drawable : nullptr;
  };
  forEachBatch(choose, [&](const Drawable& drawable, std::span<const Instance> instances) {
    setEnabled(GL_SAMPLE_ALPHA_TO_COVERAGE, usesMsaa_ && drawable.mesh.hasCards());
    programs_->useSurface(drawable, 1);
    drawMesh(drawable, instances, camera_);
  });
  glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
  warmUpSolids();
}

void Renderer::drawSky() {
  const Sky& sky = scene_->sky;
  const Shader& gradient = sky.clouds.picture != nullptr ? programs_->cloudySky : programs_->gradientSky;
  const Shader& shader = sky.picture != nullptr ? programs_->pictureSky : gradient;
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  sky_.draw(sky, shader.use().set("uViewProjection", scene_->projection * scene_->view));
}

// Screen-space ambient occlusion (SSAO), found at half the size, then blurred and multiplied into the
// picture. The copy of the picture that it takes also gives the water its reflections.
void Renderer::drawAmbientOcclusion() {
  glDepthMask(GL_TRUE);
  copyPicture(resolved_, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  glDepthMask(GL_FALSE);
  glDisable(GL_DEPTH_TEST);
  const glm::vec4 lens = lensOf(scene_->projection);
  occlusion_.bind((size_ + 1) / 2);
  hdr_->occlusion.use().set("uLens", lens).texture("uSceneDepth", 0, resolved_.depth());
  device_.drawFullScreen();

  bindPicture();
  bindTexture(Programs::kSceneColourUnit, resolved_.colour());
  bindTexture(Programs::kSceneDepthUnit, resolved_.depth());
  blendWith(GL_ZERO, GL_SRC_COLOR);
  hdr_->applyOcclusion.use()
      .set("uLens", lens)
      .set("uSceneDepth", Programs::kSceneDepthUnit)
      .texture("uOcclusion", 0, occlusion_.colour());
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_GREATER);  // the triangle lies on the far plane, so this spares the sky
  device_.drawFullScreen();
  glDepthFunc(GL_LEQUAL);
}

void Renderer::drawWater() {
  blendWith(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_TRUE);  // it hides the stars and clouds behind it
  const auto choose = [&](const Item& item) {
    return isWater(item.drawable->material) ? item.drawable : nullptr;
  };
  forEachBatch(choose, [&](const Drawable& drawable, std::span<const Instance> instances) {
    programs_->useSurface(drawable, 1).set("uLens", lensOf(scene_->projection));
    drawMesh(drawable, instances, camera_);
    warmUp(speck_, drawable.material);
  });
}

void Renderer::drawDecals() {
  glDepthMask(GL_FALSE);
  for (const Item& item : scene_->items()) {
    const Material& material = item.drawable->material;
    if (!material.decal || !isBlended(item) || !camera_.sees(item.bounds)) continue;
    programs_->useSurface(*item.drawable, material.opacity * item.instance.tint.a);
    drawMesh(*item.drawable, {&item.instance, 1}, camera_);
  }
}

void Renderer::drawSpritesAndLines() {
  glDisable(GL_CULL_FACE);
  sprites_.draw(programs_->sprite, scene_->sprites, scene_->view, scene_->projection, level_->filter());

  const float focalLength = scene_->projection[1][1] * static_cast<float>(size_.y) / 2;
  programs_->line.use().set("uViewProjection", scene_->projection * scene_->view);
  blendWith(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glDepthMask(GL_FALSE);
  for (const bool onTop : {false, true}) {
    setEnabled(GL_DEPTH_TEST, !onTop);
    for (const Line& line : scene_->lines) {
      if (line.onTop == onTop) lines_.add(line, scene_->eye, focalLength);
    }
    if (firstOfLevel_) {  // as in warmUp
      const glm::vec3 ahead = glm::inverse(scene_->view) * glm::vec4(0, 0, -20, 1);
      lines_.add({.points = std::array{ahead, ahead}}, scene_->eye, focalLength);
    }
    lines_.draw();
  }
  glEnable(GL_DEPTH_TEST);
  glDepthMask(GL_TRUE);
}

// A depth pre-pass goes first, with no colour, so that only the nearest layer is blended in.
void Renderer::drawBlended() {
  for (const bool depthOnly : {true, false}) {
    glDepthMask(depthOnly ? GL_TRUE : GL_FALSE);
    for (const Item& item : scene_->items()) {
      const Drawable& drawable = *item.drawable;
      const bool drawnAlready = isWater(drawable.material) || drawable.material.decal;
      if (!isBlended(item) || drawnAlready || !camera_.sees(item.bounds)) continue;
      programs_->useSurface(drawable, depthOnly ? 0 : drawable.material.opacity * item.instance.tint.a);
      drawMesh(drawable, {&item.instance, 1}, camera_);
    }
    warmUpSolids();
  }
  glDepthMask(GL_TRUE);
}

// What is brighter than white is halved again and again, and then the levels are added back up.
void Renderer::gatherBloom() {
  constexpr float kThreshold = 1.45F;  // the tone map's white is 1.4
  bindTexture(Programs::kSceneColourUnit, {});
  bindTexture(Programs::kSceneDepthUnit, {});
  copyPicture(resolved_, GL_COLOR_BUFFER_BIT);
  const Shader& shader = hdr_->bloom.use();
  const RenderTarget* source = &resolved_;
  for (RenderTarget& target : bloom_) {
    target.bind(glm::max(source->size() / 2, 1));
    shader.set("uThreshold", source == &resolved_ ? kThreshold : 0).texture("uPicture", 0, source->colour());
    device_.drawFullScreen();
    source = &target;
  }
  blendWith(GL_ONE, GL_ONE);
  for (std::size_t i = bloom_.size() - 1; i > 0; --i) {
    bloom_[i - 1].bind(bloom_[i - 1].size());
    shader.texture("uPicture", 0, bloom_[i].colour());
    device_.drawFullScreen();
  }
  glDisable(GL_BLEND);
}

// Tone mapping with depth of field, the edge filter where there was no MSAA, and the stretch to the viewport.
void Renderer::present() {
  const bool filterEdges = antiAliases() && !usesMsaa_;
  if (level_->hdr) {
    if (filterEdges) {
      ldrPicture_.bind(size_);
    } else {
      bindOutput();
    }
    const DepthOfField& lens = scene_->depthOfField;
    hdr_->toneMap.use()
        .set("uLens", lensOf(scene_->projection))
        .set("uFocus", lens.focus)
        .set("uFocusRange", lens.range)
        .set("uBlur", lens.blur)
        .texture("uSceneDepth", 2, resolved_.depth())
        .texture("uBloom", 1, bloom_[0].colour())
        .texture("uPicture", 0, resolved_.colour());
    device_.drawFullScreen();
    if (!filterEdges) return;
  } else if (usesMsaa_) {
    copyPicture(ldrPicture_, GL_COLOR_BUFFER_BIT);
  }
  const RenderTarget* finished = &ldrPicture_;
  if (filterEdges) {
    const bool stretched = size_ != glm::ivec2(scene_->viewport.z, scene_->viewport.w);
    if (stretched) {
      filtered_.bind(size_);
    } else {
      bindOutput();
    }
    setFilter(ldrPicture_.colour(), GL_NEAREST);
    edgeFilter_.use().texture("uPicture", 0, ldrPicture_.colour());
    device_.drawFullScreen();
    if (!stretched) return;
    finished = &filtered_;
  }
  bindOutput();
  setFilter(finished->colour(), GL_LINEAR);
  copy_.use().set("uPart", glm::vec4(0, 0, 1, 1)).texture("uPicture", 0, finished->colour());
  device_.drawFullScreen();
}

template <typename Choose, typename Draw>
void Renderer::forEachBatch(Choose choose, Draw draw) {
  batches_.clear();
  queue_.clear();
  for (const Item& item : scene_->items()) {
    const Drawable* drawable = choose(item);
    if (drawable == nullptr) continue;
    const auto batch = static_cast<std::size_t>(std::ranges::find(batches_, drawable) - batches_.begin());
    if (batch == batches_.size()) batches_.push_back(drawable);
    queue_.emplace_back(batch, &item);
  }
  std::ranges::sort(queue_);
  auto next = queue_.begin();
  for (std::size_t batch = 0; batch < batches_.size(); ++batch) {
    instances_.clear();
    for (; next != queue_.end() && next->first == batch; ++next) instances_.push_back(next->second->instance);
    draw(*batches_[batch], instances_);
  }
}

void Renderer::drawMesh(const Drawable& drawable, std::span<const Instance> instances, const Culler& culler) {
  setEnabled(GL_CULL_FACE, !drawable.material.doubleSided);
  const bool occludes = hasOccluders_ && &culler == &camera_;
  drawable.mesh.cullClusters(culler, {.doubleSided = drawable.material.doubleSided,
                                      .reach = drawable.material.reach,
                                      .eachTriangle = level_->cullsTriangles,
                                      .occlusion = occludes ? &occluders_ : nullptr});
  drawable.mesh.draw(device_, instances);
}

// A driver finishes compiling a program when it first draws with it. Let that be on a level's first frame,
// and not when something comes into sight.
void Renderer::warmUp(Drawable& speck, const Material& material) {
  if (!firstOfLevel_) return;
  speck.material = material;
  const Instance ahead(glm::inverse(scene_->view) * place({0, 0, -20}));
  programs_->useSurface(speck, 1);
  drawMesh(speck, {&ahead, 1}, camera_);
}

void Renderer::warmUpSolids() {
  warmUp(speck_, {.triangles = TriangleSize::tiny});
  warmUp(speck_, {.triangles = TriangleSize::large});
  warmUp(cardSpeck_, {.triangles = TriangleSize::tiny});
}

void Renderer::bindPicture() const {
  glBindFramebuffer(GL_FRAMEBUFFER, picture_);
  glViewport(0, 0, size_.x, size_.y);
}

void Renderer::bindOutput() {
  const glm::ivec4& viewport = scene_->viewport;
  glBindFramebuffer(GL_FRAMEBUFFER, output_);
  glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
}

// With MSAA, this resolves the samples.
void Renderer::copyPicture(RenderTarget& to, GLbitfield buffers) {
  to.bind(size_);
  blit(picture_, size_, buffers);
}

const Shader& Renderer::screenShader(std::string_view file) {
  return device_.shaders.get("full_screen.vert", file);
}

}  // namespace tinyworlds::gfx
