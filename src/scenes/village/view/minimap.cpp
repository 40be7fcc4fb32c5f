#include "scenes/village/view/minimap.h"

#include <algorithm>

#include "gfx/mesh_builder.h"

namespace tinyworlds::village {
namespace {

using MapShapes = std::vector<Hud::MapShape>;
using MapKind = Hud::MapShape::Kind;

constexpr float kMapScale = 1 / 11.5F;

void mapDisc(MapShapes& map, const Disc& disc, std::uint32_t colour) {
  map.push_back({MapKind::disc, {disc.centre * kMapScale}, disc.radius * kMapScale, {gfx::rgb(colour), 1}});
}

void mapRectangle(MapShapes& map, glm::vec2 centre, glm::vec2 size, float facing, std::uint32_t colour) {
  const glm::vec2 front = heading(facing) * kMapScale / 2.0F;
  const glm::vec2 along = front * size.y;
  const glm::vec2 across = glm::vec2(front.y, -front.x) * size.x;
  centre *= kMapScale;
  map.push_back(
      {MapKind::quad,
       {centre - across - along, centre + across - along, centre + across + along, centre - across + along},
       0,
       {gfx::rgb(colour), 1}});
}

void mapIsland(MapShapes& map, const Layout& layout) {
  mapDisc(map, {{0, 0}, 9}, 0x8cc663);
  mapDisc(map, {{0, 0}, kPlazaRadius}, 0xe3d5bd);
  mapDisc(map, layout.pond, 0x62bfe0);
  for (const Tree& tree : layout.trees) {
    if (tree.kind != Tree::Kind::bush) mapDisc(map, {tree.place, tree.size * 0.8F}, 0x54a052);
  }
  mapDisc(map, layout.tower, 0x54808e);
  for (const House& house : layout.houses)
    mapRectangle(map, house.place, house.size, house.facing, house.roof);
}

// The ground that the picture shows. Its far edge and a wide view's sides are drawn in, to stay on the map.
void mapView(MapShapes& map, const Camera& camera, double aspect) {
  Hud::MapShape outline{MapKind::outline, {}, 0, {gfx::rgb(0xffe27a), 1}};
  const std::array<glm::dvec2, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const double farthest = glm::length(camera.position) + 11;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Ray ray = camera.rayThrough({corners[i], std::min(aspect, 1.2)});
    const double reach = std::min(camera.position.y / std::max(-ray.direction.y, 1e-3), farthest);
    outline.points[i] = flat(glm::vec3(ray.origin + ray.direction * reach)) * kMapScale;
  }
  map.push_back(outline);
}

}  // namespace

void drawMinimap(const World& world, const Frame& frame, std::vector<Hud::MapShape>& map) {
  mapIsland(map, world.layout());
  for (const Crate& crate : world.crates()) {
    if (world.time() < crate.leavesAt)
      mapRectangle(map, crate.place, glm::vec2(kCrateSide), crate.turn, 0x2c7c9c);
  }
  for (const Impact& impact : world.impacts()) {
    const auto age = static_cast<float>(world.time() - impact.time) / 1.2F;
    const glm::vec4 colour(gfx::rgb(0xff5a3c), std::max(1 - age * age, 0.0F));
    const float radius = (1.3F + 5 * std::min(age, 1.0F) * impact.weight) * kMapScale;
    if (age < 1) map.push_back({MapKind::ring, {impact.place * kMapScale}, radius, colour});
  }
  mapView(map, frame.reduceMotion ? world.camera().rest() : world.camera().shaken(frame.blend),
          frame.aspect());
}

}  // namespace tinyworlds::village
