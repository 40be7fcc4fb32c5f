// Routes, trails, rings and arrows, as ribbons that face the camera.
#pragma once

#include <glm/ext/vector_uint4_sized.hpp>
#include <span>
#include <vector>

#include "gfx/device.h"

namespace tinyworlds::gfx {

struct Line {
  std::span<const glm::vec3> points{};  // two or more; a ring repeats its first point
  glm::vec4 colour{1};                  // sRGB with alpha, not lit
  float width = 0.05F;                  // metres; drawn at least two pixels wide
  bool arrow = false;                   // the last segment ends in a head
  bool dashed = false;
  bool onTop = false;       // not hidden by what stands in front of it
  float dashPeriod = 0.2F;  // metres; at least five widths are used
};

class Lines {
 public:
  static constexpr std::size_t kReservedLines = 320;
  static constexpr std::size_t kReservedPoints = 4400;

  explicit Lines(Device& device);

  void add(const Line& line, const glm::vec3& eye, float focalLength);  // that length is in pixels
  void draw();  // what was added since the last call, with shaders/line.vert in use

 private:
  struct RibbonVertex {
    glm::vec3 position;
    float across;     // -1 or 1
    float halfWidth;  // pixels
    float dashes;     // how many lie before it
    glm::u8vec4 colour;
  };

  Device& device_;
  VertexArray layout_ = VertexArray::create();
  Buffer buffer_ = Buffer::create();
  std::vector<RibbonVertex> strip_;
};

}  // namespace tinyworlds::gfx
