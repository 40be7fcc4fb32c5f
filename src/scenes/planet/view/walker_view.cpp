#include "scenes/planet/view/walker_view.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "scenes/kit/rabbit.h"

namespace tinyworlds::planet {
namespace {

using gfx::place;
using gfx::rgb;

constexpr glm::vec3 kNeck{0, 0.41F, 0};
constexpr glm::vec3 kUnscaled{1};
constexpr float kLegs = 0.045F;  // metres by which they lift the body

// Light wraps round fur as it does round leaves.
constexpr gfx::Material kRabbitMaterial{.shading = gfx::Shading::foliage,
                                        .triangles = gfx::TriangleSize::tiny,
                                        .specular = 0.05F,
                                        .rimLight = 0.5F};

// Above 1 it is stretched, and below 1 squashed: long on the way up, and a damped wobble after a landing.
float walkerStretch(const Picture::Walker& walker) {
  const double takeOff = 0.22 * std::exp(-5 * walker.sinceTakeOff) * std::min(walker.sinceTakeOff * 25, 1.0);
  const double impact = std::min(walker.landingSpeed * 0.1, 0.42);
  const double landing =
      impact * std::exp(-8 * walker.sinceLanding) * std::sin(0.7 + 19 * walker.sinceLanding);
  return static_cast<float>(1 + takeOff - landing);
}

// From afar it is drawn larger, or it would be lost among the flowers.
float walkerScale(const Shot& shot) { return 1 + 0.6F * shot.wide; }

}  // namespace

struct WalkerView::Pose {
  Pose(const Picture::Walker& walker, const Shot& shot)
      : gait(static_cast<float>(walker.grounded ? walker.gait : 0)),
        step(static_cast<float>(std::fmod(walker.gaitPhase, glm::two_pi<double>()))),
        rising(walker.grounded ? 0
                               : std::clamp(static_cast<float>(walker.verticalSpeed) / 3.5F, -1.0F, 1.0F)),
        aloft(std::min(static_cast<float>(walker.height) * 6, 1.0F)),
        umbrella(static_cast<float>(walker.umbrella)),
        grab(static_cast<float>(walker.grab)),
        breath(std::sin(shot.phase(2.3))),
        flutter(shot.phase(9)),
        idle(glm::smoothstep(0.5F, 0.0F, gait) * (1 - grab) * (1 - static_cast<float>(walker.airborne))),
        eyesOpen(
            std::clamp(static_cast<float>(std::abs(std::fmod(shot.time, 3.4) - 2.7)) * 11, 0.12F, 1.0F)) {
    // At rest it looks at an eye that is not behind or above it, and now and then waves. Otherwise it looks
    // about. Its feet never turn, as they show its heading.
    const glm::vec3 toEye =
        glm::inverse(standAt(walker.feet, walker.up, walker.forward)) * glm::vec4(shot.eye, 1);
    const float bearing = std::atan2(toEye.x, toEye.z);
    const float noticed =
        glm::smoothstep(2.4F, 1.9F, std::abs(bearing)) * glm::smoothstep(1.0F, 0.7F, glm::normalize(toEye).y);
    const float sway = std::sin(shot.phase(0.55));
    const float about = 0.85F * std::clamp(2.5F * sway * std::abs(sway), -1.0F, 1.0F);
    glance = idle * glm::mix(about, std::clamp(0.85F * bearing, -1.5F, 1.5F), noticed);
    wave = idle * noticed * glm::smoothstep(0.2F, 0.6F, std::sin(shot.phase(0.8)));

    const float tall = walkerStretch(walker) + 0.012F * breath + 0.035F * gait * std::cos(2 * step);
    const float broad = 1 / std::sqrt(tall);  // keeps its volume
    feet = standAt(walker.feet, walker.up, walker.forward, walkerScale(shot)) *
           place({0, 0, 0}, {broad, tall, broad}, {0, walker.spin, -0.3 * walker.lean});
    body = feet * place({0, kLegs + 0.04F * gait * std::abs(std::cos(step)), 0}, kUnscaled,
                        {0.12F * gait + 0.18F * grab, 0.12F * gait * std::sin(step) + 0.45F * glance,
                         0.07F * gait * std::cos(step) + 0.1F * wave});
  }

  float gait;
  float step;
  float rising;  // -1 falling fast, 1 rising fast
  float aloft;
  float umbrella;
  float grab;
  float breath;
  float flutter;
  float idle;
  float eyesOpen;
  float glance = 0;  // radians, shared between its waist and its neck
  float wave = 0;
  glm::mat4 feet{1};
  glm::mat4 body{1};
};

WalkerView::WalkerView(gfx::Device& device)
    : body_(kit::rabbitBody, kRabbitMaterial),
      head_(kit::rabbitHead, kRabbitMaterial),
      eyes_(kit::rabbitEyes,
            {.caster = gfx::Caster::none, .triangles = gfx::TriangleSize::tiny, .rimLight = 0}),
      ear_(kit::rabbitEar, kRabbitMaterial),
      earTip_(kit::rabbitEarTip, kRabbitMaterial),
      arm_(kit::rabbitArm, kRabbitMaterial),
      leg_(kit::rabbitLeg, kRabbitMaterial),
      foot_(kit::rabbitFoot, kRabbitMaterial),
      scarf_(kit::scarfLink(), kRabbitMaterial),
      canopy_(kit::umbrellaCanopy(), kRabbitMaterial),
      handle_(kit::umbrellaHandle(), kRabbitMaterial) {
  if (const gfx::Asset* own = device.assets.find("walker"))
    usersOwn_.emplace(*own, glm::vec3(1.1F, 0.85F, 1.1F));
}

void WalkerView::addTo(gfx::RenderScene& scene, const Shot& shot, const Picture::Walker& walker) {
  const Pose pose(walker, shot);
  if (usersOwn_) {
    const glm::mat4 upright = standAt(walker.feet, walker.up, walker.forward, walkerScale(shot)) *
                              place({0, 0, 0}, kUnscaled, {0, walker.spin, -0.15 * walker.lean});
    usersOwn_->addTo(scene, usersOwn_->animated() ? upright : pose.body * place({0, -kLegs, 0}),
                     {.time = shot.time,
                      .distance = walker.distance,
                      .speed = static_cast<float>(walker.speed),
                      .moving = glm::smoothstep(0.0F, 0.5F, static_cast<float>(walker.speed)),
                      .airborne = static_cast<float>(walker.airborne),
                      .falling = static_cast<float>(walker.falling),
                      .sinceTakeOff = static_cast<float>(walker.sinceTakeOff)});
    if (pose.umbrella > 0) addUmbrella(scene, pose);
    return;
  }
  scene.add(body_[scene.level->detail], pose.body);
  addHead(scene, pose);
  addLimbs(scene, pose);
  addScarf(scene, pose);
  addUmbrella(scene, pose);
}

void WalkerView::addHead(gfx::RenderScene& scene, const Pose& pose) const {
  const glm::mat4 head =
      pose.body *
      place(kNeck, glm::vec3(1.1F), {-0.12F - 0.15F * pose.rising, 0.55F * pose.glance, 0.14F * pose.wave});
  scene.add(head_[scene.level->detail], head);
  scene.add(eyes_[scene.level->detail], head * place({0, 0.18F, 0}, {1, pose.eyesOpen, 1}));
  for (const float side : {-1.0F, 1.0F}) {
    // The ears trail behind the motion, and bounce a little after each step. The brown one is bent.
    const float trail = 0.08F * pose.gait + 0.6F * std::max(pose.rising, 0.0F) + 0.9F * pose.umbrella;
    const float bounce = 0.22F * pose.gait * std::sin(2 * pose.step - 1 + 0.4F * side) + 0.03F * pose.breath;
    const glm::mat4 ear = head * place({side * 0.088F, 0.3F, -0.02F}, glm::vec3(1.12F),
                                       {-trail + 0.5F * bounce, 0, -side * (0.2F + 0.3F * pose.aloft)});
    const glm::vec4 fur = side > 0 ? glm::vec4(rgb(0xd8a078), 1) : glm::vec4(1);
    scene.add(ear_[scene.level->detail], gfx::Instance(ear, fur));
    const float bent = side > 0 ? 0.85F * (1 + std::min(pose.rising, 0.0F)) : 0.05F;
    scene.add(
        earTip_[scene.level->detail],
        gfx::Instance(ear * place({0, 0.14F, 0}, kUnscaled, {1.5F * bounce - 0.5F * trail, 0, -side * bent}),
                      fur));
  }
}

void WalkerView::addLimbs(gfx::RenderScene& scene, const Pose& pose) const {
  for (const float side : {-1.0F, 1.0F}) {
    const float swing = side * pose.gait * std::sin(pose.step);
    const float lift = std::max(side * std::cos(pose.step), 0.0F) * pose.gait;
    const glm::mat4 foot =
        pose.feet * place({side * 0.085F, 0.07F * lift, 0.13F * swing - 0.04F * side * pose.aloft}, kUnscaled,
                          {0.6F * pose.aloft - 0.6F * swing, side * 0.15F, 0});
    scene.add(foot_[scene.level->detail], foot);
    scene.add(leg_[scene.level->detail], gfx::stretch(foot * glm::vec4(0, 0.05F, -0.01F, 1),
                                                      pose.body * glm::vec4(side * 0.075F, 0.19F, 0, 1)));
    const float holding = side < 0 ? pose.umbrella : 0;
    const float forward = glm::mix(0.9F * swing, -1.6F, pose.grab) - 1.5F * holding;
    const float outward =
        glm::mix(0.5F + pose.aloft * (0.9F - 0.5F * pose.rising), 0.1F, std::max(pose.grab, holding));
    const float waving = side > 0 ? pose.wave : 0;
    const float raised = waving * (1.78F + 0.22F * std::sin(pose.flutter));
    const glm::vec3 shoulder(side * (0.135F + 0.028F * waving), 0.345F, 0.01F + 0.03F * waving);
    scene.add(arm_[scene.level->detail],
              pose.body * place(shoulder, {1, 1 + 0.4F * waving, 1},
                                {forward, 0.4F * waving, side * (outward + raised)}));
  }
}

void WalkerView::addScarf(gfx::RenderScene& scene, const Pose& pose) const {
  const float flying = std::max(pose.gait, pose.aloft);
  glm::mat4 link = pose.body * place({-0.115F, 0.41F, -0.07F}, kUnscaled,
                                     {-0.35F + 0.4F * flying - 0.5F * pose.rising, 1.0F - 0.4F * flying, 0});
  for (int i = 0; i < 3; ++i) {
    scene.add(scarf_, link);
    const float wave = std::sin(pose.flutter - 1.4F * static_cast<float>(i)) * (0.1F + 0.35F * flying);
    link *= place({0, 0, -0.085F}, kUnscaled, {wave - 0.35F * (1 - flying), -0.1F, 0});
  }
}

// Furled, it is tucked through the loops on top of the rucksack.
void WalkerView::addUmbrella(gfx::RenderScene& scene, const Pose& pose) const {
  const float open = glm::smoothstep(0.0F, 1.0F, pose.umbrella);
  const glm::vec3 tip = glm::mix(glm::vec3(0.21F, 0.385F, -0.2F), glm::vec3(-0.1F, 1.25F, 0.1F), open);
  const glm::mat4 frame =
      pose.body *
      place(tip, kUnscaled, {-0.08F * open, 0, glm::mix(-1.57F, -0.07F + 0.04F * pose.breath, open)});
  scene.add(handle_, frame * place({0, 0, 0}, {1, glm::mix(0.42F, 0.92F, open), 1}));
  const float spread = glm::mix(0.09F, 1.0F, open * open);
  scene.add(canopy_, frame * place({0, 0, 0}, {spread, glm::mix(1.5F, 1.0F, open), spread}));
}

}  // namespace tinyworlds::planet
