// Dropping a model on the window, and the choices that are saved for it.
#include <gmock/gmock.h>
#include <imgui_internal.h>

#include "support/desk.h"
#include "support/gltf_file.h"
#include "support/shell.h"

namespace tinyworlds {
namespace {

using Edit = ui::EditModel::Kind;
using testing::HasSubstr;

class OwnModels : public testing::Test {
 protected:
  OwnModels() {
    test::GltfFile file;
    file.json["scenes"][0]["nodes"] = {0, 1};
    file.json["nodes"][1] = {{"mesh", 0}, {"name", "Axe %s##1"}};
    for (const char* name : {"Idle", "Dance"}) file.animate(name, 0, "scale", {0, 1}, {1, 1, 1, 1, 2, 1});
    folder.write("기사 1.GLB", file.glb());
  }

  static void edit(test::Desk& desk, ui::EditModel change) {
    desk.app().request(std::move(change));
    desk.frame();
  }

  void drop(test::Desk& desk, const char* name) const {
    desk.app().handle(device::FileDrop{folder / name});
    for (int i = 0; i < 2; ++i) desk.frame();
  }

  test::Scratch folder;
  test::Scratch config;
};

TEST_F(OwnModels, ADropAsksForTheSlotAndTheWalkGoesOn) {
  test::Desk desk("--scene planet --quality low");
  const int restarts = desk.app().runner().restarts();
  drop(desk, "기사 1.GLB");
  ASSERT_EQ(desk.app().state().droppedModel, "기사 1.GLB");
  const ImRect chooser = ImGui::FindWindowByName("slots")->Rect();
  for (double y = chooser.Min.y + 40; y < chooser.Max.y && !desk.app().state().droppedModel.empty();
       y += 15) {
    desk.click({chooser.Min.x + 40, y});
    desk.frame();
  }
  EXPECT_NE(desk.device().assets.find("walker"), nullptr);
  EXPECT_EQ(desk.app().runner().restarts(), restarts);

  folder.write("bad.glb", "glTF");
  drop(desk, "bad.glb");
  EXPECT_THAT(desk.app().state().notices.back().text, HasSubstr("bad.glb"));
  EXPECT_EQ(desk.app().state().droppedModel, "");
}

TEST_F(OwnModels, TheModelAndItsChoicesComeBackNextTimeUntilItIsRemoved) {
  const auto open = [&] {
    return std::make_unique<test::Desk>("--scene planet --quality low", config.path(),
                                        Application::Display{{320, 180}});
  };
  std::unique_ptr<test::Desk> desk = open();
  const auto reopen = [&] {
    desk->app().finish();
    desk.reset();
    desk = open();
  };
  drop(*desk, "기사 1.GLB");
  edit(*desk, {Edit::place, "walker"});
  edit(*desk, {Edit::turn, "walker"});
  edit(*desk, {Edit::togglePart, "walker", "Axe %s##1"});
  edit(*desk, {Edit::chooseClip, "walker", "Dance", "walk"});
  reopen();
  const gfx::Asset* asset = desk->device().assets.find("walker");
  ASSERT_NE(asset, nullptr);
  EXPECT_EQ(asset->choices.quarterTurns, 1);
  EXPECT_THAT(asset->choices.hiddenParts, testing::ElementsAre("Axe %s##1"));
  EXPECT_EQ(desk->app().state().models.at(0).gaits.at(1).clip, "Dance");

  std::filesystem::remove(folder / "기사 1.GLB");
  reopen();
  EXPECT_THAT(desk->app().state().notices.at(0).text, HasSubstr("built-in walker"));
  edit(*desk, {Edit::remove, "walker"});
  reopen();
  EXPECT_TRUE(desk->app().state().notices.empty());
  EXPECT_TRUE(desk->app().state().models.empty());
}

}  // namespace
}  // namespace tinyworlds
