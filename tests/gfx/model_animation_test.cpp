// Skins, keys and gaits, against values worked out by hand.
#include <glm/gtc/matrix_transform.hpp>

#include "gfx/model_files.h"
#include "gfx/models/animated_model.h"
#include "gfx/renderer.h"
#include "support/run.h"

namespace tinyworlds {
namespace {

using testing::ElementsAre;

class ModelAnimation : public ModelFiles {
 protected:
  static constexpr float kHalfRoot = 0.70710678F;  // the sine and cosine of 45 degrees

  // Where the pyramid's tip is. It is the third corner of the first triangle.
  glm::vec3 tipAt(float time) {
    const gfx::Model model = load(file);
    gfx::Pose pose(model.rig);
    pose.sample(model.rig.clips.empty() ? nullptr : &model.rig.clips.back(), time);
    return posed(model, pose.jointMatrices()).vertices.at(2).position;
  }

  static glm::vec3 tipOf(const gfx::Asset& asset, const gfx::GaitMotion& motion) {
    return posed(*asset.model, gfx::GaitPlayer(asset, glm::mat4(1)).jointMatrices(motion))
        .vertices.at(2)
        .position;
  }

  // For three quarters of 2 s it slides 0.6 along `backward`, as a planted foot does. Then it hops forward.
  void addTread(const char* name, const glm::vec3& backward) {
    const glm::vec3 end = 0.6F * backward;
    file.animate(name, 0, "translation", {0, 1.5F, 2}, {0, 0, 0, end.x, 0, end.z, 0, 0, 0});
  }

  test::GltfFile file;
};

void expectNear(const glm::vec3& value, const glm::vec3& expected) {
  EXPECT_LT(glm::distance(value, expected), 1e-4) << value.x << ' ' << value.y << ' ' << value.z;
}

TEST_F(ModelAnimation, TheJointsGiveTheRestPoseAndTheMeshsOwnNodeDoesNot) {
  file.addSkin();
  expectNear(tipAt(0), {0, 5, 0});
  file.json["nodes"][1]["rotation"] = {kHalfRoot, 0, 0, kHalfRoot};  // y turns into z, about the hip
  expectNear(tipAt(0), {0, 1, 4});
}

// The spine bends by an angle a. Its half of the tip goes to (-2 sin a, 3 + 2 cos a), and the hip's stays at
// (0, 5).
TEST_F(ModelAnimation, AVertexIsTheWeightedMeanOfItsJointsAndRotationsTakeTheShortWay) {
  file.addSkin();
  for (const float sign : {1.0F, -1.0F}) {
    file.animate("", 2, "rotation", {1, 3}, {0, 0, 0, 1, 0, 0, sign * kHalfRoot, sign * kHalfRoot});
    for (const float time : {0.0F, 0.5F, 2.0F}) {
      const float angle = glm::radians(45 * time);
      expectNear(tipAt(time), {-std::sin(angle), 4 + std::cos(angle), 0});
    }
  }
}

TEST_F(ModelAnimation, StepLinearAndCubicKeys) {
  file.animate("", 0, "translation", {0, 2}, {0, 0, 0, 8, 0, 0}, "STEP");
  expectNear(tipAt(1.99F), {0, 5, 0});
  expectNear(tipAt(9), {8, 5, 0});
  file.animate("", 0, "scale", {0, 2}, {1, 1, 1, 1, 3, 1});
  expectNear(tipAt(0.5F), {0, 7.5F, 0});
  // x = t³ has the slopes 0 and 12 at its ends, and a cubic spline gives it exactly.
  file.animate("", 0, "translation", {0, 2}, {9, 9, 9, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 9, 9, 9},
               "CUBICSPLINE");
  expectNear(tipAt(1.5F), {3.375F, 5, 0});
}

TEST_F(ModelAnimation, ARigidPartRidesOnAnAnimatedNodeAboveIt) {
  file.json["nodes"] = nlohmann::json::parse(R"([{"children": [1], "scale": [2, 2, 2]}, {"children": [2]},
                                                 {"mesh": 0, "translation": [1, 0, 0]}])");
  file.animate("", 1, "rotation", {0}, {0, 0, kHalfRoot, kHalfRoot});
  expectNear(tipAt(0), {-10, 2, 0});
}

TEST(Gaits, TakeTheClipsWhoseNamesFit) {
  const auto chosen = [](const std::vector<std::string>& names,
                         const std::map<std::string, std::string>& choices = {}) {
    gfx::Rig rig;
    for (const std::string& name : names) rig.clips.push_back({name});
    std::vector<std::string> result;
    for (const gfx::Clip* clip : gfx::chooseClips(rig, choices))
      result.push_back(clip != nullptr ? clip->name : "-");
    return result;
  };
  EXPECT_THAT(
      chosen({"WalkJump", "Armature|WALKING", "Drunk_Idle", "fastRun_01", "Jump", "Chop", "mixamofalling"}),
      ElementsAre("Drunk_Idle", "Armature|WALKING", "fastRun_01", "Jump", "mixamofalling"));
  EXPECT_THAT(chosen({"Drunk_Idle", "Chop"}), ElementsAre("Drunk_Idle", "-", "-", "-", "-"));
  EXPECT_THAT(chosen({"Take 001"}), ElementsAre("-", "Take 001", "-", "-", "-"));
  EXPECT_THAT(chosen({"Idle", "Walk", "Dance"}, {{"idle", "Dance"}, {"walk", ""}, {"run", "Gone"}}),
              ElementsAre("Dance", "-", "-", "-", "-"));
}

TEST_F(ModelAnimation, APlantedFootStaysStillOnTheGround) {
  addTread("Walk", {0, 0, -1});
  const gfx::Asset asset = read(file);
  EXPECT_NEAR(gfx::GaitPlayer(asset, glm::mat4(1)).stride(gfx::Gait::walk), 0.8, 1e-3);
  const auto onGround = [&](float walked) {
    return tipOf(asset, {.distance = walked, .moving = 1}).z + walked;
  };
  EXPECT_NEAR(onGround(0.5F), onGround(0.1F), 1e-3);
}

TEST_F(ModelAnimation, RootMotionDoesNotMoveItTwice) {
  file.animate("Walk", 0, "translation", {0, 1}, {0, 0, 0, 0, 0, 3});
  file.animate("Jump", 0, "translation", {0, 0.5F, 1}, {0, 0, 0, 0, 2, 1, 0, 0, 2});
  const gfx::Asset asset = read(file);
  EXPECT_NEAR(gfx::GaitPlayer(asset, glm::mat4(1)).stride(gfx::Gait::walk), 1, 1e-3);  // it has no feet
  expectNear(tipOf(asset, {.distance = 0.7, .moving = 1}), {0, 5, 0});
  expectNear(tipOf(asset, {.airborne = 1, .sinceTakeOff = 0.2F}), {0, 5, 0});
}

TEST_F(ModelAnimation, ClipsCrossFadeAndTheRunTakesOverWithSpeed) {
  for (const auto& [name, height] : {std::pair{"Idle", 1.0F}, {"Walk", 2.0F}, {"Run", 4.0F}})
    file.animate(name, 0, "scale", {0, 1}, {1, height, 1, 1, height, 1});
  const gfx::Asset asset = read(file);
  EXPECT_NEAR(tipOf(asset, {.moving = 0.25F}).y, 5 * 1.25, 1e-4);
  EXPECT_NEAR(tipOf(asset, {.speed = 1, .moving = 1}).y, 10, 1e-4);
  EXPECT_NEAR(tipOf(asset, {.speed = 4, .moving = 1}).y, 20, 1e-4);
}

TEST_F(ModelAnimation, AModelIsTurnedToFaceTheWayThatItWalks) {
  // Two feet take turns: each slides back on the ground, and comes forward lifted.
  for (const auto& [back, turns] : {std::pair{glm::vec2(0, -4), 0}, {{4, 0}, 1}, {{0, 4}, 2}, {{-4, 0}, 3}}) {
    file = {};
    file.json["scenes"][0]["nodes"] = {0, 1};
    file.json["nodes"][1] = {{"mesh", 0}};
    file.animate("Walk", 0, "translation", {0, 1, 1.01F, 1.99F, 2},
                 {0, 0, 0, back.x, 0, back.y, back.x, 1, back.y, 0, 1, 0, 0, 0, 0});
    file.animate("", 1, "translation", {0, 0.01F, 0.99F, 1, 2},
                 {back.x, 0, back.y, back.x, 1, back.y, 0, 1, 0, 0, 0, 0, back.x, 0, back.y});
    nlohmann::json& clips = file.json["animations"];
    clips[0]["samplers"].push_back(clips[1]["samplers"][0]);
    clips[0]["channels"].push_back({{"sampler", 1}, {"target", clips[1]["channels"][0]["target"]}});
    const gfx::Asset asset = read(file);
    EXPECT_EQ(asset.choices.quarterTurns, turns);
    const glm::vec3 turned = glm::mat3(gfx::fitTransform(asset, glm::vec3(1))) * glm::vec3(back.x, 0, back.y);
    expectNear(glm::normalize(turned), {0, 0, -1});
  }
}

TEST_F(ModelAnimation, TheGpuSkinsAsTheCpuDoesShadowAndAll) {
  file.addSkin();
  file.json["nodes"][2].update({{"rotation", {0, 0, kHalfRoot, kHalfRoot}}, {"scale", {1, 2, 1}}});
  file.json["nodes"][1]["rotation"] = {0.2, 0, 0, 0.98};
  const gfx::Asset asset = read(file);
  test::Studio studio;
  gfx::Renderer renderer(*studio.device());
  gfx::RenderTarget target(gfx::kRgba8, gfx::RenderTarget::Depth::with);
  const gfx::Drawable ground(gfx::box({9, 0.01F, 9}), {.triangles = gfx::TriangleSize::large});
  const auto picture = [&](const auto& add) {
    gfx::RenderScene scene;
    scene.level = &gfx::kQualityTable.back();
    scene.viewport = {0, 0, 128, 128};
    scene.eye = {0, 3, 5};
    scene.view = glm::lookAt(scene.eye, {0, 0.5F, 0}, {0, 1, 0});
    scene.projection = glm::perspective(0.8F, 1.0F, 1.0F, 20.0F);
    scene.lighting.toSun = glm::normalize(glm::vec3(1, 1, 0.3F));
    scene.add(ground);
    add(scene);
    gfx::Image image;
    target.bind({128, 128});
    renderer.render(scene);
    readPixels({128, 128}, image);
    return image;
  };
  gfx::AnimatedModel onGpu(asset, glm::vec3(2));
  const gfx::ModelDrawables onCpu = gfx::ModelDrawables::atRest(asset, glm::vec3(2));
  const gfx::Image expected = picture([&](gfx::RenderScene& scene) { onCpu.addTo(scene, {}); });
  EXPECT_LT(test::meanDifference(
                picture([&](gfx::RenderScene& scene) { onGpu.addTo(scene, glm::mat4(1), {}); }), expected),
            0.05);
  EXPECT_GT(test::meanDifference(picture([](gfx::RenderScene&) {}), expected), 3);
}

}  // namespace
}  // namespace tinyworlds
