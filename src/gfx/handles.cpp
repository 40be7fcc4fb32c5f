#include "gfx/handles.h"

namespace tinyworlds::gfx {

GLuint createObject(ObjectKind kind) {
  GLuint id = 0;
  switch (kind) {
    case ObjectKind::buffer: glGenBuffers(1, &id); break;
    case ObjectKind::vertexArray: glGenVertexArrays(1, &id); break;
    case ObjectKind::texture: glGenTextures(1, &id); break;
    case ObjectKind::framebuffer: glGenFramebuffers(1, &id); break;
    case ObjectKind::renderbuffer: glGenRenderbuffers(1, &id); break;
    case ObjectKind::query: glGenQueries(1, &id); break;
    case ObjectKind::program: id = glCreateProgram(); break;
  }
  return id;
}

void deleteObject(ObjectKind kind, GLuint id) {
  switch (kind) {
    case ObjectKind::buffer: glDeleteBuffers(1, &id); break;
    case ObjectKind::vertexArray: glDeleteVertexArrays(1, &id); break;
    case ObjectKind::texture: glDeleteTextures(1, &id); break;
    case ObjectKind::framebuffer: glDeleteFramebuffers(1, &id); break;
    case ObjectKind::renderbuffer: glDeleteRenderbuffers(1, &id); break;
    case ObjectKind::query: glDeleteQueries(1, &id); break;
    case ObjectKind::program: glDeleteProgram(id); break;
  }
}

}  // namespace tinyworlds::gfx
