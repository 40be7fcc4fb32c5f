// What the built program does with users' files, pipes and signals.
#include <gmock/gmock.h>

#include "app/video.h"
#include "support/comet_lines.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Files : public testing::Test {
 protected:
  Files() { folder.write("comets.txt", test::ponsBrooksLine()); }

  // `tw` runs the program headless. `await` and `stop` fail rather than hang.
  test::Outcome shell(const std::string& commands) {
    return test::runShell(folder.path(), R"sh(
      unset DISPLAY WAYLAND_DISPLAY
      tw() { "$tinyworlds" --headless "$@"; }
      await() { for _ in $(seq 1500); do eval "$1" && return; sleep 0.02; done; kill -KILL $!; exit 99; }
      drafted() { find . -name '*.part' "$@" | grep -q .; }
      stop() { kill -$1 $!; await '! kill -0 $! 2>/dev/null'; wait $!; }
    )sh" + commands);
  }

  test::Scratch folder;
};

TEST_F(Files, ADescriptorIsWrittenInPlace) {
  const std::string trace = shell("tw --scene comet --trace -").out;
  ASSERT_THAT(trace, StartsWith("t,"));
  shell("ln -s /dev/stdout link");
  for (const std::string name : {"/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "/dev/fd/7 7>&1", "link"}) {
    const std::string run = "tw --scene comet --trace " + name;
    EXPECT_EQ(shell("echo old >log; { " + run + "; } >>log; cat log").out, "old\n" + trace) << name;
    EXPECT_EQ(shell("{ echo a; " + run + "; echo b; } >log; cat log").out, "a\n" + trace + "b\n") << name;
    EXPECT_EQ(shell(run + " | cat").out, trace) << name;
  }
  EXPECT_THAT(shell("tw --scene comet --trace - --record /dev/stdout").out, StartsWith(trace + "# Play"));
  // Descriptor 3 is the trace's own, not one that the user opened.
  EXPECT_THAT(shell("tw --scene comet --trace a.csv --record /dev/fd/3 3>&-").err, HasSubstr("Bad file"));
}

TEST_F(Files, AFifoGetsATraceOrAWholeVideo) {
  const test::Outcome outcome = shell(R"sh(
    mkfifo a.csv a.mp4
    timeout 60 cat a.csv >got.csv & timeout 60 cat a.mp4 >got.mp4 &
    tw --scene comet --size 32x32 --seconds 0.2 --fps 20 --trace a.csv --video a.mp4 && wait &&
    test -p a.csv -a -p a.mp4 &&
    ffprobe -v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0 got.mp4)sh");
  EXPECT_EQ(outcome.out, "4\n") << outcome.err;
  EXPECT_EQ(test::Csv(folder.read("got.csv")).rows(), 4U);
}

TEST_F(Files, AReplacedFileKeepsItsModeAndItsLinks) {
  const test::Outcome outcome = shell(R"sh(
    umask 022; touch a.csv b.txt c.mp4; chmod 600 a.csv; chmod 775 b.txt; chmod 640 c.mp4
    ln -s b.txt link; ln -s new.csv dangling
    tw --scene comet --size 32x32 --trace a.csv --record link --video c.mp4 --particles dangling &&
    stat -c '%a %F' a.csv b.txt c.mp4 new.csv link dangling)sh");
  EXPECT_EQ(outcome.out,
            "600 regular file\n775 regular file\n640 regular file\n644 regular file\n"
            "777 symbolic link\n777 symbolic link\n");
}

TEST_F(Files, AReadOnlyFileIsRefused) {
  for (const std::string output :
       {"--trace a.csv", "--record a.txt", "--particles b.csv", "--screenshot a.png", "--video a.mp4"}) {
    const std::string name = test::split(output, ' ').at(1);
    folder.write(name, "mine");
    permissions(folder.path() / name, std::filesystem::perms::owner_read);
    const test::Outcome outcome = shell("tw --scene comet --size 32x32 " + output);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr(name + ": it is read-only"));
    EXPECT_EQ(folder.read(name), "mine");
  }
}

TEST_F(Files, NoOutputMayBeAnInput) {
  folder.write("header.txt", "set comet.file=comets.txt\n");
  folder.write("timed.txt", "1 set comet.file=comets.txt\n");
  folder.write("art/crate.png", "mine");
  folder.write("art/my bark.png", "mine");
  folder.write("art/tree.gltf", R"({"images": [{"uri": "my%20bark.png"}]})");
  folder.write("glsl/copy.frag", "mine");
  folder.write("tinyworlds/settings.json", R"({"format": 1})");
  const std::string listing = "find . -type f | sort | xargs -d '\\n' cksum";
  const std::string before = shell("ln -s comets.txt soft; ln comets.txt hard; " + listing).out;
  for (const char* command : {
           "tw --set comet.file=comets.txt --trace comets.txt",
           "tw --script header.txt --record ./comets.txt",
           "tw --script header.txt --comets hard --record soft",
           "tw --script timed.txt --trace art/../comets.txt",
           "tw --comets soft --particles hard",
           "tw --comets comets.txt --trace - >>comets.txt",
           "tw --ephemeris --comets comets.txt --trace comets.txt",
           "tw --script /dev/stdin --record timed.txt <timed.txt",
           "tw --assets art --screenshot art/crate.png",
           "tw --assets art --screenshot 'art/my bark.png'",
           "tw --assets art --trace art/tree.gltf",
           "tw --shaders glsl --trace glsl/copy.frag",
           "XDG_CONFIG_HOME=$PWD \"$tinyworlds\" --record tinyworlds/settings.json",
       }) {
    const test::Outcome outcome = shell(command);
    EXPECT_EQ(outcome.status, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("both an input and an output")) << command;
  }
  EXPECT_EQ(shell(listing).out, before);
  EXPECT_EQ(shell("tw --trace - --record log >log").status, 2);
  EXPECT_EQ(shell("ln -s new dangling; tw --trace new --record dangling").status, 2);
  EXPECT_EQ(shell("tw --scene comet --trace /dev/null --record /dev/null").status, 0);
}

TEST_F(Files, ClosingTheTerminalFinishesEveryOutputUnlessUnderNohup) {
  const std::string run =
      R"sh("$tinyworlds" --headless --scene comet --seconds 1e6 --trace a.csv --record a.txt &
           await 'drafted -size +0'; )sh";
  EXPECT_EQ(shell("env --default-signal=HUP " + run + "stop HUP").status, 0);
  EXPECT_THAT(folder.names(), ElementsAre("a.csv", "a.txt", "comets.txt"));
  EXPECT_TRUE(shell("tw --script a.txt --trace -").out == folder.read("a.csv"));

  EXPECT_EQ(shell("nohup " + run + R"sh(kill -HUP $!; size=$(cat .*.part | wc -c)
                   await "drafted -size +$((size + 100000))c"; stop TERM)sh")
                .status,
            0);
}

TEST_F(Files, ABlockedFifoDoesNotOutlastSigtermOrCostTheRecording) {
  const std::string run =
      R"sh("$tinyworlds" --headless --scene comet --seconds 1e6 --record a.txt --trace )sh";
  // A reader that never reads, of a pipe that is full already.
  const std::string fill = "rm -f a.txt; exec 7<>fifo; dd if=/dev/zero of=fifo oflag=nonblock 2>/dev/null; ";
  shell("mkfifo fifo");
  for (const char* output : {"fifo", "- >fifo", "/dev/stdout >fifo 2>&1"}) {
    EXPECT_EQ(shell(fill + run + output + " & await drafted; stop TERM").status, 1) << output;
    EXPECT_THAT(folder.read("a.txt"), HasSubstr(" end\n")) << output;
  }

  const test::Outcome noReader = shell(
      R"sh("$tinyworlds" --headless --scene comet --trace a.csv --record fifo & await drafted; stop TERM)sh");
  EXPECT_EQ(noReader.status, 1);
  EXPECT_THAT(noReader.err, HasSubstr("fifo: nothing was reading it"));
  EXPECT_EQ(shell(R"sh("$tinyworlds" --headless --comets fifo & exec 7>fifo; stop TERM)sh").status, 128 + 15);
  EXPECT_THAT(folder.names(), ElementsAre("a.txt", "comets.txt", "fifo"));
}

TEST_F(Files, ACometFileIsReadOnceAndBeforeANameIsLookedUp) {
  folder.write("name.txt", "scene comet\nset comet.name=Pons\n0.1 end\n");
  folder.write("late.txt", "scene comet\nset comet.name=Pons\nset comet.file=comets.txt\n0.1 end\n");
  folder.write("moved.txt", "format 1\nscene comet\nset comet.file=gone.txt\nset comet.name=Pons\n0.1 end\n");
  const std::string expected = shell("tw --comets comets.txt --comet Pons --seconds 0.1 --trace -").out;
  ASSERT_EQ(test::Csv(expected).rows(), 6U);
  for (const std::string options :
       {"--script name.txt --comets comets.txt", "--script name.txt --comets <(cat comets.txt)",
        "--script late.txt", "--script moved.txt --comets comets.txt",
        "--comet Pons --set comet.file=comets.txt --seconds 0.1"}) {
    const test::Outcome outcome = shell("tw --trace - " + options);
    EXPECT_EQ(outcome.err, "") << options;
    EXPECT_EQ(outcome.out, expected) << options;
  }
  folder.write("tour.txt", "0 set comet.file=/dev/stdin\n0.1 compare kepler\n0.2 compare swap-remove\n");
  const test::Outcome tour = shell("cat comets.txt | tw --scene comet --script tour.txt");
  EXPECT_EQ(tour.status, 0);
  EXPECT_EQ(tour.err, "");
}

TEST_F(Files, ARecordingNeedsACometFileOnlyIfItOpensTheComet) {
  const std::string chosen =
      "set comet.file=gone.txt\nset comet.name=Pons\nset comet.date=2024-05-21 00:00\n";
  const std::string walk = "0.1 press forward\n0.5 end\n";
  folder.write("plain.txt", "format 1\nscene planet\n" + walk);
  folder.write("walk.txt", "format 1\nscene planet\n" + chosen + walk);
  const test::Outcome outcome = shell("tw --script walk.txt --trace -");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(test::split(outcome.err, '\n'), ElementsAre(HasSubstr("gone.txt")));
  EXPECT_TRUE(outcome.out == shell("tw --script plain.txt --trace -").out);

  folder.write("visit.txt", "format 1\nscene planet\n" + chosen + "1 scene comet\n");
  const test::Outcome visit = shell("tw --script visit.txt");
  EXPECT_EQ(visit.status, 2);
  EXPECT_THAT(visit.err, HasSubstr("visit.txt, line 3: gone.txt"));
}

TEST_F(Files, AnOptionWithNoEffectIsAWarning) {
  const std::pair<const char*, const char*> cases[] = {
      {"--scene comet --frames 5", "--frames"},
      {"--scene comet --fullscreen", "--fullscreen"},
      {"--scene comet --quality low", "--quality"},
      {"--scene comet --assets . --screenshot a.png --size 8x8", "--assets"},
      {"--scene comet --no-ui --lang ko --screenshot a.png --size 8x8", "--lang"},
      {"--scene comet --bench --frames 1 --size 8x8 --seconds 9", "--seconds"},
      {"--scene comet --seed 1 --seed 2", "--seed"},
      {"--list --trace a.csv", "--trace"},
      {"--ephemeris --set comet.speed=2", "--set"},
      {"--scene comet --set shake.power=0", "shake.power=0"},
      {"--scene comet --set comet.speed=2 --set comet.speed=3", "comet.speed=2"},
      {"--comet halley --set comet.eccentricity=0.5", "comet.eccentricity"},
      {"--date 2024-01-01", "comet.date"},
      {"--comets comets.txt", "comets.txt"},
  };
  for (const auto& [options, named] : cases) {
    const test::Outcome outcome = shell(std::string("tw ") + options);
    EXPECT_EQ(outcome.status, 0) << options;
    EXPECT_THAT(test::split(outcome.err, '\n'),
                ElementsAre(testing::AllOf(HasSubstr(named), HasSubstr("no effect"))))
        << options;
  }
  folder.write("later.txt", "0 scene village\n");
  for (const std::string options :
       {"--scene comet --script later.txt --set shake.power=0 --size 8x8", "--comet halley --date 1986-02-09",
        "--ephemeris --comet halley --grain 1,1 --grain 1,2", "--compare kepler --seconds 0.1 --fps 30"}) {
    EXPECT_EQ(shell("tw " + options).err, "") << options;
  }
}

TEST_F(Files, AnMp4IsTaggedBt709AndDecodesToItsColours) {
  const std::vector<glm::u8vec4> colours{{255, 0, 0, 255}, {0, 200, 0, 255}, {40, 90, 230, 255}};
  constexpr std::size_t kSide = 16;
  VideoWriter video(folder / "a.mp4", {kSide, kSide}, 10);
  for (const glm::u8vec4& colour : colours) {
    gfx::Image frame;
    frame.size = {kSide, kSide};
    frame.pixels.assign(kSide * kSide, colour);
    video.add(frame);
  }
  video.finish();

  EXPECT_EQ(shell("ffprobe -v error -of csv=p=0 -show_entries "
                  "stream=codec_name,color_range,color_space,color_transfer,color_primaries a.mp4")
                .out,
            "h264,tv,bt709,bt709,bt709\n");
  const std::string decoded =
      shell("ffmpeg -v error -i a.mp4 -vf scale=in_color_matrix=bt709 -f rawvideo -pix_fmt rgb24 -").out;
  ASSERT_EQ(decoded.size(), colours.size() * kSide * kSide * 3);
  for (std::size_t frame = 0; frame < colours.size(); ++frame) {
    for (int channel = 0; channel < 3; ++channel) {
      EXPECT_NEAR(static_cast<unsigned char>(decoded[frame * kSide * kSide * 3 + channel]),
                  colours[frame][channel], 4);
    }
  }
}

}  // namespace
}  // namespace tinyworlds
