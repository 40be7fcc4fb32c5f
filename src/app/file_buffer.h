// A stream buffer over a file descriptor. Unlike std::filebuf, it can write to a descriptor that the shell
// opened, and a pipe that nobody reads cannot keep the program from stopping.
#pragma once

#include <array>
#include <streambuf>
#include <string_view>
#include <system_error>

#include "app/platform.h"

namespace tinyworlds {

class FileBuffer final : public std::streambuf {
 public:
  explicit FileBuffer(int descriptor) : descriptor_(descriptor) { clear(); }  // it does not close it
  FileBuffer(const FileBuffer&) = delete;
  FileBuffer& operator=(const FileBuffer&) = delete;

  // Why a write failed. Nothing is written after that.
  [[nodiscard]] const std::error_code& error() const { return error_; }

 private:
  int sync() override {
    if (!error_) error_ = platform::writeAll(descriptor_, std::string_view(pbase(), pptr()));
    clear();
    return error_ ? -1 : 0;
  }
  int_type overflow(int_type next) override {
    if (sync() != 0) return traits_type::eof();
    return next == traits_type::eof() ? 0 : sputc(traits_type::to_char_type(next));
  }
  void clear() { setp(bytes_.data(), bytes_.data() + bytes_.size()); }

  int descriptor_;
  std::array<char, 8192> bytes_{};
  std::error_code error_;
};

}  // namespace tinyworlds
