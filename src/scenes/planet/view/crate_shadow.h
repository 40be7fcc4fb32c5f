// Crates are few and small, so no floor pays for their shadows at every pixel. Instead the floors are drawn
// again round each crate, with its shadow, and the darker colour wins. Shadows that cross do not add up.
#pragma once

#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

glm::mat4 crateTransform(const Picture::Crate& crate);  // of a cube of side 1

// While one of these lives, drawing is confined to the pixels round the crate, and only darkens them.
class CrateShadow {
 public:
  CrateShadow(const Picture::Crate& crate, const Shot& shot);
  CrateShadow(const CrateShadow&) = delete;
  CrateShadow& operator=(const CrateShadow&) = delete;
  ~CrateShadow();

  [[nodiscard]] bool reaches(const glm::vec3& centre, float radius) const;
  void apply(const gfx::Shader& shader) const;  // to the program in use

 private:
  glm::mat4 box_;
  glm::vec3 light_;
  glm::vec3 centre_;  // of a ball that holds the crate and its shadow
  float radius_;
};

}  // namespace tinyworlds::planet
