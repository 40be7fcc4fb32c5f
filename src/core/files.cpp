#include "core/files.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "core/input_error.h"

namespace tinyworlds {

std::filesystem::path pathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

std::string toUtf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string readFile(const std::filesystem::path& path, std::size_t maxBytes) {
  const auto failure = [&](std::string_view cause) {
    return InputError(fmt::format("{}: {}", toUtf8(path), cause));
  };
  const auto unreadable = [&](std::string_view cause) {
    return UnreadableFile(fmt::format("{}: {}", toUtf8(path), cause));
  };
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw unreadable("this is a folder, not a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw unreadable("cannot be opened: " + std::generic_category().message(errno));

  // In pieces, because a pipe has no size to ask for.
  std::string text;
  std::array<char, 65536> piece{};
  while (file.read(piece.data(), piece.size()) || file.gcount() > 0) {
    text.append(piece.data(), static_cast<std::size_t>(file.gcount()));
    if (text.size() > maxBytes) {
      throw failure(fmt::format("it is larger than the limit of {} MB", maxBytes / 1'000'000));
    }
  }
  if (file.bad()) throw unreadable("cannot be read: " + std::generic_category().message(errno));
  return text;
}

std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

std::string readTextFile(const std::filesystem::path& path, std::size_t maxBytes) {
  const std::string text = readFile(path, maxBytes);
  if (text.find('\0') != std::string::npos) {
    throw InputError(toUtf8(path) +
                     ": this is not UTF-8 text; if it is UTF-16 (\"Unicode\"), save it as UTF-8");
  }
  return std::string(withoutByteOrderMark(text));
}

void refusePipe(const std::filesystem::path& path) {
  std::error_code ignored;
  if (is_other(path, ignored))
    throw UnreadableFile(toUtf8(path) + ": this is a pipe or a device, not a file");
}

}  // namespace tinyworlds
