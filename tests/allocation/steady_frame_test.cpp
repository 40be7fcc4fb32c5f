// This program replaces operator new, so it has a folder to itself. The software rasteriser compiles shaders
// with operator new too, so one that is compiled in mid-scene also shows here.
#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "support/desk.h"

namespace {

std::atomic<long> allocations{0};

void* countedAllocation(std::size_t size, void* /*user*/ = nullptr) {
  ++allocations;
  return std::malloc(size);
}

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) { return countedAllocation(size); }
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return countedAllocation(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace tinyworlds {
namespace {

class SteadyFrame : public testing::TestWithParam<const char*> {};

TEST_P(SteadyFrame, AllocatesNothing) {
  ImGui::SetAllocatorFunctions(countedAllocation, [](void* memory, void*) { std::free(memory); });
  test::Desk desk(std::string(GetParam()) + " --trace /dev/null", {}, {{480, 270}, 0.5F});
  const int stride =
      std::string_view(GetParam()).ends_with("high") ? 8 : 1;  // it is slow to draw in software
  const auto play = [&] {
    for (int frame = 0; frame < 40; ++frame) {
      if (frame % stride == 0)
        desk.frame(0.1);
      else
        desk.wait(0.1);
    }
  };
  desk.app().handle(device::Key{"W", true});
  play();
  const long before = allocations;
  EXPECT_GT(before, 0);
  play();
  EXPECT_EQ(allocations - before, 0);
}

TEST(History, AllocatesNothingAsItWrapsAround) {
  for (const char* script : {"scene planet\nset planet.wander=off", "scene comet", "scene village"}) {
    Runner runner = test::startRun(script);
    runner.useRealClock();
    runner.runUntil(4);
    const long before = allocations;
    runner.runUntil(130);
    EXPECT_EQ(allocations - before, 0) << script;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Scenes, SteadyFrame,
    testing::Values("--scene planet --quality low", "--scene planet --quality medium",
                    "--scene planet --quality high", "--scene village --quality high",
                    "--scene planet --set planet.terrain=moons --set moons.field=on --quality low",
                    "--scene comet", "--scene village --quality low", "--scene village --quality medium",
                    "--comet mcnaught --set comet.view=ground --set comet.play=on",
                    "--comet halley --set comet.view=orbit",
                    "--comet NEOWISE --set comet.view=earth --set comet.grid=on"));

}  // namespace
}  // namespace tinyworlds
