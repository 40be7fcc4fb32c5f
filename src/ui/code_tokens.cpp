#include "ui/code_tokens.h"

#include <algorithm>
#include <array>
#include <cctype>

#include "ui/theme.h"

namespace tinyworlds::ui {
namespace {

constexpr ImU32 kCommentInk = IM_COL32(168, 176, 214, 255);
constexpr ImU32 kKeywordInk = IM_COL32(214, 170, 255, 255);
constexpr ImU32 kTypeInk = IM_COL32(130, 222, 232, 255);
constexpr ImU32 kFunctionInk = IM_COL32(255, 226, 140, 255);
constexpr ImU32 kLiteralInk = IM_COL32(255, 178, 140, 255);

constexpr auto kKeywords = std::to_array<std::string_view>(
    {"#endif",   "#if",    "#include",  "#pragma",  "auto",        "break",     "case",
     "class",    "const",  "constexpr", "continue", "default",     "else",      "enum",
     "explicit", "false",  "for",       "if",       "inline",      "namespace", "override",
     "private",  "public", "return",    "static",   "static_cast", "struct",    "switch",
     "template", "true",   "typename",  "using",    "virtual",     "while"});
constexpr auto kTypes =
    std::to_array<std::string_view>({"bool", "dmat3", "double", "dquat", "dvec2", "dvec3", "float", "int",
                                     "size_t", "uint32_t", "vec3", "void"});

bool isDigit(char c) { return std::isdigit(static_cast<unsigned char>(c)) != 0; }
bool isWordCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '#';
}

ImU32 wordInk(std::string_view word, bool called) {
  if (isDigit(word.front())) return kLiteralInk;
  if (std::ranges::find(kKeywords, word) != kKeywords.end()) return kKeywordInk;
  const bool capitalised = std::isupper(static_cast<unsigned char>(word.front())) != 0;
  if (capitalised || std::ranges::find(kTypes, word) != kTypes.end()) return kTypeInk;
  return called ? kFunctionInk : colour::kInk;
}

}  // namespace

CodeTokens::Token CodeTokens::next() {
  inComment_ = inComment_ || rest_.starts_with("//");
  std::size_t length = 1;
  ImU32 ink = colour::kMuted;  // punctuation
  if (inComment_) {
    length = rest_.find(' ');
    ink = kCommentInk;
  } else if (rest_.front() == '"') {
    length = std::min(rest_.find('"', 1), rest_.size()) + 1;
    ink = kLiteralInk;
  } else if (isWordCharacter(rest_.front())) {
    const bool number = isDigit(rest_.front());
    while (length < rest_.size() && (isWordCharacter(rest_[length]) || (number && rest_[length] == '.')))
      ++length;
    ink = wordInk(rest_.substr(0, length), rest_.substr(length).starts_with('('));
  }
  length = std::min(rest_.find_first_not_of(' ', std::min(length, rest_.size())), rest_.size());
  const Token token{rest_.substr(0, length), ink};
  rest_.remove_prefix(length);
  return token;
}

}  // namespace tinyworlds::ui
