// The strings of assets/text/, in each language.
#pragma once

#include <array>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

#include "core/key_labels.h"

namespace tinyworlds {

enum class Language { en, ko };
inline constexpr std::array<std::string_view, 2> kLanguageNames{"en", "ko"};

class Text {
 public:
  using Table = std::map<std::string, std::array<std::string, kLanguageNames.size()>, std::less<>>;
  static constexpr const char* kMissing = "(no text)";

  explicit Text(KeyLabels labels = {});  // in a string, "{W}" stands for that key's label

  // The key is given in pieces, which are joined with dots without allocating.
  template <typename... Pieces>
  const char* operator()(const Pieces&... pieces) const {
    return find({std::string_view(pieces)...});
  }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const KeyLabels& keyLabels() const { return keyLabels_; }

  Language language = Language::en;

 private:
  [[nodiscard]] const char* find(std::initializer_list<std::string_view> pieces) const;

  KeyLabels keyLabels_;
  Table table_;
};

}  // namespace tinyworlds
