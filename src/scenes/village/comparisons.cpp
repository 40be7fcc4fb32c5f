#include "scenes/village/comparisons.h"

namespace tinyworlds::village {
namespace {

constexpr std::string_view kMistakesFile = "src/scenes/village/world/mistakes.cpp";

Comparison smoothNoise(State& state) {
  return {.id = "smooth-noise",
          .key = "shake.smooth",
          .rightWay = &state.settings.camera.smooth,
          .badge = "village.badge.random",
          .metric = "squared jerk of the camera",
          .unit = "(m/s³)²",
          .decimals = 0,
          .visibleError = 7.5e11,  // a jump of 0.5 m from one tick to the next
          .error = [&] { return state.world->camera().squaredJerk(); },
          .waveform = [&] { return state.world->camera().sidewaysOffset(); },
          .demonstration = R"(
            # A slow, long shake, so that there is time to tell a sway from a rattle.
            set shake.frequency=7
            set shake.decay=0.6
            set village.auto_drop=on)",
          .right = {"src/techniques/trauma_shake.cpp", "smooth noise"},
          .wrong = {kMistakesFile, "random numbers"},
          .values = {{"move.x", "", "move.x", "move.x",
                      [&] { return state.world->camera().direction(state.settings.camera).move.x; }},
                     {"move.y", "", "move.y", "move.y",
                      [&] { return state.world->camera().direction(state.settings.camera).move.y; }}}};
}

Comparison restPose(State& state) {
  return {
      .id = "rest-pose",
      .key = "shake.from_rest",
      .rightWay = &state.settings.camera.fromRest,
      .badge = "village.badge.drifting",
      .metric = "distance from the rest pose once trauma is 0",
      .unit = "m",
      .visibleError = 0.5,
      .error =
          [&] { return state.world->camera().trauma() == 0 ? state.world->camera().distanceFromRest() : 0; },
      .waveform = [&] { return state.world->camera().sidewaysOffset(); },
      .demonstration = R"(
            # Each landing leaves the wrong camera somewhere new.
            set village.auto_drop=on
            set shake.frequency=9)",
      .right = {"src/techniques/trauma_shake.cpp", "shake from rest"},
      .wrong = {kMistakesFile, "shake the last pose"},
      .values = {{"strength", "", "double strength", "displacePose",
                  [&] { return state.world->camera().strength(state.settings.camera); }},
                 {"offset", "m", "return", "return",
                  [&] { return state.world->camera().distanceFromRest(); }}}};
}

Comparison traumaSquared(State& state) {
  return {
      .id = "trauma-squared",
      .key = "shake.squared",
      .rightWay = &state.settings.camera.squared,
      .badge = "village.badge.linear",
      .metric = "camera offset while trauma is under 0.2",
      .unit = "m",
      .visibleError = 0.15,
      .error =
          [&] { return state.world->camera().trauma() < 0.2 ? state.world->camera().distanceFromRest() : 0; },
      .waveform = [&] { return state.world->camera().sidewaysOffset(); },
      .demonstration = R"(
            # A row of small hits, on a camera that is set to shake widely, and two landings for scale.
            set village.auto_drop=off
            set shake.decay=0.5
            set shake.offset=1.6
            set shake.roll=0.2
            set shake.frequency=10
            0 zoom 5
            0.3 do village.hit 0.19
            0.8 do village.hit 0.19
            1.3 do village.hit 0.19
            1.8 do village.hit 0.19
            2.3 do village.hit 0.19
            2.8 do village.hit 0.19
            3.3 do village.hit 0.19
            3.8 do village.hit 0.19
            4.3 do village.hit 0.19
            4.8 do village.hit 0.19
            5.3 do village.hit 0.19
            5.8 do village.hit 0.19
            6.3 do village.hit 0.19
            6.8 do village.drop
            10.3 do village.hit 0.19
            10.8 do village.hit 0.19
            11.3 do village.hit 0.19
            11.8 do village.hit 0.19
            12.3 do village.hit 0.19
            12.8 do village.hit 0.19
            13.3 do village.hit 0.19
            13.8 do village.hit 0.19
            14.3 do village.hit 0.19
            14.8 do village.hit 0.19
            15.3 do village.hit 0.19
            15.8 do village.hit 0.19
            16.3 do village.hit 0.19
            16.8 do village.drop)",
      .right = {"src/techniques/trauma_shake.cpp", "trauma squared"},
      .wrong = {kMistakesFile, "plain trauma"},
      .values = {{"trauma", "", "ShakeState", "ShakeState", [&] { return state.world->camera().trauma(); }},
                 {"strength", "", "return", "return",
                  [&] { return state.world->camera().strength(state.settings.camera); }}}};
}

Comparison traumaStack(State& state) {
  return {.id = "trauma-stack",
          .key = "shake.stack",
          .rightWay = &state.settings.camera.stack,
          .badge = "village.badge.restarting",
          .metric = "trauma that earlier hits should have left, and is missing",
          .unit = "",
          .visibleError = 0.4,
          .error = [&] { return state.world->camera().lostTrauma(); },
          .waveform = [&] { return state.world->camera().sidewaysOffset(); },
          .demonstration = R"(
            # Bursts of light crates, which land one after another.
            set village.auto_drop=off
            set shake.power=0.35
            set shake.decay=0.6
            set shake.offset=0.9
            0.3 do village.drop
            0.5 do village.drop
            0.7 do village.drop
            0.9 do village.drop
            1.1 do village.drop
            5.3 do village.drop
            5.5 do village.drop
            5.7 do village.drop
            5.9 do village.drop
            6.1 do village.drop
            10.3 do village.drop
            10.5 do village.drop
            10.7 do village.drop
            10.9 do village.drop
            11.1 do village.drop
            15.3 do village.drop
            15.5 do village.drop
            15.7 do village.drop
            15.9 do village.drop
            16.1 do village.drop)",
          .right = {"src/techniques/trauma_shake.cpp", "add trauma"},
          .wrong = {kMistakesFile, "restart the shake"},
          .values = {{"hit", "", "double hit", "double hit", [&] { return state.world->camera().lastHit(); }},
                     {"trauma", "",
                      "state.trauma =", "state.trauma =", [&] { return state.world->camera().trauma(); }}}};
}

}  // namespace

std::vector<Comparison> comparisons(State& state) {
  return {smoothNoise(state), restPose(state), traumaSquared(state), traumaStack(state)};
}

}  // namespace tinyworlds::village
