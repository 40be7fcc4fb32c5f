#include <gtest/gtest.h>
#include <imgui_internal.h>

#include "scenes/catalog.h"
#include "support/desk.h"

namespace tinyworlds {
namespace {

TEST(Text, EverythingDeclaredHasItsStringsInBothLanguages) {
  const Text text;
  const auto expectKey = [&](std::string_view key, std::initializer_list<std::string_view> endings,
                             std::string_view prefix = "") {
    for (const std::string_view ending : endings) {
      const std::string whole = std::string(prefix).append(key).append(ending);
      EXPECT_TRUE(text.table().contains(whole)) << whole;
    }
  };
  for (const Binding& binding : kBindings) expectKey(binding.id, {""}, "command.");
  for (const auto& scene : makeScenes(nullptr)) {
    const SceneInfo& info = scene->info();
    expectKey(info.id, {"", ".about", ".hint"}, "scene.");
    expectKey(info.id, {""}, "tab.");
    for (const Action& action : info.actions) expectKey(action.id, {"", ".help"});
    for (const Comparison& c : info.comparisons)
      expectKey(c.id, {"", ".right", ".wrong", ".why", ".measure"}, "compare.");
    for (const Param& param : scene->params()) {
      expectKey(param.key, {"", ".help"});
      expectKey(param.group, {""});
      for (const std::string_view choice : param.choices)
        expectKey(choice, {""}, std::string(param.key) + ".");
    }
  }
  for (const auto& [key, strings] : text.table()) {
    EXPECT_FALSE(strings[0].empty() || strings[1].empty()) << key;
    if (key.ends_with(".help") || key.ends_with(".why")) {
      EXPECT_NE(strings[0], strings[1]) << key;
    }
  }
}

bool fontHas(ImFont& font, unsigned code) {
#if IMGUI_VERSION_NUM >= 19200
  return font.IsGlyphInFont(static_cast<ImWchar>(code));
#else
  return font.FindGlyphNoFallback(static_cast<ImWchar>(code)) != nullptr;
#endif
}

TEST(Text, NoStringHasAMissingGlyph) {
  for (const Language language : {Language::en, Language::ko}) {
    test::Desk desk(language == Language::en ? "--scene comet --lang en" : "--scene comet --lang ko");
    Text text;
    text.language = language;
    const std::string all = ui::textInUse(text, desk.app().runner().scenes());
    ImFont& font = *ImGui::GetIO().Fonts->Fonts[0];
    for (const char* next = all.c_str(); *next != 0;) {
      unsigned code = 0;
      const char* start = next;
      next += ImTextCharFromUtf8(&code, next, nullptr);
      EXPECT_TRUE(code == '\n' || fontHas(font, code)) << std::string(start, next);
    }
  }
}

}  // namespace
}  // namespace tinyworlds
