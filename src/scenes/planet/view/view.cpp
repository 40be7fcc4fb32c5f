#include "scenes/planet/view/view.h"

#include <utility>

#include "gfx/canvas.h"
#include "scenes/planet/view/effects.h"
#include "scenes/planet/view/ground/grass_view.h"
#include "scenes/planet/view/ground/ground_view.h"
#include "scenes/planet/view/ornaments_view.h"
#include "scenes/planet/view/overlay_view.h"
#include "scenes/planet/view/props_view.h"
#include "scenes/planet/view/sky_view.h"
#include "scenes/planet/view/turntable_view.h"
#include "scenes/planet/view/walker_view.h"

namespace tinyworlds::planet {
namespace {

constexpr int kViewStages = 2;

gfx::Canvas::Mode canvasMode(Quality quality) {
  if (quality == Quality::low) return gfx::Canvas::Mode::direct;
  return quality == Quality::medium ? gfx::Canvas::Mode::smooth : gfx::Canvas::Mode::glowing;
}

}  // namespace

struct View::Parts {
  Parts(gfx::Device& device, const PropModels& models)
      : canvas(device),
        spriteBatch(device),
        painter(device),
        ground(device),
        grass(device),
        props(models),
        turntables(device),
        walker(device),
        sky(device),
        overlay(device) {}

  gfx::Canvas canvas;
  gfx::Sprites spriteBatch;
  ModelPainter painter;
  GroundView ground;
  GrassView grass;
  PropsView props;
  TurntableView turntables;
  WalkerView walker;
  OrnamentsView ornaments;
  SkyView sky;
  OverlayView overlay;
  std::optional<GroundAtlas> atlas;
  std::vector<gfx::Sprite> sprites;
};

View::View(gfx::Device& device) : device_(device) {}
View::~View() = default;

float View::prepare(const std::shared_ptr<const Geography>& geography, Quality quality) {
  const bool highDetail = quality == Quality::high;
  const bool samePlanet =
      geography_ && geography->seed() == geography_->seed() && geography->terrain() == geography_->terrain();
  if (!samePlanet || highDetail != highDetail_) {
    geography_ = geography;
    highDetail_ = highDetail;
    stagesDone_ = 0;
  }
  if (stagesDone_ == kViewStages) return 1;
  if (stagesDone_ == 0) {
    startBaking();
    if (!parts_) parts_ = std::make_unique<Parts>(device_, *models_);
  } else {
    upload();
  }
  return static_cast<float>(++stagesDone_) / kViewStages;
}

void View::startBaking() {
  grid_ = std::async([planet = geography_] { return GroundGrid(*planet); });
  if (!models_) models_.emplace(device_);
  atlas_ = std::async([planet = geography_, &models = *models_, texels = highDetail_ ? 768 : 512] {
    return GroundAtlas(*planet, models, texels);
  });
}

void View::upload() {
  const GroundAtlas& atlas = parts_->atlas.emplace(atlas_.get());
  parts_->props.build(*geography_, atlas);
  parts_->turntables.build(*geography_);
  const GroundGrid grid = grid_.get();
  auto meadow = std::async([&] { return Meadow(grid, atlas, highDetail_); });
  parts_->ground.build(*geography_, grid, atlas);
  parts_->grass.build(meadow.get());
  parts_->sprites.reserve(SkyView::kStars + SkyView::kFarClouds + 2 + Shot::kClouds + kMostDustPuffs +
                          kMostSpritesPerProp * geography_->props().size());
}

// Near things go first and the sky last, so that the depth test spares most hidden pixels.
void View::draw(const Picture& picture, const Frame& frame) {
  if (stagesDone_ < kViewStages) return;
  Parts& parts = *parts_;
  gfx::Profiler& profiler = device_.profiler;
  const Shot shot(picture, frame, std::max(geography_->sea(), kPlanetRadius));

  profiler.beginPass("planet.props");
  parts.canvas.begin(frame.viewport, canvasMode(frame.quality));
  parts.painter.begin(shot);
  parts.walker.draw(picture, shot, parts.painter, 0.5F + 0.5F * parts.atlas->lightAt(picture.walker.up).x);
  parts.props.draw(shot, parts.painter, picture.uprightProps);
  parts.turntables.draw(picture, shot, parts.painter);
  if (geography_->terrain() == Terrain::hills) parts.ornaments.draw(shot, parts.painter);
  parts.overlay.drawPin(picture, shot, parts.painter);

  if (device_.isSoftware()) glFlush();  // one core fills these while another shades the ground's vertices

  profiler.beginPass("planet.ground");
  parts.ground.draw(shot);
  for (const Picture::Crate& crate : picture.crates) {
    if (!shot.sees(crate.centre, static_cast<float>(4 * crate.halfSize))) continue;
    const CrateShadow shadow(crate, shot);
    parts.ground.drawShadow(shadow, shot);
    parts.turntables.drawShadow(shadow, picture, parts.painter);
  }
  profiler.beginPass("planet.grass");
  parts.grass.draw(shot);
  profiler.beginPass("planet.sky");
  parts.sky.draw(shot, parts.painter);

  profiler.beginPass("planet.effects");
  parts.sprites.clear();
  parts.sky.addStars(shot, parts.sprites);
  SkyView::addFarClouds(shot, parts.sprites);
  SkyView::addClouds(shot, parts.sprites);
  addPropEffects(*geography_, shot, picture.uprightProps, parts.sprites);
  addDust(picture.walker, shot, parts.sprites);
  parts.spriteBatch.draw(parts.sprites, shot.view, shot.projection);
  if (!std::exchange(rehearsed_, true)) {
    // A driver finishes compiling a program when it first draws with it. Let that be now, not in mid-walk.
    parts.overlay.addInvisibleLine();
    parts.props.addInvisibleGhost();
  }
  parts.overlay.drawLines(picture, shot);
  parts.props.drawGhosts(parts.painter);
  parts.canvas.end();
}

}  // namespace tinyworlds::planet
