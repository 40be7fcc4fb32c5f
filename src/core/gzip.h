// Unpacks gzip files, through zlib.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tinyworlds {

inline bool isGzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

// Throws an InputError that names the file if it is damaged, or as soon as it unpacks to more than maxBytes.
std::string gunzip(std::string_view packed, std::size_t maxBytes, std::string_view fileName);

}  // namespace tinyworlds
