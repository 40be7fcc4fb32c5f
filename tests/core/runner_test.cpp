#include "core/runner.h"

#include <gmock/gmock.h>

#include <glm/geometric.hpp>
#include <sstream>

#include "core/input_error.h"
#include "core/playback.h"
#include "core/trace.h"
#include "support/run.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

std::string traceUntil(
    Runner& runner, double seconds, const std::function<void()>& beforeTick = [] {}) {
  std::ostringstream csv;
  TraceWriter trace(csv, runner);
  while (runner.ticks() < firstTickFrom(seconds)) {
    beforeTick();
    runner.tick();
    trace.writeRow();
  }
  return csv.str();
}

TEST(Runner, AnEventTakesEffectOnTheFirstTickAtOrAfterItsTime) {
  for (const auto& [time, tick] : {std::pair{"0", 1}, {"0.1", 12}, {"0.1001", 13}}) {
    Runner runner = test::startRun(std::string(time) + " set planet.wide=on");
    while (runner.param("planet.wide").value() == "off") runner.tick();
    EXPECT_EQ(runner.ticks(), tick) << time;
  }
}

TEST(Runner, ARecordingReplaysToTheSameTrace) {
  for (const char* opening : {"seed 5\nset planet.walk_speed=3\n", "scene village\n",
                              "compare air-carry\nset platform.leave=fade\n"}) {
    Runner played = test::startRun(opening);
    played.recordWholeRun();
    played.setAspect(1.3);
    const std::map<std::int64_t, Event> user{{0, event::Drag{{0.1, 0.03}}},
                                             {7, event::Set{"planet.jump_speed", "5.1"}},
                                             {200, event::Press{Button::forward}},
                                             {231, event::Press{Button::jump}},
                                             {232, event::Release{Button::jump}},
                                             {301, event::Release{Button::forward}},
                                             {333, Click{{0.31, 0.77}}},
                                             {400, event::Zoom{2}},
                                             {500, event::Restart{}},
                                             {530, event::OpenScene{"comet"}},
                                             {560, event::Seed{9}},
                                             {590, event::OpenScene{"planet"}}};
    const std::string first = traceUntil(played, 6, [&] {
      if (user.contains(played.ticks())) played.submit(user.at(played.ticks()));
    });
    Runner replayed = test::startRun(formatScript(played.recording()));
    EXPECT_TRUE(traceUntil(replayed, 6) == first) << opening;
  }
}

TEST(Runner, TheButtonsRecordingStartsWhereTheSceneWasOpened) {
  Runner played = test::startRun(
      "scene comet\n1 set planet.walk_speed=4\n2 scene planet\n2.5 press left\n2.7 press forward");
  played.runUntil(4);
  const Script recording = parseScript(formatScript(played.recording()), "recording");
  EXPECT_EQ(recording.setup().scene, "planet");
  Runner replayed = test::startRun(formatScript(recording));
  replayed.runUntil(recording.length());
  EXPECT_EQ(test::Row(replayed.scene()).vec(""), test::Row(played.scene()).vec(""));
}

TEST(Runner, ASceneOpenedAgainRunsAsIfItWereNew) {
  for (const std::string scene : {"planet", "comet", "village"}) {
    Runner fresh = test::startRun("scene " + scene);
    Runner used = test::startRun(
        "scene " + scene + "\n0 press forward\n0.9 tap jump\n1 drag 0.2 0.1\n1 zoom 2\n1 click 0.4 0.6");
    used.runUntil(1.2);
    used.submit(event::OpenScene{scene});
    for (int i = 0; i < 240; ++i) {
      fresh.tick();
      used.tick();
    }
    std::vector<TraceCell> expected, actual;
    fresh.scene().trace(expected);
    used.scene().trace(actual);
    EXPECT_EQ(actual, expected) << scene;
  }
}

TEST(Runner, ABadEventChangesNothingAndIsNotRecorded) {
  Runner runner = test::startRun("");
  EXPECT_THROW(runner.submit(event::Set{"planet.gravity", "nan"}), InputError);
  runner.tick();
  EXPECT_EQ(runner.param("planet.gravity").number(), 9.5);
  EXPECT_THAT(formatScript(runner.recording()), testing::Not(testing::HasSubstr("gravity")));
}

TEST(Trace, KeepsItsColumnsWhenTheSceneChanges) {
  Runner runner = test::startRun("scene village\n0.05 scene comet");
  const test::Csv csv(traceUntil(runner, 0.1));
  EXPECT_EQ(csv.word(0, "trauma"), "0");
  EXPECT_EQ(csv.word(11, "trauma"), "");
  EXPECT_EQ(csv.number(11, "cam_x"), runner.scene().camera().position.x);
  EXPECT_EQ(csv.row(11).size(), csv.row(0).size());
}

TEST(Playback, PausesStepsAndSlowsDown) {
  Playback playback;
  playback.setRate(0.001);
  int ticks = 0;
  for (int frame = 0; frame < 601; ++frame) ticks += playback.ticksFor(1.0 / 60);
  EXPECT_EQ(ticks, 60);  // 10 s at a twentieth

  playback.togglePause();
  const double frozen = playback.blend();
  EXPECT_EQ(playback.ticksFor(0.2), 0);
  EXPECT_EQ(playback.blend(), frozen);
  playback.stepOnce();
  EXPECT_EQ(playback.ticksFor(0.2), 1);
  EXPECT_EQ(playback.ticksFor(0.2), 0);

  // The picture resumes from the tick that the step showed, and never goes back.
  const double shown = playback.blend();
  playback.togglePause();
  const int resumed = playback.ticksFor(1.0 / 60);
  EXPECT_NEAR(resumed + playback.blend() - shown, 0.1, 1e-9);

  for (int i = 0; i < 9; ++i) playback.faster();
  EXPECT_EQ(playback.rate(), 4);
}

TEST(Playback, TheVirtualClockDropsNoTick) {
  for (const double fps : {1.0, 15.0, 59.94, 144.0, 1000.0}) {
    const VirtualClock clock{fps, 3600};
    EXPECT_EQ(clock.ticksBy(clock.frames()), 432'000) << fps;
  }
  EXPECT_EQ((VirtualClock{60, 0.1}).frames(), 6);
}

TEST(Camera, ARayThroughAProjectedPointMeetsIt) {
  const Camera camera{.position = {1, 2, 3}, .forward = {0.6, 0, -0.8}, .up = {0, 1, 0}, .minAspect = 1.2};
  const glm::dvec3 point(4, 2.5, -2);
  for (const double aspect : {0.5, 16.0 / 9}) {
    const Ray ray = camera.rayThrough({camera.project(point, aspect).value(), aspect});
    EXPECT_LT(glm::distance(ray.direction, glm::normalize(point - camera.position)), 1e-12);

    const Frame frame{.viewport = {0, 0, std::lround(900 * aspect), 900}};
    const glm::vec4 clip = frame.projection(camera, 0.1, 100) * camera.view() * glm::vec4(point, 1);
    const glm::vec2 drawn = glm::vec2(clip.x, -clip.y) / clip.w * 0.5F + 0.5F;
    EXPECT_LT(glm::distance(drawn, frame.onScreen(camera, point).value()), 1e-5);
  }
}

}  // namespace
}  // namespace tinyworlds
