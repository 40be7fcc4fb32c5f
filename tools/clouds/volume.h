// Clouds as a volume: a heap of balls, roughened by noise, and ray-marched with light and shadow.
// Rays run along +z, and y is up. The volume repeats along x. Lengths are in picture heights.
#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace tinyworlds::clouds {

struct Ball {
  glm::vec3 centre;
  float radius;
};

// The light at a point inside a cloud. Each part runs from 0 to 1.
struct Light {
  float direct;     // sunlight
  float scattered;  // sunlight that has bounced within the cloud, and so reaches deeper
  float sky;        // light from above

  [[nodiscard]] float brightness() const { return 0.5F * direct + 0.42F * scattered + 0.22F * sky; }
};

class Volume {
 public:
  struct Shape {
    glm::vec3 size;  // from the origin
    float cell;      // the side of a voxel
    // How large things look at a depth z, where 1 is the nearest. It scales the noise and the shadows.
    std::function<float(float z)> scaleAt;
  };
  // Gives a colour, and in alpha what to multiply the density by.
  using Paint = std::function<glm::vec4(const glm::vec3& point, const Light& light)>;

  Volume(Shape shape, std::span<const Ball> heap, const glm::vec3& toSun);

  // What one ray sees, with premultiplied alpha.
  [[nodiscard]] glm::vec4 march(glm::vec2 through, const Paint& paint) const;

 private:
  void add(const Ball& ball);
  [[nodiscard]] float smoothDistance(const glm::vec3& point) const;
  [[nodiscard]] float density(const glm::vec3& point, float scale) const;
  [[nodiscard]] float opticalDepth(const glm::vec3& from, const glm::vec3& way, float scale) const;

  Shape shape_;
  glm::ivec3 voxels_;
  glm::vec3 toSun_;
  std::vector<float> distances_;  // a signed distance field (SDF), negative inside
  std::vector<float> billows_;    // a cube of Worley noise, which repeats
};

}  // namespace tinyworlds::clouds
