// What a GPU asks of a frame. The software rasteriser is made to take a GPU's branches.
#include <gmock/gmock.h>

#include <utility>

#include "support/desk.h"

namespace tinyworlds {
namespace {

// While it lives, a call that would make the CPU wait for the GPU fails the test.
class NoReadBack {
 public:
  NoReadBack() = default;
  NoReadBack(const NoReadBack&) = delete;
  NoReadBack& operator=(const NoReadBack&) = delete;
  ~NoReadBack() {
    glad_glFinish = finish_;
    glad_glReadPixels = readPixels_;
    glad_glGetTexImage = getTexImage_;
    glad_glGetBufferSubData = getBufferSubData_;
  }

 private:
  static constexpr auto kFail = [](auto... /*arguments*/) { ADD_FAILURE() << "the frame waits for the GPU"; };
  PFNGLFINISHPROC finish_ = std::exchange(glad_glFinish, kFail);
  PFNGLREADPIXELSPROC readPixels_ = std::exchange(glad_glReadPixels, kFail);
  PFNGLGETTEXIMAGEPROC getTexImage_ = std::exchange(glad_glGetTexImage, kFail);
  PFNGLGETBUFFERSUBDATAPROC getBufferSubData_ = std::exchange(glad_glGetBufferSubData, kFail);
};

class GpuFrame : public testing::TestWithParam<const char*> {};

TEST_P(GpuFrame, HasFewDrawCallsAndReadsNothingBack) {
  test::Desk desk(std::string(GetParam()) + " --quality high", {}, {{320, 180}, 0.5F});
  desk.device().treatAsGpu();
  for (int i = 0; i < 3; ++i) {
    desk.wait(3.3);
    const NoReadBack guard;
    desk.app().drawOffscreen();
    EXPECT_THAT(desk.device().profiler.counts().calls, testing::AllOf(testing::Gt(3), testing::Lt(150)));
  }
}

INSTANTIATE_TEST_SUITE_P(Scenes, GpuFrame,
                         testing::Values("--scene planet", "--scene planet --set planet.wide=on",
                                         "--scene planet --set planet.terrain=moons", "--scene comet",
                                         "--scene village"));

TEST(TimerQueries, GiveEachPassItsOwnTime) {
  test::Studio studio;
  gfx::Profiler& profiler = studio.device()->profiler;
  const Runner runner = test::startRun("scene village", studio.device());
  for (int frame = 0; frame < 3; ++frame) {
    profiler.beginFrame(gfx::Profiler::Timing::queries);
    studio.shoot(runner.scene(), {160, 90}, Quality::high);
    profiler.endFrame();
  }
  std::vector<std::string_view> names;
  for (const gfx::Profiler::Pass& pass : profiler.passes()) {
    names.push_back(pass.name);
    EXPECT_GT(pass.gpuMs, 0) << pass.name;
    EXPECT_GT(pass.counts.calls, 0) << pass.name;
  }
  EXPECT_THAT(names, testing::ElementsAre("shadows", "opaque", "sky", "occlusion", "water", "blended",
                                          "bloom", "finish"));
}

// A query that is still in the driver's queue stays open while the CPU works, and so takes in the CPU's time.
TEST(TimerQueries, AreSentOffBeforeTheCpuGoesOn) {
  test::Studio studio;
  static std::string calls;  // a GL function cannot capture
  calls.clear();
  const auto begin = std::exchange(glad_glBeginQuery, [](GLenum, GLuint) { calls += "begin "; });
  const auto end = std::exchange(glad_glEndQuery, [](GLenum) { calls += "end "; });
  const auto flush = std::exchange(glad_glFlush, [] { calls += "flush "; });
  gfx::Profiler& profiler = studio.device()->profiler;
  profiler.beginFrame(gfx::Profiler::Timing::queries);
  profiler.beginPass("opaque");
  profiler.beginPass("ui");
  profiler.endFrame();
  glad_glBeginQuery = begin;
  glad_glEndQuery = end;
  glad_glFlush = flush;
  EXPECT_EQ(calls, "begin end flush begin end flush ");
}

}  // namespace
}  // namespace tinyworlds
