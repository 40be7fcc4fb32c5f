#include "scenes/village/view/view.h"

#include <array>

#include "gfx/box_shadow.h"
#include "gfx/canvas.h"
#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/motion.h"
#include "scenes/village/view/props.h"
#include "scenes/village/view/sky.h"
#include "scenes/village/view/static_scenery.h"

namespace tinyworlds::village {

class View::Stage {
 public:
  Stage(gfx::Device& device, const Layout& layout)
      : device_(device),
        seed_(layout.seed),
        baking_(startBaking(device, layout)),
        canvas_(device),
        sprites_(device),
        sky_(device, seed_),
        props_(device, layout) {}

  [[nodiscard]] std::uint32_t seed() const { return seed_; }

  // A driver finishes compiling a program when it first draws with it. Let it, while the scenery bakes.
  void rehearse(const World& world, Quality quality) {
    sky_.paint(sprites_, isRough(quality));
    showGround({{3, 3}, std::vector<glm::u8vec4>(9)},
               isRough(quality));  // no power of two, like the real one
    draw(world, {.viewport = {0, 0, 16, 9}, .quality = quality});
  }

  void finishBuilding(const Layout& layout, Quality quality) {
    const bool rough = isRough(quality);
    const bool first = !scenery_;
    if (first) scenery_.emplace(baking_.get());
    scenery_->prepare(layout, quality);
    sky_.paint(sprites_, rough);
    if (first || rough != roughGround_)
      showGround(rough ? scenery_->ground.halved() : scenery_->ground, rough);
  }

  void draw(const World& world, const Frame& frame) {
    const Camera rest = world.camera().rest();
    const Camera camera = frame.reduceMotion ? rest : world.camera().shaken(frame.blend);
    projection_ = frame.projection(camera, 1, 150);
    viewProjection_ = projection_ * camera.view();
    motion_.knownRoofs = scenery_ && !scenery_->ownHouses;
    motion_.update(world, frame, camera);

    sky_.aim(frame, rest, camera, world.camera().orbit(), motion_.idleTime);

    device_.profiler.beginPass("village.ground");
    if (frame.quality == Quality::medium && device_.isSoftware()) {
      drawSupersampled(frame, camera);
      return;
    }
    constexpr std::array kModes{gfx::Canvas::Mode::direct, gfx::Canvas::Mode::smooth,
                                gfx::Canvas::Mode::glowing};
    canvas_.begin(frame.viewport, kModes[static_cast<std::size_t>(frame.quality)]);
    drawSolids(frame, camera);
    device_.profiler.beginPass("village.sky");
    sky_.draw();
    drawEffects(frame.quality, camera);
    canvas_.end();
  }

 private:
  // In software, low takes the nearest texel of pictures half as large. Their cost is mostly cache misses.
  [[nodiscard]] bool isRough(Quality quality) const {
    return quality == Quality::low && device_.isSoftware();
  }

  void showGround(const gfx::Image& picture, bool rough) {
    groundPicture_ = gfx::makeTexture(picture.size, gfx::kRgba8, picture.pixels.data());
    gfx::setFilter(groundPicture_, rough ? GL_NEAREST : GL_LINEAR);
    roughGround_ = rough;
  }

  // In software, 1.5 x 1.5 of these cheap pixels cost less than MSAA, and keep the thin beams that an edge
  // filter loses. The sky has no edges, so it is added at the true size.
  void drawSupersampled(const Frame& frame, const Camera& camera) {
    const GLuint output = gfx::boundFramebuffer();
    const glm::ivec2 size = glm::min(frame.size() * 3 / 2, glm::max(frame.size(), kMaxSupersampled));
    supersampled_.bind(size);
    canvas_.begin({0, 0, size}, gfx::Canvas::Mode::direct);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    drawSolids(frame, camera);
    drawEffects(frame.quality, camera);
    canvas_.end();
    device_.profiler.beginPass("village.sky");
    glBindFramebuffer(GL_FRAMEBUFFER, output);
    glViewport(frame.viewport.x, frame.viewport.y, frame.viewport.z, frame.viewport.w);
    sky_.drawBehind(supersampled_.colour());
  }

  void drawSolids(const Frame& frame, const Camera& camera) {
    drawCrates();
    useOnProps(propShader_, false);
    if (scenery_) scenery_->cliffs.draw(device_, camera.position);
    // A software rasteriser can fill these few large triangles on one core while another shades the vertices.
    if (device_.isSoftware()) glFlush();
    device_.profiler.beginPass("village.props");
    if (scenery_) drawScenery(*scenery_, frame.quality, camera.position);
    drawFigures();
    // Last, because its pixels cost the most and the houses hide many of them.
    device_.profiler.beginPass("village.ground");
    useOnGround(groundShader_);
    props_.ground.draw(device_);
  }

  void drawEffects(Quality quality, const Camera& camera) {
    device_.profiler.beginPass("village.effects");
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glDepthMask(GL_FALSE);
    drawWater(quality, camera);
    drawCrateShadows();
    sprites_.draw(motion_.sprites, camera.view(), projection_);
  }

  static glm::mat4 centred(const glm::mat4& crate) { return crate * gfx::place({0, 0.5F, 0}); }

  void useOnProps(const gfx::Shader& shader, bool shadedByCrate) const {
    shadedByCrate = shadedByCrate && !motion_.crates.empty();
    shader.use()
        .set("uViewProjection", viewProjection_)
        .set("uToSun", kToSun)
        .set("uTime", motion_.shaderTime)
        .set("uWave", motion_.wave)
        .set("uShadedByCrate", shadedByCrate ? 1 : 0);
    if (shadedByCrate) gfx::setBoxShadow(shader, centred(motion_.crates[0]), kToSun);
  }

  const gfx::Shader& useOnGround(const gfx::Shader& shader) const {
    return shader.use()
        .set("uViewProjection", viewProjection_)
        .set("uGroundSpan", kGroundSpan)
        .texture("uPicture", 0, groundPicture_);
  }

  void drawCrates() const {
    useOnProps(texturedShader_, false);
    texturedShader_.texture("uTexture", 0, props_.crate.texture);
    for (const glm::mat4& crate : motion_.crates) {
      const float sun = scenery_ ? scenery_->light.sunAt(glm::vec3(crate * glm::vec4(0, 0.7F, 0, 1))) : 1;
      props_.crate.mesh.draw(device_, gfx::Instance(crate, {1, 1, 1, sun}));
    }
  }

  void drawScenery(StaticScenery& scenery, Quality quality, const glm::vec3& eye) const {
    useOnProps(texturedShader_, true);
    for (const TexturedMesh& replacement : scenery.replacements) {
      texturedShader_.texture("uTexture", 0, replacement.texture);
      replacement.mesh.draw(device_);
    }
    useOnProps(propShader_, true);
    scenery.solid.draw(device_, eye);
    if (quality == Quality::low) scenery.coarse.draw(device_, eye);
    if (quality != Quality::low && scenery.fine) scenery.fine->draw(device_, eye);
    if (quality == Quality::high && scenery.lush) scenery.lush->draw(device_, eye);
  }

  void drawFigures() const {
    useOnProps(propShader_, true);
    props_.dove.draw(device_, motion_.doves);
    props_.wing.draw(device_, motion_.wings);
    props_.duck.draw(device_, motion_.ducks);
    props_.sheep.draw(device_, motion_.sheep);
    props_.pebble.draw(device_, motion_.pebbles);
    props_.sails.draw(device_, motion_.sails);
    props_.balloon.draw(device_, motion_.balloon);
  }

  void drawWater(Quality quality, const Camera& camera) const {
    const std::array<glm::vec4, 3>& duck = motion_.ducks[0].rows;
    useOnGround(quality == Quality::low ? plainPondShader_ : pondShader_)
        .texture("uSky", 1, sky_.picture())
        .set("uEye", glm::vec3(camera.position))
        .set("uTime", motion_.shaderTime)
        .set("uWave", motion_.wave)
        .set("uDuck", glm::vec2(duck[0].w, duck[2].w));
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    props_.pond.draw(device_);
    useOnGround(fallShader_).set("uTime", motion_.shaderTime);
    props_.fall.draw(device_);
  }

  // Only the patch of ground that a crate can darken is drawn again.
  void drawCrateShadows() const {
    useOnGround(shadowShader_).set("uShadowTint", kShadowTint);
    glBlendFunc(GL_DST_COLOR, GL_ZERO);
    for (const glm::mat4& crate : motion_.crates) {
      const glm::vec3 centre(centred(crate)[3]);
      const glm::vec2 shadow = flat(centre) - flat(kToSun) * (centre.y / kToSun.y);
      const glm::vec2 foot = centre.y < 2 ? flat(centre) : shadow;
      const glm::vec2 low = glm::min(shadow, foot) - 2.1F;
      const glm::vec2 high = glm::max(shadow, foot) + 2.1F;
      gfx::setBoxShadow(shadowShader_, centred(crate), kToSun);
      props_.patch.draw(device_, gfx::Instance(gfx::place(onGround(low, 0.01F), onGround(high - low, 1))));
    }
  }

  static constexpr int kMaxSupersampled = 3840;  // pixels; bounds the memory of a large window

  gfx::Device& device_;
  std::uint32_t seed_;
  std::future<BakedScenery> baking_;  // it runs while the shaders compile
  const gfx::Shader& propShader_ = device_.shaders.get("village/props.vert", "village/props.frag");
  const gfx::Shader& texturedShader_ =
      device_.shaders.get("village/props.vert", "village/props.frag", "TEXTURED");
  const gfx::Shader& groundShader_ = device_.shaders.get("village/ground.vert", "village/ground.frag");
  const gfx::Shader& shadowShader_ = device_.shaders.get("village/ground.vert", "village/crate_shadow.frag");
  const gfx::Shader& pondShader_ = device_.shaders.get("village/ground.vert", "village/water.frag");
  const gfx::Shader& plainPondShader_ =
      device_.shaders.get("village/ground.vert", "village/water.frag", "PLAIN");
  const gfx::Shader& fallShader_ = device_.shaders.get("village/ground.vert", "village/water.frag", "FALL");
  gfx::Canvas canvas_;
  gfx::RenderTarget supersampled_{gfx::kRgba8, gfx::RenderTarget::Depth::with};
  gfx::Sprites sprites_;
  Sky sky_;
  Props props_;
  std::optional<StaticScenery> scenery_;  // once it is baked
  gfx::Texture groundPicture_;
  bool roughGround_ = false;
  Motion motion_;
  glm::mat4 projection_{1};
  glm::mat4 viewProjection_{1};
};

View::View(gfx::Device& device) : device_(device) {}

View::~View() = default;

float View::prepare(const World& world, Quality quality) {
  if (!stage_ || stage_->seed() != world.layout().seed) {
    stage_ = std::make_unique<Stage>(device_, world.layout());
    stage_->rehearse(world, quality);
    return 0.4F;
  }
  stage_->finishBuilding(world.layout(), quality);
  return 1;
}

void View::draw(const World& world, const Frame& frame) {
  while (prepare(world, frame.quality) < 1) {
  }
  stage_->draw(world, frame);
}

}  // namespace tinyworlds::village
