#include "scenes/planet/view/ground/land.h"

#include <algorithm>

#include "scenes/planet/view/daylight.h"
#include "scenes/planet/view/ground/beach.h"
#include "scenes/planet/view/ground/cube_sphere.h"
#include "scenes/planet/view/ground/grid_globe.h"
#include "scenes/planet/view/ground/meadow.h"
#include "scenes/planet/view/ground/paving.h"
#include "scenes/planet/view/ground/relief.h"
#include "scenes/planet/view/ground/sea.h"
#include "scenes/planet/view/ground/water_lanterns.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::rgb;
using gfx::Vertex;

// Grass or snow covers sand, path or rock. `altitude` is that before carving.
void paintLand(Vertex& vertex, float altitude, const Geography& geography) {
  constexpr float kSnowLine = 1.9F;
  constexpr float kTroddenHalfWidth = 0.27F;
  const glm::vec3 up = glm::normalize(vertex.position);
  const auto noise = [&](double scale, std::uint32_t stream) {
    return static_cast<float>(valueNoise(glm::dvec3(up) * scale + 30.0, geography.seed() + stream));
  };
  vertex.bareColour = gfx::packColour(rgb(0xe8d8a8));
  vertex.colour = gfx::packColour(rgb(0x8cc050));
  vertex.cover = -0.5F;
  vertex.glow = glm::mix(0.08F, 0.2F, sandiness(vertex.position)) *
                glm::smoothstep(0.2F, 0.05F, altitude);  // or shade turns sand grey
  if (altitude < -0.1F) return;

  const float fine = noise(17, 31);
  const float lush = 0.5F + 0.55F * noise(4.5, 32) + 0.2F * fine;
  glm::vec3 cover = lush < 0.5F ? glm::mix(rgb(0x8cc458), rgb(0x68b854), std::max(lush * 2, 0.0F))
                                : glm::mix(rgb(0x68b854), rgb(0x4cac60), std::min(lush * 2 - 1, 1.0F));

  cover *= glm::mix(glm::vec3(1), glm::vec3(0.82F, 0.92F, 0.96F), grassDrift(vertex.position));

  glm::vec3 bare = glm::mix(rgb(0xf0e0a0), rgb(0xc4b07c),
                            0.75F * glm::smoothstep(-0.12F, -0.01F, vertex.waterDepth));  // wet

  bare = glm::mix(bare, rgb(0x78805c), marshiness(vertex.position));

  const float fromPath =
      static_cast<float>(std::abs(geography.pathOffset(up))) - kTroddenHalfWidth + 0.07F * fine;
  const float fromTrodden = std::min(fromPath, beyondTurntables(geography, up) - 0.04F);
  const glm::vec3 path = glm::mix(rgb(0x70b85c), rgb(0x6c8850), glm::smoothstep(0.05F, -0.3F, fromPath));
  bare = glm::mix(bare, path, glm::smoothstep(0.15F, 0.23F, altitude));
  float covered = fromTrodden;
  // Silt cannot be walked on, so it stays bare. In a marsh it is thinly green, and rushes mark it.
  const float onSilt =
      std::max(3 * static_cast<float>(geography.land(up) - kSeaRadius), marshiness(vertex.position) - 0.88F);
  if (altitude < 0.2F) covered = std::min(covered, onSilt);
  cover = glm::mix(cover, rgb(0xb0c458), 0.2F * glm::smoothstep(0.45F, 0.0F, fromTrodden));  // worn

  const float height = glm::length(vertex.position) - static_cast<float>(kSeaRadius) + 0.2F * fine;
  if (fromTrodden > 0.4F && height > 0.5F) {
    // Rock shows where it is steep. Grass clings to the low ledges, and snow to the high ones.
    const float level = glm::dot(vertex.normal, up);
    const float strata = 0.5F + 0.5F * std::sin(9 * height);
    const glm::vec3 rock =
        glm::mix(rgb(0xb8b4a0), rgb(0x9ca8d0), std::min(0.22F * height + 0.4F * strata, 1.0F));
    const float gully = std::clamp(altitude - height + 0.2F * fine, 0.0F, 1.0F);
    bare = glm::mix(bare, rock * (1.0F - gully * glm::vec3(0.7F, 0.66F, 0.45F)),
                    glm::smoothstep(0.5F, 0.7F, height));
    const bool snowy = height > (kRockLine + kSnowLine) / 2;
    const float beyondLine = snowy ? height - kSnowLine : kRockLine - height;
    const float band = std::abs(height - (kRockLine + kSnowLine) / 2) - 0.15F;
    covered = std::min(
        {covered, band, 0.5F * beyondLine + 0.9F * (level - 0.58F) + (snowy ? 0.34F * noise(45, 33) : 0)});
    // Snow that lies between day and night is rosy (alpenglow).
    const float evening = glm::smoothstep(0.7F, 0.45F, std::abs(glm::dot(up, noonAxis())));
    if (snowy) cover = glm::mix(glm::mix(rgb(0xfff8ec), rgb(0xffd8b8), evening), rgb(0x98b0ec), 0.8F * gully);
    vertex.glow = (0.3F + 0.5F * evening) *
                  glm::smoothstep(0.9F, kSnowLine, height);  // a peak still catches light past the terminator
    if (covered < 0.1F) vertex.grain = gfx::Grain::stone;
  }
  vertex.colour = gfx::packColour(cover);
  vertex.bareColour = gfx::packColour(bare);
  vertex.cover = std::clamp(covered, -1.0F, 1.0F);
}

void addFace(MeshData& mesh, const Geography& geography, int face, int cells) {
  constexpr float kFaceWidth = 16;  // metres, about
  const int row = cells + 3;        // one more all round, for the normals at the edges
  std::vector<glm::vec4> samples;   // drawn position, and altitude before carving
  for (int i = 0; i < row * row; ++i) {
    const glm::vec3 up = faceToSphere(face, (glm::vec2(i % row, i / row) - 1.0F) / static_cast<float>(cells));
    const double altitude = siltedAltitude(geography, up);
    samples.emplace_back(up * (static_cast<float>(kSeaRadius + altitude) - carvedDepth(up, altitude)),
                         altitude);
  }
  for (int y = 0; y <= cells; ++y) {
    for (int x = 0; x <= cells; ++x) {
      const glm::vec4* sample = &samples[(y + 1) * row + x + 1];
      Vertex vertex{.position = *sample,
                    .normal = glm::normalize(
                        glm::cross(glm::vec3(sample[1] - sample[-1]), glm::vec3(sample[row] - sample[-row]))),
                    .uv = glm::vec2(x, y) * (kFaceWidth / static_cast<float>(cells))};
      vertex.waterDepth = kDrawnSeaRadius - glm::length(vertex.position);
      // A bank is lit almost as level ground is, or its far side would turn muddy.
      const float steepness = glm::mix(0.15F, 1.0F, glm::smoothstep(0.15F, 0.4F, sample->w));
      vertex.normal = glm::normalize(glm::mix(glm::normalize(vertex.position), vertex.normal, steepness));
      paintLand(vertex, sample->w, geography);
      vertex.normal = glm::normalize(vertex.normal +
                                     hummockSlope(vertex.position) * glm::smoothstep(0.15F, 0.3F, sample->w));
      const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(vertex);
      const std::uint32_t below = here - cells - 1;
      if (x > 0 && y > 0)
        mesh.indices.insert(mesh.indices.end(), {below - 1, below, here, below - 1, here, here - 1});
    }
  }
}

// Baked ambient occlusion: the ground darkens toward the foot of whatever stands on it.
void shadeUnderProps(MeshData& land, const Geography& geography) {
  for (const Prop& prop : geography.props()) {
    const glm::vec3 darkest = glm::vec3(0.42F, 0.3F, 0.16F) * (prop.solid() ? 1 : 0.55F);
    const float reach = prop.height > 0.8 ? 0.55F : 0.25F;  // metres beyond the prop's edge
    const glm::vec3 foot = prop.foot();
    const auto edge = static_cast<float>(isTree(prop.kind) ? 0.5 * prop.crownRadius : prop.radius);
    for (Vertex& vertex : land.vertices) {
      const glm::vec3 offset = vertex.position - foot;
      if (glm::dot(offset, offset) > (edge + reach) * (edge + reach)) continue;
      const float nearness = glm::smoothstep(edge + reach, 0.5F * edge, glm::length(offset));
      const glm::vec4 shade(1.0F - nearness * darkest, 1);
      vertex.colour = glm::vec4(vertex.colour) * shade;
      if (prop.solid()) vertex.bareColour = glm::vec4(vertex.bareColour) * shade;
    }
  }
}

// Each triangle of a peak gets its own corners and its own normal (flat shading), which makes crisp crags.
void chiselPeaks(MeshData& land) {
  for (std::size_t i = 0; i < land.indices.size(); i += 3) {
    const std::span corners(&land.indices[i], 3);
    const auto at = [&](std::size_t n) { return land.vertices[corners[n]].position; };
    const glm::vec3 normal = glm::normalize(glm::cross(at(1) - at(0), at(2) - at(0)));
    const float rocky =
        glm::smoothstep(kRockLine - 0.3F, kRockLine + 0.1F, glm::length(at(0)) - kDrawnSeaRadius);
    if (rocky == 0) continue;
    // Faces that look one way are cooler, so that the shape shows in flat light too.
    const float aspect = glm::dot(normal, glm::normalize(glm::cross(at(0), {0.6F, 0.1F, 0.8F})));
    const glm::vec4 tone(1.0F - rocky * (0.5F + 0.5F * aspect) * glm::vec3(0.36F, 0.28F, 0.08F), 1);
    for (std::uint32_t& corner : corners) {
      Vertex own = land.vertices[corner];
      own.normal = glm::normalize(glm::mix(own.normal, normal, 0.85F * rocky));
      own.colour = glm::vec4(own.colour) * tone;
      own.bareColour = glm::vec4(own.bareColour) * tone;
      corner = static_cast<std::uint32_t>(land.vertices.size());
      land.vertices.push_back(own);
    }
  }
}

}  // namespace

GroundShapes groundShapes(const Geography& geography, const gfx::QualityLevel& level) {
  constexpr float kCellsAtMedium = 96;  // along a face
  constexpr float kOpaqueDepth = 0.3F;  // metres of water that hide the bed
  if (geography.terrain() != Terrain::hills) return {.land = gridGlobe()};
  const auto cells = static_cast<int>(kCellsAtMedium * level.terrainDensity);
  MeshData whole;
  whole.vertices.reserve(static_cast<std::size_t>(kCubeFaces) * (cells + 1) * (cells + 1));
  for (int face = 0; face < kCubeFaces; ++face) addFace(whole, geography, face, cells);

  uncoverBeaches(whole);

  GroundShapes shapes;
  shapes.land = whole.where([&](const Vertex& vertex) {
    return vertex.waterDepth < kOpaqueDepth &&
           beyondTurntables(geography, glm::normalize(vertex.position)) > -0.1F;
  });
  shadeUnderProps(shapes.land, geography);
  shapes.peaks = shapes.land.where([](const Vertex& vertex) { return vertex.waterDepth < -kRockLine; });
  chiselPeaks(shapes.land);
  shapes.sea = seaOver(whole);
  shapes.meadow = meadowOn(shapes.land, geography, level);
  shapes.turf = turfOn(shapes.land, geography, level);
  shapes.paving = flagstones(geography, level.detail);
  shapes.shore = shoreOf(geography, shapes.land, level.detail);
  shapes.lanterns = lanternPlaces(geography);
  return shapes;
}

}  // namespace tinyworlds::planet
