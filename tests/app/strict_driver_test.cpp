// Drivers that refuse more than Mesa does, imitated by replacing one of glad's function pointers.
#include <gmock/gmock.h>

#include <algorithm>
#include <utility>

#include "embedded/embedded.h"
#include "support/desk.h"

namespace tinyworlds {
namespace {

TEST(StrictDriver, ShaderSourcesAreAsciiAndKeepTheirLines) {
  const auto isAscii = [](const std::string& source) {
    return std::ranges::all_of(source, [](unsigned char byte) { return byte < 128; });
  };
  for (const embedded::File& file : embedded::files()) {
    if (!file.path.starts_with("shaders/")) continue;
    std::vector<std::string> files;
    const std::string_view name = file.path.substr(std::string_view("shaders/").size());
    EXPECT_TRUE(isAscii(gfx::assembleShader(name, "", readBuiltInShader, files))) << name;
  }

  std::vector<std::string> files;
  const auto usersFile = [](std::string_view) { return "// 색\nvoid main() {}\n"; };
  EXPECT_THAT(gfx::assembleShader("mine.frag", "", usersFile, files),
              testing::MatchesRegex("[^/]*// [?]+\nvoid main.*"));
}

TEST(StrictDriver, WithoutMsaaTheEdgeFilterDrawsThePicture) {
  test::Studio studio;
  const Runner runner = test::startRun("scene village", studio.device());
  const gfx::Image withMsaa = studio.shoot(runner.scene(), {480, 270}, Quality::high);
  studio.shoot(runner.scene(), {64, 36}, Quality::high);  // so that the buffers are made again

  const auto refuse = [](GLenum target, GLsizei /*samples*/, GLenum format, GLsizei, GLsizei) {
    glRenderbufferStorage(target, format, -1, -1);  // an error, and no storage
  };
  const auto real = std::exchange(glad_glRenderbufferStorageMultisample, refuse);
  const gfx::Image without = studio.shoot(runner.scene(), {480, 270}, Quality::high);
  studio.shoot(runner.scene(), {64, 36}, Quality::high);
  glad_glRenderbufferStorageMultisample = real;

  EXPECT_GT(test::meanDifference(without, withMsaa), 0);
  EXPECT_LT(test::meanDifference(without, withMsaa), 6);
  EXPECT_THAT(studio.device()->warnings, testing::ElementsAre(testing::HasSubstr("MSAA")));
  EXPECT_EQ(test::meanDifference(studio.shoot(runner.scene(), {480, 270}, Quality::high), withMsaa), 0);
}

}  // namespace
}  // namespace tinyworlds
