#include "gfx/shade_mask.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace tinyworlds::gfx {
namespace {

// The first texel whose centre is not below this place, within 0 .. count.
int firstTexelFrom(float place, int count) {
  return static_cast<int>(std::ceil(std::clamp(place - 0.5F, 0.0F, static_cast<float>(count))));
}

// Whole rows are added and taken away at a time, which the compiler vectorises.
void blurColumns(const std::vector<float>& from, std::vector<float>& to, glm::ivec2 size, int radius) {
  const auto row = [&](int y) {
    return &from[static_cast<std::size_t>(std::clamp(y, 0, size.y - 1)) * size.x];
  };
  const float weight = 1 / static_cast<float>(2 * radius + 1);
  std::vector<float> sums(size.x);
  for (int y = -radius; y <= radius; ++y) {
    for (int x = 0; x < size.x; ++x) sums[x] += row(y)[x];
  }
  for (int y = 0; y < size.y; ++y) {
    const float* entering = row(y + radius + 1);
    const float* leaving = row(y - radius);
    float* out = &to[static_cast<std::size_t>(y) * size.x];
    for (int x = 0; x < size.x; ++x) {
      out[x] = std::max(sums[x] * weight, 0.0F);
      sums[x] += entering[x] - leaving[x];
    }
  }
}

void blurRows(const std::vector<float>& from, std::vector<float>& to, glm::ivec2 size, int radius) {
  const float weight = 1 / static_cast<float>(2 * radius + 1);
  for (std::size_t start = 0; start < from.size(); start += size.x) {
    const float* in = &from[start];
    float sum = 0;
    for (int x = -radius; x <= radius; ++x) sum += in[std::clamp(x, 0, size.x - 1)];
    for (int x = 0; x < size.x; ++x) {
      to[start + x] = sum * weight;
      sum += in[std::min(x + radius + 1, size.x - 1)] - in[std::max(x - radius, 0)];
    }
  }
}

}  // namespace

ShadeMask::ShadeMask(glm::ivec2 size) : size_(size), values_(static_cast<std::size_t>(size.x) * size.y) {}

void ShadeMask::fillTriangle(glm::vec2 a, glm::vec2 b, glm::vec2 c, float shade) {
  if (a.y > b.y) std::swap(a, b);
  if (b.y > c.y) std::swap(b, c);
  if (a.y > b.y) std::swap(a, b);
  const int endRow = firstTexelFrom(c.y, size_.y);
  for (int y = firstTexelFrom(a.y, size_.y); y < endRow; ++y) {
    const float level = static_cast<float>(y) + 0.5F;
    const auto crossing = [&](glm::vec2 from, glm::vec2 to) {
      return from.x + (to.x - from.x) * (level - from.y) / std::max(to.y - from.y, 1e-6F);
    };
    const float longSide = crossing(a, c);
    const float shortSide = level < b.y ? crossing(a, b) : crossing(b, c);
    float* row = &values_[static_cast<std::size_t>(y) * size_.x];
    const int end = firstTexelFrom(std::max(longSide, shortSide), size_.x);
    for (int x = firstTexelFrom(std::min(longSide, shortSide), size_.x); x < end; ++x) {
      row[x] = std::max(row[x], shade);
    }
  }
}

void ShadeMask::fillDisc(glm::vec2 centre, float radius, float shade, float softness) {
  const float fade = std::max(radius * softness, 1e-3F);
  const glm::ivec2 first(firstTexelFrom(centre.x - radius, size_.x),
                         firstTexelFrom(centre.y - radius, size_.y));
  const glm::ivec2 end(firstTexelFrom(centre.x + radius, size_.x),
                       firstTexelFrom(centre.y + radius, size_.y));
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) {
      const float inside = radius - glm::distance(glm::vec2(x, y) + 0.5F, centre);
      float& value = values_[static_cast<std::size_t>(y) * size_.x + x];
      value = std::max(value, shade * glm::smoothstep(0.0F, fade, inside));
    }
  }
}

void ShadeMask::blur(int radius, int passes) {
  std::vector<float> scratch(values_.size());
  for (int pass = 0; pass < passes; ++pass) {
    blurRows(values_, scratch, size_, radius);
    blurColumns(scratch, values_, size_, radius);
  }
}

void ShadeMask::sampleRow(glm::vec2 first, float step, std::span<float> samples) const {
  const glm::vec2 last(size_ - 1);
  const float y = std::clamp(first.y - 0.5F, 0.0F, last.y);
  const int below = static_cast<int>(y);
  const int above = std::min(below + 1, size_.y - 1);
  const auto column = [&](int x) {
    return at(x, below) + (at(x, above) - at(x, below)) * (y - static_cast<float>(below));
  };
  float place = first.x - 0.5F;
  for (float& sample : samples) {
    const float x = std::clamp(place, 0.0F, last.x);
    const int left = static_cast<int>(x);
    sample = column(left) +
             (column(std::min(left + 1, size_.x - 1)) - column(left)) * (x - static_cast<float>(left));
    place += step;
  }
}

}  // namespace tinyworlds::gfx
