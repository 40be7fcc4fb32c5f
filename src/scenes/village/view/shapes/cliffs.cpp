#include "scenes/village/view/shapes/cliffs.h"

#include <algorithm>
#include <cmath>

namespace tinyworlds::village {
namespace {

using gfx::MeshData;
using gfx::rgb;
using kit::kTurn;

constexpr float kShoulder = -0.8F;

// The part of its width that a rock keeps at a height. It is sheer down to its shoulder, and then narrows.
float taper(float height, float shoulder, float tip) {
  const float hollow = std::min((shoulder - tip) / 10, 0.7F);  // a deep one narrows faster at first
  const float left = std::min((height - tip) / (shoulder - tip), 1.0F);
  return left * glm::mix(1.0F, left, hollow);
}

// A kind of rock. Hard beds are thin, and jut out as ledges. Soft ones are thick, and split into narrow
// blocks.
struct Rock {
  glm::vec3 colour;
  float thickness;  // these three are in metres
  float blockWidth;
  float jut;
};
constexpr std::array<Rock, 7> kBeds{{{rgb(0xa89880), 0.72F, 1.25F, 0.04F},
                                     {rgb(0xb4ac98), 0.4F, 1.9F, 0.1F},
                                     {rgb(0xa49080), 0.95F, 1.35F, 0.16F},
                                     {rgb(0xb8a898), 0.42F, 1.7F, 0.16F},
                                     {rgb(0x948ca0), 1.0F, 1.5F, 0.2F},
                                     {rgb(0xa4a0bc), 0.5F, 1.7F, 0.15F},
                                     {rgb(0x8480b0), 1.2F, 1.6F, 0.2F}}};

// One bed of rock: a ring of blocks, with dark joints between them.
struct Stratum {
  Rock rock;
  float top;    // its height
  float reach;  // of the way from the axis to the outline
  glm::vec3 axis;
};

// A point of a block's section, from underneath it round to the back of its top.
struct Course {
  float in;     // metres behind its face
  float down;   // through the bed: 0 at the top and 1 at the bottom
  float width;  // as a part of its share of the ring
  float light;  // multiplies its colour
};
constexpr std::array<Course, 4> kSection{{{0.55F, 1.45F, 0.7F, 0.6F},
                                          {0.07F, 0.95F, 1.05F, 0.82F},
                                          {0, 0.14F, 1.2F, 1.08F},
                                          {0.5F, -0.4F, 1.2F, 1}}};

// It spans so many turns of the outline. Its faces are flat, as if it had been split off.
MeshData blockMesh(const Outline& outline, const Stratum& bed, glm::vec2 turns, bool fine, Random& random) {
  const std::vector<float> ribs =
      fine ? std::vector{-1.0F, random.between(-0.7F, -0.25F), random.between(0.25F, 0.7F), 1.0F}
           : std::vector{-1.0F, random.between(-0.5F, 0.5F), 1.0F};
  const float relief = std::min(0.5F * outline.radius() * bed.reach, 1.0F);
  const glm::vec3 colour = kit::varied(bed.rock.colour, 0.1F, random);
  const float jut = bed.rock.jut + 0.25F * std::pow(random.between(0.0F, 1.0F), 2.0F);
  const float thickness = bed.rock.thickness * (1 + 0.45F * std::pow(random.between(0.0F, 1.0F), 2.0F));
  const std::uint32_t seed = random.bits();
  const auto cornerAt = [&](std::size_t column, std::size_t row) {
    const Course& course = kSection[row];
    const float joint = std::abs(ribs[column]) == 1 ? 1 : 0;
    const auto rough = static_cast<float>(valueNoise(glm::dvec3(column, row, 0), seed));
    const float along =
        glm::mix(turns.x, turns.y, 0.5F + 0.5F * (ribs[column] + 0.14F * rough) * course.width);
    glm::vec3 point =
        glm::mix(bed.axis, outline.at(along), bed.reach) +
        outline.out(along) * ((jut - std::max(course.in, 0.36F * joint) + 0.08F * rough) * relief);
    const float dip = 0.16F * std::sin(5 * kTurn * along) * std::min(outline.centre.y - bed.top, 1.0F);
    point.y = std::clamp(bed.top + dip - thickness * (course.down + 0.13F * rough),
                         glm::mix(bed.top, bed.axis.y, 0.65F), outline.centre.y - 0.1F);
    return std::pair(point, course.light * (1 - 0.25F * joint));
  };

  const glm::vec3 heart = (cornerAt(0, 0).first + cornerAt(ribs.size() - 1, 3).first) / 2.0F;
  MeshData block;
  const bool overhung = bed.reach < 0.7F && bed.axis == kIslandTip;  // then its top is never seen
  for (std::size_t row = fine ? 0 : 1; row < (overhung ? 2U : 3U); ++row) {
    const glm::vec3 tint = row == 2 ? glm::vec3(0.86F, 0.9F, 0.62F) : glm::vec3(1);  // lichen grows on top
    for (std::size_t column = 0; column + 1 < ribs.size(); ++column) {
      const std::array corners{cornerAt(column, row), cornerAt(column + 1, row),
                               cornerAt(column + 1, row + 1), cornerAt(column, row + 1)};
      MeshData face = gfx::quad(corners[0].first, corners[1].first, corners[2].first, corners[3].first);
      for (std::size_t i = 0; i < corners.size(); ++i) {
        const float light = corners[i].second;
        gfx::Vertex& vertex = face.vertices[i];
        vertex.colour = gfx::packColour(colour * tint * glm::vec3(light, light, 0.12F + 0.88F * light));
        vertex.glow =
            std::clamp(0.05F - 0.05F * vertex.position.y, 0.0F, 0.3F);  // the clouds light it from below
        vertex.grain = gfx::Grain::stone;
        vertex.normal =
            glm::normalize(vertex.normal + 0.6F * glm::normalize(vertex.position - heart));  // weathered
      }
      block.add(face);
    }
  }
  return block;
}

void addStratum(Scenery& scenery, const Outline& outline, const Stratum& bed, Random& random) {
  const float radius = outline.radius() * bed.reach;
  const float width = bed.rock.blockWidth * (0.65F + 0.04F * radius) * (scenery.fine() ? 1 : 1.5F);
  const int blocks = std::max(static_cast<int>(kTurn * radius / width), 5);
  const float start = random.between(1.0F, 2.0F);
  const auto isExposed = [&](const gfx::Vertex& vertex) {
    const glm::vec3& point = vertex.position;
    return bed.axis == kIslandTip || point.y > 0 ||
           glm::length(flat(point)) > 8 * taper(point.y, kShoulder, kIslandTip.y);
  };
  float from = start;
  for (int i = 1; i <= blocks; ++i) {
    const float to = start + (static_cast<float>(i) + (i < blocks ? random.between(-0.33F, 0.33F) : 0)) /
                                 static_cast<float>(blocks);
    scenery.cliffs.add(blockMesh(outline, bed, {from, to}, scenery.fine(), random).where(isExposed));
    from = to;
  }
}

}  // namespace

void addStrata(Scenery& scenery, const Outline& outline, const glm::vec3& tip, Random& random) {
  const float shoulder = std::min(outline.centre.y, 0.0F) + kShoulder * outline.radius() / 9;
  Stratum bed{{}, 0, 1, tip};
  float bottom = outline.centre.y - 0.1F;
  const std::size_t step = scenery.fine() ? 1 : 2;  // a plain cliff has only the thick beds
  for (std::size_t i = 0; bottom > glm::mix(tip.y, outline.centre.y, 0.4F); i += step) {
    bed = {kBeds[std::min(i, kBeds.size() - 1)], bottom,
           taper(bottom, shoulder, tip.y) * (i == 0 ? 0.995F : 1), tip};
    if (!scenery.fine()) bed.rock.thickness += 0.35F;
    bottom -= bed.rock.thickness;
    addStratum(scenery, outline, bed, random);
  }
  // A dark core shows in the joints, and runs on down to the tip. Plain blocks leave no joints open.
  constexpr int kRings = 4;
  const int sides = outline.count() / 3 + 3;
  scenery.cliffs.add(gfx::faceted(kit::sheet(sides, scenery.fine() ? kRings : 2, [&](int column, int row) {
    const float turns = kit::fraction(column, sides);
    const float height =
        row == kRings ? outline.centre.y - 0.1F : glm::mix(tip.y, shoulder, kit::fraction(row, kRings - 1));
    const float reach = taper(height, shoulder, tip.y) * (1 - 0.42F / outline.radius());
    return gfx::Vertex{.position = onGround(flat(glm::mix(tip, outline.at(turns), reach)), height),
                       .colour = gfx::packColour(glm::mix(rgb(0x8480b0), rgb(0x604438), reach)),
                       .glow = 0.2F};
  })));
}

}  // namespace tinyworlds::village
