#include "scenes/planet/view/marker_view.h"

#include <glm/gtc/constants.hpp>

namespace tinyworlds::planet {
namespace {

using gfx::place;
using gfx::rgb;
using TargetStatus = Picture::Target::Status;

constexpr gfx::Paint kMarkerPaint{glm::vec3(0.8F), glm::vec3(1)};
constexpr gfx::Material kMarkerMaterial{
    .shading = gfx::Shading::emissive, .triangles = gfx::TriangleSize::tiny, .fogged = false};

glm::vec3 targetColour(const Picture::Target& target) {
  if (target.status == TargetStatus::unreachable) return rgb(0xff5a64);
  return target.status == TargetStatus::arrived ? rgb(0x8cf0b4) : rgb(0xffd84e);
}

// The mark pops up when it is set, and shrinks away a while after the order has ended.
float targetPresence(const Picture::Target& target) {
  const auto age = static_cast<float>(target.age);
  if (target.status == TargetStatus::walking) return 0.4F + 0.6F * glm::smoothstep(0.0F, 0.15F, age);
  const float stay = target.status == TargetStatus::arrived ? 0.2F : 3.0F;
  return 1 - glm::smoothstep(stay, stay + 0.5F, age);
}

glm::mat4 targetFrame(const Picture::Target& target, const Shot& shot) {
  const glm::vec3 cameraRight(shot.view[0][0], shot.view[1][0], shot.view[2][0]);
  const glm::vec3 up = target.up;
  return standAt(target.position, up, glm::cross(cameraRight, up) + 1e-3F, 1 + 1.5F * shot.wide);
}

gfx::MeshData crossShape() {
  gfx::MeshData cross;
  for (const float lean : {-glm::quarter_pi<float>(), glm::quarter_pi<float>()}) {
    cross.add(gfx::roundedBox({0.09F, 0.38F, 0.07F}, 0.02F), place({0, 0.15F, 0}, glm::vec3(1), {0, 0, lean}),
              kMarkerPaint);
  }
  return cross;
}

gfx::MeshData pinShape() {
  return gfx::MeshData().add(
      gfx::lathe({{0, 0}, {0.09F, 0.17F}, {0.11F, 0.25F}, {0.075F, 0.33F}, {0, 0.36F}}, 12), glm::mat4(1),
      kMarkerPaint);
}

}  // namespace

MarkerView::MarkerView() : pin_(pinShape(), kMarkerMaterial), cross_(crossShape(), kMarkerMaterial) {}

void MarkerView::addTo(gfx::RenderScene& scene, const Shot& shot, const Picture::Target& target) {
  const float presence = targetPresence(target);
  if (presence <= 0) return;
  const glm::mat4 frame = targetFrame(target, shot);
  const float radius = target.status == TargetStatus::arrived ? 0.55F - 0.3F * presence : 0.25F;
  for (std::size_t i = 0; i < ring_.size(); ++i) {
    const float angle = glm::two_pi<float>() * static_cast<float>(i) / static_cast<float>(ring_.size() - 1);
    ring_[i] = frame * glm::vec4(radius * std::sin(angle), 0.05F, radius * std::cos(angle), 1);
  }
  scene.lines.push_back({ring_, {targetColour(target), presence}, 0.045F});
  if (target.status == TargetStatus::arrived) return;
  const glm::mat4 hover = place({0, 0.2F + 0.06F * std::sin(shot.phase(5)), 0}, glm::vec3(presence));
  scene.add(target.status == TargetStatus::walking ? pin_ : cross_,
            gfx::Instance(frame * hover, {targetColour(target), 1}));
}

}  // namespace tinyworlds::planet
