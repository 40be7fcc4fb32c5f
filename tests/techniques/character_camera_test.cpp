#include "techniques/character_camera.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "playground.h"

namespace tinyworlds::test {
namespace {

// Follows a playground's character, and keeps the worst of what the camera does between cuts.
struct Filming {
  explicit Filming(Playground& playground) : p(playground) { cutCamera(camera, settings, target(), p.world); }

  [[nodiscard]] CameraTarget target() const { return {p.state.position, {p.state.up, p.state.forward}, 2}; }

  void tick() {
    const CharacterCamera before = camera;
    const bool cut = followCharacter(camera, settings, target(), p.world, p.dt);
    Contacts inside;
    p.world.findContacts({camera.position, camera.position, settings.radius - 0.01}, 0, inside);
    ASSERT_TRUE(inside.empty()) << p.time;
    ASSERT_NEAR(glm::length(glm::cross(camera.forward, camera.up)), 1, 1e-9);
    const glm::dvec3 velocity = cut ? glm::dvec3(0) : (camera.position - before.position) / p.dt;
    if (cut) {
      ++cuts;
    } else {
      acceleration = std::max(acceleration, glm::distance(velocity, lastVelocity) / p.dt);
      turnSpeed = std::max({turnSpeed, angleBetween(camera.up, before.up) / p.dt,
                            angleBetween(camera.forward, before.forward) / p.dt});
    }
    lastVelocity = velocity;
  }

  Playground& p;
  CharacterCameraSettings settings;
  CharacterCamera camera;
  glm::dvec3 lastVelocity{0};
  double acceleration = 0;
  double turnSpeed = 0;
  int cuts = 0;
};

TEST(CharacterCamera, TurnsOverWithoutAFlipOrAKickAtAnyTickRate) {
  for (const int rate : {30, 120, 240}) {
    Playground p(rate, static_cast<std::uint32_t>(rate) % 7);
    for (const Shape& planet : {sphereShape({0, 0, 0}, 5), sphereShape({0, 13, 0}, 3)}) {
      p.add(planet);
      p.addField({.shape = planet});
    }
    p.place({0, 5, 0});
    Filming film(p);
    p.knock({0, 8, 0});
    p.run(5, {}, [&] { film.tick(); });
    EXPECT_EQ(film.cuts, 0);
    EXPECT_LT(glm::degrees(film.turnSpeed), 360);
    EXPECT_LT(film.acceleration, 140);
    EXPECT_NEAR(angleBetween(film.camera.up, p.state.up), film.settings.pitch, 0.01);
    EXPECT_LT(angleBetween(film.camera.forward, p.state.position + p.state.up * 0.6 - film.camera.position),
              0.01);
  }
}

TEST(CharacterCamera, KeepsOutOfWallsAndKeepsTheSubjectInSight) {
  Playground p(120, 3);
  p.addFloor();
  for (const glm::dvec3& side : {kX, -kX, kZ, -kZ}) p.add(planeShape(side * 7.0, -side));
  p.addBox({-3, 0, -3}, {-2, 9, -2});
  p.addBox({2, 0, -4}, {2.01, 3, 1});
  p.addBox({-7, 2.5, 3}, {0, 2.7, 7});
  Filming film(p);
  Random random(5);
  double hiddenTime = 0;
  for (int turn = 0; turn < 200; ++turn) {
    const glm::dvec3 way = random.direction() * 3.0;
    p.tick({.jumpPressed = turn % 3 == 0, .jumpHeld = true});
    film.tick();
    p.run(1.5, {.move = way, .face = way, .jumpHeld = true}, [&] {
      film.tick();
      hiddenTime += film.camera.hiddenTime > 0 ? p.dt : 0;
    });
  }
  EXPECT_LT(hiddenTime, 0.05 * p.time);
  EXPECT_LE(film.cuts, 3);
  EXPECT_LT(glm::degrees(film.turnSpeed), 720);
  EXPECT_LT(film.acceleration, 140);
}

TEST(CharacterCamera, CutsWhenItIsShutOut) {
  Playground p;
  p.addFloor();
  Filming film(p);
  p.add(gridOfTriangles(1, [](double u, double v) { return glm::dvec3(-2, 99 * u, 198 * v - 99); }));
  p.run(2.1, {}, [&] { film.tick(); });
  EXPECT_EQ(film.cuts, 1);
  EXPECT_NEAR(film.camera.position.x, -1.8, 1e-3);
}

TEST(CharacterCamera, TheStickFollowsTheScreenAfterAnOrbit) {
  Playground p(120, 2);
  Filming film(p);
  orbitCamera(film.camera, film.settings, 1.1, 0.2, 0.5, p.world);
  const CharacterCamera& camera = film.camera;
  EXPECT_NEAR(glm::distance(camera.position, camera.aim), 6.7 / 2, 1e-9);
  EXPECT_LT(glm::distance(stickDirection(camera, p.state.up, 1, 0), glm::cross(camera.forward, camera.up)),
            1e-9);
  EXPECT_NEAR(angleBetween(stickDirection(camera, p.state.up, 0, 1), camera.forward), 0.82, 1e-9);
  EXPECT_NEAR(glm::length(stickDirection(camera, p.state.up, 1, 1)), 1, 1e-12);
}

}  // namespace
}  // namespace tinyworlds::test
