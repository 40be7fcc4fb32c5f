#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "core/input_error.h"
#include "scenes/comet/comet_run.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/comet_list.h"
#include "scenes/comet/world/almanac/ephemeris.h"
#include "support/shell.h"

namespace tinyworlds::comet {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

// Real downloads and independently computed positions, which are not part of the project.
std::string sharedFile(const std::string& name) { return TINYWORLDS_SOURCE_DIR "/../shared/comets/" + name; }

struct Printed {
  std::vector<json> lines;
  std::string warnings;

  explicit Printed(const EphemerisRequest& request) {
    std::stringstream out;
    std::stringstream errors;
    writeEphemeris(request, out, errors);
    for (std::string line; std::getline(out, line);) lines.push_back(json::parse(line));
    warnings = errors.str();
  }
};

glm::dvec3 vectorOf(const json& list) {
  return {list[0].get<double>(), list[1].get<double>(), list[2].get<double>()};
}

// Figures from an independent two-body solver, for the built-in elements.
TEST(Ephemeris, PlacesHalleyAndItsGrains) {
  const json line = Printed({"", "halley", "1986-02-09", {"0.3,5", "1,30"}}).lines.at(0);
  EXPECT_EQ(line["name"], "1P/Halley");
  EXPECT_EQ(line["jd_tt"], 2446470.5);
  EXPECT_LT(glm::distance(vectorOf(line["pos_au"]), {0.34233262777, -0.44659408952, 0.16779708963}), 1e-9);
  EXPECT_NEAR(line["delta_au"], 1.54969820728, 1e-8);
  EXPECT_NEAR(line["ra_deg"], 316.1524187, 1e-5);
  EXPECT_NEAR(line["dec_deg"], -10.2268125, 1e-5);
  EXPECT_NEAR(line["pa_antisun_deg"], 306.7158534, 0.01);
  EXPECT_LT(
      glm::distance(vectorOf(line["grains"][0]["pos_au"]), {0.34456941487, -0.44860990301, 0.1687440509}),
      1e-8);
  EXPECT_LT(
      glm::distance(vectorOf(line["grains"][1]["pos_au"]), {0.57315488708, -0.45882396116, 0.233092327}),
      1e-8);
}

TEST(Ephemeris, AgreesWithEverySharedCase) {
  std::ifstream source(sharedFile("cases.json"));
  if (!source) GTEST_SKIP() << "the shared comet data is absent";
  const json cases = json::parse(source);
  for (const json& comet : cases["comets"]) {
    const test::Scratch folder;
    folder.write("comets.txt", "\xEF\xBB\xBF" + comet["mpc_line"].get<std::string>());
    for (const json& date : comet["dates"]) {
      SCOPED_TRACE(comet["name"].dump() + date["date_tt"].dump());
      const json& expected = date["computed"];
      EphemerisRequest request{folder / "comets.txt", "", date["date_tt"]};
      for (const json& grain : expected["grains"])
        request.grains.push_back(grain["beta"].dump() + "," + grain["age_d"].dump());
      const json line = Printed(request).lines.at(0);
      EXPECT_LT(glm::distance(vectorOf(line["pos_au"]), vectorOf(expected["pos_au"])), 1e-9);
      for (const char* key : {"r_au", "delta_au"}) EXPECT_NEAR(line[key], expected[key], 1e-8) << key;
      for (const char* key : {"ra_deg", "dec_deg"}) EXPECT_NEAR(line[key], expected[key], 0.1 / 3600) << key;
      EXPECT_NEAR(line["pa_antisun_deg"], expected["pa_antisun_deg"], 0.01);
      for (std::size_t i = 0; i < request.grains.size(); ++i) {
        EXPECT_LT(
            glm::distance(vectorOf(line["grains"][i]["pos_au"]), vectorOf(expected["grains"][i]["pos_au"])),
            1e-8);
      }
    }
  }
}

TEST(Ephemeris, LoadsEveryLineOfTheRealFiles) {
  for (const auto& [name, count] :
       {std::pair{"CometEls_2024-09.txt", 1163U}, {"CometEls_2026-01.txt", 1008U}}) {
    if (!std::filesystem::exists(sharedFile(name))) GTEST_SKIP() << "the shared comet data is absent";
    const Printed printed({sharedFile(name), "", "2025-01-01", {"1.5,60"}});
    EXPECT_EQ(printed.lines.size(), count);
    EXPECT_THAT(printed.warnings, testing::Not(HasSubstr("skipped")));
    for (const json& line : printed.lines) ASSERT_THAT(line.dump(), testing::Not(HasSubstr("null")));
  }
}

TEST(CometList, InTheRealFilesOfEveryFormatEachPeriodicNumberFindsItsComet) {
  for (const char* name : {"CometEls_2024-09.txt", "cometels.json.gz", "sbdb_query.json"}) {
    if (!std::filesystem::exists(sharedFile(name))) GTEST_SKIP() << "the shared comet data is absent";
    const CometList list(sharedFile(name));
    EXPECT_THAT(list.warnings(), testing::Each(HasSubstr("1705496.5"))) << name;  // before the year 1
    int numbered = 0;
    for (const CometRecord& comet : list.comets()) {
      const std::string number = comet.name.substr(0, comet.name.find('/'));
      const bool fragment = testing::Value(comet.name, testing::ContainsRegex("-[A-Z][A-Z]?$"));
      if (fragment || !testing::Value(number, testing::MatchesRegex("[0-9]+P"))) continue;
      EXPECT_EQ(list.find(number).name, comet.name) << name;
      ++numbered;
    }
    EXPECT_GT(numbered, 20) << name;
  }
}

TEST(Ephemeris, WarnsFarFromTheEpochAndOutsideEarthsYears) {
  const Printed builtIn({});
  EXPECT_EQ(builtIn.lines.size(), 7U);
  EXPECT_EQ(builtIn.warnings, "");
  EXPECT_THAT(Printed({"", "encke", "2030-01-01"}).warnings, HasSubstr("6.2 years from the epoch"));
  EXPECT_THAT(Printed({"", "halley", "2061-07-28"}).warnings, HasSubstr("1800 to 2050"));
}

TEST(Ephemeris, RefusesBadGrainsAndOversizedFiles) {
  for (const char* grain : {"", "0.3", "0.3,", "-1,5", "0.3,-5", "nan,5", "0,3,5"}) {
    EXPECT_THROW(Printed({"", "", "", {grain}}), InputError) << grain;
  }
  const test::Scratch folder;
  folder.write("comets.txt", "");
  std::filesystem::resize_file(folder / "comets.txt", kMaxCometFileBytes + 1);
  EXPECT_THAT([&] { Printed({folder / "comets.txt"}); }, ThrowsMessage<InputError>(HasSubstr("50 MB")));
}

TEST(CometList, FindsByAnyUniquePartAndListsTheMatchesOtherwise) {
  const CometList list;
  EXPECT_EQ(list.find("neoWISE").name, "C/2020 F3 (NEOWISE)");
  EXPECT_THAT([&] { (void)list.find("hal"); },
              ThrowsMessage<InputError>(AllOf(HasSubstr("Halley"), HasSubstr("Hale-Bopp"))));
  EXPECT_THAT([&] { (void)list.find("Kohoutek"); }, ThrowsMessage<InputError>(HasSubstr("2I/Borisov")));
}

TEST(CometList, AFullNameBeatsLongerNamesAndTheFileBeatsTheBuiltIn) {
  const std::string orbit =
      "         2061 09 10.3628  0.500000  0.967048  112.6084   59.6962  162.2070  20240907   4.0  6.0  ";
  const test::Scratch folder;
  folder.write("comets.txt", "0011P" + orbit + "11P/Halley\n0001P" + orbit + "1P/Halley\n");
  const CometList list(folder / "comets.txt");
  EXPECT_EQ(list.find("1p/halley").designation, "0001P");
  EXPECT_EQ(list.find("1p/halley").elements.perihelion, 0.5);
  EXPECT_EQ(list.find("encke").name, "2P/Encke");
  EXPECT_EQ(list.search("", std::nullopt).size(), 8U);
}

TEST(RealComet, TheDrawnGrainsAreTheOnesThatTheEphemerisPrints) {
  Runner runner = startComet("set comet.name=mcnaught");
  const glm::dvec3 nucleus = test::Row(runner.scene()).vec("");
  const TailSample dust(runner.scene(), "dust");
  double oldest = 0;
  glm::dvec2 betas(1);
  for (const Particle& grain : dust.particles) {
    oldest = std::max(oldest, grain.age / kTimePerDay);
    betas = {std::min(betas.x, grain.beta), std::max(betas.y, grain.beta)};
  }
  EXPECT_GT(oldest, 60);
  EXPECT_LT(betas.x, 0.0011);
  EXPECT_GT(betas.y, 1.5);
  for (std::size_t i = 0; i < dust.particles.size() * 9 / 10; i += 200) {
    const Particle& grain = dust.particles[i];
    const std::string asked = json(grain.beta).dump() + "," + json(grain.age / kTimePerDay).dump();
    const json line = Printed({"", "mcnaught", "", {asked}}).lines.at(0);
    EXPECT_LT(glm::distance(vectorOf(line["grains"][0]["pos_au"]), nucleus + grain.offset), 1e-6);
  }
}

TEST(RealComet, TheTailsDependOnTheDateAloneHoweverItWasReached) {
  const auto particlesAfter = [](const std::string& script) {
    Runner runner = startComet("set comet.name=neowise\n" + script);
    std::stringstream csv;
    runner.scene().writeParticles(csv);
    runner.runUntil(3);
    csv.str("");
    runner.scene().writeParticles(csv);
    return csv.str();
  };
  const std::string direct = particlesAfter("set comet.date=2020-07-27");
  EXPECT_FALSE(direct == particlesAfter(""));
  EXPECT_TRUE(direct == particlesAfter("1 set comet.date=1999-01-01\n2 set comet.date=2020-07-27"));
  EXPECT_TRUE(direct == particlesAfter("1 set comet.scrub=4"));
  EXPECT_TRUE(direct == particlesAfter("0.5 set comet.play=on\n2.5 set comet.play=off"));
}

TEST(RealComet, TsuchinshanAtlasHasYoungDustEastAndOldDustTowardTheSun) {
  Runner runner = startComet("set comet.name=tsuchinshan\nset comet.date=2024-10-15\nset comet.view=earth");
  const glm::dvec3 line = test::Row(runner.scene()).vec("") - runner.scene().camera().position;
  const TailSample dust(runner.scene(), "dust");
  for (const glm::dvec2& expected : {glm::dvec2(5, 70), glm::dvec2(30, 249)}) {
    int checked = 0;
    for (const Particle& grain : dust.particles) {
      if (std::abs(grain.age / kTimePerDay - expected.x) > 0.5 || grain.beta < 0.01 || grain.beta > 1)
        continue;
      EXPECT_NEAR(positionAngle(line, grain.offset), expected.y, 1);
      ++checked;
    }
    EXPECT_GT(checked, 10);
  }
}

TEST(RealComet, FromEarthTheCometIsCentredWithNorthUpAndEastLeft) {
  Runner runner = startComet("set comet.name=halley\nset comet.date=1986-02-09\nset comet.view=earth");
  const Camera camera = runner.scene().camera();
  const auto skyPoint = [](double ra, double dec) {
    const glm::dvec2 a = glm::radians(glm::dvec2(ra, dec));
    return glm::dvec3(std::cos(a.y) * std::cos(a.x), std::cos(a.y) * std::sin(a.x), std::sin(a.y)) *
           equatorialFromEcliptic();
  };
  const auto place = [&](double east, double north) {
    return camera.project(camera.position + skyPoint(316.1524187 + east, -10.2268125 + north), 1)
               .value_or(glm::dvec2(9)) -
           0.5;
  };
  EXPECT_LT(glm::length(place(0, 0)), 1e-5);
  EXPECT_LT(glm::distance(glm::normalize(place(0, 0.1)), {0, -1}), 1e-3);
  EXPECT_LT(glm::distance(glm::normalize(place(0.1, 0)), {-1, 0}), 1e-3);
}

TEST(RealComet, WarnsOnceWhenTheDateStrays) {
  Runner runner = startComet("set comet.name=encke\n1 set comet.date=2040-01-01");
  runner.runUntil(2);
  EXPECT_THAT(runner.takeWarnings(), ElementsAre(HasSubstr("years from the epoch")));
}

}  // namespace
}  // namespace tinyworlds::comet
