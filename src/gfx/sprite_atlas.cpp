#include "gfx/sprite_atlas.h"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>
#include <vector>

namespace tinyworlds::gfx {
namespace {

constexpr int kSmallCell = 64;
constexpr glm::ivec2 kCloudCell(256, 128);
constexpr glm::ivec2 kAtlasSize(256, 512);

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

// Big billows, with two generations of smaller ones on their upper sides.
Heap cloudHeap(int first) {
  Heap heap;
  const float peak = (spread(first, 0.37F) - 0.5F) * 1.2F;
  for (int i = first; i < first + 14; ++i) {
    const float x = (spread(i, 0.618F) * 2 - 1) * 1.45F;
    const float height = 0.5F + 0.95F * std::exp(-(x - peak) * (x - peak) * 0.8F);
    const float radius = height * (0.27F + 0.1F * spread(i, 0.414F)) + 0.04F;
    const float up = spread(i, 0.755F);
    heap.emplace_back(x, -0.86F + radius + up * (height - 2 * radius), 0.4F * (1 - up), radius);
  }
  for (int i = 0; i < 14 * 4 + 14 * 4 * 2; ++i) {
    const glm::vec4 parent = heap[i < 14 * 4 ? i / 4 : 14 + (i - 14 * 4) / 2];
    const float angle = (spread(first + i, 0.618F) * 1.3F - 0.15F) * glm::pi<float>();
    const float front = spread(first + i, 0.57F) * 0.8F;
    const glm::vec3 way(glm::vec2(std::cos(angle), std::sin(angle)) * std::sqrt(1 - front * front), front);
    heap.emplace_back(glm::vec3(parent) + way * parent.w * 0.78F,
                      parent.w * (0.36F + 0.2F * spread(i, 0.755F)));
  }
  return heap;
}

// Gives light and cover. The balls' normals are blended by how far each stands out, which rounds the creases.
glm::vec2 shadeHeap(const Heap& heap, glm::vec2 point, float softness) {
  glm::vec3 normal(0, 0, 1e-12F);
  float depth = 0;
  for (const glm::vec4& ball : heap) {
    const glm::vec2 offset = point - glm::vec2(ball);
    const float bulge2 = ball.w * ball.w - glm::dot(offset, offset);
    if (bulge2 <= 0) continue;
    const float bulge = std::sqrt(bulge2);
    const float front = (ball.z + bulge) * (ball.z + bulge);
    normal += glm::vec3(offset, bulge) / ball.w * front * front * front * bulge2 / (ball.w * ball.w);
    depth += bulge2 / ball.w;
  }
  const float facing = glm::dot(normal / (glm::length(normal) + 1e-15F), glm::vec3(-0.55F, 0.73F, 0.4F));
  const float lit = glm::smoothstep(-0.55F, 0.95F, facing * 0.75F + point.y * 0.5F + 0.12F);
  return {glm::mix(0.75F + 0.25F * point.y, lit, std::min(depth * 12, 1.0F)),
          glm::smoothstep(0.0F, softness, depth)};
}

// `shade` is given a point and those of the heap's balls that its row crosses.
template <typename Shade>
void paintCell(std::vector<glm::u8vec4>& atlas, glm::ivec2 corner, glm::ivec2 size, const Heap& heap,
               Shade shade) {
  const auto pointAt = [&](int x, int y) {
    return (glm::vec2(x, y) * 2.0F + 1.0F - glm::vec2(size)) / static_cast<float>(size.y);
  };
  for (int y = 0; y < size.y; ++y) {
    Heap crossed = heap;
    std::erase_if(crossed,
                  [&](const glm::vec4& ball) { return std::abs(ball.y - pointAt(0, y).y) > ball.w; });
    for (int x = 0; x < size.x; ++x) {
      const glm::vec2 value = glm::clamp(shade(pointAt(x, y), crossed), 0.0F, 1.0F) * 255.0F + 0.5F;
      atlas[(corner.y + y) * kAtlasSize.x + corner.x + x] = glm::u8vec4(value.x, 0, 0, value.y);
    }
  }
}

}  // namespace

Image paintSpriteAtlas() {
  std::vector<glm::u8vec4> atlas(kAtlasSize.x * kAtlasSize.y, glm::u8vec4(0));
  const glm::ivec2 cell(kSmallCell);
  paintCell(atlas, {0, 0}, cell, {}, [](glm::vec2 point, const Heap&) {
    const float inside = std::max(0.97F - glm::length(point), 0.0F);
    return glm::vec2(1, inside * inside * (1.6F - 0.6F * inside));
  });
  paintCell(atlas, {kSmallCell, 0}, cell, {}, [](glm::vec2 point, const Heap&) {
    return glm::vec2(1, 1 - glm::smoothstep(0.7F, 0.96F, glm::length(point)));
  });
  for (int i = 0; i < 2; ++i) {
    paintCell(atlas, {(2 + i) * kSmallCell, 0}, cell, puffHeap(i * 11),
              [](glm::vec2 point, const Heap& heap) { return shadeHeap(heap, point, 0.3F); });
  }
  for (int i = 0; i < 3; ++i) {
    paintCell(atlas, {0, (i + 1) * kCloudCell.y}, kCloudCell, cloudHeap(i * 53 + 1),
              [](glm::vec2 point, const Heap& heap) {
                return shadeHeap(heap, point, 0.07F) * glm::vec2(1, glm::smoothstep(-0.9F, -0.4F, point.y));
              });
  }
  return {kAtlasSize, std::move(atlas)};
}

}  // namespace tinyworlds::gfx
