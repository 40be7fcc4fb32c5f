// Reading users' files. Paths travel through the program as UTF-8.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace tinyworlds {

std::filesystem::path pathFromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

// The whole of a file. Throws an InputError that names the file if it is larger than maxBytes, and an
// UnreadableFile if it cannot be read.
std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);
// The same for UTF-8 text, less its byte-order mark. Anything else is an InputError.
std::string readTextFile(const std::filesystem::path& path, std::size_t maxBytes);
std::string_view withoutByteOrderMark(std::string_view text);

// Throws UnreadableFile for a pipe or a device. Call it where a read must not wait for ever.
void refusePipe(const std::filesystem::path& path);

}  // namespace tinyworlds
