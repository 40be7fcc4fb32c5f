#pragma once

#include <glm/vec2.hpp>

#include "gfx/handles.h"

namespace tinyworlds::gfx {

struct TextureFormat {
  GLint stored;
  GLenum channels;
  GLenum type;  // of the pixels handed in
};

inline constexpr TextureFormat kRgba8{GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE};
inline constexpr TextureFormat kRg16f{GL_RG16F, GL_RG, GL_HALF_FLOAT};
inline constexpr TextureFormat kRgba16f{GL_RGBA16F, GL_RGBA, GL_HALF_FLOAT};
inline constexpr TextureFormat kRgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT};  // for data; never filtered
inline constexpr TextureFormat kDepth16{GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT};
inline constexpr TextureFormat kDepth24{GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT};
// Filled from floats. WebGL 2 cannot filter 32-bit ones.
inline constexpr TextureFormat kRgba16fFromFloats{GL_RGBA16F, GL_RGBA, GL_FLOAT};

void setFilter(const Texture& texture, GLint filter);  // GL_NEAREST or GL_LINEAR; leaves it bound

// Replaces a part of a texture, and leaves it bound.
void fillTexture(const Texture& texture, glm::ivec2 corner, glm::ivec2 size, TextureFormat format,
                 const void* pixels);

// A smoothly filtered 2D texture, left bound. The rows of `pixels` are tightly packed; it may be null.
Texture makeTexture(glm::ivec2 size, TextureFormat format, const void* pixels, GLint wrap = GL_CLAMP_TO_EDGE);

}  // namespace tinyworlds::gfx
