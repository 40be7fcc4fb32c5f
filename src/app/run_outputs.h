// The files that the options ask for. Each is opened at the start, so that a bad path is known at once.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/options.h"
#include "app/output_file.h"
#include "app/screenshot.h"
#include "app/video.h"
#include "core/trace.h"

namespace tinyworlds {

class RunOutputs {
 public:
  // An output that fails is reported here and dropped; the others go on.
  using Report = std::function<void(const std::string& message)>;

  RunOutputs(const Options& options, const Runner& runner, glm::ivec2 videoSize, Report report);

  [[nodiscard]] bool wantsVideo() const { return video_.has_value(); }
  [[nodiscard]] bool wantsScreenshot() const { return screenshot_.has_value(); }
  [[nodiscard]] bool failed() const { return failed_; }

  void addTraceRow();
  void addVideoFrame(const gfx::Image& frame);
  void finish(const gfx::Image* lastFrame);

 private:
  template <typename Output, typename Step>
  void attempt(std::optional<Output>& output, Step step);

  const Runner* runner_;
  Report report_;
  bool flushEachRow_;
  bool failed_ = false;
  std::optional<OutputFile> trace_;
  std::optional<TraceWriter> traceWriter_;
  std::optional<OutputFile> particles_;
  std::optional<OutputFile> screenshot_;
  std::optional<OutputFile> record_;
  std::optional<VideoWriter> video_;
};

}  // namespace tinyworlds
