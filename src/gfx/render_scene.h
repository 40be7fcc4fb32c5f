// All that the renderer needs for one picture. A view fills one on each frame, and makes no GL call itself.
// Lengths are in metres. Light is linear; colours that are seen directly (sky, fog, sprites, lines) are sRGB.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gfx/backdrop.h"
#include "gfx/lines.h"
#include "gfx/mesh.h"
#include "gfx/quality_table.h"
#include "gfx/sky.h"
#include "gfx/sprites.h"

namespace tinyworlds::gfx {

// A mesh with its material, ready on the GPU.
struct Drawable {
  Drawable() = default;
  explicit Drawable(const MeshData& shape, const Material& surface = {}, float clusterSize = 0)
      : mesh(shape, clusterSize), material(surface) {}

  Mesh mesh;
  Material material;
  std::shared_ptr<const Texture> texture;  // each of these three may be null
  std::shared_ptr<const Texture> emissionTexture;
  std::shared_ptr<const Texture> joints;  // a skinned mesh's matrices; see shaders/mesh.glsl
  const Drawable* shadowProxy = nullptr;  // a simpler one that casts its shadow at the lower levels
};

struct Lighting {
  glm::vec3 toSun{0, 1, 0};  // unit; or to the moon
  glm::vec3 sun{1};
  glm::vec3 sky{0.3F};              // ambient light from above
  glm::vec3 bounce{0.2F};           // and from below
  glm::vec3 farSide{1};             // multiplies both, on the side of a planet that faces away from the sun
  float night = 0;                  // from 0 to 1; colours fade toward blue, and Vertex::nightGlow shows
  float farNight = 0;               // the same, on the far side only; above 1 it is bluer still
  Sphere sunbeam{{0, 0, 0}, 1e9F};  // thin cloud dims the rays that miss this ball
  Sphere shadowBounds{{0, 0, 0}, 10};  // what the shadow map covers
};

struct PointLight {
  glm::vec3 position{0};
  float range = 1;  // it has faded to nothing here
  glm::vec3 colour{1};
};

struct Fog {
  glm::vec3 colour{1};
  float start = 0;    // from the eye
  float density = 0;  // the part hidden, for each metre beyond that
};

struct Wind {
  static constexpr double kPeriod = 20;  // seconds after which wind and water repeat

  float time = 0;  // seconds, wrapped at kPeriod, because a float loses its fine steps within hours
  // A ring that runs out over the plane y = 0 and shakes what it passes: x, z, its radius and its strength.
  glm::vec4 shockWave{0};
  glm::vec3 trampler{0};  // the feet that part the grass
};

struct DepthOfField {
  float focus = 10;  // distance from the eye
  float range = 10;  // this much nearer or farther stays sharp
  float blur = 0;    // the greatest radius, as a part of the picture's height
};

class RenderScene {
 public:
  struct Item {
    const Drawable* drawable;
    Instance instance;
    Sphere bounds;
  };
  static constexpr std::size_t kReservedItems = 4096;  // a frame with more allocates

  RenderScene() {
    items_.reserve(kReservedItems);
    pointLights.reserve(256);
    sprites.reserve(kReservedItems);
    lines.reserve(Lines::kReservedLines);
  }

  void clear() {
    items_.clear();
    pointLights.clear();
    sprites.clear();
    lines.clear();
  }

  // The renderer culls, and draws all instances of one drawable in one call. Add near things first.
  // A tint whose alpha is below 1 makes that instance see-through.
  void add(const Drawable& drawable, const Instance& instance = {}) {
    items_.push_back({&drawable, instance, instance.place(drawable.mesh.bounds())});
  }
  void add(const Drawable& drawable, const glm::mat4& transform) { add(drawable, Instance(transform)); }
  [[nodiscard]] std::span<const Item> items() const { return items_; }

  const QualityLevel* level = &kQualityTable[1];  // a row of that table
  glm::ivec4 viewport{0, 0, 1, 1};                // in the bound frame buffer, which needs depth
  float resolution = 1;                           // from 0.5 to 1; the picture is stretched to the viewport
  glm::vec3 eye{0};
  glm::mat4 view{1};
  glm::mat4 projection{1};

  // On a planet, up points away from this ball's centre, and it hides what is behind it. Otherwise up is +y.
  // With a radius of 0 it only says where up is.
  std::optional<Sphere> planet;
  Lighting lighting;
  std::vector<PointLight> pointLights;  // the level decides how many of the nearest are used
  Fog fog;
  Wind wind;
  Sky sky;
  Backdrop* backdrop = nullptr;  // if there is one, only sprites and lines are drawn over it
  DepthOfField depthOfField;
  std::vector<Sprite> sprites;  // from back to front
  std::vector<Line> lines;

 private:
  std::vector<Item> items_;
};

}  // namespace tinyworlds::gfx
