#include "scenes/planet/moons/comparisons.h"

namespace tinyworlds::planet::moons {
namespace {

constexpr std::string_view kMistakes = "src/scenes/planet/world/moons/mistakes.cpp";

// The user may change the terrain in the middle of a comparison. Off the moons, everything reads 0.
template <typename Read>
std::function<double()> onStage(State& state, Read read) {
  return [&state, read] { return state.moons ? static_cast<double>(read(*state.moons)) : 0; };
}

}  // namespace

Comparison gravityHandover(State& state) {
  const auto angleLeft = [](const Stage& stage) {
    return glm::degrees(angleBetween(stage.world().walker().up, stage.world().walker().gravityUp));
  };
  const auto turnSpeed = [](const Stage& stage) {
    return glm::degrees(stage.world().lastStep().upTurn) / kTick;
  };
  return {.id = "gravity-handover",
          .key = "moons.smooth_up",
          .rightWay = &state.settings.smoothUp,
          .badge = "moons.badge.snapping",
          .metric = "sharpest turn of up in one tick, of the last 1.5 s",
          .unit = "°",
          .decimals = 0,
          .visibleError = 30,
          .error = onStage(state, [](const Stage& stage) { return stage.sharpestTurn(); }),
          .demonstration = R"(
            # From the ball's spring flower to the cube's, and back again.
            set planet.terrain=moons
            set planet.arrows=on
            set planet.trail=on
            0 do planet.teleport -0.33 -0.55 0.77 1 0 0
            1 tap jump
            5 tap jump
            10 do planet.teleport -0.33 -0.55 0.77 1 0 0
            11 tap jump
            15 tap jump)",
          .right = {"src/techniques/character.cpp", "turn toward up"},
          .wrong = {kMistakes, "snap to up"},
          .values = {{"angle", "°", "double angle", "dvec3 target", onStage(state, angleLeft), 0},
                     {"turn / dt", "°/s", "double turn", "state.up =", onStage(state, turnSpeed), 0}}};
}

Comparison liftJump(State& state) {
  return {
      .id = "lift-jump",
      .key = "moons.lift_carry",
      .rightWay = &state.settings.liftCarry,
      .badge = "moons.badge.no_lift",
      .metric = "error of the jump's height above the deck",
      .unit = "m",
      .visibleError = 0.3,
      .error = onStage(state, [](const Stage& stage) { return stage.jumpError(); }),
      .demonstration = R"(
            # Held jumps on the lift, on its way up and on its way down.
            set planet.terrain=moons
            set planet.guides=on
            0 do moons.place 5
            0 drag 0.3 -0.07
            0 zoom 3
            1 press jump
            1.9 release jump
            3 press jump
            3.9 release jump
            5 press jump
            5.9 release jump
            10 press jump
            11.3 release jump
            12 press jump
            13.3 release jump
            14 press jump
            15.3 release jump)",
      .right = {"src/techniques/character.cpp", "ride in the air too"},
      .wrong = {kMistakes, "forget the lift"},
      .values = {{"carrier", "", "motionOf", "carry.carrier",
                  onStage(state, [](const Stage& stage) { return stage.world().walker().carry.carrier; }), 0},
                 {"height", "m", "mover.slide", "bool inAir",
                  onStage(state, [](const Stage& stage) { return stage.world().height(); })}}};
}

}  // namespace tinyworlds::planet::moons
