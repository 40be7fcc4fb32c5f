// The soft shadow of one moving box, for shaders/box_shadow.glsl.
#pragma once

#include <glm/mat4x4.hpp>

#include "gfx/shader.h"

namespace tinyworlds::gfx {

// Sets the uniforms of the program in use. `box` moves a cube of side 1 about the origin, without shear or
// flattening; `toLight` is a unit vector.
void setBoxShadow(const Shader& shader, const glm::mat4& box, const glm::vec3& toLight);

}  // namespace tinyworlds::gfx
