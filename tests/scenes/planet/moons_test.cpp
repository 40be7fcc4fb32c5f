// The moons, played by script through the real scene.
#include <gmock/gmock.h>
#include <imgui_internal.h>

#include <set>

#include "scenes/planet/world/moons/world.h"
#include "support/desk.h"
#include "support/shell.h"
#include "techniques/noise.h"
#include "techniques/sphere_geometry.h"

namespace tinyworlds::planet {
namespace {

Runner onMoons(const std::string& script) {
  return test::startRun("scene planet\nset planet.terrain=moons\n" + script);
}

// Calls `check` with the rows before and after each tick.
template <typename Check>
void forEachTick(Runner& run, double until, Check check) {
  for (test::Row before(run.scene()); run.time() < until - kTick / 2;) {
    run.runUntil(run.time() + kTick);
    test::Row after(run.scene());
    check(before, after);
    before = std::move(after);
  }
}

double upSpeed(const test::Row& before, const test::Row& after) {  // degrees a second
  return glm::degrees(angleBetween(before.vec("up_"), after.vec("up_"))) / kTick;
}

TEST(Moons, PlacingStandsTheWalkerOnEachStation) {
  for (int station = 0; station < 8; ++station) {
    Runner run = onMoons("0 do moons.place " + std::to_string(station));
    run.runUntil(0.05);
    forEachTick(run, 1, [&](const test::Row&, const test::Row& row) {
      ASSERT_EQ(row["station"], station);
      ASSERT_EQ(row["grounded"], 1);
    });
  }
}

TEST(Moons, StraightAheadRoundEachMoonStaysGroundedAtTheSetSpeed) {
  for (int station = 0; station < 4; ++station) {
    for (const double speed : {2.1, 4.0}) {
      SCOPED_TRACE(testing::Message() << "station " << station << " at " << speed);
      Runner run = onMoons("set planet.walk_speed=" + std::to_string(speed) + "\n0 do moons.place " +
                           std::to_string(station) + "\n0 press forward");
      run.runUntil(0.5);
      const glm::dvec3 firstUp = test::Row(run.scene()).vec("up_");
      double farthestTurn = 0;
      forEachTick(run, 30, [&](const test::Row& before, const test::Row& row) {
        ASSERT_EQ(row["station"], station);
        ASSERT_NEAR(glm::distance(before.vec(""), row.vec("")) / kTick, speed, 0.05 * speed) << run.time();
        ASSERT_LT(upSpeed(before, row), 720);
        farthestTurn = std::max(farthestTurn, angleBetween(firstUp, row.vec("up_")));
      });
      EXPECT_GT(farthestTurn, 2.8);
    }
  }
}

TEST(Moons, AHeldJumpOnTheLiftRisesAsOnFirmGround) {
  for (const char* speed : {"0", "1", "2", "4"}) {
    for (const double start : {1.0, 6.0}) {  // at 4 m/s the second is on the way down
      Runner run = onMoons(std::string("set planet.glide=off\nset moons.lift_speed=") + speed +
                           "\n0 do moons.place 5\n" + std::to_string(start) + " press jump");
      run.runUntil(start);
      double apex = 0;
      forEachTick(run, start + 1,
                  [&](const test::Row&, const test::Row& row) { apex = std::max(apex, row["height"]); });
      EXPECT_NEAR(apex, 3.6 * 3.6 / (2 * 9.5), 0.0068) << speed << " m/s, at " << start;
    }
  }
}

TEST(Moons, TheLiftKeepsAnEvenSpeedForThreeSecondsEachWay) {
  Runner run = onMoons("set moons.lift_speed=4\n0 do moons.place 5");
  run.runUntil(0.5);
  forEachTick(run, 3.5, [](const test::Row&, const test::Row& row) { ASSERT_NEAR(row["vy"], 4, 1e-6); });
  double sinking = 0;
  forEachTick(run, 11, [&](const test::Row&, const test::Row& row) {
    ASSERT_EQ(row["station"], 5);
    if (std::abs(row["vy"] + 4) < 1e-6) sinking += kTick;
  });
  EXPECT_GE(sinking, 3);
}

TEST(Moons, TheTourVisitsAllEightWithNoTeleportAndNoKick) {
  for (const char* setting : {"", "set moons.lift_speed=4\n", "set planet.steering=camera\n"}) {
    Runner run = onMoons(std::string(setting) + "0 do moons.tour");
    std::set<double> visited;
    run.runUntil(kTick);
    Camera last = run.scene().camera();
    glm::dvec3 lastVelocity(0);
    forEachTick(run, 180, [&](const test::Row& before, const test::Row& row) {
      visited.insert(row["station"]);
      ASSERT_LT(glm::distance(before.vec(""), row.vec("")), 15 * kTick) << run.time();
      ASSERT_LT(upSpeed(before, row), 720);
      const Camera camera = run.scene().camera();
      const glm::dvec3 velocity = (camera.position - last.position) / kTick;
      ASSERT_LT(glm::distance(velocity, lastVelocity) / kTick, 150) << run.time();
      ASSERT_LT(glm::degrees(angleBetween(camera.up, last.up)) / kTick, 720) << run.time();
      last = camera;
      lastVelocity = velocity;
    });
    EXPECT_THAT(visited, testing::ElementsAre(-1, 0, 1, 2, 3, 4, 5, 6, 7)) << setting;
    EXPECT_EQ(test::Row(run.scene()).word("route"), "arrived");
    EXPECT_EQ(test::Row(run.scene())["stars"], 8);
  }
}

TEST(Moons, AFallIntoSpaceBringsTheWalkerBack) {
  Runner run = onMoons("0 do moons.place 4\n0 press back\n3.5 release back");
  double lowest = 0;
  forEachTick(run, 8, [&](const test::Row&, const test::Row& row) { lowest = std::min(lowest, row["y"]); });
  EXPECT_LT(lowest, -5);
  EXPECT_EQ(test::Row(run.scene())["station"], 4);
}

TEST(Moons, AClickWalksToThePlaceUnderIt) {
  for (int station = 0; station <= 4; ++station) {
    Runner run = onMoons("0 do moons.place " + std::to_string(station) + "\n1 click 0.5 0.7 1.7778");
    run.runUntil(1);
    const Camera camera = run.scene().camera();
    run.runUntil(6);
    const test::Row row(run.scene());
    EXPECT_EQ(row.word("route"), "arrived") << station;
    EXPECT_LT(glm::distance(camera.project(row.vec(""), 1.7778).value_or(glm::dvec2(9)), {0.5, 0.7}), 0.04)
        << station;
  }
}

TEST(Moons, OrdersBetweenRandomPlacesArrive) {
  for (int station = 0; station <= 4; ++station) {
    Random random(station);
    Runner run = onMoons("set planet.walk_speed=3\n0 do moons.place " + std::to_string(station));
    run.runUntil(0.1);
    for (int order = 0; order < 20; ++order) {
      const glm::dvec3 way = random.direction();
      run.scene().act("planet.goto", std::array{way.x, way.y, way.z});
      while (test::Row(run.scene()).word("route") == "walking") run.runUntil(run.time() + 0.5);
      ASSERT_EQ(test::Row(run.scene()).word("route"), "arrived") << station << ", order " << order;
    }
  }
}

TEST(Moons, EveryPartOfTheGardenIsReachedFromEveryOther) {
  const Settings settings;
  moons::World world(settings, std::make_shared<const moons::Chart>());
  world.place(moons::kGarden);
  Random random(3);
  for (int order = 0; order < 150; ++order) {
    // Most are among the stairs, the ramps and the terrace.
    const glm::dvec3 wanted(random.between(-3.5, 5.5), random.between(0.0, 1.0), random.between(-4.0, 1.5));
    const glm::dvec3 goal = world.course().chart->waypoints.nearest(moons::kGarden, wanted);
    world.walkTo(world.course().anchor(moons::kGarden, goal));
    while (world.guide().journey() == Journey::walking) world.tick({});
    const glm::dvec3& feet = world.walker().position;
    ASSERT_LT(glm::distance(feet, goal), 0.25) << order << ": at " << feet.x << ' ' << feet.y << ' ' << feet.z
                                               << " for " << goal.x << ' ' << goal.y << ' ' << goal.z;
  }
}

TEST(Moons, MashedKeysNeverLoseOrWedgeTheWalker) {
  constexpr std::array kButtons{"forward", "forward", "jump", "jump", "left", "right", "back"};
  for (int station = 0; station < 8; ++station) {
    Random random(station);
    std::string script = "0 do moons.place " + std::to_string(station) + '\n';
    for (int i = 0; i < 400; ++i) {
      script += std::to_string(0.15 * i) + (random.uniform() < 0.55 ? " press " : " release ") +
                kButtons[random.below(kButtons.size())] + '\n';
    }
    for (const char* button : kButtons) script += std::string("60 release ") + button + '\n';
    Runner run = onMoons(script + "70 do moons.tour");
    while (run.time() < 250 && test::Row(run.scene())["stars"] < 8) run.runUntil(run.time() + 1);
    const test::Row row(run.scene());
    EXPECT_EQ(row["stars"], 8) << "from " << station << ", it ended " << row.word("route") << " at "
                               << row["x"] << ' ' << row["y"] << ' ' << row["z"];
  }
}

TEST(Steering, ByTheCameraTheKeysAreDirectionsOnTheScreen) {
  for (const char* terrain : {"grid", "moons"}) {
    for (const auto& [button, way] :
         {std::pair{"right", glm::dvec2(1, 0)}, {"left", {-1, 0}}, {"back", {0, 1}}}) {
      Runner run =
          test::startRun(std::string("scene planet\nset planet.steering=camera\nset planet.terrain=") +
                         terrain + "\n0 press " + button);
      run.runUntil(0.7);
      const test::Row row(run.scene());
      const auto onScreen = [&](const glm::dvec3& point) {
        return run.scene().camera().project(point, 1).value_or(glm::dvec2(0));
      };
      const glm::dvec2 moving = onScreen(row.vec("") + 0.01 * row.vec("v")) - onScreen(row.vec(""));
      EXPECT_GT(glm::dot(glm::normalize(moving), way), 0.95) << terrain << ' ' << button;
    }
  }
}

TEST(Moons, TheBalloonsButtonGoesThereAndIsRecorded) {
  const test::Scratch folder;
  {
    test::Desk desk("--scene planet --quality low --record " + (folder.path() / "run.txt").string());
    for (int i = 0; i < 3; ++i) desk.frame(0.3);
    const ImGuiWindow* offer = ImGui::FindWindowByName("offer");
    ASSERT_NE(offer, nullptr);
    desk.click({offer->Rect().GetCenter().x, offer->Rect().GetCenter().y});
    desk.frame();
    EXPECT_EQ(desk.value("planet.terrain"), "moons");
    desk.app().finish();
  }
  EXPECT_THAT(folder.read("run.txt"), testing::HasSubstr("set planet.terrain=moons"));
}

TEST(Moons, TheFieldAndTheContactsAreDrawnOnRequest) {
  test::Studio studio;
  const auto picture = [&](const std::string& setting) {
    Runner run = test::startRun("scene planet\nset planet.terrain=moons\n" + setting, studio.device());
    run.runUntil(0.2);
    return studio.shoot(run.scene());
  };
  const gfx::Image plain = picture("");
  EXPECT_GT(test::meanDifference(plain, picture("set moons.field=on")), 0.2);
  EXPECT_GT(test::meanDifference(plain, picture("set moons.contacts=on")), 0.02);
}

}  // namespace
}  // namespace tinyworlds::planet
