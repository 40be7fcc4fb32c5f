// Move-only owners of GL objects. A default-made one is empty; create() needs a current context.
#pragma once

#include <glad/gl.h>

#include <utility>

namespace tinyworlds::gfx {

enum class ObjectKind { buffer, vertexArray, texture, framebuffer, renderbuffer, query, program };

GLuint createObject(ObjectKind kind);
void deleteObject(ObjectKind kind, GLuint id);

template <ObjectKind Kind>
class Handle {
 public:
  Handle() = default;
  Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(id_, other.id_);
    return *this;
  }
  ~Handle() {
    if (id_ != 0) deleteObject(Kind, id_);
  }

  static Handle create() {
    Handle handle;
    handle.id_ = createObject(Kind);
    return handle;
  }
  [[nodiscard]] GLuint id() const { return id_; }
  explicit operator bool() const { return id_ != 0; }

 private:
  GLuint id_ = 0;
};

using Buffer = Handle<ObjectKind::buffer>;
using VertexArray = Handle<ObjectKind::vertexArray>;
using Texture = Handle<ObjectKind::texture>;
using Framebuffer = Handle<ObjectKind::framebuffer>;
using Renderbuffer = Handle<ObjectKind::renderbuffer>;
using Query = Handle<ObjectKind::query>;
using Program = Handle<ObjectKind::program>;

}  // namespace tinyworlds::gfx
