// The meshes of all that stands still in the village, generated for one quality level.
#pragma once

#include <array>
#include <optional>

#include "gfx/quality_table.h"
#include "scenes/kit/pieces.h"
#include "scenes/kit/trees.h"
#include "scenes/village/world/layout.h"

namespace tinyworlds::village {

// What a user's model can replace. Each fits in a box 1 wide; houses and trees may be 2 high.
enum class Slot { house, tree, rock };
using FilledSlots = std::array<bool, 3>;

// The glow in the air round a light.
struct Halo {
  glm::vec3 centre;
  float radius;
  float strength;                     // from 0 to 1
  std::optional<glm::vec3> facing{};  // a window's is seen only from the front
};

struct Scenery {
  const gfx::QualityLevel& level;
  FilledSlots filled{};
  gfx::Detail detail = level.detail;

  gfx::MeshData buildings{};
  gfx::MeshData props{};
  gfx::MeshData foliage{};
  gfx::MeshData meadow{};  // blades and petals, to be drawn from both sides
  gfx::MeshData cliffs{};
  gfx::MeshData lawns{};  // its uv is that of paintGround()
  gfx::MeshData pond{};
  gfx::MeshData waterfall{};
  std::vector<Halo> halos{};
  std::array<std::vector<glm::mat4>, 3> models{};  // where each slot's model stands

  [[nodiscard]] bool fine() const { return detail == gfx::Detail::fine; }
  // Stands the user's model there, if there is one.
  bool addModel(Slot slot, const glm::mat4& transform) {
    const auto index = static_cast<std::size_t>(slot);
    if (filled[index]) models[index].push_back(transform);
    return filled[index];
  }
};

// A lawn on a rock that tapers to a tip.
struct Plateau {
  glm::vec3 centre;  // of its top
  float radius;
  float depth;  // from there to the tip
};

// These lean on the island, beyond the rim that crates fall within.
inline constexpr Plateau kMillHill{{-9.2F, 1.25F, -4.7F}, 2.1F, 6.4F};
inline constexpr Plateau kMillStep{{-9.7F, 0.45F, -1.7F}, 1.4F, 3.6F};
inline constexpr Plateau kLookout{{9.3F, -0.45F, 1.9F}, 1.75F, 3.8F};
inline constexpr Plateau kFirWood{{7.9F, 0.9F, -7.1F}, 2.4F, 6};

inline constexpr std::array kTerraces{kMillHill, kMillStep, kLookout, kFirWood};

inline glm::mat4 millFrame() {
  return kit::standAt(kMillHill.centre + glm::vec3(-0.8F, 0, 0.2F), 0.45F, 0.62F);
}
inline constexpr glm::vec3 kLampFlame(0, 2.05F, 0);  // from the foot of its post

void addIsland(Scenery& scenery, const Layout& layout);  // with its terraces
void addIslet(Scenery& scenery, const Plateau& islet, Random& random);
void addOutskirts(Scenery& scenery, const Layout& layout);  // the islets, and what stands on the terraces
void addBuildings(Scenery& scenery, const Layout& layout);
void addPlants(Scenery& scenery, const Layout& layout);
void addFurnishings(Scenery& scenery, const Layout& layout);
void addLamps(Scenery& scenery, const Layout& layout);
void addWater(Scenery& scenery, const Layout& layout);

void addTree(Scenery& scenery, Tree::Kind kind, const glm::vec3& foot, float size);
void addFlowerBed(Scenery& scenery, const glm::vec3& centre, float radius, Random& random);
void addLantern(Scenery& scenery, const glm::vec3& foot, float size);  // of paper
void addTuft(gfx::MeshData& mesh, const glm::vec3& foot, float height, Random& random);
void addRock(Scenery& scenery, const glm::vec3& foot, float size, Random& random);
void addFence(Scenery& scenery, std::span<const glm::vec3> posts, const glm::vec3& colour, Random& random);

std::array<glm::vec3, 5> lampPosts(const Layout& layout);  // their feet
// The middle of the waterfall, so many metres below its lip.
glm::vec3 waterfallAt(const Layout& layout, float fallen);

}  // namespace tinyworlds::village
