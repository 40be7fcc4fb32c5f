// Which comet a name opens, and on what date.
#include <gmock/gmock.h>

#include "core/input_error.h"
#include "scenes/comet/comet_run.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/comet_list.h"
#include "support/comet_lines.h"
#include "support/shell.h"

namespace tinyworlds::comet {
namespace {

using test::cometLine;

TEST(Choosing, EachNameInTheListIsAsWrittenAndOpensItself) {
  const std::vector<std::string> names{"%s%s%n %d {} {0}",
                                       "A##hidden ###x",
                                       "=cmd,\"q\" it's #1",
                                       "-rf --scene",
                                       "한글 혜성 가가가가가가가가가가가가가가가가가가가가",
                                       "Twin",
                                       "Twin",
                                       "TWIN"};
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i)
    text += cometLine(fmt::format("    CK00000{}", i), names[i], fmt::format("2024 0{} 21.1000", i + 1));
  const test::Scratch folder;
  folder.write("comets.txt", text);
  Runner runner = startComet("set comet.file=" + folder / "comets.txt");
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string listed = runner.param("comet.name").suggestions("")[i].value;
    EXPECT_EQ(listed, i < 6 ? names[i] : fmt::format("{} (CK00000{})", names[i], i));
    runner.submit(event::Set{"comet.name", listed});
    EXPECT_EQ(runner.param("comet.date").value(), fmt::format("2024-0{}-21 00:00", i + 1));
    runner.tick();
    Runner replayed = test::startRun(formatScript(runner.recording()));
    replayed.runUntil(runner.time());
    EXPECT_EQ(replayed.param("comet.name").value(), listed);
  }
}

TEST(Choosing, APeriodicNumberIsNotPartOfALongerOne) {
  const test::Scratch folder;
  folder.write("comets.txt", cometLine("0012P", "12P/First") + cometLine("0002P      b", "2P-B/First") +
                                 cometLine("0002P", "2P/First") + cometLine("0011P", "11P/Other"));
  const CometList list(folder / "comets.txt");
  for (const char* typed : {"2P", "2p/", "2P/Fi"}) EXPECT_EQ(list.find(typed).name, "2P/First");
  EXPECT_EQ(list.find("2p-b").name, "2P-B/First");
  EXPECT_EQ(list.find("1P").name, "1P/Halley");
  EXPECT_THROW((void)list.find("first"), InputError);
}

TEST(Choosing, NumbersDesignationsLooseSpellingsAndKoreanAllFindTheirComet) {
  const CometList list;
  for (const auto& [typed, name] : {std::pair{"Hale Bopp", "C/1995 O1 (Hale-Bopp)"},
                                    {"CK20F030", "C/2020 F3 (NEOWISE)"},
                                    {"K23A030", "C/2023 A3 (Tsuchinshan-ATLAS)"},
                                    {"2023a3", "C/2023 A3 (Tsuchinshan-ATLAS)"},
                                    {"0002P", "2P/Encke"},
                                    {"핼리", "1P/Halley"},
                                    {"핼리 혜성", "1P/Halley"}}) {
    EXPECT_EQ(list.find(typed).name, name);
  }
}

TEST(Choosing, TheListCanPutTheBrightestFirst) {
  const CometList list;
  EXPECT_THAT(list.search("", parseDate("1997-04-01"))[0]->name, testing::HasSubstr("Hale-Bopp"));
  EXPECT_THAT(list.search("", parseDate("2020-07-16"))[0]->name, testing::HasSubstr("NEOWISE"));
}

TEST(Choosing, AFilesDatesAreJulianBeforeTheGregorianReform) {
  const auto perihelion = [](const char* date) {
    return parseCometLine(cometLine("0001P", "A", date)).perihelionDate;
  };
  EXPECT_EQ(perihelion("1500 06  1.0000"), 2269084.5);
  EXPECT_EQ(perihelion("1500 02 29.0000"), perihelion("1500 03  1.0000") - 1);  // a leap year only there
  EXPECT_EQ(perihelion("1582 10  4.0000"), 2299159.5);
  EXPECT_EQ(perihelion("1582 10 15.0000"), 2299160.5);
  EXPECT_EQ(parseCometLine(cometLine("0001P", "A").replace(81, 8, "15000601")).epoch, 2269084.5);
  EXPECT_EQ(parseDate("1500-06-01"), 2269074.5);
}

TEST(Choosing, ACometChosenFromAnotherSceneOpensAtItsOwnDate) {
  const auto dateAfter = [](const std::string& choice) {
    Runner runner = startComet("set comet.name=neowise\n0.1 scene village\n" + choice + "\n0.3 scene comet");
    runner.runUntil(0.4);
    return runner.param("comet.date").value();
  };
  EXPECT_EQ(dateAfter("0.2 set comet.name=halley"), "1986-03-15 00:00");
  EXPECT_EQ(dateAfter("0.2 set comet.name=halley\n0.2 set comet.date=1986-02-09"), "1986-02-09");
  EXPECT_EQ(dateAfter("0.2 set comet.date=1986-02-09\n0.2 set comet.name=halley"), "1986-02-09");
}

TEST(Choosing, TheLastDateThatPlayingReachesIsOneThatItAccepts) {
  Runner runner = startComet(
      "set comet.name=halley\nset comet.date=9999-12-31\nset comet.play=on\n1 set comet.play=off\n2 restart");
  runner.runUntil(3);
  EXPECT_EQ(runner.param("comet.date").value(), "9999-12-31 23:59");
  EXPECT_THAT(runner.takeWarnings(), testing::Each(testing::Not(testing::HasSubstr("not a date"))));
  EXPECT_EQ(parseDate("9999-12-31T23:59:59"), kLastDate);
  EXPECT_EQ(parseDate(formatDate(kFirstDate).c_str()), kFirstDate);
}

}  // namespace
}  // namespace tinyworlds::comet
