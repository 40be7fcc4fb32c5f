#include "scenes/planet/view/moons/view.h"

#include "gfx/renderer.h"
#include "scenes/planet/view/effects.h"
#include "scenes/planet/view/marker_view.h"
#include "scenes/planet/view/moons/decks.h"
#include "scenes/planet/view/moons/overlay.h"
#include "scenes/planet/view/moons/prizes.h"
#include "scenes/planet/view/moons/scenery.h"
#include "scenes/planet/view/moons/space.h"
#include "scenes/planet/view/walker_view.h"

namespace tinyworlds::planet::moons {
namespace {

// The planet's, less its globe: nothing is hidden behind the origin, and it is always day.
Shot shotOf(const Picture& picture, const Frame& frame) {
  planet::Picture basis;
  basis.time = picture.time;
  basis.camera = picture.camera;
  basis.walker = picture.walker;
  Shot shot(basis, frame);
  shot.projection = frame.projection(picture.camera, 0.12, 400);
  shot.culler = gfx::Culler(shot.projection * shot.view, {shot.eye, 1});
  shot.hour = Hour(noonAxis());
  return shot;
}

}  // namespace

static_assert(Overlay::kMostLines < gfx::Lines::kReservedLines);

struct View::Parts {
  Parts(gfx::Device& device, const Layout& layout)
      : renderer(device), walker(device), decks(layout), prizes(layout) {}

  gfx::Renderer renderer;
  gfx::RenderScene scene;
  WalkerView walker;
  MarkerView marker;
  Decks decks;
  Prizes prizes;
  Overlay overlay;
  std::optional<Scenery> scenery;
  std::optional<Space> space;
};

View::View(gfx::Device& device) : device_(device) {}
View::~View() = default;

float View::prepare(const Layout& layout, std::uint32_t seed, Quality quality) {
  const gfx::QualityLevel& level = gfx::kQualityTable[static_cast<std::size_t>(quality)];
  if (std::exchange(assetRevision_, device_.assets.revision()) != device_.assets.revision()) parts_.reset();
  if (!parts_ || seed != seed_ || quality != quality_) {
    if (!parts_) parts_ = std::make_unique<Parts>(device_, layout);
    seed_ = seed;
    quality_ = quality;
    parts_->scenery.reset();
    parts_->renderer.prepare(level);
    parts_->space.emplace(layout, level, seed);
    return 0.5F;
  }
  if (!parts_->scenery) parts_->scenery.emplace(layout, level, seed);
  return 1;
}

void View::draw(const World& world, const Picture& picture, const Frame& frame) {
  if (!parts_) return;
  Parts& parts = *parts_;
  if (!parts.scenery || !parts.space) return;
  gfx::RenderScene& scene = parts.scene;
  const Shot shot = shotOf(picture, frame);
  shot.begin(scene, frame);

  parts.space->addTo(scene, shot, picture);
  parts.walker.addTo(scene, shot, picture.walker);
  parts.decks.addTo(scene, shot, picture);
  parts.scenery->addTo(scene, shot, picture.walker.feet + picture.walker.up * 0.45);
  parts.prizes.addTo(scene, shot, world, picture);
  parts.space->addBackdrop(scene, shot);
  if (picture.target) parts.marker.addTo(scene, shot, *picture.target);
  addDust(picture.walker, shot, scene.sprites);
  for (const gfx::Line& line : parts.overlay.build(world, picture, frame)) scene.lines.push_back(line);
  parts.renderer.render(scene);
}

}  // namespace tinyworlds::planet::moons
