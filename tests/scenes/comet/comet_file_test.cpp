#include "scenes/comet/world/almanac/comet_file.h"

#include <gmock/gmock.h>

#include <cmath>
#include <glm/geometric.hpp>

#include "core/input_error.h"
#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::string lineFor(const std::string& designation, std::string name, const std::string& epoch = "20240907") {
  name.resize(57, ' ');
  return designation + "  2024 09 27.7408  0.391411  1.000091  308.4937   21.5594  139.1105  " + epoch +
         "  -1.5  3.2  " + name + " 98, 1083";
}

std::string threeFragments(const std::string& end = "\n") {
  return lineFor("0999P       ", "999P/O'Test") + end + lineFor("0999P      b", "999P-B/O'Test") + end +
         lineFor("0999P     aa", "999P-AA/`Test", "        ") + end;
}

std::vector<std::string> namesIn(const CometFile& file) {
  std::vector<std::string> names(file.comets.size());
  for (std::size_t i = 0; i < names.size(); ++i) names[i] = file.comets[i].name;
  return names;
}

TEST(CometFile, ReadsEveryField) {
  const CometRecord comet = parseCometLine(lineFor("    CK23A030", "C/2023 A3"));
  EXPECT_EQ(comet.name, "C/2023 A3");
  EXPECT_NEAR(comet.perihelionDate, 2460581.2408, 1e-9);
  EXPECT_EQ(comet.elements.perihelion, 0.391411);
  EXPECT_EQ(comet.elements.eccentricity, 1.000091);
  EXPECT_NEAR(comet.elements.argumentOfPerihelion, 5.384231, 1e-6);
  EXPECT_NEAR(comet.elements.ascendingNode, 0.376283, 1e-6);
  EXPECT_NEAR(comet.elements.inclination, 2.427936, 1e-6);
  EXPECT_EQ(comet.epoch, 2460560.5);
  EXPECT_EQ(comet.light.absoluteMagnitude, -1.5);
  EXPECT_EQ(comet.light.slope, 3.2);
}

TEST(CometFile, FragmentsAreSeparateObjectsHoweverTheFileWasSaved) {
  for (const std::string& text :
       {threeFragments(), threeFragments("\r\n"), threeFragments("\r"), threeFragments("  \n\n \n"),
        "Comets, as of 7 Sept. 2024\n------\n" + threeFragments()}) {
    const CometFile file = parseCometFile(text, "f");
    EXPECT_THAT(namesIn(file), ElementsAre("999P/O'Test", "999P-B/O'Test", "999P-AA/`Test"));
    EXPECT_THAT(file.warnings, ElementsAre());
  }
}

TEST(CometFile, ALineWithNoNameGoesByItsDesignation) {
  EXPECT_EQ(parseCometLine(lineFor("    CK23A030", "").substr(0, 79)).name, "CK23A030");
}

TEST(CometFile, ABadLineIsReportedByNumberAndTheRestLoad) {
  const std::string good = lineFor("    CK23A030", "Bad");
  const auto with = [&](std::size_t column, const std::string& text) {
    return std::string(good).replace(column - 1, text.size(), text);
  };
  for (const auto& [bad, cause] : {std::pair{with(15, "****"), "year"},
                                   {with(20, "13"), "month"},
                                   {with(20, "02 31"), "day"},
                                   {with(31, "-0.391411"), "distance"},
                                   {with(42, "     nan"), "eccentricity"},
                                   {with(72, "190"), "inclination"},
                                   {with(86, "1399"), "epoch"},
                                   {" " + good, "between spaces"},
                                   {good.substr(0, 60), "ends at column 60"}}) {
    const CometFile first = parseCometFile(bad + "\n" + threeFragments(), "f");
    EXPECT_EQ(first.comets.size(), 3U);
    EXPECT_THAT(first.warnings, ElementsAre(AllOf(HasSubstr("f: line 1 "), HasSubstr(cause))));
    EXPECT_THAT(parseCometFile(threeFragments("\r\n") + "\r\n" + bad, "f").warnings,
                ElementsAre(HasSubstr("line 5 ")));
  }
}

TEST(CometFile, TheLaterEpochWinsInEitherOrder) {
  const std::string older = lineFor("0999P       ", "Old", "20200101") + "\n";
  const std::string newer = lineFor("0999P       ", "New") + "\n";
  const std::string undated = lineFor("0999P       ", "Undated", "        ") + "\n";
  for (const std::string& text : {older + newer, newer + older, newer + undated}) {
    EXPECT_THAT(namesIn(parseCometFile(text, "f")), ElementsAre("New"));
  }
}

TEST(CometFile, AnotherFormatIsRefusedAsSuch) {
  for (const char* text :
       {"", "[{\"Orbit_type\": \"C\"}]", "<html>\n</html>", "name,q,e\nHalley,0.587,0.967"}) {
    EXPECT_THAT([&] { parseCometFile(text, "f"); },
                ThrowsMessage<InputError>(HasSubstr("Minor Planet Center")));
  }
}

TEST(CometFile, MutatedFilesAreRefusedOrGiveFinitePlaces) {
  Random random(11);
  constexpr std::string_view kLikely = "0123456789 .-+e\n\r*\xff";
  int loaded = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text = threeFragments();
    for (int edits = 1 + random.below(12); edits > 0; --edits) {
      text.replace(random.below(text.size()), random.below(8) == 0 ? random.below(30U) : 1, 1,
                   kLikely[random.below(kLikely.size())]);
    }
    try {
      for (const CometRecord& comet : parseCometFile(text, "f").comets) {
        ASSERT_TRUE(std::isfinite(glm::length(nucleusState(comet, 2460000).position))) << text;
        ++loaded;
      }
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("no comet found"));
    }
  }
  EXPECT_GT(loaded, 5000);
}

TEST(Calendar, ReadsIsoAndJulianDates) {
  EXPECT_EQ(parseDate("2000-01-01T12:00"), 2451545);
  EXPECT_EQ(parseDate(" 2000-01-01 18:00:00 "), 2451545.25);
  // TT was 64.184 s ahead of UTC in 2000, and 69.184 s in 2024.
  EXPECT_NEAR(parseDate("2000-01-01T18:00Z"), 2451545.25 + 64.184 / 86400, 1e-8);
  EXPECT_NEAR(parseDate("2024-10-15T21:00+09:00"), 2460599 + 69.184 / 86400, 1e-8);
  EXPECT_NEAR(parseDate("2000-01-01T12:00:43.2"), 2451545.0005, 1e-9);
  EXPECT_EQ(parseDate("1986-02-09"), 2446470.5);
  EXPECT_EQ(parseDate("2024-02-29"), 2460369.5);
  EXPECT_EQ(parseDate("JD 2460598.5"), 2460598.5);
  EXPECT_STREQ(formatDate(2446470.25).c_str(), "1986-02-08 18:00");
  EXPECT_STREQ(formatDate(2451545.49999).c_str(), "2000-01-02 00:00");
}

TEST(Calendar, RefusesWhatIsAmbiguousOrDoesNotExist) {
  for (const char* text :
       {"", "2024", "20241015", "01/02/2024", "2023-02-29", "2024-13-01", "2024-10-15T", "2024-10-15T24:01",
        "2024-10-15T10:00+25:00", "2024-10-15T10:00:60", "nan", "1e99", "today"}) {
    EXPECT_THROW(parseDate(text), InputError) << text;
  }
}

}  // namespace
}  // namespace tinyworlds::comet
