// Syntax highlighting for one line of C++, as far as the project's own code needs it.
#pragma once

#include <imgui.h>

#include <string_view>

namespace tinyworlds::ui {

// Splits a line into coloured words.
class CodeTokens {
 public:
  struct Token {
    std::string_view text;  // with the spaces that follow it
    ImU32 colour;
  };

  explicit CodeTokens(std::string_view line) : rest_(line) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  Token next();

 private:
  std::string_view rest_;
  bool inComment_ = false;
};

}  // namespace tinyworlds::ui
