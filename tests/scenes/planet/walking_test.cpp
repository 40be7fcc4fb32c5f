#include <gtest/gtest.h>

#include <algorithm>
#include <numbers>

#include "scenes/planet/planet_run.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using test::Row;

void expectUpright(const Row& row) {
  ASSERT_LT(glm::distance(row.vec(""), row.vec("up_") * (row["ground"] + row["height"])), 1e-12);
  for (const auto& [forward, up] : {std::pair("fwd_", "up_"), std::pair("cam_f", "cam_u")}) {
    ASSERT_NEAR(glm::length(glm::cross(row.vec(forward), row.vec(up))), 1, 1e-12);
    ASSERT_NEAR(glm::dot(row.vec(forward), row.vec(up)), 0, 1e-12);
  }
  ASSERT_GE(glm::length(row.vec("cam_")), row["cam_ground"] + 0.7);
}

bool showsBadge(const Scene& scene, std::string_view key) {
  Hud hud;
  scene.describe({}, hud);
  return std::ranges::any_of(hud.badges, [&](const Hud::Badge& badge) { return badge.key == key; });
}

TEST(Acceptance, WalkerAndPictureStayUprightAllTheWayToTheOtherSide) {
  PlanetRun run("0 do planet.antipode");
  run.eachTickUntil(25, [&](const Row& row) {
    expectUpright(row);
    ASSERT_LT(run.runner.scene().measure("camera-up"), 10);
  });
  EXPECT_EQ(run.row().word("route"), "arrived");
  EXPECT_LT(glm::dot(run.row().vec("up_"), Geography::start()), -0.9999);
}

TEST(Acceptance, WithCameraUpOffThePictureFlipsOnTheUnderside) {
  PlanetRun run(
      "set planet.terrain=grid\nset planet.camera_up=off\n0 do planet.teleport 0 1 0\n1 do planet.teleport 0 "
      "-1 0");
  EXPECT_GT(glm::dot(run.at(0.5).vec("cam_u"), run.row().vec("up_")), 0.5);
  EXPECT_FALSE(showsBadge(run.runner.scene(), "planet.badge.flipped"));
  EXPECT_LT(glm::dot(run.at(2).vec("cam_u"), glm::dvec3(0, -1, 0)), -0.5);
  EXPECT_TRUE(showsBadge(run.runner.scene(), "planet.badge.flipped"));
}

TEST(Acceptance, AJumpFallsTowardTheCentreEverywhere) {
  std::string script;
  Random random(2);
  for (int i = 0; i < 12; ++i) {
    const glm::dvec3 place = i < 2 ? glm::dvec3(0, 1 - 2 * i, 0) : random.direction();
    script += fmt::format("{} do planet.teleport {}\n{}.1 tap jump\n", i, numbers(place), i);
  }
  PlanetRun run("set platform.spin=0\n" + script);
  for (int i = 0; i < 12; ++i) {
    const glm::dvec3 start = run.at(i + 0.05).vec("");
    double apex = 0;
    run.eachTickUntil(i + 0.95, [&](const Row& row) {
      apex = std::max(apex, row["height"]);
      ASSERT_LT(angleBetween(row.vec(""), start), 1e-12);
    });
    EXPECT_NEAR(apex / (3.6 * 3.6 / (2 * 9.5)), 1, 0.001);
    EXPECT_LT(glm::distance(run.row().vec(""), start), 1e-12);
  }
}

TEST(Acceptance, AClickWalksToThePointUnderTheCursor) {
  for (const glm::dvec2 at : {glm::dvec2(0.5, 0.5), glm::dvec2(0.52, 0.9), glm::dvec2(0.45, 0.65)}) {
    PlanetRun run(fmt::format("0.5 click {} {}", at.x, at.y));
    run.at(0.4);
    const Camera camera = run.runner.scene().camera();
    const Row row = run.at(8);
    EXPECT_EQ(row.word("route"), "arrived");
    EXPECT_LT(glm::distance(camera.project(row.vec(""), 16.0 / 9).value_or(glm::dvec2(9)), at), 1e-4);
  }
}

TEST(Walking, AClickOnTheSkyIsRefusedVisibly) {
  PlanetRun run("0 click 0.02 0.02");
  EXPECT_EQ(run.at(1).word("route"), "unreachable");
  EXPECT_EQ(run.row()["walked"], 0);
  EXPECT_TRUE(showsBadge(run.runner.scene(), "planet.badge.nowhere"));
}

TEST(Walking, TeleportsToTheExactAntipodeKeepAFiniteFrame) {
  Random random(3);
  for (const glm::dvec3& from :
       {glm::dvec3(0, 1, 0), glm::dvec3(0, -1e300, 0), glm::dvec3(1e-300, 0, 0), random.direction()}) {
    PlanetRun run(
        fmt::format("set planet.terrain=grid\n0 do planet.teleport {0}\n0.5 do planet.teleport {1}\n"
                    "1 do planet.teleport {0} {0}",
                    numbers(from), numbers(-from)));
    run.eachTickUntil(1.5, [](const Row& row) {
      expectUpright(row);
      ASSERT_GT(glm::dot(row.vec("cam_u"), row.vec("up_")), 0.5);
    });
  }
}

TEST(Walking, WithCameraUpOffNeitherPoleGivesNaN) {
  PlanetRun run(
      "set planet.terrain=grid\nset planet.camera_up=off\nset planet.walk_speed=6\n"
      "0 do planet.teleport 0 0 1 0 1 0\n0 press forward");
  run.eachTickUntil(11, expectUpright);
  const Camera alongWorldUp = mistake::withWorldUp({.forward = {0, 1, 0}});
  EXPECT_NEAR(glm::length(glm::cross(alongWorldUp.forward, alongWorldUp.up)), 1, 1e-15);
}

TEST(Walking, ThreeGreatCirclesCloseAtAnEvenSpeed) {
  for (const std::string pose : {"1 0 0 0 1 0", "0 1 0 0 0 1", "0 0 1 1 0 0"}) {
    PlanetRun run(
        fmt::format("set planet.terrain=grid\nset planet.walk_speed={}\n0 do planet.teleport {}\n"
                    "0.5 press forward\n20.5 release forward",
                    std::numbers::pi, pose));
    const Row start = run.at(0.4);
    glm::dvec3 last = run.at(0.5).vec("");
    run.eachTickUntil(20.4, [&](const Row& row) {
      ASSERT_NEAR(10 * angleBetween(std::exchange(last, row.vec("")), row.vec("")), std::numbers::pi * kTick,
                  1e-12);
    });
    EXPECT_LT(glm::distance(run.at(21).vec(""), start.vec("")), 1e-9);
    EXPECT_LT(glm::distance(run.row().vec("fwd_"), start.vec("fwd_")), 1e-9);
  }
}

TEST(Walking, TheStateAtATickIsTheSameAtAnyFrameRate) {
  const auto stateAt = [](int fps) {
    PlanetRun run(
        "0.01 press forward\n0.503 tap jump\n1.2 release forward\n1.31 do platform.visit\n5.5 tap jump");
    for (int frame = 1; frame <= 6 * fps; ++frame) run.runner.runUntil(static_cast<double>(frame) / fps);
    std::vector<TraceCell> cells;
    run.runner.scene().trace(cells);
    return cells;
  };
  for (const int fps : {15, 30, 144, 240}) EXPECT_EQ(stateAt(fps), stateAt(60)) << fps;
}

TEST(Walking, EachShortPressMakesOneJump) {
  PlanetRun run("0.1 tap jump\n1.101 press jump\n1.102 release jump\n2.2 press jump\n4 release jump");
  int takeOffs = 0;
  double grounded = 1;
  run.eachTickUntil(5, [&](const Row& row) {
    takeOffs += std::exchange(grounded, row["grounded"]) > row["grounded"] ? 1 : 0;
  });
  EXPECT_EQ(takeOffs, 3);
}

TEST(Walking, TurnsAwayFromTheSeaAndWalksOn) {
  WorldRun run;
  run.world.teleport(Geography::bay().nearShore, Geography::bay().farShore);
  bool touched = false;
  for (int tick = 0; tick < 360; ++tick) {
    run.world.tick(holding(Button::forward));
    touched = touched || run.world.lastStep().events.bumped.value_or(Overlap{}).id == kSeaId;
    ASSERT_TRUE(run.world.landscape().geography().isDry(run.world.walker().pose.up));
  }
  EXPECT_TRUE(touched);
  EXPECT_GT(run.world.distanceWalked(), 3.5);
}

TEST(Walking, HoldingForwardNeverWedgesItOnThreeHundredPlanets) {
  for (std::uint32_t seed = 0; seed < 300; ++seed) {
    WorldRun run(seed);
    for (int spell = 0; spell < (seed < 4 ? 60 : 24); ++spell) {
      const glm::dvec3 from = run.world.walker().pose.up;
      const double before = run.world.distanceWalked();
      double farthest = 0;  // shuffling on the spot walks too
      for (int step = 0; step < 50; ++step) {
        run.wait(0.1, holding(Button::forward));
        farthest = std::max(farthest, run.distanceTo(from));
      }
      ASSERT_GT(run.world.distanceWalked(), before + 1) << "seed " << seed << ", spell " << spell;
      ASSERT_GT(farthest, 0.5) << "seed " << seed << ", spell " << spell;
    }
  }
}

TEST(Walking, TheCameraNeverKicks) {
  // Idle strolls; then a step onto a turntable, a grab, and a walk by key after looking round.
  std::vector<std::string> scripts{
      "0 do platform.visit\n8 do platform.place 1.9 0 100\n9 tap grab\n10 tap jump\n11 drag 1 0\n12 press "
      "forward"};
  for (int seed = 0; seed < 16; ++seed) scripts.push_back(fmt::format("seed {}\nset planet.wander=on", seed));
  for (const std::string& script : scripts) {
    PlanetRun run(script);
    std::array<glm::dvec3, 2> last{run.row().vec("cam_"), run.row().vec("cam_")};
    run.eachTickUntil(90, [&](const Row& row) {
      const double time = run.runner.time();
      const bool cut = script == scripts[0] && (std::abs(time - 8) < 0.02 || std::abs(time - 11) < 0.02);
      const double acceleration = glm::length(row.vec("cam_") - 2.0 * last[0] + last[1]) / (kTick * kTick);
      last = {row.vec("cam_"), last[0]};
      ASSERT_TRUE(cut || acceleration < 150) << acceleration << " at " << time << " in " << script;
      ASSERT_GE(glm::length(row.vec("cam_")), row["cam_ground"] + 0.7);
    });
  }
}

TEST(Walking, TheLongestJumpDoesNotEndInTheSea) {
  WorldRun run;
  run.settings.walker = {.walkSpeed = 0.3, .jumpSpeed = 8, .gravity = 1};
  run.world.teleport(Geography::bay().nearShore, Geography::bay().farShore);
  run.world.tick(holding(Button::jump, true));
  while (!run.world.walker().grounded) run.world.tick(holding(Button::forward));
  EXPECT_NEAR(run.world.time(), 16, 0.1);
  EXPECT_TRUE(run.world.landscape().geography().isDry(run.world.walker().pose.up));
}

TEST(Walking, HillsDoNotHideTheWalker) {
  const Geography geography(kDefaultSeed, Terrain::hills);
  Random random(5);
  glm::dvec3 summit = Geography::start();
  for (int i = 0; i < 5000; ++i) {
    const glm::dvec3 place = random.direction();
    if (geography.land(place) > geography.land(summit)) summit = place;
  }
  // Over the highest peak and down its far side, again and again, with sharp turns on the way.
  std::string script = fmt::format("0 do planet.teleport {}\n", numbers(summit));
  for (int i = 0; i < 20; ++i) {
    script +=
        fmt::format("{} do planet.goto {}\n", 3 * i, numbers(stepTowards(summit, random.direction(), 0.25)));
  }
  PlanetRun run(script);
  double highest = 0;
  run.eachTickUntil(60, [&](const Row& row) {
    highest = std::max(highest, row["ground"]);
    for (int i = 0; i <= 20; ++i) {
      const glm::dvec3 point = glm::mix(row.vec("") + row.vec("up_") * 0.4, row.vec("cam_"), i / 20.0);
      ASSERT_GT(glm::length(point), geography.land(glm::normalize(point)));
    }
  });
  EXPECT_GT(highest, kSeaRadius + 2);
}

TEST(Walking, TheWideViewHoldsTheWholeGlobeAtAnyShape) {
  PlanetRun run("0 set planet.wide=on");
  run.at(3);
  const Camera camera = run.runner.scene().camera();
  Random random(4);
  for (int i = 0; i < 2000; ++i) {
    const glm::dvec3 point = random.direction() * (kSeaRadius + 2.5);
    for (const double aspect : {0.4, 1.0, 16.0 / 9, 3.5}) {
      const glm::dvec2 offset = glm::abs(camera.project(point, aspect).value_or(glm::dvec2(9)) - 0.5);
      ASSERT_LT(std::max(offset.x, offset.y), 0.5);
    }
  }
}

}  // namespace
}  // namespace tinyworlds::planet
