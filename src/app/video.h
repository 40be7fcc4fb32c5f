// Writes frames as .mp4 or .gif, through ffmpeg.
#pragma once

#include <filesystem>
#include <optional>

#include "app/output_file.h"
#include "app/platform.h"
#include "gfx/image.h"

namespace tinyworlds {

// Each call throws std::runtime_error if it fails.
class VideoWriter {
 public:
  VideoWriter(const std::filesystem::path& path, glm::ivec2 size, double fps);
  void add(const gfx::Image& frame);  // of that size
  void finish();

 private:
  [[noreturn]] void fail() const;

  OutputFile file_;
  std::optional<platform::ChildProcess> encoder_;
};

}  // namespace tinyworlds
