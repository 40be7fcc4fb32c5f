// Reads words and numbers the same way in every locale.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tinyworlds {

std::string_view trim(std::string_view text);
std::string lowercase(std::string_view text);  // ASCII letters only

// Takes the first line off the text, whichever system ended it.
std::string_view takeLine(std::string_view& text);

// A finite number with a decimal point, and nothing else.
std::optional<double> parseNumber(std::string_view text);

// The index of a word among names, in any case. Throws an InputError that lists the names.
std::size_t parseChoice(std::string_view word, std::span<const std::string_view> names,
                        std::string_view what);

// The user's text in quotes for a message, cut short, with control characters made harmless.
std::string quote(std::string_view text);

}  // namespace tinyworlds
