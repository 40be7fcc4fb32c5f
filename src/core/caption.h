// A lesson's caption, and how a script's `say` line writes it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/text.h"

namespace tinyworlds {

inline constexpr std::size_t kMaxCaptionCharacters = 500;

struct Caption {
  std::string text{};    // empty clears the caption
  std::string korean{};  // empty if `text` serves both languages

  [[nodiscard]] const std::string& in(Language language) const;
  // Whether it holds a question mark, in either language. The UI then hides what would answer it.
  [[nodiscard]] bool isQuestion() const;
};

// Reads `"TEXT" ["한국어"]` and any comment after it. The quotes may be curly. Throws InputError.
Caption parseCaption(std::string_view line);
std::string formatCaption(const Caption& caption);

// The text in double quotes, with any quote inside it doubled.
std::string inDoubleQuotes(std::string_view text);

}  // namespace tinyworlds
