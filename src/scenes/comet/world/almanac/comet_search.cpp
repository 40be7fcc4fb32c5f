#include "scenes/comet/world/almanac/comet_search.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/parse.h"

namespace tinyworlds::comet {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isLetter(char c) { return c >= 'a' && c <= 'z'; }

// In lower case, without ASCII spaces and punctuation.
std::string loosely(std::string_view text) {
  std::string loose = lowercase(text);
  std::erase_if(loose,
                [](char c) { return static_cast<unsigned char>(c) < 128 && !isDigit(c) && !isLetter(c); });
  return loose;
}

// The Minor Planet Center's packed forms: "0073pb" gives "73pb", and "ck23a030" or "k23a030" gives "2023a3".
std::string unpackDesignation(std::string_view packed) {
  if (packed.starts_with('0'))
    return std::string(packed.substr(std::min(packed.find_first_not_of('0'), packed.size())));
  if (packed.size() == 8) packed.remove_prefix(1);  // the type
  const bool provisional = packed.size() == 7 && isLetter(packed[0]) && isDigit(packed[1]) &&
                           isDigit(packed[2]) && isLetter(packed[3]) && isDigit(packed[4]) &&
                           isDigit(packed[5]);
  if (!provisional) return {};
  const int century = 10 + (packed[0] - 'a');
  const int order = 10 * (packed[4] - '0') + (packed[5] - '0');
  const std::string_view fragment = packed[6] == '0' ? "" : packed.substr(6);
  return fmt::format("{}{}{}{}", century, packed.substr(1, 3), order, fragment);
}

bool isNumbered(std::string_view name) {
  return !name.empty() && isDigit(name[0]) && name.find('/') != std::string_view::npos;
}

}  // namespace

CometSearch::CometSearch(std::string_view typed)
    : text_(lowercase(trim(typed))), loose_(loosely(typed)), unpacked_(unpackDesignation(loose_)) {}

bool CometSearch::matches(const CometRecord& comet, Match match) const {
  const std::string name = lowercase(comet.uniqueName);
  switch (match) {
    case Match::wholeName: return name == text_;
    case Match::periodicNumber:
      return isNumbered(name) && name.starts_with(text_) && text_.size() >= name.find('/');
    case Match::designation: {
      if (loose_.empty()) return false;
      // "73P-B/Schwassmann-Wachmann" has it before the slash, and "C/2023 A3 (...)" before the bracket.
      const std::string own = loosely(name.substr(0, name.find(isNumbered(name) ? '/' : '(')));
      const std::string untyped =
          name.find('/') == 1 && !isNumbered(name) && !own.empty() ? own.substr(1) : own;
      return loose_ == loosely(comet.designation) || loose_ == own || loose_ == untyped ||
             (!unpacked_.empty() && unpacked_ == untyped);
    }
    case Match::anyPart: return name.find(text_) != std::string::npos;
    case Match::anyPartLoosely: return !loose_.empty() && loosely(name).find(loose_) != std::string::npos;
  }
  return false;
}

bool CometSearch::matchesInKorean(const CometRecord& comet) const {
  constexpr std::string_view kComet = "혜성";
  std::string_view wanted = loose_;
  if (wanted.ends_with(kComet)) wanted.remove_suffix(kComet.size());
  if (wanted.empty() || static_cast<unsigned char>(wanted[0]) < 128) return false;
  return std::ranges::any_of(comet.koreanNames, [&](const std::string& name) {
    return loosely(name).find(wanted) != std::string::npos;
  });
}

}  // namespace tinyworlds::comet
