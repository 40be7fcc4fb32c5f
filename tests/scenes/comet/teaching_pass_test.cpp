#include <gtest/gtest.h>

#include "scenes/comet/comet_run.h"
#include "techniques/kepler_orbit.h"
#include "techniques/universal_orbit.h"

namespace tinyworlds::comet {
namespace {

using test::Row;

void runUntilDistanceCrosses(Runner& runner, double distance) {
  const auto outside = [&] { return glm::length(Row(runner.scene()).vec("")) > distance; };
  for (const bool before = outside(); outside() == before;) runner.tick();
}

TEST(Acceptance, NearerTheSunItIsFasterAndItsTailLongerAndBrighter) {
  Runner runner = startComet();
  const auto speed = [&] { return glm::length(Row(runner.scene()).vec("v")); };
  runUntilDistanceCrosses(runner, 2.5);
  const TailSample inbound(runner.scene(), "ion");
  EXPECT_NEAR(speed(), std::sqrt(2 / 2.5 - 0.1), 0.002);  // vis-viva
  runner.runUntil(7.5);
  const TailSample closest(runner.scene(), "ion");
  EXPECT_NEAR(Row(runner.scene())["sim_t"], 0, 1e-9);
  EXPECT_NEAR(speed(), std::sqrt(1.9), 1e-9);
  runUntilDistanceCrosses(runner, 2.5);
  for (const TailSample& distant : {inbound, TailSample(runner.scene(), "ion")}) {
    EXPECT_GE(closest.length(), 1.5 * distant.length());
    EXPECT_GE(closest.brightness(), 3 * distant.brightness());
  }
}

TEST(Acceptance, IonsPointAwayFromTheSunAndDustCurvesBehind) {
  Runner runner = startComet();
  for (int step = 0; step <= 32; ++step) {
    runner.runUntil(step * 0.5);
    const Row row(runner.scene());
    const TailSample ions(runner.scene(), "ion");
    EXPECT_LT(degreesBetween(ions.axis(0, 0.2), row.vec("")), 3) << "at the head, step " << step;
    EXPECT_LT(degreesBetween(ions.axis(0.8, 1), row.vec("")), 3) << "at the tip, step " << step;
    if (step != 15) continue;
    const TailSample dust(runner.scene(), "dust");
    EXPECT_GT(degreesBetween(dust.axis(), ions.axis()), 15);
    EXPECT_LT(glm::dot(dust.axis(), row.vec("v")), 0);
    EXPECT_GT(degreesBetween(dust.axis(0.7, 1), ions.axis()),
              degreesBetween(dust.axis(0, 0.3), ions.axis()) + 10);
  }
}

TEST(Acceptance, EachSwitchRemovesItsOwnTail) {
  for (const auto& [key, gone, kept] :
       {std::tuple{"comet.ion", "ions", "dust"}, {"comet.dust", "dust", "ions"}}) {
    Runner runner = startComet(std::string("5 set ") + key + "=off\n6 set " + key + "=on");
    Runner untouched = startComet();
    for (const double time : {5.1, 6.1}) {
      runner.runUntil(time);
      untouched.runUntil(time);
      const Row row(runner.scene());
      const Row usual(untouched.scene());
      EXPECT_NEAR(row[kept] / usual[kept], 1, 0.02);
      EXPECT_NEAR(row[gone] / usual[gone], time < 6 ? 0 : 1, time < 6 ? 0 : 0.02);
    }
  }
}

TEST(Acceptance, TheTailsKeepTheirShapeAtAnySpeed) {
  Runner usual = startComet();
  usual.runUntil(7.5);
  for (const double speed : {0.2, 3.0}) {
    Runner runner = startComet("set comet.speed=" + std::to_string(speed));
    runner.runUntil(7.5 / speed);
    for (const char* kind : {"ion", "dust"}) {
      const TailSample expected(usual.scene(), kind);
      const TailSample tail(runner.scene(), kind);
      EXPECT_NEAR(tail.count() / expected.count(), 1, 0.01);
      EXPECT_NEAR(tail.length() / expected.length(), 1, 0.01);
      EXPECT_NEAR(tail.brightness() / expected.brightness(), 1, 0.01);
      EXPECT_LT(degreesBetween(tail.axis(), expected.axis()), 0.2);
    }
  }
}

// From the CSV alone: run backwards under its own β, a grain must arrive where the nucleus was.
TEST(TeachingPass, EveryGrainIsOnItsExactPathAtTheSlidersExtremes) {
  for (const KeplerSettings& orbit : {KeplerSettings{}, {0.995, 2}, {0.995, 0.3}, {0, 2}}) {
    Runner runner =
        startComet("set comet.speed=3\nset comet.eccentricity=" + std::to_string(orbit.eccentricity) +
                   "\nset comet.perihelion=" + std::to_string(orbit.perihelion));
    for (const double time : {0.0, 2.5, 3.5, 4.9}) {
      runner.runUntil(time);
      std::stringstream csv;
      runner.scene().writeParticles(csv);
      const double now = Row(runner.scene())["sim_t"];
      double worst = -1;
      for (std::string line; std::getline(csv, line);) {
        if (!line.starts_with("dust")) continue;
        std::replace(line.begin(), line.end(), ',', ' ');
        std::istringstream cells(line.substr(4));
        glm::dvec3 p(0);
        glm::dvec3 v(0);
        double age = 0;
        double beta = 0;
        cells >> p.x >> p.y >> p.z >> v.x >> v.y >> v.z >> age >> beta;
        worst = std::max(worst, glm::distance(propagate({p, v}, -age, 1 - beta).position,
                                              keplerState(orbit, now - age).position));
      }
      EXPECT_GE(worst, 0);
      EXPECT_LT(worst, 0.005);
    }
  }
}

TEST(TeachingPass, BothTailsAreThereAtOnceAndFitTheFrameAtPerihelion) {
  Runner runner = startComet();
  EXPECT_GT(Row(runner.scene())["ions"], 500);
  EXPECT_GT(Row(runner.scene())["dust"], 500);
  runner.runUntil(7.5);
  const Camera camera = runner.scene().camera();
  const glm::dvec3 nucleus = Row(runner.scene()).vec("");
  for (const char* kind : {"ion", "dust"}) {
    const TailSample tail(runner.scene(), kind);
    for (const double aspect : {9.0 / 16, 4.0 / 3, 16.0 / 9, 21.0 / 9}) {
      double outside = 0;
      for (const Particle& particle : tail.particles) {
        const glm::dvec2 at = camera.project(nucleus + particle.offset, aspect).value_or(glm::dvec2(-1));
        if (std::max(std::abs(at.x - 0.5), std::abs(at.y - 0.5)) > 0.5) outside += particle.alpha;
      }
      EXPECT_LT(outside, 0.001 * tail.brightness()) << kind << " at " << aspect;
    }
  }
}

TEST(TeachingPass, TheCameraNeverJumpsAndNoTailIsLeftBehindByTheLoop) {
  for (const char* script : {"", "0 zoom 8"}) {
    Runner runner = startComet(script);
    runner.runUntil(0.1);
    glm::dvec3 last = runner.scene().camera().position;
    while (runner.ticks() < 16 * kTicksPerSecond) {
      runner.tick();
      ASSERT_LT(glm::distance(runner.scene().camera().position, last), 0.2) << "tick " << runner.ticks();
      last = runner.scene().camera().position;
    }
    EXPECT_LT(glm::length(TailSample(runner.scene(), "dust").particles.back().offset), 1);
  }
}

}  // namespace
}  // namespace tinyworlds::comet
