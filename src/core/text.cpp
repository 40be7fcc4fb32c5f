#include "core/text.h"

#include <nlohmann/json.hpp>

#include "embedded/embedded.h"

namespace tinyworlds {

Text::Text(KeyLabels labels) : keyLabels_(std::move(labels)) {
  for (const embedded::File& file : embedded::files()) {
    if (file.path.starts_with("assets/text/")) table_.merge(nlohmann::json::parse(file.bytes).get<Table>());
  }
  for (auto& [key, strings] : table_) {
    for (std::string& string : strings) string = keyLabels_.expand(std::move(string));
  }
}

const char* Text::find(std::initializer_list<std::string_view> pieces) const {
  std::array<char, 128> key{};
  std::size_t length = 0;
  for (const std::string_view piece : pieces) {
    if (length + piece.size() >= key.size()) return kMissing;
    if (length > 0) key[length++] = '.';
    length += piece.copy(key.data() + length, piece.size());
  }
  const auto found = table_.find(std::string_view(key.data(), length));
  return found == table_.end() ? kMissing : found->second[static_cast<std::size_t>(language)].c_str();
}

}  // namespace tinyworlds
