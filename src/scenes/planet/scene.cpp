#include "scenes/planet/scene.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "scenes/planet/declarations.h"
#include "scenes/planet/readings.h"
#include "scenes/planet/view/animator.h"
#include "scenes/planet/view/overlay_lines.h"
#include "scenes/planet/view/view.h"
#include "scenes/planet/world/camera_rig.h"
#include "scenes/planet/world/marks.h"
#include "scenes/planet/world/world.h"

namespace tinyworlds::planet {
namespace {

// What is slow to build, and is shared between twins.
struct PlanetStock {
  gfx::Device* device = nullptr;
  std::shared_ptr<const Landscape> landscape{};
  std::unique_ptr<View> view{};
};

glm::dvec3 directionFrom(std::span<const double> numbers) {
  const glm::dvec3 vector(numbers[0], numbers[1], numbers[2]);
  // Scaled first, as the square of a huge or tiny number overflows or vanishes.
  return glm::normalize(vector / std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)}));
}

class PlanetScene final : public Scene {
 public:
  explicit PlanetScene(std::shared_ptr<PlanetStock> stock) : stock_(std::move(stock)) {
    declareParams(params_, settings_);
  }

  [[nodiscard]] const SceneInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Scene> twin() const override { return std::make_unique<PlanetScene>(stock_); }

  void restart(std::uint32_t seed) override {
    std::shared_ptr<const Landscape>& landscape = stock_->landscape;
    if (!landscape || landscape->geography().seed() != seed ||
        landscape->geography().terrain() != settings_.terrain) {
      landscape = std::make_shared<const Landscape>(seed, settings_.terrain);
    }
    world_ = std::make_unique<World>(settings_, landscape);
    rig_ = {};
    cut();
  }

  void update(const Input& input) override {
    if (input.click) world_->walkTo(world_->landscape().pick(rig_.camera().rayThrough(*input.click)));
    world_->tick(input);
    marks_.follow(*world_);
    animator_.follow(*world_);
    rig_.follow(*world_);
  }

  void paramChanged(std::string_view /*key*/) override {
    const Geography& geography = world_->landscape().geography();
    if (geography.terrain() != settings_.terrain) restart(geography.seed());
    rig_.refresh(*world_);
  }

  void act(std::string_view action, std::span<const double> numbers) override {
    if (action == "planet.antipode") {
      world_->walkTo(-world_->walker().pose.up);
    } else if (action == "planet.goto") {
      world_->walkTo(directionFrom(numbers));
    } else if (action == "planet.teleport") {
      teleport(directionFrom(numbers),
               numbers.size() == 6 ? std::optional(directionFrom(numbers.last(3))) : std::nullopt);
    } else if (action == "planet.cross_bay") {
      teleport(Geography::bay().nearShore, Geography::bay().farShore);
      world_->walkTo(world_->surroundings().nearestFreePlace(Geography::bay().farShore));
    } else if (action == "platform.visit") {
      world_->visitTurntable();
    } else if (action == "platform.reset_crates") {
      world_->resetCrates();
      animator_.cut(*world_);
    } else if (action == "platform.place") {
      placeOnTurntable(numbers[0], glm::radians(numbers[1]), glm::radians(numbers[2]));
    }
  }

  void look(const glm::dvec2& drag, double zoom) override { rig_.look(*world_, drag, zoom); }

  float prepare(Quality quality) override {
    if (stock_->device == nullptr) return 1;
    if (!stock_->view) stock_->view = std::make_unique<View>(*stock_->device);
    return stock_->view->prepare(world_->landscape().sharedGeography(), quality);
  }

  void render(const Frame& frame) override {
    const Turntables turntables = world_->turntables().partWay(frame.blend);
    const std::size_t crateCount = world_->crates().all().size();
    std::array<Picture::Crate, Crates::kMost> crates{};
    for (std::size_t i = 0; i < crateCount; ++i)
      crates[i] = animator_.crate(*world_, static_cast<int>(i), frame.blend);

    Picture picture;
    picture.time = world_->time() - (1 - frame.blend) * kTick;
    picture.camera = rig_.camera(frame.blend);
    picture.wide = rig_.wide(frame.blend);
    picture.walker = animator_.walker(frame.blend);
    picture.turntableAngles = {turntables.angle(0), turntables.angle(1)};
    picture.crates = std::span(crates).first(crateCount);
    picture.uprightProps = settings_.uprightProps;
    picture.target = targetMarker(*world_, turntables);
    picture.lines = overlay_.build(*world_, marks_, turntables, picture.walker);
    stock_->view->draw(picture, frame);
  }

  void describe(const Frame& frame, Hud& hud) const override {
    describeWorld(*world_, rig_.camera(frame.blend), animator_.walker(frame.blend), frame, hud);
  }

  [[nodiscard]] Camera camera() const override { return rig_.camera(); }
  void trace(std::vector<TraceCell>& row) const override { traceWorld(*world_, rig_.camera(), row); }
  [[nodiscard]] double measure(std::string_view comparison) const override {
    return measureError(comparison, *world_, marks_, rig_.camera());
  }

 private:
  void cut() {
    marks_.restart(*world_);
    animator_.cut(*world_);
    rig_.cut(*world_);
  }

  void teleport(const glm::dvec3& place, const std::optional<glm::dvec3>& facing) {
    world_->teleport(place, facing);
    cut();
  }

  // The angle runs anticlockwise from the first crate; the heading runs to the left from straight outward.
  void placeOnTurntable(double radius, double angle, double heading) {
    if (world_->turntables().sites().empty()) return;
    const TurntableSite& site = world_->turntables().sites().front();
    const SurfacePose centre{site.axis, tangentAt(site.axis, world_->crates()[0].pose.up)};
    const SurfacePose pose = turned(advanced(turned(centre, angle), radius / site.deck), heading);
    teleport(pose.up, pose.forward);
  }

  SceneInfo info_ = declareScene();
  std::shared_ptr<PlanetStock> stock_;
  Settings settings_;
  std::unique_ptr<World> world_;
  Marks marks_;
  Animator animator_;
  CameraRig rig_;
  OverlayLines overlay_;
};

}  // namespace

std::unique_ptr<Scene> makeScene(gfx::Device* device) {
  return std::make_unique<PlanetScene>(std::make_shared<PlanetStock>(PlanetStock{.device = device}));
}

}  // namespace tinyworlds::planet
