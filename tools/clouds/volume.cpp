#include "volume.h"

#include <algorithm>
#include <cmath>

#include "techniques/noise.h"

namespace tinyworlds::clouds {
namespace {

constexpr float kFarthest = 0.035F;  // no distance in the field is greater
constexpr float kLeastScale = 0.5F;  // far clouds stay this soft, or they would look like rocks
constexpr int kNoiseSide = 96;       // texels
constexpr int kNoiseCells = 8;

int wrapped(int index, int count) { return (index % count + count) % count; }

std::size_t indexOf(const glm::ivec3& at, const glm::ivec3& size) {
  return (static_cast<std::size_t>(at.y) * size.x + at.x) * size.z + at.z;
}

// Trilinear interpolation in a grid that repeats.
float interpolate(std::span<const float> grid, const glm::ivec3& size, const glm::vec3& point) {
  const glm::vec3 floor = glm::floor(point);
  const glm::vec3 part = point - floor;
  const glm::ivec3 low = (glm::ivec3(floor) % size + size) % size;
  const glm::ivec3 high = (low + 1) % size;
  const auto along = [&](int x, int y) {
    return glm::mix(grid[indexOf({x, y, low.z}, size)], grid[indexOf({x, y, high.z}, size)], part.z);
  };
  return glm::mix(glm::mix(along(low.x, low.y), along(high.x, low.y), part.x),
                  glm::mix(along(low.x, high.y), along(high.x, high.y), part.x), part.y);
}

// Worley noise: the squared distance to the nearest of some scattered points. It has round tops and sharp
// creases, as a cauliflower has.
std::vector<float> worleyNoise() {
  Random random(5);
  std::vector<glm::vec3> points(std::size_t{kNoiseCells} * kNoiseCells * kNoiseCells);
  for (glm::vec3& point : points) point = glm::vec3{random.uniform(), random.uniform(), random.uniform()};
  std::vector<float> noise;
  for (int i = 0; i < kNoiseSide * kNoiseSide * kNoiseSide; ++i) {
    const glm::ivec3 texel = glm::ivec3(i, i / kNoiseSide, i / kNoiseSide / kNoiseSide) % kNoiseSide;
    const glm::vec3 here = glm::vec3(texel) * (float{kNoiseCells} / kNoiseSide);
    float nearest = 1;
    for (int neighbour = 0; neighbour < 27; ++neighbour) {
      const glm::ivec3 cell = glm::ivec3(here) + glm::ivec3(neighbour, neighbour / 3, neighbour / 9) % 3 - 1;
      const glm::vec3 point = points[indexOf((cell + kNoiseCells) % kNoiseCells, glm::ivec3(kNoiseCells))];
      const glm::vec3 offset = glm::vec3(cell) + point - here;
      nearest = std::min(nearest, glm::dot(offset, offset));
    }
    noise.push_back(nearest);
  }
  return noise;
}

}  // namespace

Volume::Volume(Shape shape, std::span<const Ball> heap, const glm::vec3& toSun)
    : shape_(std::move(shape)),
      voxels_(glm::round(shape_.size / shape_.cell)),
      toSun_(glm::normalize(toSun)),
      distances_(static_cast<std::size_t>(voxels_.x) * voxels_.y * voxels_.z, kFarthest),
      billows_(worleyNoise()) {
  for (const Ball& ball : heap) add(ball);
}

// A smooth minimum melts the ball into what is there already.
void Volume::add(const Ball& ball) {
  const float blend = 0.25F * std::min(ball.radius, kFarthest);
  const glm::ivec3 low = glm::floor((ball.centre - ball.radius - kFarthest) / shape_.cell);
  const glm::ivec3 high = glm::ceil((ball.centre + ball.radius + kFarthest) / shape_.cell);
  for (int y = std::max(low.y, 0); y < std::min(high.y, voxels_.y); ++y) {
    for (int x = low.x; x < high.x; ++x) {
      for (int z = std::max(low.z, 0); z < std::min(high.z, voxels_.z); ++z) {
        const float distance = glm::distance(glm::vec3(x, y, z) * shape_.cell, ball.centre) - ball.radius;
        if (distance >= kFarthest) continue;
        float& stored = distances_[indexOf({wrapped(x, voxels_.x), y, z}, voxels_)];
        const float overlap = std::max(1 - std::abs(stored - distance) / blend, 0.0F);
        stored = std::min(stored, distance) - 0.25F * blend * overlap * overlap;
      }
    }
  }
}

float Volume::smoothDistance(const glm::vec3& point) const {
  const glm::vec3 at = point / shape_.cell;
  const glm::vec3 last = voxels_ - 1;
  return interpolate(distances_, voxels_,
                     {at.x, std::clamp(at.y, 0.0F, last.y), std::clamp(at.z, 0.0F, last.z)});
}

// Noise carves the surface. Far away, where clouds look small, only its fine octaves are left.
float Volume::density(const glm::vec3& point, float scale) const {
  const float softness = 0.002F + 0.009F * scale;
  float depth = std::min(0.008F * scale, 0.01F) - smoothDistance(point);
  for (const float repeats : {2.5F, 6.0F, 14.0F}) {  // in a picture's height
    if (depth <= 0) return 0;
    const float cellSize = 1 / (repeats * kNoiseCells);
    const float strength = 0.42F * cellSize * glm::smoothstep(0.0F, 14 * cellSize, scale);
    depth -= strength * interpolate(billows_, glm::ivec3(kNoiseSide), point * (repeats * kNoiseSide));
  }
  return glm::smoothstep(0.0F, softness, depth);
}

// How much cloud lies along a ray. The steps grow, so that near billows and far towers both cast shadows.
float Volume::opticalDepth(const glm::vec3& from, const glm::vec3& way, float scale) const {
  float sum = 0;
  float travelled = 0;
  float step = 0.004F;
  for (int i = 0; i < 15; ++i) {
    sum += step * density(from + way * ((travelled + step / 2) * scale), scale);
    travelled += step;
    step *= 1.28F;
  }
  return sum;
}

// Light dims exponentially with the cloud that it passes through (the Beer-Lambert law).
glm::vec4 Volume::march(glm::vec2 through, const Paint& paint) const {
  glm::vec4 seen(0);
  for (glm::vec3 point(through, 0); point.z < shape_.size.z && seen.a < 0.99F;) {
    const float scale = std::max(shape_.scaleAt(point.z), kLeastScale);
    const float step = 0.0005F + 0.002F * scale;
    const float here = density(point, scale);
    if (here > 0) {
      const float sunward = opticalDepth(point, toSun_, scale);
      const float upward = (opticalDepth(point, glm::normalize(glm::vec3(0.5F, 1, -0.3F)), scale) +
                            opticalDepth(point, glm::normalize(glm::vec3(-0.3F, 1, -0.8F)), scale)) /
                           2;
      const glm::vec4 colour =
          paint(point, {std::exp(-42 * sunward), std::exp(-9 * sunward), std::exp(-16 * upward)});
      const float opacity = 1 - std::exp(-here * colour.a * step * 170 / scale);
      seen += glm::vec4(glm::vec3(colour), 1) * (opacity * (1 - seen.a));
    }
    point.z += std::max(step, 0.7F * (smoothDistance(point) - 0.01F));  // sphere tracing skips clear air
  }
  return seen / std::max(seen.a, 0.99F);
}

}  // namespace tinyworlds::clouds
