// Counts a frame's draw calls and, on request, times its passes.
#pragma once

#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "gfx/handles.h"

namespace tinyworlds::gfx {

struct DrawCounts {
  std::int64_t calls = 0;
  std::int64_t triangles = 0;
  std::int64_t points = 0;
  int samples = 0;  // a pixel, where MSAA was used
};

class Profiler {
 public:
  // A software rasteriser runs all of a frame's passes together, tile by tile, so its timer queries cannot
  // tell them apart. `waiting` finishes each pass before the next instead, which slows the frame a little.
  enum class Timing { off, queries, waiting };

  struct Pass {
    std::string_view name;
    double cpuMs = 0;
    double gpuMs = 0;  // from an earlier frame, with queries
    DrawCounts counts{};
    Query query{};
    bool queryPending = false;
  };

  Profiler() { passes_.reserve(32); }

  void beginFrame(Timing timing);
  // Ends the pass before it. The name is a literal; its string in assets/text/ is pass.NAME.
  void beginPass(std::string_view name);
  void endPass();
  void endFrame();
  void countSamples(int samples) { samples_ = samples; }
  void countDraw(GLenum mode, std::int64_t vertices);

  // Of the last whole frame.
  [[nodiscard]] std::span<const Pass> passes() const { return finished_; }
  [[nodiscard]] DrawCounts counts() const { return finishedCounts_; }

 private:
  Timing timing_ = Timing::off;
  std::vector<Pass> passes_;
  std::vector<Pass> finished_;
  std::size_t used_ = 0;
  int samples_ = 0;
  bool passOpen_ = false;
  bool queryOpen_ = false;
  std::chrono::steady_clock::time_point passStart_;
  DrawCounts finishedCounts_;
};

}  // namespace tinyworlds::gfx
