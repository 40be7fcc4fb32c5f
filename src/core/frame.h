// What a scene is told when it is drawn.
#pragma once

#include <array>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string_view>

#include "core/camera.h"

namespace tinyworlds {

enum class Quality { low, medium, high };
inline constexpr std::array<std::string_view, 3> kQualityNames{"low", "medium", "high"};

// What the user asks for: one of the levels, or that the program picks.
enum class QualityChoice { low, medium, high, automatic };
inline constexpr std::array<std::string_view, 4> kQualityChoiceNames{"low", "medium", "high", "auto"};

struct Frame {
  glm::ivec4 viewport{0, 0, 1280, 720};  // x, y (from the bottom left), width, height in pixels; never empty
  double blend = 1;                      // 0 shows the tick before the last, 1 the last
  Quality quality = Quality::medium;
  bool reduceMotion = false;            // leave out shake, sway and twinkle; the simulation stays the same
  std::optional<glm::dvec2> pointer{};  // in fractions of the view from the top left, if it is over the view
  float resolution = 1;  // from 0.5 to 1: the 3D picture is drawn this much smaller, and stretched

  [[nodiscard]] glm::ivec2 size() const { return {viewport.z, viewport.w}; }
  [[nodiscard]] double aspect() const { return static_cast<double>(viewport.z) / viewport.w; }
  [[nodiscard]] glm::mat4 projection(const Camera& camera, double nearPlane, double farPlane) const;
  // Where a point is drawn, in fractions of the view from the top left; nothing if it is behind the camera.
  [[nodiscard]] std::optional<glm::vec2> onScreen(const Camera& camera, const glm::dvec3& point) const;
};

}  // namespace tinyworlds
