#include "scenes/planet/view/overlay_view.h"

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "gfx/buffers.h"

namespace tinyworlds::planet {
namespace {

using gfx::place;
using gfx::rgb;
using TargetStatus = Picture::Target::Status;

constexpr int kTargetRingPoints = 33;
constexpr gfx::Paint kMarkerPaint{glm::vec3(0.88F), glm::vec3(1), 0, 0, 1.7F};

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
  const glm::vec3 up = glm::normalize(target.position);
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

}  // namespace

OverlayView::OverlayView(gfx::Device& device)
    : device_(device),
      shader_(device.shaders.get("planet/ribbon.vert", "planet/ribbon.frag")),
      layout_(gfx::VertexArray::create()),
      buffer_(gfx::Buffer::create()),
      pin_(gfx::MeshData().add(
          gfx::lathe({{0, 0}, {0.09F, 0.17F}, {0.11F, 0.25F}, {0.075F, 0.33F}, {0, 0.36F}}, 12), glm::mat4(1),
          kMarkerPaint)),
      cross_(crossShape()) {
  strip_.reserve(2 * (Picture::kMaxLinePoints + kTargetRingPoints) + 8 * (Picture::kMaxLines + 1));
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  gfx::bindAttribute<Vertex>(0, 3, GL_FLOAT, offsetof(Vertex, position), gfx::Rate::perVertex);
  gfx::bindAttribute<Vertex>(1, 3, GL_FLOAT, offsetof(Vertex, acrossWidthDash), gfx::Rate::perVertex);
  gfx::bindAttribute<Vertex>(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), gfx::Rate::perVertex);
  glBindVertexArray(0);
}

void OverlayView::drawPin(const Picture& picture, const Shot& shot, const ModelPainter& painter) const {
  if (!picture.target || picture.target->status == TargetStatus::arrived) return;
  const Picture::Target& target = *picture.target;
  const float presence = targetPresence(target);
  if (presence <= 0) return;
  const glm::mat4 hover = place({0, 0.2F + 0.06F * std::sin(shot.phase(5)), 0}, glm::vec3(presence));
  painter.draw(target.status == TargetStatus::walking ? pin_ : cross_,
               gfx::Instance(targetFrame(target, shot) * hover, {targetColour(target), 1}));
}

// All the lines make one strip, joined by triangles that have no area.
void OverlayView::addLine(const Picture::Line& line, const Shot& shot) {
  if (line.points.size() < 2) return;
  const glm::u8vec4 colour = gfx::packColour(line.colour, line.colour.a);
  float dashes = 0;
  const auto addRung = [&](const glm::vec3& point, const glm::vec3& heading, float widen) {
    const glm::vec3 toEye = glm::normalize(shot.eye - point);
    const glm::vec3 side = glm::cross(heading, toEye);
    const float pixels = shot.pixelsPerUnit(point);
    const float halfWidth = (std::max(line.width * pixels, 2.0F) / 2 + 1) * widen;
    const glm::vec3 across = side * (halfWidth / pixels / std::max(glm::length(side), 1e-9F));
    const glm::vec3 lifted = point + toEye * 0.12F;  // clear of the grass, without moving on the screen
    strip_.push_back({lifted - across, {-1, halfWidth, dashes}, colour});
    strip_.push_back({lifted + across, {1, halfWidth, dashes}, colour});
  };

  const std::size_t last = line.points.size() - 1;
  for (std::size_t i = 0; i <= last; ++i) {
    const glm::vec3& point = line.points[i];
    const glm::vec3& before = line.points[i == 0 ? 0 : i - 1];
    const glm::vec3 heading = line.points[std::min(i + 1, last)] - before;
    if (line.dashed)
      dashes -= glm::distance(point, before) / std::max(5 * line.width, 0.2F + 0.6F * shot.wide);
    if (i == last && line.arrow) {
      const float length = std::max(glm::length(heading), 1e-6F);
      const float head = std::max(4.5F * line.width, 12 / shot.pixelsPerUnit(point));
      const glm::vec3 neck = point - heading * std::min(head / length, 0.9F);
      addRung(neck, heading, 1);
      dashes = 0;
      addRung(neck, heading, 2.6F);
      addRung(point, heading, 0.1F);
    } else {
      addRung(point, heading, 1);
    }
    if (i == 0) strip_.insert(strip_.end() - 2, Vertex(strip_[strip_.size() - 2]));
  }
  strip_.push_back(strip_.back());
}

void OverlayView::addTargetRing(const Picture::Target& target, const Shot& shot) {
  const float presence = targetPresence(target);
  if (presence <= 0) return;
  const glm::mat4 frame = targetFrame(target, shot);
  const float radius = target.status == TargetStatus::arrived ? 0.55F - 0.3F * presence : 0.25F;
  std::array<glm::vec3, kTargetRingPoints> ring{};
  for (int i = 0; i < kTargetRingPoints; ++i) {
    const float angle = glm::two_pi<float>() * static_cast<float>(i) / (kTargetRingPoints - 1);
    ring[i] = frame * glm::vec4(radius * std::sin(angle), 0.05F, radius * std::cos(angle), 1);
  }
  addLine({ring, {targetColour(target), presence}, 0.045F}, shot);
}

void OverlayView::flush() {
  if (strip_.empty()) return;
  gfx::upload(GL_ARRAY_BUFFER, strip_, GL_STREAM_DRAW);
  device_.drawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(strip_.size()));
  strip_.clear();
}

void OverlayView::drawLines(const Picture& picture, const Shot& shot) {
  shader_.use().set("uViewProjection", shot.projection * shot.view);
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  glDisable(GL_CULL_FACE);
  glDepthMask(GL_FALSE);
  if (picture.target) addTargetRing(*picture.target, shot);
  for (const bool onTop : {false, true}) {
    for (const Picture::Line& line : picture.lines) {
      if (line.onTop == onTop) addLine(line, shot);
    }
    if (onTop) glDisable(GL_DEPTH_TEST);
    flush();
  }
  glEnable(GL_DEPTH_TEST);
  glDepthMask(GL_TRUE);
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
}

}  // namespace tinyworlds::planet
