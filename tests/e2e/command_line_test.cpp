// The built program, from the outside, with no display.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/platform.h"
#include "core/listing.h"
#include "gfx/image.h"
#include "support/gltf_file.h"
#include "support/run.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class CommandLine : public testing::Test {
 protected:
  test::Outcome shell(const std::string& commands) {
    return test::runShell(folder.path(),
                          "unset DISPLAY WAYLAND_DISPLAY; export XDG_RUNTIME_DIR=$PWD; " + commands);
  }
  test::Outcome headless(const std::string& options) {
    return shell("\"$tinyworlds\" --headless " + options);
  }

  test::Scratch folder;
};

TEST_F(CommandLine, BadInputExitsWithTwoAndSaysWhatIsValid) {
  folder.write("bad.txt", "0 tap jump\n1 set shake.power=2\n");
  const std::pair<const char*, const char*> cases[] = {
      {"--wobble", "--scene"},
      {"--scene", "--scene"},
      {"--scene moon", "planet, comet, village"},
      {"--set planet.speed=1", "planet.walk_speed"},
      {"--set planet.gravity=nan", "1 to 25"},
      {"--set planet.gravity=9,5", "1 to 25"},
      {"--set planet.wide=maybe", "on, off"},
      {"--set planet.terrain=ice", "hills, grid"},
      {"--set comet.particles=1.5e-3", "whole number"},
      {"--seed -1", "0 to 4294967295"},
      {"--seconds NaN", "number from 0"},
      {"--fps 0", "1 to 1000"},
      {"--size 99999x10", "1 to 8192"},
      {"--size big", "WIDTHxHEIGHT"},
      {"--lang fr", "en, ko"},
      {"--quality ultra", "low, medium, high, auto"},
      {"--compare nothing", "camera-up"},
      {"--compare kepler --scene planet", "comet scene"},
      {"--script bad.txt", "bad.txt, line 2"},
      {"--script missing.txt", "missing.txt"},
      {"--script bad.txt --record bad.txt", "two options"},
      {"--video a.avi", ".mp4 or .gif"},
      {"--assets nowhere", "not a folder"},
      {"--comet Nobody", "Nobody"},
  };
  for (const auto& [options, hint] : cases) {
    const test::Outcome outcome = shell(std::string("\"$tinyworlds\" ") + options);
    EXPECT_EQ(outcome.status, 2) << options;
    EXPECT_THAT(outcome.err, HasSubstr(hint)) << options;
    EXPECT_EQ(outcome.out, "");
  }
}

TEST_F(CommandLine, ListsScenesParametersActionsAndComparisons) {
  const nlohmann::json scenes = nlohmann::json::parse(headless("--list").out).at("scenes");
  ASSERT_EQ(scenes.size(), 3U);
  std::map<std::string, nlohmann::json> params;
  std::size_t comparisons = 0;
  for (const nlohmann::json& scene : scenes) {
    for (const nlohmann::json& param : scene.at("params")) params[param.at("key")] = param;
    comparisons += scene.at("comparisons").size();
  }
  EXPECT_EQ(comparisons, 21U);
  EXPECT_EQ(params["planet.walk_speed"]["default"], 2.1);
  EXPECT_EQ(params["comet.particles"]["max"], 1'000'000);
  EXPECT_EQ(params["platform.leave"]["choices"],
            nlohmann::json({"carry", "timed", "fade", "velocity", "none"}));
  EXPECT_FALSE(params["shake.smooth"].contains("min"));
  EXPECT_THAT(scenes[2].at("actions").dump(), HasSubstr("village.hit"));
  EXPECT_THAT(headless("--help").out, HasSubstr("--ephemeris"));
  EXPECT_THAT(headless("--version").out, testing::StartsWith("tinyworlds 1."));
}

TEST_F(CommandLine, TheStateAtATickIsTheSameAtAnyFrameRate) {
  folder.write("play.txt",
               "0 press forward\n0.31 tap jump\n0.9 press left\n1.4 release forward\n1.5 release left\n1.6 "
               "click 0.4 0.6\n");
  for (const std::string scene : {"planet", "comet", "village"}) {
    const std::string options = "--scene " + scene + " --script play.txt --seconds 3 --trace - --fps ";
    const test::Csv reference(headless(options + "120").out);
    for (const std::size_t fps : {15U, 30U, 60U, 144U, 240U}) {
      const test::Csv trace(headless(options + std::to_string(fps)).out);
      ASSERT_EQ(trace.rows(), 3 * fps);
      for (std::size_t row = 1; row < trace.rows(); ++row) {
        ASSERT_EQ(trace.row(row),
                  reference.row(static_cast<std::size_t>(std::lround(trace.number(row, "t") * 120) - 1)))
            << scene << fps;
      }
    }
  }
}

TEST_F(CommandLine, QualityLanguageAndLocaleChangeNoNumber) {
  ASSERT_EQ(shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && LOCPATH=. LC_ALL=de_DE.UTF-8 /usr/bin/printf "
                  "%.1f 0.5")
                .out,
            "0,5");
  const std::string options = " --headless --scene village --set shake.power=0.5 --seconds 1.5 --trace -";
  const std::string plain = shell("\"$tinyworlds\"" + options).out;
  EXPECT_THAT(plain, HasSubstr("\n1.5,"));
  EXPECT_EQ(shell("LOCPATH=. LC_ALL=de_DE.UTF-8 \"$tinyworlds\" --lang ko --quality high --size 64x36 "
                  "--screenshot a.png" +
                  options)
                .out,
            plain);
}

TEST_F(CommandLine, OneSeedGivesTheSamePictureFromAnyFolderAndLeavesNothingElse) {
  const test::Outcome outcome = shell(
      "mkdir '작은 세상' && cp \"$tinyworlds\" '작은 세상/a b' && here=$PWD/'작은 세상' && cd / && for seed "
      "in 4:1 4:2 5:3; do "
      "\"$here/a b\" --headless --scene planet --seed ${seed%:*} --size 320x200 --seconds 0.5 --screenshot "
      "\"$here/그림 ${seed#*:}.png\"; "
      "done; ls -A \"$here\" | wc -l; ls \"$XDG_CONFIG_HOME\" 2>/dev/null");
  EXPECT_EQ(outcome.out, "4\n");
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(gfx::decodeImage(folder.read("작은 세상/그림 1.png")).size, glm::ivec2(320, 200));
  EXPECT_TRUE(folder.read("작은 세상/그림 1.png") == folder.read("작은 세상/그림 2.png"));
  EXPECT_FALSE(folder.read("작은 세상/그림 1.png") == folder.read("작은 세상/그림 3.png"));
}

TEST_F(CommandLine, AFileThatCannotBeWrittenExitsWithOneAndLeavesTheOldOne) {
  for (const std::string option : {"--trace", "--record", "--screenshot", "--particles"}) {
    const test::Outcome noFolder = headless("--scene comet --size 64x36 " + option + " nowhere/a.png");
    EXPECT_EQ(noFolder.status, 1);
    EXPECT_THAT(noFolder.err, HasSubstr("nowhere/a.png: No such file"));
  }
  // A limit on file size stands in for a full disk.
  folder.write("old.png", "old");
  for (const std::string option : {"--trace", "--screenshot", "--particles"}) {
    const test::Outcome full = shell(
        "ulimit -f 4; MESA_SHADER_CACHE_DISABLE=true \"$tinyworlds\" --headless --scene comet --seconds 2 "
        "--size 320x180 " +
        option + " old.png");
    EXPECT_EQ(full.status, 1) << option;
    EXPECT_THAT(full.err, HasSubstr("cannot write old.png"));
    EXPECT_EQ(folder.read("old.png"), "old");
    EXPECT_THAT(folder.names(), ElementsAre("old.png"));
  }
  EXPECT_THAT(headless("--seconds 1 --trace /dev/full").err, HasSubstr("No space left"));
}

TEST_F(CommandLine, ASignalEndsTheRunAndFinishesEveryOutput) {
  for (const std::string name : {"INT", "TERM"}) {
    const test::Outcome outcome = shell(
        "rm -f a.*; \"$tinyworlds\" --headless --scene comet --seconds 1e6 --size 64x36 --trace a.csv "
        "--screenshot a.png --record a.txt & "
        "until find . -name '*.part' -size +0 | grep -q .; do sleep 0.02; done; kill -" +
        name + " $!; wait $!");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(folder.names(), ElementsAre("a.csv", "a.png", "a.txt"));
    EXPECT_TRUE(headless("--script a.txt --trace -").out == folder.read("a.csv"));
  }
}

TEST_F(CommandLine, WritesVideoUnderAnyNameOrSaysHowToGetFfmpeg) {
  for (const std::string name : {"-a $(touch x); b:c%d.mp4", "a.GIF"}) {
    const test::Outcome outcome = headless("--scene comet --size 161x91 --seconds 0.5 --fps 20 --video=" +
                                           platform::quoteForShell(name));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("100%"));
    EXPECT_EQ(shell("ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 " +
                    platform::quoteForShell("file:" + name))
                  .out,
              "10\n");
  }
  const test::Outcome without = shell("PATH=/nowhere \"$tinyworlds\" --headless --video b.mp4");
  EXPECT_EQ(without.status, 1);
  EXPECT_THAT(without.err, HasSubstr("apt install ffmpeg"));
  EXPECT_EQ(folder.names().size(), 2U);
}

TEST_F(CommandLine, WithNoDisplayOrNoDriverItSaysWhatToDo) {
  const test::Outcome noDisplay = shell("\"$tinyworlds\"");
  EXPECT_EQ(noDisplay.status, 1);
  EXPECT_THAT(test::split(noDisplay.err, '\n'), ElementsAre(HasSubstr("--headless")));
  const test::Outcome oldDriver =
      shell("MESA_GL_VERSION_OVERRIDE=2.1 \"$tinyworlds\" --headless --screenshot a.png");
  EXPECT_EQ(oldDriver.status, 1);
  EXPECT_THAT(oldDriver.err, HasSubstr("OpenGL 3.3"));
}

TEST_F(CommandLine, TheBenchmarkPrintsOneJsonLine) {
  const test::Outcome outcome =
      shell("\"$tinyworlds\" --bench --scene village --quality low --frames 3 --size 320x180");
  ASSERT_EQ(test::split(outcome.out, '\n').size(), 1U);
  const nlohmann::json line = nlohmann::json::parse(outcome.out);
  EXPECT_EQ(line.at("quality"), "low");
  EXPECT_EQ(line.at("size"), "320x180");
  EXPECT_EQ(line.at("frames"), 3);
  EXPECT_TRUE(line.at("passes").contains("ui"));
  for (const char* key :
       {"frame_ms_median", "frame_ms_p99", "draw_calls", "triangles", "first_frame_ms", "rss_mb", "pss_mb"}) {
    EXPECT_GT(line.at(key), 0) << key;
  }
}

TEST_F(CommandLine, CopiedCppCompilesAndHoldsTheTunedValues) {
  const Runner runner = test::startRun("set shake.frequency=21.5\nset platform.leave=fade");
  std::string source;
  for (const auto& scene : runner.scenes().all()) source += settingsAsCpp(*scene);
  EXPECT_THAT(source, HasSubstr("::fade"));
  folder.write("main.cpp", source + "int main() { return kShakeSettings.frequency == 21.5 ? 0 : 1; }\n");
  const test::Outcome outcome =
      shell("$CXX -std=c++20 -Wall -Werror -I '" TINYWORLDS_SOURCE_DIR "/src' main.cpp && ./a.out");
  EXPECT_EQ(outcome.status, 0) << outcome.err << source;
}

TEST_F(CommandLine, TheCopiedCommandLineReproducesTheRun) {
  for (const char* opening : {"scene comet\nseed 3\nset comet.name=Halley\nset comet.view=earth",
                              "compare air-carry\nset platform.leave=fade\nset platform.spin=-1"}) {
    folder.write("opening.txt", opening);
    std::string options;
    for (const std::string& word : settingsAsOptions(test::startRun(opening)))
      options += platform::quoteForShell(word) + ' ';
    const test::Outcome copied = headless(options + "--seconds 6 --trace -");
    EXPECT_EQ(copied.status, 0) << copied.err;
    EXPECT_TRUE(copied.out == headless("--script opening.txt --seconds 6 --trace -").out) << options;
  }
}

TEST(ListedAssets, SayWhatLoaded) {
  const test::Scratch folder;
  test::GltfFile file;
  file.animate("Armature|Run", 0, "scale", {0}, {1, 1, 1});
  folder.write("art/Walker.GLB", file.glb());
  folder.write("art/rock.glb", "broken");
  const test::Outcome run = test::runShell(folder.path(), "$tinyworlds --list --assets art");
  EXPECT_EQ(nlohmann::json::parse(run.out).at("assets"),
            nlohmann::json::parse(R"([{"slot": "walker", "file": "Walker.GLB",
      "triangles": 4, "extent": [2, 4, 2], "clips": {"run": "Armature|Run"}, "warnings": []}])"));
  EXPECT_THAT(run.err, testing::HasSubstr("rock.glb is not valid glTF"));
}

}  // namespace
}  // namespace tinyworlds
