#include "app/video.h"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "core/files.h"
#include "core/parse.h"

namespace tinyworlds {

VideoWriter::VideoWriter(const std::filesystem::path& path, glm::ivec2 size, double fps) : file_(path) {
  std::vector<std::string> command{"ffmpeg", "-loglevel", "error", "-xerror", "-y"};
  command.insert(command.end(), {"-f", "rawvideo", "-pixel_format", "rgb0"});
  command.insert(command.end(), {"-video_size", fmt::format("{}x{}", size.x, size.y)});
  command.insert(command.end(), {"-framerate", fmt::format("{}", fps), "-i", "pipe:0", "-vf"});
  if (lowercase(toUtf8(path.extension())) == ".gif") {
    // Viewers slow down a GIF of more than 50 frames a second.
    command.push_back(
        fmt::format("fps={},split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=bayer:bayer_scale=4",
                    std::min(fps, 50.0)));
    command.insert(command.end(), {"-f", "gif"});
  } else {
    // Players need 4:2:0 colour, which needs even sides. They expect BT.709, but ffmpeg's default is BT.601.
    command.emplace_back(
        "pad=ceil(iw/2)*2:ceil(ih/2)*2,"
        "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
        "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv");
    command.insert(command.end(), {"-c:v", "libx264", "-crf", "18"});
    command.insert(command.end(), {"-movflags", "+faststart", "-f", "mp4"});
  }
  // With "file:" in front, no name can be taken for an option or a protocol.
  command.push_back("file:" + toUtf8(file_.handOver()));

  try {
    encoder_.emplace(command);
  } catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format(
        "--video needs ffmpeg, which could not be started ({}). Install it with 'sudo apt install ffmpeg', "
        "'brew install ffmpeg' or 'winget install ffmpeg'.",
        error.code().message()));
  }
}

void VideoWriter::add(const gfx::Image& frame) {
  if (!encoder_->write(frame.bytes())) fail();
}

void VideoWriter::finish() {
  if (!encoder_->finish()) fail();
  file_.commit();
}

void VideoWriter::fail() const {
  throw std::runtime_error(fmt::format("cannot write {}: ffmpeg failed", toUtf8(file_.path())));
}

}  // namespace tinyworlds
