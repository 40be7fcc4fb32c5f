// What is printed on the user's keys. A key is named by its place on a US keyboard (core/commands.h), so the
// key named "W" has the label "Z" on a French one.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace tinyworlds {

class KeyLabels {
 public:
  // `typed` is the character that the key types without Shift, in UTF-8.
  void set(std::string_view key, std::string_view typed);
  [[nodiscard]] std::string_view of(std::string_view key) const;  // the key's name, if it has no other label
  // Replaces each key name in braces with its label: "{W} pushes" gives "Z pushes".
  [[nodiscard]] std::string expand(std::string text) const;

  bool operator==(const KeyLabels&) const = default;

 private:
  // The keys that layouts move. The digits are printed in the same places on all, if only as the shifted
  // sign.
  static constexpr std::string_view kMovableKeys = "WASDEPR.[]";

  std::array<std::string, kMovableKeys.size()> labels_;  // empty for the US label
};

}  // namespace tinyworlds
