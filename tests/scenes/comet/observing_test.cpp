// The comet from a site, as bright as it was seen, and on its whole orbit.
#include <gmock/gmock.h>

#include <set>

#include "core/input_error.h"
#include "scenes/comet/comet_run.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/atmosphere.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_list.h"
#include "scenes/comet/world/almanac/night.h"

namespace tinyworlds::comet {
namespace {

Hud hudOf(const Runner& runner) {
  Hud hud;
  runner.scene().describe({}, hud);
  return hud;
}

std::set<std::string_view> labelsOf(const Runner& runner) {
  std::set<std::string_view> keys;
  for (const Hud::Label& label : hudOf(runner).labels) keys.insert(label.key);
  return keys;
}

// By PyEphem 4.1.4, with no refraction.
TEST(LocalSky, AgreesWithAnIndependentAlmanac) {
  struct Case {
    const char* comet;
    const char* site;
    const char* date;
    glm::dvec3 expected;  // altitude, azimuth and the Sun's altitude
  };
  const CometList list;
  for (const Case& c :
       {Case{"tsuchinshan", "37.57,126.98", "2024-10-15T19:00+09:00", {12.639, 260.615, -13.686}},
        {"neowise", "51.51,-0.13", "2020-07-17T23:30+01:00", {14.397, 335.779, -14.464}},
        {"mcnaught", "-31.27,149.06", "2007-01-20T21:20+11:00", {3.169, 225.05, -13.79}},
        {"hale-bopp", "39.74,-104.99", "1997-04-01T20:00-07:00", {19.769, 311.533, -18.535}}}) {
    const LocalSky sky = localSky(list.find(c.comet), parseSite(c.site), parseDate(c.date));
    EXPECT_NEAR(sky.comet.altitude, c.expected.x, 0.05) << c.comet;
    EXPECT_NEAR(sky.comet.azimuth, c.expected.y, 0.05) << c.comet;
    EXPECT_NEAR(sky.sun.altitude, c.expected.z, 0.05) << c.comet;
  }
}

// From CBET 5468 (K. Kadota), IAUC 8793 (J. J. Gonzalez), and figures commonly quoted at the time.
TEST(Brightness, IsWithinOneAndAHalfMagnitudesOfWhatWasSeen) {
  const CometList list;
  for (const auto& [comet, date, seen] : {std::tuple{"tsuchinshan", "2024-10-15T08:50Z", 1.1},
                                          {"tsuchinshan", "2024-10-17T09:10Z", 2.4},
                                          {"mcnaught", "2007-01-02T07:10Z", 2.7},
                                          {"mcnaught", "2007-01-14T00:00Z", -5.5},
                                          {"neowise", "2020-07-16T00:00Z", 2.0}}) {
    EXPECT_NEAR(predictedMagnitude(list.find(comet), parseDate(date)).value_or(99), seen, 1.5) << date;
  }
}

TEST(Night, ItRisesAndSetsOnTheHorizonOrSaysThatItDoesNeither) {
  const CometList list;
  const CometRecord& comet = list.find("tsuchinshan");
  const double evening = parseDate("2024-10-15T19:00+09:00");
  const RiseAndSet times = riseAndSet(comet, parseSite("서울"), evening);
  for (const auto& [time, sign] : {std::pair{times.rise, 1}, {times.set, -1}}) {
    const auto altitude = [&, date = time.value_or(0)](double minutes) {
      return localSky(comet, parseSite("Seoul"), date + minutes / 1440).comet.altitude;
    };
    EXPECT_NEAR(altitude(0), -34.0 / 60, 0.1);  // the air lifts it by 34'
    EXPECT_GT(sign * (altitude(5) - altitude(0)), 0);
  }
  const RiseAndSet circumpolar = riseAndSet(list.find("neowise"), parseSite("60,0"), parseDate("2020-07-18"));
  EXPECT_TRUE(circumpolar.alwaysUp && !circumpolar.set);
  const RiseAndSet hidden = riseAndSet(list.find("neowise"), parseSite("-60,0"), parseDate("2020-07-18"));
  EXPECT_FALSE(hidden.alwaysUp || hidden.rise);
}

TEST(Night, TheBestTimeIsAfterDuskAndBeforeItSets) {
  Runner runner = startComet(
      "set comet.name=tsuchinshan\nset comet.view=ground\nset comet.date=2024-10-15T13:00+09:00\n0 do "
      "comet.best_time");
  runner.runUntil(0.1);
  const double best =
      parseDate(runner.param("comet.date").value()) + std::stod(runner.param("comet.hours").value()) / 24;
  const LocalSky sky = localSky(CometList().find("tsuchinshan"), parseSite("Seoul"), best);
  EXPECT_LT(sky.sun.altitude, -12);
  EXPECT_GT(sky.comet.altitude, 5);
  EXPECT_NEAR(best, parseDate("2024-10-15T19:15+09:00"), 0.5 / 24);
}

TEST(Night, EachBuiltInCometOpensHighInADarkSky) {
  const CometList list;
  for (const CometRecord& comet : list.comets()) {
    const LocalSky sky = localSky(comet, parseSite(comet.seenFrom), parseDate(comet.seenAt));
    EXPECT_GT(sky.comet.altitude, 3) << comet.name;
    EXPECT_LT(sky.sun.altitude, -12) << comet.name;
    const Runner runner = startComet("set comet.view=ground\nset comet.name=" + comet.name);
    EXPECT_EQ(runner.param("comet.date").value(), comet.seenAt);
  }
}

TEST(Site, RefusesWhatIsNoPlaceOnEarth) {
  for (const char* text : {"91,0", "0,400", "37.5", "nan,0", "37,5,126,9", "Atlantis"})
    EXPECT_THROW(parseSite(text), InputError) << text;
  EXPECT_EQ(parseSite(" 37.57, 126.98 ").longitude, 126.98);
}

// Kasten and Young (1989) give 1.994 at 30 degrees and about 38 on the horizon.
TEST(Atmosphere, TheAirMassIsTheSecantHighUpAndFiniteOnTheHorizon) {
  EXPECT_NEAR(airMass(90), 1, 1e-3);
  EXPECT_NEAR(airMass(30), 1.994, 0.01);
  EXPECT_NEAR(airMass(0), 38, 2.1);
}

TEST(WholeOrbit, HalleyComesBackAfterSeventySixYears) {
  const Ellipse ellipse = ellipseOf(0.587104, 0.967277).value_or(Ellipse{});
  EXPECT_NEAR(ellipse.aphelion, 35.30, 0.01);
  EXPECT_NEAR(ellipse.period / kDaysInYear, 76.0, 0.05);
  EXPECT_FALSE(ellipseOf(2, 3.36));

  Runner runner = startComet("set comet.name=halley\nset comet.view=orbit\nset comet.play=on");
  const glm::dvec3 start = test::Row(runner.scene()).vec("");
  runner.runUntil(10);
  EXPECT_NEAR(glm::length(test::Row(runner.scene()).vec("")), ellipse.aphelion, 0.01);
  runner.runUntil(20);
  EXPECT_LT(glm::distance(test::Row(runner.scene()).vec(""), start), 1e-3);
}

TEST(Labels, BothTailsAreNamedAllThroughTheTeachingPass) {
  Runner runner = startComet();
  for (int second = 2; second <= 13; ++second) {
    runner.runUntil(second);
    EXPECT_THAT(labelsOf(runner), testing::IsSupersetOf({"comet.label.ion", "comet.label.dust"})) << second;
  }
}

TEST(Labels, AFaintCometIsAMarkerWithTheWordsForIt) {
  const std::string encke = "set comet.name=encke\nset comet.view=earth\n";
  EXPECT_THAT(labelsOf(startComet(encke)), testing::Contains("comet.label.binoculars"));
  EXPECT_THAT(labelsOf(startComet(encke + "set comet.date=2024-03-01")),
              testing::Contains("comet.label.telescope"));
  const auto isLabelled = [](const Hud::Badge& badge) { return badge.key == "comet.badge.enhanced"; };
  EXPECT_FALSE(std::ranges::any_of(hudOf(startComet(encke)).badges, isLabelled));
  EXPECT_TRUE(std::ranges::any_of(hudOf(startComet(encke + "set comet.enhance=on")).badges, isLabelled));
}

}  // namespace
}  // namespace tinyworlds::comet
