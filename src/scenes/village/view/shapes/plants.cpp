// Trees, bushes, drifts of flowers and tufts of grass.
#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/geometric.hpp>

#include "gfx/plant_cards.h"
#include "scenes/village/view/ground_paint.h"
#include "scenes/village/view/shapes/drifts.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::rgb;
using kit::kTurn;

MeshData treeMesh(Tree::Kind kind, float size, gfx::Detail detail, float leafiness, std::uint32_t seed) {
  const auto broadleaf = [&](const kit::TreeSize& shape, const kit::Foliage& foliage) {
    return kit::broadleaf(shape, foliage, detail, seed, leafiness);
  };
  kit::Foliage green = kit::kGreenLeaves;
  switch (kind) {
    case Tree::Kind::oak: return broadleaf({3.05F * size, 1.08F * size}, green);
    case Tree::Kind::golden: return broadleaf({3.05F * size, 1.08F * size}, {rgb(0xb88428), rgb(0xfcdc58)});
    case Tree::Kind::blossom:
      return kit::broadleaf({2.55F * size, 1.12F * size}, kit::kBlossom, detail, seed, 1.35F * leafiness);
    case Tree::Kind::poplar: return broadleaf({6 * size, size, 5 * size}, {green.deep, rgb(0xbcd458)});
    case Tree::Kind::fir:
      return kit::conifer({4.3F * size, 1.1F * size, 3.6F * size}, kit::kNeedles, detail, seed, leafiness);
    case Tree::Kind::apple:
      green.fruit = rgb(0xe84838);
      return broadleaf({2.65F * size, 1.08F * size}, green);
    default:
      green.fruit = std::array{glm::vec3(0), rgb(0xffb4c8), kDaisy}[seed % 3];
      return kit::bush(1.2F * size, green, detail, seed, leafiness);
  }
}

// It is lit as the ground is, so that it does not speckle the lawn.
void addBlade(MeshData& mesh, const glm::vec3& root, const glm::vec3& tip, float width, const glm::vec3& low,
              const glm::vec3& high, Random& random) {
  const glm::vec3 side = kit::outward(random.between(0.8F, 2.3F)) * width;
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  mesh.vertices.push_back({root - side, {0, 1, 0}, {}, gfx::packColour(low)});
  mesh.vertices.push_back({root + side, {0, 1, 0}, {}, gfx::packColour(low)});
  mesh.vertices.push_back({tip, {0, 1, 0}, {}, gfx::packColour(high), 0.8F});
  mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2});
}

void addFlower(Scenery& scenery, const glm::vec3& foot, const glm::vec3& colour, Random& random) {
  const glm::vec3 head = foot + glm::vec3(0, random.between(0.14F, 0.26F), 0);
  const float tilt = random.between(-0.4F, 0.4F);
  const float radius = random.between(0.085F, 0.125F);
  const gfx::Vertex middle{head, {0, 1, 0}, {}, gfx::packColour(kit::varied(colour, 0.04F, random)), 0.8F};
  if (colour == kPoppy) {
    gfx::addPlantCard(scenery.foliage, middle, gfx::Card::tulip, glm::vec2(0.9F * radius), tilt / 2);
  } else {
    gfx::addPlantCard(scenery.foliage, middle, gfx::Card::daisy, radius * glm::vec2(1, 0.8F), tilt);
  }
  if (scenery.level.hdr) addBlade(scenery.meadow, foot, head, 0.05F, rgb(0x4c8840), rgb(0x6ca848), random);
}

// Spikes that fan out of a mound.
void addLavender(Scenery& scenery, const glm::vec3& foot, Random& random) {
  for (int i = 0; i < 2 + static_cast<int>(2 * scenery.level.grassDensity); ++i) {
    const glm::vec3 spike = onGround(anywhereWithin(0.22F, random), 0.26F);
    const glm::vec3 colour = kit::varied(kLavender, 0.07F, random);
    gfx::addPlantCard(scenery.foliage, {foot + spike, {0, 1, 0}, {}, gfx::packColour(colour), 0.6F},
                      gfx::Card::lupin, {0.075F, 0.21F}, -spike.x);
  }
}

float flowersPerMetre(const Scenery& scenery) { return 5 + 5 * scenery.level.grassDensity; }

void addDrifts(Scenery& scenery, const Layout& layout, Random& random) {
  for (const Drift& drift : kDrifts) {
    const float count = glm::distance(drift.from, drift.to) * flowersPerMetre(scenery);
    for (int i = 0; i < static_cast<int>(count); ++i) {
      const glm::vec2 at = drift.anywhere(random);
      if (!isMeadow(layout, at)) continue;
      if (drift.colour != kLavender) {
        addFlower(scenery, onGround(at), drift.colour, random);
      } else if (i % 3 == 0) {
        addLavender(scenery, onGround(at), random);
      }
    }
  }
}

// It grows long where no one mows or walks: along edges, and in patches.
void addGrass(Scenery& scenery, const Layout& layout, Random& random) {
  const float density = 0.8F * std::pow(scenery.level.grassDensity, 3.5F);
  for (int i = 0; i < static_cast<int>(1000 * density); ++i) {
    const glm::vec2 at = anywhereWithin(9.2F, random);
    if (!isMeadow(layout, at)) continue;
    const float toEdge = std::min({-layout.toRim(at), layout.toWater(at), std::abs(layout.toObstacle(at))});
    const float wild =
        std::max(1 - 2.2F * toEdge, static_cast<float>(valueNoise(glm::dvec3(onGround(at)) * 0.9, 7)));
    if (wild > (scenery.level.hdr ? -0.2F : 0.55F))
      addTuft(scenery.meadow, onGround(at), 0.09F + 0.13F * wild, random);
  }
  for (const Plateau& terrace : kTerraces) {
    for (int i = 0; i < static_cast<int>(terrace.radius * terrace.radius * 8 * density); ++i)
      addTuft(scenery.meadow, terrace.centre + onGround(anywhereWithin(terrace.radius * 0.92F, random)),
              0.16F, random);
  }
}

}  // namespace

void addTuft(MeshData& mesh, const glm::vec3& foot, float height, Random& random) {
  const glm::vec3 lawn = lawnColour(flat(foot));
  for (int blade = 0; blade < 3; ++blade) {
    const glm::vec3 lean = kit::outward(random.between(0.0F, kTurn));
    const glm::vec3 tip = foot + (lean * 0.6F + glm::vec3(0.15F, random.between(0.7F, 1.2F), 0)) * height;
    addBlade(mesh, foot + lean * 0.05F, tip, 0.04F, lawn * 0.94F, lawn * glm::vec3(1.16F, 1.1F, 1.05F),
             random);
  }
}

void addTree(Scenery& scenery, Tree::Kind kind, const glm::vec3& foot, float size) {
  const std::uint32_t seed = hash(std::bit_cast<std::uint32_t>(foot.x));
  if (kind != Tree::Kind::bush && scenery.addModel(Slot::tree, kit::standAt(foot, foot.x * 9, size * 2)))
    return;
  // Less is spent on those that the houses half hide from the camera at rest.
  const bool behind = foot.z < -4.5F || (kind == Tree::Kind::bush && foot.z < 0);
  const float leafiness = (behind ? 0.48F : 1.02F) * std::pow(scenery.level.grassDensity, 1.25F);
  gfx::Detail detail = scenery.detail;
  if (kind != Tree::Kind::fir) {
    if (behind) detail = gfx::Detail::coarse;
    if (scenery.level.detail == gfx::Detail::fine) detail = gfx::Detail::fine;  // cards are cheap
  }
  scenery.foliage.add(treeMesh(kind, size, detail, leafiness, seed), gfx::place(foot));
}

void addFlowerBed(Scenery& scenery, const glm::vec3& centre, float radius, Random& random) {
  const glm::vec3 colour = centre.y > 0 ? kButtercup : kDaisy;
  for (int i = 0; i < static_cast<int>(radius * flowersPerMetre(scenery) * 1.5F); ++i)
    addFlower(scenery, centre + onGround(anywhereWithin(radius, random)), colour, random);
}

void addPlants(Scenery& scenery, const Layout& layout) {
  Random random(hash(layout.seed, 23));
  for (const Tree& tree : layout.trees) addTree(scenery, tree.kind, onGround(tree.place), tree.size);
  addDrifts(scenery, layout, random);
  addGrass(scenery, layout, random);
}

}  // namespace tinyworlds::village
