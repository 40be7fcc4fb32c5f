#include "gfx/plant_cards.h"

#include <cmath>
#include <glm/geometric.hpp>

#include "gfx/texture.h"

namespace tinyworlds::gfx {
namespace {

constexpr int kCardSide = 64;  // texels
constexpr int kCards = static_cast<int>(Card::count);
constexpr float kGoldenAngle = 2.39996F;

// A picture at one point. A card runs from -1 to 1, with y up.
struct Ink {
  glm::vec3 colour{1};
  float inside = -1;  // about how far the point lies within the outline (a signed distance)

  void layOver(const Ink& top) {
    const bool nearest =
        inside < 0 && top.inside > inside;  // colour must run on past the outline, for the filter
    colour = glm::mix(colour, top.colour, nearest ? 1 : glm::smoothstep(-0.02F, 0.02F, top.inside));
    inside = std::max(inside, top.inside);
  }
};

// It lies along x.
Ink leafAt(glm::vec2 point) {
  const float along = point.x / 0.3F;
  return {1.0F + along * glm::vec3(0.1F, 0.075F, 0.03F),
          0.15F * (1 - along * along) * (1 - 0.2F * along) - std::abs(point.y)};
}

Ink cherryFlowerAt(glm::vec2 point) {
  const float out = glm::length(point);
  const float petals = std::abs(std::cos(2.5F * std::atan2(point.y, point.x)));
  return {1.02F - glm::smoothstep(0.12F, 0.0F, out) * glm::vec3(0.03F, 0.17F, 0.1F),
          0.17F + 0.1F * petals - out};
}

// Copies of a shape lie on a golden-angle spiral, and point outward and down. The upper ones are lighter: by
// how much in each channel, `shading` says.
Ink sprayAt(glm::vec2 point, Ink (*shapeAt)(glm::vec2), int count, const glm::vec3& shading) {
  Ink spray;
  for (int i = count - 1; i >= 0; --i) {  // the inner ones lie on top
    const auto turn = static_cast<float>(i);
    const glm::vec2 centre = glm::vec2(std::cos(kGoldenAngle * turn), std::sin(kGoldenAngle * turn)) *
                             (0.72F * std::sqrt((turn + 0.3F) / static_cast<float>(count)));
    const glm::vec2 offset = point - centre;
    if (glm::length(offset) > 0.38F) continue;
    const glm::vec2 along = glm::normalize(centre + glm::vec2(0.3F * std::sin(7 * turn), -0.35F));
    Ink one = shapeAt({glm::dot(offset, along), offset.x * along.y - offset.y * along.x});
    one.colour *= 1.0F + shading * (0.15F * centre.y + 0.07F * std::sin(5 * turn) - 0.02F);
    spray.layOver(one);
  }
  return spray;
}

Ink fruitAt(glm::vec2 point) {
  const float shine = glm::smoothstep(0.34F, 0.2F, glm::distance(point, {-0.28F, 0.36F}));
  return {0.96F + 0.2F * point.y + shine * glm::vec3(0.08F, 0.8F, 0.8F), 0.9F - glm::length(point)};
}

Ink daisyAt(glm::vec2 point) {
  const float out = glm::length(point);
  const float petals = std::sqrt(std::abs(std::cos(4 * std::atan2(point.y, point.x))));
  Ink daisy{glm::vec3(0.86F + 0.08F * out + 0.1F * petals), 0.42F + 0.52F * petals - out};
  daisy.layOver({{1, 0.76F + 0.3F * point.y, 0.28F}, 0.3F - out});
  return daisy;
}

// A cup of petals: a dark one behind, one to each side, and a pale one in front.
Ink tulipAt(glm::vec2 point) {
  Ink tulip;
  for (const glm::vec2& leanAndTone : {glm::vec2(0, 0.76F), {-0.36F, 0.88F}, {0.36F, 0.97F}, {0, 1.04F}}) {
    const float tall = leanAndTone.y > 1 ? 0.76F : 0.92F;
    const float up = (point.y + 0.92F) / tall - 1;  // from -1 to 1
    const float halfWidth = 0.54F * std::sqrt(std::max(1 - up * up, 0.0F)) * (1 - 0.3F * up);
    const float aside = std::abs(point.x - leanAndTone.x * (0.75F + 0.6F * up));
    tulip.layOver(
        {leanAndTone.y + up * glm::vec3(0.04F, 0.14F, 0.12F), std::min(halfWidth - aside, 1 - std::abs(up))});
  }
  return tulip;
}

// Rows of florets, smaller and paler toward the tip. Its card is two and a half times as tall as it is wide.
Ink lupinAt(glm::vec2 point) {
  constexpr int kRows = 7;
  Ink spike;
  for (int row = 0; row < kRows; ++row) {
    const float up = static_cast<float>(row) / (kRows - 1);
    const float radius = 0.44F - 0.18F * up;
    for (const float side : {-1.0F, 1.0F, 0.0F}) {
      const glm::vec2 centre(side * 0.52F * (1 - 0.8F * up * up) + 0.1F * std::sin(17 * up),
                             4.1F * up - 1.85F + 0.15F * side);
      const glm::vec2 offset = (point * glm::vec2(1, 2.5F) - centre) / radius;
      const float pale = 0.4F * up + 0.22F * offset.y + 0.08F * side;
      spike.layOver({glm::vec3(0.96F, 0.98F, 0.92F) + pale * glm::vec3(0.8F, 0.7F, 0.2F),
                     radius * (1 - glm::length(offset))});
    }
  }
  return spike;
}

Ink pictureAt(Card picture, glm::vec2 point) {
  switch (picture) {
    case Card::leaves: return sprayAt(point, leafAt, 20, {1.2F, 1, 0.7F});
    case Card::blossom: return sprayAt(point, cherryFlowerAt, 14, {0.4F, 1, 0.7F});  // shade is crimson
    case Card::fruit: return fruitAt(point);
    case Card::daisy: return daisyAt(point);
    case Card::tulip: return tulipAt(point);
    default: return lupinAt(point);
  }
}

}  // namespace

void addPlantCard(MeshData& mesh, const Vertex& centre, Card picture, glm::vec2 halfSize, float tilt) {
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  const glm::mat2 turn(std::cos(tilt), std::sin(tilt), -std::sin(tilt), std::cos(tilt));
  for (const glm::vec2& corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
    Vertex& vertex = mesh.vertices.emplace_back(centre);
    vertex.uv = (0.5F + 0.48F * corner + glm::vec2(static_cast<float>(picture), 0)) / glm::vec2(kCards, 1);
    vertex.billboard = turn * (corner * halfSize);
  }
  mesh.indices.insert(mesh.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

Texture plantCardAtlas() {
  std::vector<glm::u8vec4> texels;
  for (int y = 0; y < kCardSide; ++y) {
    for (int x = 0; x < kCards * kCardSide; ++x) {
      const glm::vec2 point = (glm::vec2(x % kCardSide, y) + 0.5F) * (2.0F / kCardSide) - 1.0F;
      const Ink ink = pictureAt(static_cast<Card>(x / kCardSide), point);
      texels.push_back(packColour(ink.colour / 2.0F, 0.6F + 9 * ink.inside));
    }
  }
  texels[0] = packColour(glm::vec3(0.5F));  // plain, for the parts of a plant that are no cards
  return makeTexture({kCards * kCardSide, kCardSide}, kRgba8, texels.data());
}

}  // namespace tinyworlds::gfx
