#include <gmock/gmock.h>

#include <map>

#include "scenes/catalog.h"
#include "support/run.h"

namespace tinyworlds {
namespace {

using Fingerprint = std::vector<TraceCell>;
using UserEvents = std::multimap<std::int64_t, Event>;  // by the tick that they follow

// All that can be read of a run's state.
Fingerprint fingerprintOf(const Runner& runner) {
  Fingerprint cells{static_cast<double>(runner.seed())};
  const auto add = [&](const Scene& scene) {
    scene.trace(cells);
    const Camera camera = scene.camera();
    for (const glm::dvec3& v : {camera.position, camera.forward, camera.up})
      cells.insert(cells.end(), {v.x, v.y, v.z});
    for (const Param& param : scene.params()) {
      if (param.number) cells.emplace_back(param.number());
    }
  };
  add(runner.scene());
  if (const Split* split = runner.split()) {
    add(split->wrong());
    cells.emplace_back(split->demoPlaying() ? "demonstration" : "steered");
    for (const std::span<const Split::Sample> plot : {split->history(), split->waveform()}) {
      cells.emplace_back(static_cast<double>(plot.size()));
      if (!plot.empty()) cells.insert(cells.end(), {double{plot.back().right}, double{plot.back().wrong}});
    }
  }
  return cells;
}

Runner startWatchedRun(std::string_view script) {
  Runner runner = test::startRun(script);
  runner.useRealClock();
  return runner;
}

// Returns the state after each tick.
std::map<std::int64_t, Fingerprint> playUntil(Runner& runner, std::int64_t last,
                                              const UserEvents& user = {}) {
  std::map<std::int64_t, Fingerprint> states;
  while (runner.ticks() < last) {
    for (auto [event, end] = user.equal_range(runner.ticks()); event != end; ++event)
      runner.submit(event->second);
    runner.tick();
    states[runner.ticks()] = fingerprintOf(runner);
  }
  return states;
}

void expectRecordingEndsHere(const Runner& runner) {
  const Script recording = parseScript(formatScript(runner.recording()), "recording");
  Runner replayed = test::startRun(formatScript(recording));
  replayed.runUntil(recording.length());
  EXPECT_EQ(replayed.ticks(), runner.ticks());
  EXPECT_EQ(fingerprintOf(replayed), fingerprintOf(runner));
}

const UserEvents kPlay{{0, event::Drag{{0.1, 0.03}}},
                       {100, event::Press{Button::forward}},
                       {350, event::Press{Button::jump}},
                       {400, event::Release{Button::jump}},
                       {500, event::Release{Button::forward}},
                       {520, Click{{0.4, 0.7}}},
                       {721, event::Zoom{2}},
                       {800, event::Restart{}},
                       {900, event::Seed{9}},
                       {950, event::Press{Button::left}}};

TEST(Rewind, EachSceneGoesBackAndForthToTheStateThatItHad) {
  for (const char* script :
       {"scene planet\n2 set planet.walk_speed=4\n5 do planet.antipode\n9 set planet.terrain=grid",
        "scene comet\n2 set comet.particles=500\n5 set comet.name=neowise\n5 set comet.play=on",
        "scene village\n2 set shake.decay=0.4\n5 do village.hit 0.5", "compare air-carry"}) {
    Runner runner = startWatchedRun(script);
    const auto states = playUntil(runner, 1300, kPlay);
    for (const std::int64_t tick : {700, 1, 1300, 361, 360, 362, 1081, 800, 801, 521, 901, 241, 1299, 380}) {
      runner.seek(tick);
      EXPECT_EQ(runner.ticks(), tick);
      EXPECT_EQ(fingerprintOf(runner), states.at(tick)) << script << "\nat tick " << tick;
    }
  }
}

TEST(Rewind, EachComparisonGoesBackAcrossItsLoopAndPlaysOnAsBefore) {
  const SceneSet scenes(makeScenes(nullptr));
  for (const SceneSet::SceneComparison& entry : scenes.comparisons()) {
    Runner runner = startWatchedRun("compare " + std::string(entry.comparison->id));
    const auto states = playUntil(runner, 2460);
    for (const std::int64_t tick : {2430, 130, 2400, 1190}) {
      runner.seek(tick);
      EXPECT_EQ(fingerprintOf(runner), states.at(tick)) << entry.comparison->id << " at tick " << tick;
    }
    runner.runUntil(11);
    EXPECT_EQ(fingerprintOf(runner), states.at(runner.ticks())) << entry.comparison->id;
  }
}

TEST(Rewind, ItSpansTheLastTwoMinutes) {
  Runner runner = startWatchedRun("scene village");
  const auto states = playUntil(runner, 20'000, {{5'000, event::Zoom{1}}, {5'590, Click{{0.4, 0.6}}}});
  runner.seek(0);
  EXPECT_EQ(runner.ticks(), 20'000 - 120 * kTicksPerSecond);
  EXPECT_EQ(fingerprintOf(runner), states.at(runner.ticks()));
  runner.seek(1'000'000);
  EXPECT_EQ(fingerprintOf(runner), states.at(20'000));
}

TEST(Rewind, PlayingOnRecordsAScriptThatEndsInTheSameState) {
  for (const char* script : {"scene planet\n4.5 tap jump", "scene village", "compare air-carry"}) {
    Runner runner = startWatchedRun(script);
    playUntil(runner, 1300, kPlay);
    for (const std::int64_t tick : {200, 1200, 370}) {
      runner.seek(tick);
      expectRecordingEndsHere(runner);
    }
    playUntil(runner, 900, {{370, event::Press{Button::right}}, {600, Click{{0.6, 0.6}}}});
    expectRecordingEndsHere(runner);
    runner.seek(450);
    playUntil(runner, 1000);
    expectRecordingEndsHere(runner);
  }
}

TEST(Rewind, AnEventAtTheEndOfADemonstrationIsRecordedAsItWasPlayed) {
  Runner runner = startWatchedRun("compare rest-pose");
  playUntil(runner, 2500, {{kDemoSeconds * kTicksPerSecond, Click{{0.4, 0.6}}}});
  expectRecordingEndsHere(runner);
}

TEST(Rewind, TheUsersButtonsAreReleasedAndAScriptsStayHeld) {
  for (const bool byUser : {true, false}) {
    Runner runner = startWatchedRun(std::string("set planet.wander=off\nset planet.terrain=grid\n") +
                                    (byUser ? "" : "0 press forward"));
    if (byUser) runner.submit(event::Press{Button::forward});
    runner.runUntil(2);
    runner.submit(event::Release{Button::forward});
    runner.runUntil(3);
    runner.seek(120);
    runner.runUntil(2);
    const glm::dvec3 before = test::Row(runner.scene()).vec("");
    runner.runUntil(2.5);
    EXPECT_EQ(test::Row(runner.scene()).vec("") == before, byUser);
  }
}

TEST(Rewind, TheFutureIsKeptUntilTheRunGoesOnOrTheUserActs) {
  Runner runner = startWatchedRun("scene village");
  runner.runUntil(10);
  runner.seek(600);
  runner.submit(event::Release{Button::jump});
  EXPECT_EQ(runner.history()->lastTick(), 1200);
  runner.submit(event::Zoom{1});
  EXPECT_EQ(runner.history()->lastTick(), 600);
  runner.seek(300);
  runner.tick();
  EXPECT_EQ(runner.history()->lastTick(), 301);
}

TEST(Rewind, ItBeginsAgainWithEachSceneAndNeedsTheRealClock) {
  Runner runner = startWatchedRun("scene village\n1 compare rest-pose");
  runner.runUntil(2);
  runner.seek(0);
  EXPECT_EQ(runner.ticks(), 120);
  EXPECT_NE(runner.split(), nullptr);

  Runner unwatched = test::startRun("scene village");
  unwatched.runUntil(1);
  unwatched.seek(10);
  EXPECT_EQ(unwatched.history(), nullptr);
  EXPECT_EQ(unwatched.ticks(), 120);
}

TEST(History, AHugeStateGetsAShorterSpanWithinTheBudget) {
  History history;
  std::size_t slotsFilledAtOnce = 0;
  const auto runUntil = [&](std::int64_t last, std::size_t stateBytes) {
    slotsFilledAtOnce = 0;
    for (std::int64_t tick = history.lastTick() + 1; tick <= last; ++tick) {
      const std::span<Checkpoint> slots = history.slotsToFill(tick, stateBytes);
      for (Checkpoint& slot : slots) slot.run.ticks = tick;
      slotsFilledAtOnce = std::max(slotsFilledAtOnce, slots.size());
    }
    return history.lastTick() - history.firstTick();
  };
  constexpr std::size_t kHuge = 40'000'000;
  const std::int64_t span = runUntil(20'000, kHuge);
  EXPECT_LE(slotsFilledAtOnce * kHuge, History::kBudgetBytes);
  EXPECT_GE(span, 5 * History::kInterval);
  EXPECT_LT(span, 6 * History::kInterval);
  EXPECT_EQ(runUntil(40'000, 1000), History::kSpan);
  EXPECT_LT(runUntil(40'000 + History::kInterval, kHuge), 6 * History::kInterval);
}

}  // namespace
}  // namespace tinyworlds
