#include "support/run.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>

#include "app/shader_files.h"
#include "scenes/catalog.h"

namespace tinyworlds::test {

Runner startRun(std::string_view script, gfx::Device* device) {
  Script parsed = parseScript(script, "test");
  Runner runner(makeScenes(device), parsed.setup());
  runner.play(std::move(parsed));
  return runner;
}

Row::Row(const Scene& scene) : info_(&scene.info()), camera_(scene.camera()) { scene.trace(cells_); }

const TraceCell& Row::cell(std::string_view column) const {
  const auto found = std::ranges::find(info_->traceColumns, column);
  if (found == info_->traceColumns.end()) throw std::out_of_range("no trace column " + std::string(column));
  return cells_.at(static_cast<std::size_t>(found - info_->traceColumns.begin()));
}

double Row::operator[](std::string_view column) const { return std::get<double>(cell(column)); }

std::string_view Row::word(std::string_view column) const { return std::get<std::string_view>(cell(column)); }

glm::dvec3 Row::vec(const std::string& prefix) const {
  if (prefix == "cam_") return camera_.position;
  if (prefix == "cam_f") return camera_.forward;
  if (prefix == "cam_u") return camera_.up;
  return {(*this)[prefix + "x"], (*this)[prefix + "y"], (*this)[prefix + "z"]};
}

Studio::Studio() : device_(readBuiltInShader) {}

gfx::Image Studio::shoot(Scene& scene, glm::ivec2 size, Quality quality, std::optional<glm::dvec2> pointer) {
  target_.bind(size);
  while (scene.prepare(quality) < 1) {
  }
  scene.render({.viewport = {0, 0, size.x, size.y}, .quality = quality, .pointer = pointer});
  target_.bind(size);
  gfx::Image image;
  readPixels(size, image);
  EXPECT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
  return image;
}

glm::dvec3 pixelAt(const gfx::Image& image, int x, int y) {
  return image.pixels.at(static_cast<std::size_t>(y) * image.size.x + x);
}

double luma(const glm::dvec3& colour) { return glm::dot(colour, {0.299, 0.587, 0.114}); }

double meanDifference(const gfx::Image& a, const gfx::Image& b) {
  double sum = 0;
  for (int y = 0; y < a.size.y; ++y) {
    for (int x = 0; x < a.size.x; ++x)
      sum += glm::dot(glm::abs(pixelAt(a, x, y) - pixelAt(b, x, y)), glm::dvec3(1));
  }
  return sum / (3.0 * a.size.x * a.size.y);
}

}  // namespace tinyworlds::test
