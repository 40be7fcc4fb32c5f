// The strings of assets/text/, in each language.
#pragma once

#include <array>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace tinyworlds {

enum class Language { en, ko };
inline constexpr std::array<std::string_view, 2> kLanguageNames{"en", "ko"};

class Text {
 public:
  using Table = std::map<std::string, std::array<std::string, kLanguageNames.size()>, std::less<>>;
  static constexpr const char* kMissing = "(no text)";

  Text();

  // The key is given in pieces, which are joined with dots without allocating.
  template <typename... Pieces>
  const char* operator()(const Pieces&... pieces) const {
    return find({std::string_view(pieces)...});
  }
  [[nodiscard]] const Table& table() const { return table_; }

  Language language = Language::en;

 private:
  [[nodiscard]] const char* find(std::initializer_list<std::string_view> pieces) const;

  Table table_;
};

}  // namespace tinyworlds
