#include "app/controls.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "core/overloaded.h"

namespace tinyworlds {

void Controls::handle(const DeviceEvent& event, const ui::Layout& layout, Claims claims,
                      std::vector<ui::Request>& requests) {
  std::visit(Overloaded{
                 [&](const device::Key& key) {
                   if (key.down && claims.keys) return;
                   for (const Binding& binding : kBindings) {
                     for (std::size_t i = 0; i < binding.keys.size(); ++i) {
                       if (binding.keys[i] == key.name) activate(binding, i, key.down, claims, requests);
                     }
                   }
                 },
                 [&](const device::PadButton& button) {
                   const auto found = std::ranges::find(kBindings, button.name, &Binding::gamepad);
                   if (found != kBindings.end()) activate(*found, 2, button.down, claims, requests);
                 },
                 [&](const device::PadLook& look) { requests.emplace_back(event::Drag{look.drag}); },
                 [&](const device::PointerMove& move) { movePointer(move.at, layout, requests); },
                 [&](const device::PointerEnter& enter) { pointerInWindow_ = enter.inside; },
                 [&](const device::PointerButton& button) {
                   if (button.down && !gesture_ && !claims.pointer)
                     gesture_ = Gesture{pointer_, button.primary};
                   if (button.down || !gesture_ || gesture_->primary != button.primary) return;
                   if (button.primary && !gesture_->dragging)
                     requests.emplace_back(layout.clickAt(gesture_->start));
                   gesture_.reset();
                 },
                 [&](const device::Wheel& wheel) {
                   if (!claims.pointer)
                     requests.emplace_back(event::Zoom{std::clamp(wheel.notches, -kMaxLook, kMaxLook)});
                 },
                 [&](const device::FocusLost&) {
                   releaseAll(requests);
                   gesture_.reset();
                 },
                 [](const auto&) {},
             },
             event);
}

std::optional<glm::dvec2> Controls::hover() const {
  if (!pointerInWindow_ || (gesture_ && gesture_->dragging)) return std::nullopt;
  return pointer_;
}

void Controls::releaseAll(std::vector<ui::Request>& requests) {
  for (std::size_t i = 0; i < holders_.size(); ++i) {
    if (holders_[i].any()) requests.emplace_back(event::Release{static_cast<Button>(i)});
    holders_[i].reset();
  }
}

void Controls::activate(const Binding& binding, std::size_t source, bool down, Claims claims,
                        std::vector<ui::Request>& requests) {
  const std::optional<Button> button = heldButton(binding.command);
  if (!button) {
    if (down) requests.emplace_back(binding.command);
    return;
  }
  if (*button == Button::jump && down && claims.jump) {
    requests.emplace_back(Command::proceed);
    return;
  }
  std::bitset<3>& holders = holders_[static_cast<std::size_t>(*button)];
  const bool wasHeld = holders.any();
  holders[source] = down;
  if (down) requests.emplace_back(event::Press{*button});
  if (wasHeld && holders.none()) requests.emplace_back(event::Release{*button});
}

void Controls::movePointer(glm::dvec2 to, const ui::Layout& layout, std::vector<ui::Request>& requests) {
  const glm::dvec2 from = gesture_ && !gesture_->dragging ? gesture_->start : pointer_;
  pointer_ = to;
  if (!gesture_) return;
  constexpr double kClickSlack = 5;  // points that a hand may slip during a click
  gesture_->dragging = gesture_->dragging || glm::distance(to, from) > kClickSlack * layout.scale;
  if (!gesture_->dragging) return;
  const double height = layout.views[0].size().y;
  requests.emplace_back(event::Drag{glm::clamp((to - from) / height, -kMaxLook, kMaxLook)});
}

}  // namespace tinyworlds
