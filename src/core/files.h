// Reading users' files. Paths travel through the program as UTF-8.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace tinyworlds {

std::filesystem::path pathFromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

// The whole of a UTF-8 file, less its byte-order mark. Throws an InputError that names the file and the cause
// if it is larger than maxBytes or is not text, and an UnreadableFile if it cannot be read.
std::string readTextFile(const std::filesystem::path& path, std::size_t maxBytes);

// Throws UnreadableFile for a pipe or a device. Call it where a read must not wait for ever.
void refusePipe(const std::filesystem::path& path);

}  // namespace tinyworlds
