#include "scenes/planet/view/view.h"

#include "core/background.h"
#include "gfx/renderer.h"
#include "scenes/planet/view/effects.h"
#include "scenes/planet/view/ground/ground_view.h"
#include "scenes/planet/view/ground/relief.h"
#include "scenes/planet/view/marker_view.h"
#include "scenes/planet/view/ornaments_view.h"
#include "scenes/planet/view/props_view.h"
#include "scenes/planet/view/sky_view.h"
#include "scenes/planet/view/turntable_view.h"
#include "scenes/planet/view/walker_view.h"

namespace tinyworlds::planet {

struct View::Parts {
  explicit Parts(gfx::Device& device) : renderer(device), props(device), turntables(device), walker(device) {}

  gfx::Renderer renderer;
  gfx::RenderScene scene;
  std::optional<GroundView> ground;
  PropsView props;
  TurntableView turntables;
  WalkerView walker;
  OrnamentsView ornaments;
  SkyView sky;
  MarkerView marker;
};

View::View(gfx::Device& device) : device_(device) {}
View::~View() = default;

float View::prepare(const std::shared_ptr<const Geography>& geography, Quality quality) {
  const bool samePlanet =
      geography_ && geography->seed() == geography_->seed() && geography->terrain() == geography_->terrain();
  if (std::exchange(assetRevision_, device_.assets.revision()) != device_.assets.revision()) parts_.reset();
  if (!parts_ || !samePlanet || quality != quality_) {
    geography_ = geography;
    quality_ = quality;
    ready_ = false;
    const gfx::QualityLevel& level = gfx::kQualityTable[static_cast<std::size_t>(quality)];
    shapes_ = inBackground([geography, &level] { return groundShapes(*geography, level); });
    if (!parts_) parts_ = std::make_unique<Parts>(device_);
    parts_->renderer.prepare(level, SkyView::kRainbowMaterial);
    parts_->props.build(*geography, level);
    parts_->turntables.build(*geography, level.detail);
    return 0.5F;
  }
  if (!ready_)
    parts_->ground.emplace(shapes_.get(), geography_->terrain(),
                           gfx::kQualityTable[static_cast<std::size_t>(quality)]);
  ready_ = true;
  return 1;
}

void View::draw(const Picture& picture, const Frame& frame) {
  if (!ready_) return;
  Parts& parts = *parts_;
  gfx::RenderScene& scene = parts.scene;
  const Shot shot(picture, frame);
  shot.begin(scene, frame);
  setDaylight(scene, shot);
  Picture::Walker walker = picture.walker;
  for (glm::dvec3* point : {&walker.feet, &walker.landedAt}) *point += ontoDrawnGround(*geography_, *point);

  // Near things go first, so that the depth test spares most hidden pixels.
  parts.walker.addTo(scene, shot, walker);
  parts.props.addTo(scene, shot, picture.uprightProps);
  parts.turntables.addTo(scene, shot, picture);
  if (geography_->terrain() == Terrain::hills) parts.ornaments.addTo(scene, shot);
  if (picture.target) parts.marker.addTo(scene, shot, *picture.target);
  parts.ground->addTo(scene, shot);

  parts.sky.addTo(scene, shot);
  addPropEffects(*geography_, shot, picture.uprightProps, scene);
  addDust(walker, shot, scene.sprites);
  for (gfx::Line line : picture.lines) {
    line.dashPeriod += 0.6F * shot.wide;
    scene.lines.push_back(line);
  }
  parts.renderer.render(scene);
}

}  // namespace tinyworlds::planet
