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
  void load(const Comparison& comparison, Language language);
  void drawSides(const Context& ui);
  void drawSide(const Context& ui, bool right);
  void drawTechnique(const Context& ui);
  void openFile(std::size_t index);

  const Comparison* comparison_ = nullptr;  // what is loaded
  Language language_ = Language::en;
  ComparedCode code_;
  std::vector<std::string> files_;  // of the technique
  std::optional<Excerpt> file_;     // the one that is open, in place of the two sides
  bool justOpened_ = false;
};

}  // namespace tinyworlds::ui
