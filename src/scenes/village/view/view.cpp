#include "scenes/village/view/view.h"

#include <array>
#include <future>

#include "core/background.h"
#include "gfx/renderer.h"
#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/light.h"
#include "scenes/village/view/motion.h"
#include "scenes/village/view/sky.h"
#include "scenes/village/view/static_scenery.h"

namespace tinyworlds::village {
namespace {

std::optional<gfx::ModelDrawables> loadSlot(gfx::Device& device, std::string_view name, float height,
                                            const gfx::Paint& motion) {
  return gfx::drawablesOfSlot(device, name, {1, height, 1}, motion, gfx::Caster::fixed);
}

}  // namespace

class View::Stage {
 public:
  Stage(gfx::Device& device, const Layout& layout, Quality quality)
      : seed_(layout.seed),
        models_{loadSlot(device, "house", 2, {.quiverTop = 0.25F}),
                loadSlot(device, "tree", 2, {.swayTop = 1}), loadSlot(device, "rock", 1, {})},
        crate_(gfx::drawablesOfSlot(device, "crate", glm::vec3(1))),
        generating_(inBackground(generateScenery, layout, std::cref(levelOf(quality)), filledSlots())),
        ground_(inBackground(paintGround, layout)),
        sky_(inBackground(skyPicture)),
        renderer_(device) {
    renderer_.prepare(levelOf(quality), kDecal);
  }

  [[nodiscard]] std::uint32_t seed() const { return seed_; }

  const StaticScenery& sceneryAt(const Layout& layout, Quality quality) {
    std::optional<StaticScenery>& scenery = scenery_[static_cast<std::size_t>(quality)];
    if (scenery) return *scenery;
    const gfx::QualityLevel& level = levelOf(quality);
    if (generating_.valid()) {
      Scenery first = generating_.get();
      if (&first.level == &level) return scenery.emplace(std::move(first), ground_.get(), sky_.get());
    }
    return scenery.emplace(generateScenery(layout, level, filledSlots()), ground_.get(), sky_.get());
  }

  void draw(const World& world, const Frame& frame) {
    const Camera rest = world.camera().rest();
    const Camera camera = frame.reduceMotion ? rest : world.camera().shaken(frame.blend);
    scene_.clear();
    scene_.level = &levelOf(frame.quality);
    scene_.viewport = frame.viewport;
    scene_.resolution = frame.resolution;
    scene_.eye = camera.position;
    scene_.view = camera.view();
    scene_.projection = frame.projection(camera, 1, 150);

    const StaticScenery& scenery = sceneryAt(world.layout(), frame.quality);
    scene_.sky.picture = &scenery.sky;
    scene_.sky.clipToPicture = clipToSkyPicture(frame, rest, camera, world.camera().orbit(),
                                                frame.reduceMotion ? 0 : world.time(frame.blend));
    addLight(scene_, world.layout(), scenery.halos, world.camera().orbit());

    std::optional<Figures>& figures = figures_[static_cast<std::size_t>(frame.quality)];
    if (!figures) figures.emplace(crate_ ? &*crate_ : nullptr, *scene_.level);
    addMotion(scene_, *figures, world, frame, !filledSlots()[static_cast<std::size_t>(Slot::house)]);
    for (std::size_t slot = 0; slot < models_.size(); ++slot) {
      const std::optional<gfx::ModelDrawables>& model = models_[slot];
      if (!model) continue;
      for (const glm::mat4& transform : scenery.models[slot]) model->addTo(scene_, gfx::Instance(transform));
    }
    for (const gfx::Drawable& drawable : scenery.drawables) scene_.add(drawable);
    renderer_.render(scene_);
  }

 private:
  static const gfx::QualityLevel& levelOf(Quality quality) {
    return gfx::kQualityTable[static_cast<std::size_t>(quality)];
  }

  [[nodiscard]] FilledSlots filledSlots() const {
    return {models_[0].has_value(), models_[1].has_value(), models_[2].has_value()};
  }

  std::uint32_t seed_;
  std::array<std::optional<gfx::ModelDrawables>, 3> models_;  // the user's, by Slot
  std::optional<gfx::ModelDrawables> crate_;
  std::future<Scenery> generating_;  // these three run while the shaders compile
  std::shared_future<gfx::Image> ground_;
  std::shared_future<gfx::Image> sky_;
  gfx::Renderer renderer_;

  std::array<std::optional<StaticScenery>, gfx::kQualityTable.size()>
      scenery_;  // each is made when it is first shown
  std::array<std::optional<Figures>, gfx::kQualityTable.size()> figures_;
  gfx::RenderScene scene_;
};

View::View(gfx::Device& device) : device_(device) {}

View::~View() = default;

float View::prepare(const World& world, Quality quality) {
  if (std::exchange(assetRevision_, device_.assets.revision()) != device_.assets.revision()) stage_.reset();
  if (!stage_ || stage_->seed() != world.layout().seed) {
    stage_ = std::make_unique<Stage>(device_, world.layout(), quality);
    return 0.4F;
  }
  stage_->sceneryAt(world.layout(), quality);
  return 1;
}

void View::releaseGraphics() { stage_.reset(); }

void View::draw(const World& world, const Frame& frame) {
  while (prepare(world, frame.quality) < 1) {
  }
  stage_->draw(world, frame);
}

}  // namespace tinyworlds::village
