// The code pane: a comparison's real lines under each of its sides, or the whole technique.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/source_code.h"
#include "ui/context.h"

namespace tinyworlds::ui {

class CodePane {
 public:
  void draw(const Context& ui);  // in the layout's place for it

 private:
  // How the two sides are arranged in a room of that size, at that scale of the UI.
  struct Fit {
    glm::vec2 room{0};  // pixels
    float scale = 0;
    float fontSize = 0;  // pixels
    bool sideBySide = false;
  };

  void load(const Comparison& comparison, Language language);
  [[nodiscard]] Fit fitSides(const Context& ui, glm::vec2 room) const;
  void drawSides(const Context& ui);
  void drawSide(const Context& ui, bool right);
  void drawTechnique(const Context& ui);
  void openFile(std::size_t index);

  const Comparison* comparison_ = nullptr;  // what is loaded
  Language language_ = Language::en;
  ComparedCode code_;
  Fit fit_;
  std::vector<std::string> files_;  // of the technique
  std::optional<Excerpt> file_;     // the one that is open, in place of the two sides
  bool justOpened_ = false;
};

}  // namespace tinyworlds::ui
