#include "core/key_labels.h"

namespace tinyworlds {

void KeyLabels::set(std::string_view key, std::string_view typed) {
  const std::size_t index = kMovableKeys.find(key);
  // Keyboards for other scripts, such as Hangul or Cyrillic, also carry the US labels. Those are kept.
  constexpr std::string_view kEndOfLatin1 = "Ā";  // U+0100; UTF-8 sorts as its code points do
  if (key.size() != 1 || index == std::string_view::npos || typed <= " " || typed >= kEndOfLatin1) return;
  std::string label(typed);
  if (label[0] >= 'a' && label[0] <= 'z') label[0] = static_cast<char>(label[0] - 'a' + 'A');
  labels_[index] = label == key ? "" : label;
}

std::string_view KeyLabels::of(std::string_view key) const {
  const std::size_t index = kMovableKeys.find(key);
  if (key.size() != 1 || index == std::string_view::npos || labels_[index].empty()) return key;
  return labels_[index];
}

std::string KeyLabels::expand(std::string text) const {
  for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
    if (at + 2 >= text.size() || text[at + 2] != '}') continue;
    const std::size_t index = kMovableKeys.find(text[at + 1]);
    if (index != std::string_view::npos) text.replace(at, 3, of(kMovableKeys.substr(index, 1)));
  }
  return text;
}

}  // namespace tinyworlds
