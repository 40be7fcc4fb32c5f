#include "gfx/sprite_atlas.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>
#include <span>
#include <vector>

namespace tinyworlds::gfx {
namespace {

constexpr int kSmallCell = 96;
constexpr glm::ivec2 kCloudCell(4 * kSmallCell, 2 * kSmallCell);
constexpr glm::ivec2 kAtlasSize(kCloudCell.x, 4 * kCloudCell.y);

// A heap of balls, each (x, y, z, radius), in a cell that runs from -1 to 1 in y.
using Heap = std::vector<glm::vec4>;

// Evenly spread values from 0 to 1, which do for random ones here.
float spread(int index, float step) { return glm::fract(0.5F + static_cast<float>(index) * step); }

Heap puffHeap(int first) {
  Heap heap{{0, 0, 0, 0.62F}};
  for (int i = first; i < first + 8; ++i) {
    const float angle = spread(i, 0.618F) * glm::two_pi<float>();
    const float radius = 0.28F + 0.14F * spread(i, 0.755F);
    heap.emplace_back(glm::vec2(std::cos(angle), std::sin(angle)) * (0.9F - radius), 0.1F, radius);
  }
  return heap;
}

// Rows of big billows, each lower and nearer than the last, with two generations of smaller ones on top.
// Its summit lies at x = peak, and it has so many rows.
Heap cloudHeap(int first, float peak, std::size_t rows) {
  constexpr std::array<glm::vec3, 3> kRows{// y, half the width, and the number of billows
                                           {{-0.56F, 1.35F, 8}, {-0.2F, 0.9F, 5}, {0.22F, 0.26F, 2}}};
  Heap heap;
  for (const glm::vec3& row : std::span(kRows).first(rows)) {
    const auto count = static_cast<int>(row.z);
    for (int i = 0; i < count; ++i) {
      const int key = first + static_cast<int>(heap.size());
      const float across = 2 * static_cast<float>(i) / (row.z - 1) - 1;
      const float radius = (0.31F + 0.17F * spread(key, 0.414F)) * (1 - 0.4F * across * across * row.y);
      heap.emplace_back(peak * (row.x + 0.58F) + across * row.y,
                        row.x + (radius - 0.35F) * 0.55F + 0.12F * (spread(key, 0.755F) - 0.5F),
                        0.5F - 0.9F * row.x + 0.15F * spread(key, 0.618F), radius);
    }
  }
  const auto billows = static_cast<int>(heap.size());
  for (int i = 0; i < billows * 6; ++i) {
    const glm::vec4 parent = heap[i / 6];
    const float turn = (static_cast<float>(i % 6) + 0.7F * spread(first + i, 0.618F)) / 6;
    const float angle = (turn * 1.3F - 0.15F) * glm::pi<float>();
    const glm::vec3 way(std::cos(angle), 0.9F * std::sin(angle), 0.4F * spread(first + i, 0.57F));
    heap.emplace_back(glm::vec3(parent) + way * parent.w * 0.75F,
                      parent.w * (0.3F + 0.24F * spread(first + i, 0.755F)));
  }
  for (int i = 0; i < billows * 12; ++i) {
    const glm::vec4 parent = heap[billows + i / 2];
    const float angle = spread(first + i, 0.382F) * glm::pi<float>();
    const glm::vec3 way(std::cos(angle), std::sin(angle), 0.5F);
    heap.emplace_back(glm::vec3(parent) + way * parent.w * 0.72F, parent.w * 0.48F);
  }
  for (const float x : {-0.5F, 0.0F, 0.5F})  // these fill the gaps from behind
    heap.emplace_back(x + 0.5F * peak, 0.2F * static_cast<float>(rows) - 0.74F - 0.4F * std::abs(x), -0.2F,
                      0.54F);
  return heap;
}

glm::vec2 pointOf(glm::ivec2 texel, glm::ivec2 size) {
  return (glm::vec2(texel) * 2.0F + 1.0F - glm::vec2(size)) / static_cast<float>(size.y);
}

// A heap as it is seen from the front: a height map.
class Relief {
 public:
  Relief(const Heap& heap, glm::ivec2 size)
      : size_(size), texels_(static_cast<std::size_t>(size.x) * size.y) {
    const auto texelOf = [&](glm::vec2 point) {
      return glm::clamp(glm::ivec2((point * static_cast<float>(size.y) + glm::vec2(size)) / 2.0F),
                        glm::ivec2(0), size - 1);
    };
    for (const glm::vec4& ball : heap) {
      const glm::ivec2 low = texelOf(glm::vec2(ball) - ball.w);
      const glm::ivec2 high = texelOf(glm::vec2(ball) + ball.w);
      for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
          const glm::vec2 offset = pointOf({x, y}, size) - glm::vec2(ball);
          const float bulge2 = ball.w * ball.w - glm::dot(offset, offset);
          if (bulge2 <= 0) continue;
          Texel& texel = texels_[y * size.x + x];
          const float rise = std::max(ball.z + std::sqrt(bulge2) - texel.height, 0.0F);
          texel.height += rise * (texel.thickness == 0 ? 1 : std::min(5 * bulge2 / ball.w / ball.w, 1.0F));
          texel.thickness += bulge2 / ball.w;
        }
      }
    }
  }

  // Gives light and cover. Light dims by how much cloud it passes through (the Beer-Lambert law).
  [[nodiscard]] glm::vec2 shade(glm::ivec2 at, float softness) const {
    constexpr glm::vec2 kToSun(-0.55F, 0.83F);
    constexpr int kSteps = 12;
    constexpr float kStep = 0.04F;
    const Texel& here = texels_[at.y * size_.x + at.x];
    if (here.thickness == 0) return {1, 0};
    float passed = 0;
    for (int step = 1; step <= kSteps; ++step) {
      const glm::vec2 way = kToSun * (kStep * static_cast<float>(step));
      const glm::ivec2 there = at + glm::ivec2(way * (static_cast<float>(size_.y) / 2));
      if (there.x < 0 || there.y >= size_.y) break;
      const float under = texels_[there.y * size_.x + there.x].height - here.height;
      passed += kStep * glm::smoothstep(-0.2F, 0.12F, under);
    }
    const float skylight = glm::smoothstep(-0.95F, 0.35F, pointOf(at, size_).y);
    return {std::exp(-5.5F * passed) * (0.55F + 0.2F * skylight) + 0.34F * skylight,
            glm::smoothstep(0.0F, softness, here.thickness)};
  }

 private:
  struct Texel {
    float height = -1;
    float thickness = 0;
  };

  glm::ivec2 size_;
  std::vector<Texel> texels_;
};

// `shade` gives the light and the cover of a texel.
template <typename Shade>
void paintCell(std::vector<glm::u8vec4>& atlas, glm::ivec2 corner, glm::ivec2 size, Shade shade) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const glm::vec2 value = glm::clamp(shade(glm::ivec2(x, y)), 0.0F, 1.0F) * 255.0F + 0.5F;
      atlas[(corner.y + y) * kAtlasSize.x + corner.x + x] = glm::u8vec4(value.x, 0, 0, value.y);
    }
  }
}

}  // namespace

Image paintSpriteAtlas() {
  std::vector<glm::u8vec4> atlas(kAtlasSize.x * kAtlasSize.y, glm::u8vec4(0));
  const glm::ivec2 cell(kSmallCell);
  paintCell(atlas, {0, 0}, cell, [&](glm::ivec2 at) {
    const float inside = std::max(0.97F - glm::length(pointOf(at, cell)), 0.0F);
    return glm::vec2(1, inside * inside * (1.6F - 0.6F * inside));
  });
  paintCell(atlas, {kSmallCell, 0}, cell, [&](glm::ivec2 at) {
    return glm::vec2(1, 1 - glm::smoothstep(0.7F, 0.96F, glm::length(pointOf(at, cell))));
  });
  for (int i = 0; i < 2; ++i) {
    const Relief puff(puffHeap(i * 11), cell);
    paintCell(atlas, {(2 + i) * kSmallCell, 0}, cell, [&](glm::ivec2 at) { return puff.shade(at, 0.28F); });
  }
  for (int i = 0; i < 3; ++i) {
    const Relief cloud(cloudHeap(i * 53 + 1, std::array{-0.75F, 0.8F, -0.4F}[i], i < 2 ? 3 : 2), kCloudCell);
    paintCell(atlas, {0, (i + 1) * kCloudCell.y}, kCloudCell, [&](glm::ivec2 at) {
      return cloud.shade(at, 0.09F) *
             glm::vec2(1, glm::smoothstep(-0.95F, -0.45F, pointOf(at, kCloudCell).y));
    });
  }
  return {kAtlasSize, std::move(atlas)};
}

}  // namespace tinyworlds::gfx
