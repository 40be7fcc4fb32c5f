// Triangle meshes on the CPU: a few plain shapes, and a way to paint them and put them together.
//
//   MeshData tree;
//   tree.add(cylinder(0.1F, 0.08F, 1, 6), glm::mat4(1), {rgb(0x8a5a3b)});
//   tree.add(lumpy(icosphere(1), 0.15F, seed), place({0, 1.4F, 0}), {rgb(0x3f8f4a), rgb(0x9fd65c), 0.3F, 1});
//
// Y is up, and front faces run anticlockwise. Colours are sRGB, from 0 to 1.
#pragma once

#include <cstdint>
#include <functional>
#include <glm/common.hpp>
#include <glm/ext/vector_int3_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

namespace tinyworlds::gfx {

constexpr glm::vec3 rgb(std::uint32_t hex) {
  return {static_cast<float>((hex >> 16) & 255) / 255, static_cast<float>((hex >> 8) & 255) / 255,
          static_cast<float>(hex & 255) / 255};
}

inline glm::u8vec4 packColour(const glm::vec3& colour, float alpha = 1) {
  return {glm::clamp(glm::vec4(colour, alpha), 0.0F, 1.0F) * 255.0F + 0.5F};
}

// Levels of detail (LOD).
enum class Detail { fine, plain, coarse };

// A set of them, with a bit for each.
using DetailSet = std::uint8_t;
constexpr DetailSet only(Detail detail) { return static_cast<DetailSet>(1 << static_cast<int>(detail)); }
inline constexpr DetailSet kEveryDetail = 7;

template <typename T>
constexpr T byDetail(Detail detail, T fine, T plain, T coarse) {
  if (detail == Detail::fine) return fine;
  return detail == Detail::plain ? plain : coarse;
}

// A fine pattern in the colour, drawn where light is found at each pixel; see shaders/grain.glsl.
enum class Grain : std::uint8_t { none, plaster, wood, stone };

struct Vertex {
  glm::vec3 position{0};
  glm::vec3 normal{0, 1, 0};
  glm::vec2 uv{0};
  glm::u8vec4 colour{255};
  float sway = 0;       // how far the wind and a shock wave move it; 1 is about 5 cm
  float quiver = 0;     // how far a shock wave alone moves it
  float glow = 0;       // light that it gives off, as a multiple of its colour; above about 1.5 it blooms
  float nightGlow = 0;  // the same, after dusk only
  glm::u8vec4 bareColour{255};  // terrain: what shows where it is not covered by `colour`
  float cover = 0;              // terrain: about the metres from the edge of the cover; negative where bare
  float waterDepth = 0;         // water: metres to the bed; negative over land
  glm::vec2 billboard{0};       // plant cards: metres that it is moved across the screen, and up it
  glm::i8vec3 grainAxis{0, 127, 0};  // the way that wood's fibres run
  Grain grain = Grain::none;
  DetailSet details = kEveryDetail;  // the levels of detail that have its triangles
};

// The joints that move a vertex, and their shares, which add up to 1.
struct SkinWeights {
  glm::u16vec4 joints{0};
  glm::vec4 weights{1, 0, 0, 0};
};

// Multiplies a shape's colours, and adds to its other values, from its lowest point to its highest.
struct Paint {
  glm::vec3 bottom{1};
  glm::vec3 top = bottom;
  float swayBottom = 0;
  float swayTop = swayBottom;
  float glow = 0;
  float nightGlow = 0;
  float quiverTop = 0;
  Grain grain = Grain::none;  // wood runs along the shape's longest side
};

struct Bounds {
  glm::vec3 low{0};
  glm::vec3 high{0};
};

struct MeshData {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;

  // Appends another mesh. The gradient follows that mesh's own y, before the transform, which may mirror.
  MeshData& add(const MeshData& shape, const glm::mat4& transform = glm::mat4(1), const Paint& paint = {});
  [[nodiscard]] Bounds bounds() const;
  // The triangles that have a corner which passes the test.
  [[nodiscard]] MeshData where(const std::function<bool(const Vertex&)>& test) const;
  [[nodiscard]] MeshData at(Detail detail) const;  // the triangles whose corners all have this detail
};

// Scales, then turns by `angles` (radians about z, then x, then y), then moves.
glm::mat4 place(const glm::vec3& position, const glm::vec3& scale = glm::vec3(1),
                const glm::vec3& angles = glm::vec3(0));
// Stretches a shape that runs from y = 0 to y = 1 so that it runs between two points.
glm::mat4 stretch(const glm::vec3& from, const glm::vec3& to, float thickness = 1);

// Every shape is white. Boxes and spheres are centred on the origin; what is turned on a lathe stands on it.
MeshData triangle(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c);
// Its uv is (0, 0) at a, (1, 0) at b and (1, 1) at c.
MeshData quad(const glm::vec3& a, const glm::vec3& b, const glm::vec3& c, const glm::vec3& d);
MeshData box(const glm::vec3& size);                      // 12 triangles
MeshData roundedBox(const glm::vec3& size, float bevel);  // 44 triangles; shaded as if its edges were round
// The profile is (radius, y), from the bottom up. A point given twice makes a crease.
MeshData lathe(std::span<const glm::vec2> profile, int sides);
MeshData lathe(std::initializer_list<glm::vec2> profile, int sides);
MeshData cylinder(float bottomRadius, float topRadius, float height, int sides);  // closed on top only
MeshData cone(float radius, float height, int sides);                             // open below
MeshData sphere(int sides, int rings);  // radius 1; scale it for an ellipsoid
MeshData icosphere(int subdivisions);   // radius 1; 20, 80, 320 ... triangles

// Moves each vertex to or from the origin by up to `amount` of its distance, in smooth bumps. Normals stay.
MeshData lumpy(MeshData shape, float amount, std::uint32_t seed);
MeshData faceted(const MeshData& shape);   // flat shading; three vertices a triangle
MeshData twoSided(const MeshData& shape);  // with back faces too

}  // namespace tinyworlds::gfx
