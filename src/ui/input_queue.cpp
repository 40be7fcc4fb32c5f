#include "ui/input_queue.h"

#include <imgui.h>

#include <algorithm>
#include <array>

namespace tinyworlds::ui {
namespace {

// The UI needs keys only to edit text. It has no keyboard navigation, so Space never flips a switch.
struct EditingKey {
  std::string_view name;
  decltype(ImGuiKey_Enter) key;
};
constexpr std::array kEditingKeys{
    EditingKey{"Left", ImGuiKey_LeftArrow},      EditingKey{"Right", ImGuiKey_RightArrow},
    EditingKey{"Home", ImGuiKey_Home},           EditingKey{"End", ImGuiKey_End},
    EditingKey{"Delete", ImGuiKey_Delete},       EditingKey{"Enter", ImGuiKey_Enter},
    EditingKey{"Backspace", ImGuiKey_Backspace}, EditingKey{"Esc", ImGuiKey_Escape}};

// Dear ImGui 1.87 replaced the input fields with functions.
#if IMGUI_VERSION_NUM >= 18700
void feedKey(const EditingKey& key, bool down) { ImGui::GetIO().AddKeyEvent(key.key, down); }
void feedButton(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void feedPointer(glm::vec2 at) { ImGui::GetIO().AddMousePosEvent(at.x, at.y); }
void feedWheel(float notches) { ImGui::GetIO().AddMouseWheelEvent(0, notches); }
#else
void feedKey(const EditingKey& key, bool down) {
  ImGui::GetIO().KeyMap[key.key] = key.key;
  ImGui::GetIO().KeysDown[key.key] = down;
}
void feedButton(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
void feedPointer(glm::vec2 at) { ImGui::GetIO().MousePos = {at.x, at.y}; }
void feedWheel(float notches) { ImGui::GetIO().MouseWheel += notches; }
#endif

// Returns whether the frame's input must end here.
bool feedEvent(const DeviceEvent& event) {
  if (const auto* move = std::get_if<device::PointerMove>(&event)) feedPointer(move->at);
  if (const auto* wheel = std::get_if<device::Wheel>(&event)) feedWheel(static_cast<float>(wheel->notches));
  if (const auto* character = std::get_if<device::Character>(&event))
    ImGui::GetIO().AddInputCharacter(character->code);
  if (const auto* paste = std::get_if<device::Paste>(&event))
    ImGui::GetIO().AddInputCharactersUTF8(paste->text.c_str());
  if (const auto* button = std::get_if<device::PointerButton>(&event)) {
    feedButton(button->primary ? 0 : 1, button->down);
    return true;
  }
  if (const auto* key = std::get_if<device::Key>(&event)) {
    const auto found = std::ranges::find(kEditingKeys, key->name, &EditingKey::name);
    if (found == kEditingKeys.end()) return false;
    feedKey(*found, key->down);
    return ImGui::GetIO().WantTextInput;
  }
  return false;
}

}  // namespace

InputQueue::InputQueue() { events_.reserve(256); }

void InputQueue::feedOneFrame() {
  auto next = events_.begin();
  for (bool enough = false; next != events_.end() && !enough; ++next) enough = feedEvent(*next);
  events_.erase(events_.begin(), next);
}

}  // namespace tinyworlds::ui
