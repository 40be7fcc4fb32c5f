#include "scenes/planet/view/walker_view.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "scenes/planet/view/shapes/rabbit.h"

namespace tinyworlds::planet {
namespace {

using gfx::place;
using gfx::rgb;

constexpr glm::vec3 kNeck{0, 0.41F, 0};
constexpr glm::vec3 kUnscaled{1};

// Above 1 it is stretched, and below 1 squashed: long on the way up, and a damped wobble after a landing.
float walkerStretch(const Picture::Walker& walker) {
  const double takeOff = 0.22 * std::exp(-5 * walker.sinceTakeOff) * std::min(walker.sinceTakeOff * 25, 1.0);
  const double impact = std::min(walker.landingSpeed * 0.1, 0.42);
  const double landing =
      impact * std::exp(-8 * walker.sinceLanding) * std::sin(0.7 + 19 * walker.sinceLanding);
  return static_cast<float>(1 + takeOff - landing);
}

}  // namespace

struct WalkerView::Pose {
  Pose(const Picture& picture, const Shot& shot, float sunlight)
      : gait(static_cast<float>(picture.walker.grounded ? picture.walker.gait : 0)),
        step(static_cast<float>(std::fmod(picture.walker.gaitPhase, glm::two_pi<double>()))),
        rising(picture.walker.grounded
                   ? 0
                   : std::clamp(static_cast<float>(picture.walker.verticalSpeed) / 3.5F, -1.0F, 1.0F)),
        aloft(std::min(static_cast<float>(picture.walker.height) * 6, 1.0F)),
        umbrella(static_cast<float>(picture.walker.umbrella)),
        grab(static_cast<float>(picture.walker.grab)),
        breath(std::sin(shot.phase(2.3))),
        flutter(shot.phase(9)),
        glance((1 - gait) * (1 - grab) * 0.85F *
               std::clamp(2.5F * std::sin(shot.phase(0.55)) * std::abs(std::sin(shot.phase(0.55))), -1.0F,
                          1.0F)),
        eyesOpen(
            std::clamp(static_cast<float>(std::abs(std::fmod(picture.time, 3.4) - 2.7)) * 11, 0.12F, 1.0F)),
        tint(1, 1, 1, sunlight) {
    const Picture::Walker& walker = picture.walker;
    const float tall = walkerStretch(walker) + 0.012F * breath + 0.035F * gait * std::cos(2 * step);
    const float broad = 1 / std::sqrt(tall);  // keeps its volume
    feet = standAt(walker.feet, walker.up, walker.forward) *
           place({0, 0, 0}, {broad, tall, broad}, {0, walker.spin, 0});
    body = feet *
           place({0, 0.04F * gait * std::abs(std::cos(step)), 0}, kUnscaled,
                 {0.12F * gait + 0.18F * grab, 0.12F * gait * std::sin(step), 0.07F * gait * std::cos(step)});
  }

  [[nodiscard]] gfx::Instance at(const glm::mat4& transform) const { return gfx::Instance(transform, tint); }

  float gait;
  float step;
  float rising;  // -1 falling fast, 1 rising fast
  float aloft;
  float umbrella;
  float grab;
  float breath;
  float flutter;
  float glance;  // radians; it looks about when it stands still
  float eyesOpen;
  glm::vec4 tint;
  glm::mat4 feet{1};
  glm::mat4 body{1};
};

WalkerView::WalkerView(gfx::Device& device)
    : body_(rabbitBody()),
      head_(rabbitHead()),
      eyes_(rabbitEyes()),
      ear_(rabbitEar()),
      earTip_(rabbitEarTip()),
      arm_(rabbitArm()),
      foot_(rabbitFoot()),
      scarf_(scarfLink()),
      canopy_(umbrellaCanopy()),
      handle_(umbrellaHandle()) {
  if (const auto model = gfx::loadModelSlot(device, "walker", {0.7F, 0.85F, 0.7F})) usersOwn_.emplace(*model);
}

void WalkerView::draw(const Picture& picture, const Shot& shot, const ModelPainter& painter,
                      float sunlight) const {
  const Pose pose(picture, shot, sunlight);
  if (usersOwn_) {
    painter.draw(*usersOwn_, pose.at(pose.body));
    if (pose.umbrella > 0) drawUmbrella(pose, painter);
    return;
  }
  painter.draw(body_, pose.at(pose.body));
  drawHead(pose, painter);
  drawLimbs(pose, painter);
  drawScarf(pose, painter);
  drawUmbrella(pose, painter);
}

void WalkerView::drawHead(const Pose& pose, const ModelPainter& painter) const {
  const glm::mat4 head =
      pose.body * place(kNeck, kUnscaled, {-0.12F - 0.15F * pose.rising, pose.glance, 0.1F * pose.glance});
  painter.draw(head_, pose.at(head));
  painter.draw(eyes_, pose.at(head * place({0, 0.18F, 0}, {1, pose.eyesOpen, 1})));
  for (const float side : {-1.0F, 1.0F}) {
    // The ears trail behind the motion, and bounce a little after each step. The brown one is bent.
    const float trail = 0.3F * pose.gait + 0.6F * std::max(pose.rising, 0.0F) + 0.9F * pose.umbrella;
    const float bounce = 0.22F * pose.gait * std::sin(2 * pose.step - 1 + 0.4F * side) + 0.03F * pose.breath;
    const glm::mat4 ear = head * place({side * 0.088F, 0.3F, -0.02F}, glm::vec3(1.18F),
                                       {-trail + 0.5F * bounce, 0, -side * (0.2F + 0.3F * pose.aloft)});
    const glm::vec4 fur = pose.tint * (side > 0 ? glm::vec4(rgb(0xf0c090), 1) : glm::vec4(1));
    painter.draw(ear_, gfx::Instance(ear, fur));
    const float bent = side > 0 ? 0.85F * (1 + std::min(pose.rising, 0.0F)) : 0.05F;
    painter.draw(earTip_, gfx::Instance(ear * place({0, 0.14F, 0}, kUnscaled,
                                                    {1.5F * bounce - 0.5F * trail, 0, -side * bent}),
                                        fur));
  }
}

void WalkerView::drawLimbs(const Pose& pose, const ModelPainter& painter) const {
  for (const float side : {-1.0F, 1.0F}) {
    const float swing = side * pose.gait * std::sin(pose.step);
    const float lift = std::max(side * std::cos(pose.step), 0.0F) * pose.gait;
    painter.draw(
        foot_,
        pose.at(pose.feet * place({side * 0.085F, 0.07F * lift, 0.13F * swing - 0.04F * side * pose.aloft},
                                  kUnscaled, {0.6F * pose.aloft - 0.6F * swing, side * 0.15F, 0})));
    const float holding = side < 0 ? pose.umbrella : 0;
    const float forward = glm::mix(0.9F * swing, -1.6F, pose.grab) - 1.5F * holding;
    const float outward =
        glm::mix(0.5F + pose.aloft * (0.9F - 0.5F * pose.rising), 0.1F, std::max(pose.grab, holding));
    painter.draw(arm_, pose.at(pose.body * place({side * 0.135F, 0.345F, 0.01F}, kUnscaled,
                                                 {forward, 0, side * outward})));
  }
}

void WalkerView::drawScarf(const Pose& pose, const ModelPainter& painter) const {
  const float flying = std::max(pose.gait, pose.aloft);
  glm::mat4 link = pose.body * place({-0.115F, 0.41F, -0.07F}, kUnscaled,
                                     {-0.35F + 0.4F * flying - 0.5F * pose.rising, 1.0F - 0.4F * flying, 0});
  for (int i = 0; i < 3; ++i) {
    painter.draw(scarf_, pose.at(link));
    const float wave = std::sin(pose.flutter - 1.4F * static_cast<float>(i)) * (0.1F + 0.35F * flying);
    link *= place({0, 0, -0.085F}, kUnscaled, {wave - 0.35F * (1 - flying), -0.1F, 0});
  }
}

// Furled, it hangs beside the rucksack.
void WalkerView::drawUmbrella(const Pose& pose, const ModelPainter& painter) const {
  const float open = glm::smoothstep(0.0F, 1.0F, pose.umbrella);
  const glm::vec3 tip = glm::mix(glm::vec3(0.16F, 0.08F, -0.2F), glm::vec3(-0.1F, 1.25F, 0.1F), open);
  const glm::mat4 frame =
      pose.body *
      place(tip, kUnscaled, {-0.08F * open, 0, glm::mix(-3.0F, -0.07F + 0.04F * pose.breath, open)});
  painter.draw(handle_, pose.at(frame * place({0, 0, 0}, {1, glm::mix(0.38F, 0.92F, open), 1})));
  const float spread = glm::mix(0.09F, 1.0F, open * open);
  painter.draw(canopy_, pose.at(frame * place({0, 0, 0}, {spread, glm::mix(1.15F, 1.0F, open), spread})));
}

}  // namespace tinyworlds::planet
