#include "core/caption.h"

#include <fmt/format.h>

#include <bit>
#include <optional>

#include "core/input_error.h"
#include "core/parse.h"

namespace tinyworlds {
namespace {

// Word processors put these in place of ".
constexpr std::string_view kCurlyOpen = "“";
constexpr std::string_view kCurlyClose = "”";

// Takes the prefix off the text, if it is there.
bool takePrefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Nothing if the text is not UTF-8.
std::optional<std::size_t> countCharacters(std::string_view text) {
  std::size_t characters = 0;
  int bytesOwed = 0;
  for (const char byte : text) {
    // Leading ones: none for ASCII, one for a continuation byte, and otherwise the character's length.
    const int ones = std::countl_one(static_cast<unsigned char>(byte));
    if ((ones == 1) != (bytesOwed > 0) || ones > 4) return std::nullopt;
    if (ones == 1) {
      --bytesOwed;
    } else {
      bytesOwed = ones == 0 ? 0 : ones - 1;
      ++characters;
    }
  }
  return bytesOwed == 0 ? std::optional(characters) : std::nullopt;
}

// Takes one quoted text off the front of the line. Straight quotes are doubled inside it; curly ones nest.
std::string takeQuotedText(std::string_view& line) {
  const bool curly = takePrefix(line, kCurlyOpen) || takePrefix(line, kCurlyClose);
  if (!curly && !takePrefix(line, "\""))
    throw InputError("say takes a caption in double quotes, as in '2 say \"Watch the crate\"'");
  std::string text;
  int depth = 0;
  while (!line.empty()) {
    if (curly) {
      if (depth == 0 && takePrefix(line, kCurlyClose)) return text;
      if (line.starts_with(kCurlyOpen)) ++depth;
      if (line.starts_with(kCurlyClose)) --depth;
    } else if (takePrefix(line, "\"") && !line.starts_with('"')) {
      return text;
    }
    text += line.front();
    line.remove_prefix(1);
  }
  throw InputError(fmt::format("the caption has no closing quote ({})", curly ? kCurlyClose : "\""));
}

std::string takeCaptionText(std::string_view& line) {
  std::string text = takeQuotedText(line);
  line = trim(line);
  const std::optional<std::size_t> characters = countCharacters(text);
  if (!characters) throw InputError("the caption is not UTF-8 text; save the file as UTF-8");
  if (*characters > kMaxCaptionCharacters) {
    throw InputError(
        fmt::format("the caption is longer than the limit of {} characters", kMaxCaptionCharacters));
  }
  return text;
}

}  // namespace

const std::string& Caption::in(Language language) const {
  return language == Language::ko && !korean.empty() ? korean : text;
}

bool Caption::isQuestion() const {
  const auto asks = [](const std::string& words) {
    return words.find('?') != std::string::npos || words.find("？") != std::string::npos;
  };
  return asks(text) || asks(korean);
}

Caption parseCaption(std::string_view line) {
  Caption caption;
  caption.text = takeCaptionText(line);
  if (line.starts_with('"') || line.starts_with(kCurlyOpen) || line.starts_with(kCurlyClose))
    caption.korean = takeCaptionText(line);
  if (!line.empty() && !line.starts_with('#')) {
    throw InputError(quote(line) +
                     " follows the caption; say takes one or two texts, and a quote inside one is doubled");
  }
  return caption;
}

std::string formatCaption(const Caption& caption) {
  return inDoubleQuotes(caption.text) + (caption.korean.empty() ? "" : ' ' + inDoubleQuotes(caption.korean));
}

std::string inDoubleQuotes(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

}  // namespace tinyworlds
