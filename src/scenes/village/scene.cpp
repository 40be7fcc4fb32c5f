#include "scenes/village/scene.h"

#include "core/short_text.h"
#include "scenes/village/view/minimap.h"
#include "scenes/village/view/view.h"
#include "scenes/village/world/world.h"

namespace tinyworlds::village {
namespace {

SceneInfo villageInfo() {
  constexpr std::string_view kSource = "src/techniques/trauma_shake.cpp";
  const auto isAmount = [](std::span<const double> numbers) {
    return numbers.size() == 1 && numbers[0] >= 0;
  };
  return {
      .id = "village",
      .actions = {{"village.drop", "group.crate"}, {"village.hit", {}, "AMOUNT, 0 or more", isAmount}},
      .comparisons = {{"smooth-noise", "shake.smooth", "off", "squared jerk of the camera", "(m/s³)²",
                       "direction = noise(phase)", "direction = random()", kSource},
                      {"rest-pose", "shake.from_rest", "off", "distance from the rest pose once trauma is 0",
                       "m", "pose = rest + shake", "pose = pose + shake", kSource},
                      {"trauma-squared", "shake.squared", "off", "camera offset while trauma is under 0.2",
                       "m", "strength = trauma²", "strength = trauma", kSource}},
      .traceColumns = {"trauma", "shake", "crate_y"},
      .jumpAction = "village.drop",
      .benchTime = 0.5};
}

class VillageScene final : public Scene {
 public:
  explicit VillageScene(std::shared_ptr<View> view) : view_(std::move(view)) { declareParams(); }

  [[nodiscard]] const SceneInfo& info() const override { return info_; }
  [[nodiscard]] std::unique_ptr<Scene> twin() const override { return std::make_unique<VillageScene>(view_); }

  void restart(std::uint32_t seed) override { world_ = std::make_unique<World>(settings_, seed); }
  void update(const Input& input) override { world_->tick(input); }
  void paramChanged(std::string_view /*key*/) override { world_->settingsChanged(); }
  void look(const glm::dvec2& drag, double zoom) override { world_->look(drag, zoom); }

  void act(std::string_view action, std::span<const double> numbers) override {
    if (action == "village.drop") world_->drop({0, 0});
    if (action == "village.hit") world_->hit(numbers[0]);
  }

  float prepare(Quality quality) override { return view_ ? view_->prepare(*world_, quality) : 1; }

  void render(const Frame& frame) override {
    if (view_) view_->draw(*world_, frame);
  }

  void describe(const Frame& frame, Hud& hud) const override {
    const CameraSettings& camera = settings_.camera;
    hud.badges.push_back(camera.smooth ? Hud::Badge{"village.badge.smooth"}
                                       : Hud::Badge{"village.badge.random", Hud::Tone::wrong});
    if (!camera.fromRest) hud.badges.push_back({"village.badge.drifting", Hud::Tone::wrong});
    if (!camera.squared) hud.badges.push_back({"village.badge.linear", Hud::Tone::wrong});
    const double trauma = world_->camera().trauma();
    const double strength = world_->camera().strength(camera);
    hud.readouts.push_back({"village.trauma", shortText("{:.2f}", trauma), static_cast<float>(trauma)});
    hud.readouts.push_back({"village.strength", shortText("{:.2f}", strength), static_cast<float>(strength)});
    drawMinimap(*world_, frame, hud.map);
  }

  [[nodiscard]] Camera camera() const override { return world_->camera().shaken(); }

  void trace(std::vector<TraceCell>& row) const override {
    row.insert(row.end(), {world_->camera().trauma(), world_->camera().strength(settings_.camera),
                           world_->crate().height(world_->time())});
  }

  [[nodiscard]] double measure(std::string_view comparison) const override {
    const ShakyCamera& camera = world_->camera();
    if (comparison == "smooth-noise") return camera.squaredJerk();
    const bool counts = comparison == "rest-pose" ? camera.trauma() == 0 : camera.trauma() < 0.2;
    return counts ? camera.distanceFromRest() : 0;
  }

 private:
  void declareParams() {
    constexpr LiftedStruct kLifted{"techniques/trauma_shake.h", "ShakeSettings"};
    ShakeSettings& shake = settings_.camera.shake;
    params_.beginGroup("group.crate");
    params_.toggle("village.auto_drop", settings_.autoDrop);
    params_.beginGroup("group.shake");
    params_.number("shake.power", shake.power, 0, 1).lifts(kLifted, "power");
    params_.number("shake.frequency", shake.frequency, 3, 30, "Hz").lifts(kLifted, "frequency");
    params_.number("shake.decay", shake.decay, 0.1, 5, "/s").lifts(kLifted, "decay");
    params_.number("shake.offset", shake.offset, 0, 2, "m").lifts(kLifted, "offset");
    params_.number("shake.roll", shake.roll, 0, 0.3, "rad").lifts(kLifted, "roll");
    params_.number("shake.pitch", shake.pitch, 0, 0.1, "rad").lifts(kLifted, "pitch");
    params_.number("shake.yaw", shake.yaw, 0, 0.1, "rad").lifts(kLifted, "yaw");
    params_.beginGroup("group.mistakes");
    params_.toggle("shake.smooth", settings_.camera.smooth).notSaved();
    params_.toggle("shake.from_rest", settings_.camera.fromRest).notSaved();
    params_.toggle("shake.squared", settings_.camera.squared).notSaved();
  }

  SceneInfo info_ = villageInfo();
  Settings settings_;
  std::unique_ptr<World> world_;
  std::shared_ptr<View> view_;  // null without a device
};

}  // namespace

std::unique_ptr<Scene> makeScene(gfx::Device* device) {
  return std::make_unique<VillageScene>(device != nullptr ? std::make_shared<View>(*device) : nullptr);
}

}  // namespace tinyworlds::village
