// Paints the pictures in assets/clouds, which take too long to paint on each start: paint_clouds FOLDER
#include <stb_image_write.h>

#include <future>
#include <iostream>
#include <string>
#include <thread>

#include "gfx/mesh_builder.h"
#include "pictures.h"

namespace tinyworlds::clouds {
namespace {

struct Canvas {
  explicit Canvas(glm::ivec2 sides) : size(sides), pixels(static_cast<std::size_t>(size.x) * size.y) {}

  // The corner is the top left one. Each thread takes its own rows.
  void paint(const Picture& picture, glm::ivec2 corner, glm::ivec2 cell) {
    const int threads = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
    const auto paintRows = [&](int first) {
      for (int y = first; y < cell.y; y += threads) {
        for (int x = 0; x < cell.x; ++x) {
          const glm::vec3 colour =
              picture((glm::vec2(x, cell.y - 1 - y) + 0.5F) / static_cast<float>(cell.y));
          pixels[(corner.y + y) * size.x + corner.x + x] = gfx::packColour(colour);
        }
      }
    };
    std::vector<std::future<void>> running(threads);
    for (int i = 0; i < threads; ++i) running[i] = std::async(std::launch::async, paintRows, i);
  }

  [[nodiscard]] bool write(const std::string& file) const {
    return stbi_write_jpg(file.c_str(), size.x, size.y, 4, pixels.data(), 94) != 0;
  }

  glm::ivec2 size;
  std::vector<glm::u8vec4> pixels;
};

Canvas painted(const Picture& picture, glm::ivec2 size) {
  Canvas canvas(size);
  canvas.paint(picture, {0, 0}, size);
  return canvas;
}

// Laid out as shaders/sprite.vert expects: a row of four small cells, a gap, and then a row for each cloud.
Canvas spriteAtlas() {
  constexpr glm::ivec2 kCloudCell(512, 256);
  constexpr glm::ivec2 kSmallCell(128);
  Canvas atlas(kCloudCell * glm::ivec2(1, kCloudVariants + 1));
  int column = 0;
  for (const Picture& small : {glow(), disc(), puff(0), puff(1)})
    atlas.paint(small, {kSmallCell.x * column++, 0}, kSmallCell);
  for (int i = 0; i < kCloudVariants; ++i) atlas.paint(cloud(i), {0, kCloudCell.y * (i + 1)}, kCloudCell);
  return atlas;
}

}  // namespace
}  // namespace tinyworlds::clouds

int main(int count, char** arguments) {
  using namespace tinyworlds::clouds;
  const std::string folder = count == 2 ? arguments[1] : "assets/clouds";
  if (spriteAtlas().write(folder + "/sprites.jpg") &&
      painted(cloudBank(), {2048, 512}).write(folder + "/bank.jpg") &&
      painted(seaOfClouds(), {1792, 896}).write(folder + "/sea.jpg"))
    return 0;
  std::cerr << "paint_clouds: cannot write into " << folder << '\n';
  return 1;
}
