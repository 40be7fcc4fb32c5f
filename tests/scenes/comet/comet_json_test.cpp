// The two JSON formats, and gzip.
#include <gmock/gmock.h>

#include "core/input_error.h"
#include "scenes/comet/world/almanac/comet_file.h"
#include "support/shell.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::string_view kMpcJson = R"json([{"Orbit_type": "C", "Provisional_packed_desig": "K23A030",
  "Year_of_perihelion": 2024, "Month_of_perihelion": 9, "Day_of_perihelion": 27.7408, "Perihelion_dist": 0.391411,
  "e": 1.000091, "Peri": 308.4937, "Node": 21.5594, "i": 139.1105, "Epoch_year": 2024, "Epoch_month": 9,
  "Epoch_day": 7, "H": 6.0, "G": 3.2, "Designation_and_name": "C/2023 A3 (Test)"}])json";

// JPL's K1 is 2.5 times the slope.
constexpr std::string_view kJplJson =
    R"json({"fields": ["e", "full_name", "q", "i", "om", "w", "tp", "epoch", "M1", "K1"],
  "data": [["1.000091", "     C/2023 A3 (Test)", 0.391411, "139.1105", "21.5594", "308.4937", "2460581.2408",
            2460560.5, "6.0", "8"],
           ["0.5", "   999P/Dim", "1", "1", "2", "3", "2460000", null, null, null],
           ["0.5", "   998P/Broken", null, "1", "2", "3", "2460000", null, null, null]]})json";

std::string gzipped(const std::string& command) {
  const test::Scratch folder;
  test::runShell(folder.path(), "{ " + command + "\n} | gzip -1 > packed");
  return folder.read("packed");
}

TEST(CometJson, BothFormatsGiveTheSameCometPlainOrGzipped) {
  for (const std::string_view json : {kMpcJson, kJplJson}) {
    const std::string text(json);
    for (const std::string& bytes :
         {text, "\xEF\xBB\xBF\r\n" + text, gzipped("cat <<'END'\n" + text + "\nEND")}) {
      const CometRecord comet = parseCometFile(bytes, "f").comets.at(0);
      EXPECT_EQ(comet.name, "C/2023 A3 (Test)");
      EXPECT_NEAR(comet.perihelionDate, 2460581.2408, 1e-8);
      EXPECT_EQ(comet.elements.perihelion, 0.391411);
      EXPECT_EQ(comet.elements.eccentricity, 1.000091);
      EXPECT_NEAR(comet.elements.argumentOfPerihelion, 5.384231, 1e-6);
      EXPECT_NEAR(comet.elements.ascendingNode, 0.376283, 1e-6);
      EXPECT_NEAR(comet.elements.inclination, 2.427936, 1e-6);
      EXPECT_EQ(comet.epoch, 2460560.5);
      EXPECT_EQ(comet.light.absoluteMagnitude, 6);
      EXPECT_DOUBLE_EQ(comet.light.slope, 3.2);
    }
  }
}

TEST(CometJson, AMissingMagnitudeIsAllowedAndAMissingElementIsReported) {
  const CometFile file = parseCometFile(kJplJson, "f");
  ASSERT_EQ(file.comets.size(), 2U);
  EXPECT_FALSE(file.comets[1].hasMagnitude);
  EXPECT_THAT(file.warnings, testing::ElementsAre(AllOf(HasSubstr("3"), HasSubstr("distance"))));
}

TEST(CometJson, AnythingElseIsToldWhatCanBeRead) {
  for (const std::string& bytes :
       {std::string("{\"a\": 1}"), std::string("PK\x03\x04\xff\xfe"), gzipped("echo hello")}) {
    EXPECT_THAT([&] { parseCometFile(bytes, "f"); },
                ThrowsMessage<InputError>(
                    AllOf(HasSubstr("Minor Planet Center"), HasSubstr("JPL"), HasSubstr("gzip"))));
  }
}

TEST(CometJson, ADamagedOrOversizedGzipIsRefusedAsSuch) {
  EXPECT_THAT([] { parseCometFile(gzipped("seq 1000").substr(0, 200), "f"); },
              ThrowsMessage<InputError>(HasSubstr("gzip")));
  EXPECT_THAT([] { parseCometFile(gzipped("head -c 50000001 /dev/zero"), "f"); },
              ThrowsMessage<InputError>(HasSubstr("50 MB")));
}

TEST(CometJson, MutatedFilesAreRefusedOrReadAndDeepOnesDoNotOverflowTheStack) {
  EXPECT_THROW(parseCometFile(std::string(500000, '[') + std::string(500000, ']'), "f"), InputError);
  Random random(5);
  constexpr std::string_view kLikely = "0123456789.-e\"[]{},:";
  int refused = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string text(trial % 2 == 0 ? kMpcJson : kJplJson);
    text[random.below(text.size())] = kLikely[random.below(kLikely.size())];
    try {
      EXPECT_GT(parseCometFile(text, "f").comets.at(0).elements.perihelion, 0);
    } catch (const InputError&) {
      ++refused;
    }
  }
  EXPECT_THAT(refused, AllOf(testing::Gt(500), testing::Lt(2900)));
}

}  // namespace
}  // namespace tinyworlds::comet
