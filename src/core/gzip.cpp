#include "core/gzip.h"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

#include "core/input_error.h"

namespace tinyworlds {

std::string gunzip(std::string_view packed, std::size_t maxBytes, std::string_view fileName) {
  constexpr int kExpectGzipHeader = 16;
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + kExpectGzipHeader) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());

  std::string unpacked;
  std::array<char, 16384> piece{};
  while (true) {
    stream.next_out = reinterpret_cast<Bytef*>(piece.data());
    stream.avail_out = static_cast<uInt>(piece.size());
    const int status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) {
      throw InputError(fmt::format("{}: the gzip file is {}", fileName,
                                   status == Z_BUF_ERROR ? "cut short; download it again" : "damaged"));
    }
    unpacked.append(piece.data(), piece.size() - stream.avail_out);
    if (unpacked.size() > maxBytes) {
      throw InputError(
          fmt::format("{}: unpacked, it is larger than the limit of {} MB", fileName, maxBytes / 1'000'000));
    }
    if (status == Z_STREAM_END) {
      // Gzip files may be joined end to end.
      if (!isGzip(packed.substr(packed.size() - stream.avail_in))) return unpacked;
      inflateReset(&stream);
    }
  }
}

}  // namespace tinyworlds
