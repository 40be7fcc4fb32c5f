#pragma once

#include <cstddef>

#include "gfx/handles.h"

namespace tinyworlds::gfx {

enum class Rate { perVertex, perInstance };

// Feeds a shader's input from a field of the Record structs in the bound buffer. Bytes arrive as 0 to 1.
template <typename Record>
void bindAttribute(GLuint location, GLint count, GLenum type, std::size_t offset, Rate rate) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE, sizeof(Record),
                        reinterpret_cast<const void*>(offset));
  glVertexAttribDivisor(location, rate == Rate::perInstance ? 1 : 0);
}

}  // namespace tinyworlds::gfx
