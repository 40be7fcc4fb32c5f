// Filling vertex and index buffers, and feeding shaders from them.
#pragma once

#include <cstddef>
#include <span>

#include "gfx/handles.h"

namespace tinyworlds::gfx {

// Replaces the contents of the buffer that is bound to `target` with a vector or span.
template <typename Records>
void upload(GLenum target, const Records& records, GLenum usage) {
  glBufferData(target, static_cast<GLsizeiptr>(std::span(records).size_bytes()), records.data(), usage);
}

enum class Rate { perVertex, perInstance };

// Feeds a shader's input from a field of the Record structs in the bound buffer. Unsigned bytes
// arrive as 0 to 1.
template <typename Record>
void bindAttribute(GLuint location, GLint count, GLenum type, std::size_t offset, Rate rate) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE, sizeof(Record),
                        reinterpret_cast<const void*>(offset));
  glVertexAttribDivisor(location, rate == Rate::perInstance ? 1 : 0);
}

}  // namespace tinyworlds::gfx
