#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/view/shapes/prop_models.h"
#include "techniques/noise.h"

namespace tinyworlds::planet {
namespace {

using gfx::MeshData;
using gfx::place;
using gfx::rgb;

struct Foliage {
  glm::vec3 deep;
  glm::vec3 bright;
  float glow = 0;
};

// A crown is a heap of balls, each a centre and a radius.
class Crown {
 public:
  Crown(std::vector<glm::vec4> balls, const Foliage& foliage) : balls_(std::move(balls)), foliage_(foliage) {
    for (const glm::vec4& ball : balls_) {
      low_ = std::min(low_, ball.y - ball.w);
      high_ = std::max(high_, ball.y + ball.w);
    }
  }

  [[nodiscard]] MeshData mesh(Detail detail, int leaves, Random& random) const {
    MeshData mesh;
    const MeshData round = gfx::icosphere(byDetail(detail, 1, 1, 0));
    const float swell = byDetail(detail, 1.0F, 1.03F, 1.15F);  // fewer faces cut more off a ball
    for (const glm::vec4& ball : balls_) addBall(mesh, round, ball, swell);
    if (detail != Detail::fine) return mesh;
    for (int i = 0; i < leaves; ++i) addLeaf(mesh, balls_[i % balls_.size()], random);
    return mesh;
  }

 private:
  [[nodiscard]] bool buried(const glm::vec3& point, const glm::vec4& own) const {
    return std::ranges::any_of(balls_, [&](const glm::vec4& ball) {
      return &ball != &own && glm::distance(point, glm::vec3(ball)) < 0.88F * ball.w;
    });
  }

  // Normals lean toward those of the whole crown, which makes it soft and not a bunch of marbles.
  [[nodiscard]] gfx::Vertex vertexAt(const glm::vec3& point, const glm::vec3& outward, float lighter) const {
    const glm::vec3 whole = glm::normalize(point - glm::vec3(0, (low_ + high_) / 2, 0));
    const float height = (point.y - low_) / (high_ - low_);
    const float light = 0.75F * height + 0.2F * outward.y + 0.02F + lighter;
    return {
        .position = point,
        .normal = glm::normalize(outward + 1.1F * whole),
        .colour = gfx::packColour(glm::mix(foliage_.deep, foliage_.bright, std::clamp(light, 0.0F, 1.2F))),
        .sway = 0.45F * point.y,
        .nightGlow = 0.2F * foliage_.glow * height};
  }

  void addBall(MeshData& mesh, const MeshData& round, const glm::vec4& ball, float swell) const {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const gfx::Vertex& vertex : round.vertices) {
      mesh.vertices.push_back(vertexAt(glm::vec3(ball) + vertex.normal * (ball.w * swell), vertex.normal, 0));
    }
    for (std::size_t i = 0; i < round.indices.size(); i += 3) {
      const auto corners = std::span(round.indices).subspan(i, 3);
      const auto hidden = [&](std::uint32_t corner) {
        return buried(mesh.vertices[first + corner].position, ball);
      };
      if (std::ranges::all_of(corners, hidden)) continue;
      for (const std::uint32_t corner : corners) mesh.indices.push_back(first + corner);
    }
  }

  // It hangs like a loose tile. Its stalk has the colour of the crown, so that only its paler tip shows.
  void addLeaf(MeshData& mesh, const glm::vec4& ball, Random& random) const {
    const glm::vec3 outward = random.direction();
    const glm::vec3 stalk = glm::vec3(ball) + outward * (ball.w * 0.95F);
    if (buried(stalk, ball) || outward.y < -0.7F) return;
    const glm::vec3 hang = glm::vec3(random.direction()) * 0.6F - glm::vec3(0, 1, 0);
    const glm::vec3 side = glm::normalize(glm::cross(outward, hang));
    const float length = random.between(0.13F, 0.19F) * std::min(ball.w / 0.3F, 1.0F);
    const glm::vec3 along = glm::normalize(glm::cross(side, outward) + outward * 0.22F);
    const float lighter = random.between(0.1F, 0.34F);
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    constexpr std::array<glm::vec2, 6> kOutline{
        {{0, 0}, {0.45F, -0.33F}, {0.8F, -0.26F}, {1, 0}, {0.8F, 0.26F}, {0.45F, 0.33F}}};
    for (const glm::vec2& corner : kOutline) {
      mesh.vertices.push_back(vertexAt(stalk + (along * corner.x + side * corner.y) * length, outward,
                                       lighter * (1.5F * corner.x - 0.5F)));
      mesh.vertices.back().sway += 0.3F * corner.x;
    }
    for (const std::uint32_t corner : {0, 1, 5, 1, 2, 4, 1, 4, 5, 2, 3, 4})
      mesh.indices.push_back(first + corner);
  }

  std::vector<glm::vec4> balls_;
  Foliage foliage_;
  float low_ = 99;
  float high_ = -99;
};

void addRingOfBalls(std::vector<glm::vec4>& balls, int count, float out, float y, float radius,
                    Random& random) {
  const float turn = random.between(0.0F, 6.0F);
  for (int i = 0; i < count; ++i) {
    const float angle = turn + glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(count);
    const float lift = random.between(-0.2F, 0.2F) * radius;
    balls.emplace_back(out * std::cos(angle), y + lift, out * std::sin(angle),
                       radius * random.between(0.85F, 1.12F));
  }
}

MeshData trunkShape(float radius, float height, const glm::vec3& bark, Detail detail) {
  const MeshData shape = detail == Detail::coarse
                             ? gfx::lathe({{radius * 1.2F, -0.2F}, {radius * 0.7F, height}}, 4)
                             : gfx::lathe({{radius * 1.9F, -0.15F}, {radius, 0.14F}, {radius * 0.7F, height}},
                                          byDetail(detail, 8, 5, 0));
  return MeshData().add(shape, glm::mat4(1), {bark, bark * 0.85F, 0, 0.2F * height});
}

MeshData broadleaf(const Foliage& foliage, float height, Detail detail, Random& random) {
  std::vector<glm::vec4> balls{{0.03F, height - 0.46F, 0, 0.46F}};
  addRingOfBalls(balls, 5, 0.4F, height - 0.72F, 0.35F, random);
  MeshData tree = Crown(balls, foliage).mesh(detail, 400, random);
  const glm::vec3 bark = rgb(0xa67c62);
  if (detail == Detail::fine) {
    for (const int i : {1, 3}) {
      tree.add(gfx::cone(0.05F, 1, 5), gfx::stretch({0, 0.5F, 0}, glm::vec3(balls[i])), {bark * 0.9F});
    }
  }
  return tree.add(trunkShape(0.105F, height - 0.7F, bark, detail));
}

MeshData poplarShape(const Foliage& foliage, Detail detail, Random& random) {
  const Crown crown({{0, 1.0F, 0, 0.37F},
                     {0.1F, 1.24F, 0.05F, 0.29F},
                     {-0.09F, 1.33F, -0.04F, 0.29F},
                     {0.03F, 1.58F, -0.05F, 0.25F},
                     {-0.02F, 1.8F, 0.03F, 0.2F}},
                    foliage);
  return crown.mesh(detail, 240, random).add(trunkShape(0.07F, 0.8F, rgb(0xe6dccb), detail));
}

MeshData bushShape(int variant, Detail detail, Random& random) {
  std::vector<glm::vec4> balls{{0, 0.2F, 0, 0.25F}};
  addRingOfBalls(balls, detail == Detail::coarse ? 1 : 3, 0.17F, 0.1F, 0.19F, random);
  MeshData bush = Crown(balls, {rgb(0x226e60), rgb(0x5cb47e)}).mesh(detail, 70, random);
  const std::array berries{rgb(0xff8f9e), rgb(0xfff6e0), rgb(0xb7a4ff)};
  for (int i = 0; i < byDetail(detail, 11, 0, 0); ++i) {
    glm::vec3 outward = random.direction();
    outward.y = std::abs(outward.y);
    const glm::vec4& ball = balls[i % balls.size()];
    bush.add(gfx::sphere(5, 2), place(glm::vec3(ball) + outward * (ball.w + 0.03F), glm::vec3(0.035F)),
             {berries[variant], berries[variant], 0.2F, 0.2F});
  }
  return bush;
}

MeshData pineShape(int variant, Detail detail) {
  const std::array<Foliage, 3> needles{
      {{rgb(0x63bd92), rgb(0x2c806e)}, {rgb(0x7cc487), rgb(0x35866a)}, {rgb(0x72c2b0), rgb(0x357f82)}}};
  MeshData tree = trunkShape(0.1F, 0.7F, rgb(0x96705c), detail);
  const int tiers = byDetail(detail, 5, 4, 3);
  const int sides = byDetail(detail, 18, 10, 6);
  for (int tier = 0; tier < tiers; ++tier) {
    const float up = static_cast<float>(tier) / static_cast<float>(tiers - 1);
    const float radius = glm::mix(0.58F, 0.24F, up);
    MeshData skirt = detail == Detail::fine
                         ? gfx::lathe({{radius, 0}, {radius * 0.55F, 0.22F}, {0, 0.62F - 0.1F * up}}, sides)
                         : gfx::cone(radius, 0.66F - 0.14F * up, sides);
    for (int i = 0; i < sides && detail != Detail::coarse; i += 2) {
      skirt.vertices[i].position = skirt.vertices[i].position * 0.86F + glm::vec3(0, 0.07F, 0);
    }
    tree.add(
        skirt, place({0, 0.45F + 1.03F * up, 0}, glm::vec3(1), {0, 2 * up, 0}),
        {needles[variant].deep * (0.92F + 0.14F * up),
         glm::mix(needles[variant].bright, needles[variant].deep, up * up), 0.6F * up, 0.6F * up + 0.2F});
  }
  return tree;
}

// It arches out along +z, folded along its rib.
MeshData palmFrond(int segments) {
  MeshData frond;
  for (int i = 0; i <= segments; ++i) {
    const float t = static_cast<float>(i) / static_cast<float>(segments);
    const float width = 0.15F * std::sin(glm::pi<float>() * (0.1F + 0.9F * t));
    for (const float side : {-1.0F, 0.0F, 1.0F}) {
      frond.vertices.push_back(
          {.position = {side * width, 0.8F * t - 0.95F * t * t - 0.45F * std::abs(side) * width, 0.8F * t},
           .normal = glm::normalize(glm::vec3(0.5F * side, 1, t - 0.3F)),
           .colour = gfx::packColour(glm::mix(rgb(0x48a870), rgb(0xa8dc6c), t)),
           .sway = 0.7F + 1.2F * t});
    }
    if (i == 0) continue;
    for (const int corner : {0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2})
      frond.indices.push_back(3 * (i - 1) + corner);
  }
  return gfx::twoSided(frond);
}

MeshData palmShape(int variant, Detail detail) {
  MeshData tree;
  const auto spine = [&](float t) {
    return glm::vec3((0.12F + 0.08F * static_cast<float>(variant)) * t * t, 1.55F * t - 0.08F, 0);
  };
  const int joints = byDetail(detail, 7, 3, 1);
  for (int i = 0; i < joints; ++i) {
    const float from = static_cast<float>(i) / static_cast<float>(joints);
    const float to = static_cast<float>(i + 1) / static_cast<float>(joints);
    tree.add(gfx::lathe({{0.8F, 0}, {1, 1.1F}}, byDetail(detail, 7, 5, 4)),
             gfx::stretch(spine(from), spine(to), 0.1F - 0.04F * from),
             {rgb(0xb08a68), rgb(0xd9b78c), 0.7F * from, 0.7F * to});
  }
  const MeshData frond = palmFrond(byDetail(detail, 5, 3, 2));
  for (int i = 0; i < byDetail(detail, 9, 7, 5); ++i) {
    tree.add(frond,
             place(spine(1), glm::vec3(1), {i % 2 == 0 ? 0.1F : -0.3F, 2.4F * static_cast<float>(i), 0}));
  }
  return tree;
}

}  // namespace

MeshData treeShape(PropKind kind, int variant, Detail detail) {
  const std::array<Foliage, 3> greens{
      {{rgb(0x3b9670), rgb(0xb2e070)}, {rgb(0x47a06a), rgb(0xcde878)}, {rgb(0x35907c), rgb(0x96dc8c)}}};
  const std::array<Foliage, 3> blossoms{{{rgb(0xe57fa8), rgb(0xffdbe2), 0.5F},
                                         {rgb(0xb68ad8), rgb(0xf6dcf6), 0.5F},
                                         {rgb(0xee8c98), rgb(0xffe0d2), 0.5F}}};
  const std::array<Foliage, 3> poplars{
      {{rgb(0xb4b850), rgb(0xffe680)}, {rgb(0x6cae60), rgb(0xe2ec84)}, {rgb(0x58a884), rgb(0xc4ec98)}}};
  Random random(hash(static_cast<std::uint32_t>(kind), variant));
  switch (kind) {
    case PropKind::oak: return broadleaf(greens[variant], 1.9F, detail, random);
    case PropKind::blossom: return broadleaf(blossoms[variant], 1.75F, detail, random);
    case PropKind::poplar: return poplarShape(poplars[variant], detail, random);
    case PropKind::pine: return pineShape(variant, detail);
    case PropKind::palm: return palmShape(variant, detail);
    default: return bushShape(variant, detail, random);
  }
}

}  // namespace tinyworlds::planet
