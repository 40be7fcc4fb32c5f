#include "scenes/comet/scene.h"

#include <algorithm>
#include <optional>

#include "scenes/comet/view/captions.h"
#include "scenes/comet/view/view.h"
#include "scenes/comet/world/cameras.h"
#include "scenes/comet/world/measures.h"

namespace tinyworlds::comet {
namespace {

constexpr LiftedStruct kLiftedOrbit{"techniques/kepler_orbit.h", "KeplerSettings"};
constexpr LiftedStruct kLiftedTails{"techniques/comet_tails.h", "TailSettings"};

class CometScene final : public Scene {
 public:
  CometScene(gfx::Device* device, std::shared_ptr<std::optional<View>> view,
             std::shared_ptr<CometLibrary> library)
      : device_(device), view_(std::move(view)), world_(std::move(library)) {
    declareChoice();
    declareTails();
    declareOrbit();
    declarePicture();
    declareMistakes();
  }

  [[nodiscard]] const SceneInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Scene> twin() const override {
    return std::make_unique<CometScene>(device_, view_, world_.library());
  }

  void restart(std::uint32_t seed) override {
    cameras_ = {};
    world_.restart(seed);
  }
  void update(const Input& /*input*/) override { world_.tick(); }

  void paramChanged(std::string_view key) override {
    if (key == "comet.file" || key == "comet.name") {
      world_.reopenComet();
      if (key == "comet.name") cameras_ = {};
    } else if (key == "comet.date") {
      world_.goToDate();
    } else if (key == "comet.play") {
      world_.keepPlayedDate();
    } else if (const Param* param = params_.find(key)) {
      if (!param->lifted.type.empty() || param->group == "group.mistakes") world_.regrowTails();
    }
  }
  void act(std::string_view action, std::span<const double> /*numbers*/) override {
    if (action == "comet.recentre") cameras_ = {};
  }
  void look(const glm::dvec2& drag, double zoom) override { cameras_.look(world_, drag, zoom); }

  float prepare(Quality quality) override {
    if (device_ == nullptr) return 1;
    std::optional<View>& view = *view_;
    (view ? *view : view.emplace(*device_)).prepare(quality);
    return 1;
  }
  void render(const Frame& frame) override {
    if (std::optional<View>& view = *view_) view->draw(shotFor(frame));
  }
  void describe(const Frame& frame, Hud& hud) const override { addCaptions(shotFor(frame), hud); }

  [[nodiscard]] Camera camera() const override { return shotFor(Frame{}).camera; }
  void trace(std::vector<TraceCell>& row) const override {
    const Subject& subject = world_.subject();
    const Moment now = subject.moment(1, Viewpoint::space);
    const glm::dvec3& p = now.nucleus.position;
    const glm::dvec3& v = now.nucleus.velocity;
    row.insert(row.end(), {now.time, p.x, p.y, p.z, v.x, v.y, v.z, static_cast<double>(subject.ionCount()),
                           static_cast<double>(subject.dustCount())});
  }
  [[nodiscard]] double measure(std::string_view comparison) const override {
    return world_.real() != nullptr ? 0 : measureError(world_.pass(), comparison);
  }
  bool writeParticles(std::ostream& csv) const override {
    world_.writeParticles(csv);
    return true;
  }
  std::vector<std::string> takeWarnings() override { return world_.takeWarnings(); }

 private:
  [[nodiscard]] Shot shotFor(const Frame& frame) const {
    const Moment moment = world_.subject().moment(frame.blend, world_.settings.view);
    return {world_, frame, moment, cameras_.camera(world_, moment)};
  }

  std::function<bool()> whenReal(bool real) {
    return [this, real] { return world_.name().empty() != real; };
  }

  void declareChoice() {
    Settings& settings = world_.settings;
    params_.beginGroup("comet.group.comet");
    params_.text("comet.file", std::bind_front(&World::file, &world_),
                 std::bind_front(&World::setFile, &world_));
    params_
        .text("comet.name", std::bind_front(&World::name, &world_), std::bind_front(&World::setName, &world_))
        .suggestions = std::bind_front(&World::names, &world_);
    params_
        .text("comet.date", std::bind_front(&World::date, &world_), std::bind_front(&World::setDate, &world_))
        .shownIf(whenReal(true));
    params_.number("comet.scrub", settings.scrub, -120, 120, "d").notSaved().shownIf(whenReal(true));
    params_.toggle("comet.play", settings.play).notSaved().shownIf(whenReal(true));
    params_.number("comet.speed", settings.speed, 0.2, 3, "×");
    params_.choice("comet.view", settings.view, {"space", "earth"}).notSaved();
  }

  void declareTails() {
    TailSettings& tails = world_.settings.tails;
    params_.beginGroup("comet.group.tails");
    params_.toggle("comet.ion", tails.ion).lifts(kLiftedTails, "ion");
    params_.toggle("comet.dust", tails.dust).lifts(kLiftedTails, "dust");
    params_.integer("comet.particles", tails.particles, 100, 1000000)
        .onLogScale()
        .lifts(kLiftedTails, "particles");
    params_.number("comet.ion_speed", tails.ionSpeed, 1, 4.2, "× √(GM/q)")
        .lifts(kLiftedTails, "ionSpeed")
        .shownIf(whenReal(false));
    params_.number("comet.dust_life", tails.dustLife, 1, 8, "× √(q³/GM)")
        .lifts(kLiftedTails, "dustLife")
        .shownIf(whenReal(false));
    params_.number("comet.beta_max", tails.betaMax, 0.2, 3)
        .lifts(kLiftedTails, "betaMax")
        .shownIf(whenReal(false));
  }

  void declareOrbit() {
    KeplerSettings& orbit = world_.settings.orbit;
    params_.beginGroup("comet.group.orbit");
    params_.number("comet.eccentricity", orbit.eccentricity, 0, 0.995)
        .lifts(kLiftedOrbit, "eccentricity")
        .shownIf(whenReal(false));
    params_.number("comet.perihelion", orbit.perihelion, 0.3, 2, "au")
        .lifts(kLiftedOrbit, "perihelion")
        .shownIf(whenReal(false));
    params_.toggle("comet.orbit_line", world_.settings.orbitLine);
    params_.toggle("comet.areas", world_.settings.areas).shownIf(whenReal(false));
  }

  void declarePicture() {
    Settings& settings = world_.settings;
    params_.beginGroup("comet.group.picture");
    params_.number("comet.exposure", settings.exposure, -3, 3, "EV");
    params_.toggle("comet.labels", settings.labels);
    params_.toggle("comet.grid", settings.grid);
    params_.toggle("comet.follow", settings.follow).shownIf([&settings] {
      return settings.view == Viewpoint::space;
    });
    params_.toggle("comet.constellations", settings.constellations).shownIf([&settings] {
      return settings.view == Viewpoint::earth;
    });
    params_.toggle("comet.dots", settings.dots).notSaved();
    params_.toggle("comet.pool_strip", settings.poolStrip).notSaved().shownIf(whenReal(false));
  }

  void declareMistakes() {
    Settings& settings = world_.settings;
    const auto mistake = [this](std::string_view key, bool& right) {
      params_.toggle(key, right).notSaved().shownIf(whenReal(false));
    };
    params_.beginGroup("group.mistakes");
    mistake("comet.kepler", settings.keplerTiming);
    mistake("comet.ions_from_sun", settings.ionsAwayFromSun);
    mistake("comet.radiation_pressure", settings.radiationPressure);
    mistake("comet.emit_by_time", settings.emitByTime);
    mistake("comet.swap_remove", settings.swapRemove);
  }

  SceneInfo info_{.id = "comet",
                  .actions = {{"comet.recentre", "comet.group.picture"}},
                  .comparisons = comparisons(),
                  .traceColumns = {"sim_t", "x", "y", "z", "vx", "vy", "vz", "ions", "dust"},
                  .benchTime = TeachingPass::kSeconds / 2,
                  .benchCentred = true};
  gfx::Device* device_;
  std::shared_ptr<std::optional<View>> view_;
  World world_;
  Cameras cameras_;
};

}  // namespace

std::unique_ptr<Scene> makeScene(gfx::Device* device, std::shared_ptr<CometLibrary> library) {
  if (!library) library = std::make_shared<CometLibrary>();
  return std::make_unique<CometScene>(device, std::make_shared<std::optional<View>>(), std::move(library));
}

}  // namespace tinyworlds::comet
