// A file that appears whole or not at all. It is written as a draft under another name and renamed by
// commit(), so a failure leaves any older file as it was. Failures throw std::runtime_error, naming the file
// and the cause.
#pragma once

#include <filesystem>
#include <ostream>
#include <string_view>

#include "app/file_buffer.h"

namespace tinyworlds {

class OutputFile {
 public:
  // A replaced file keeps its mode, and a read-only one is refused. See also isWrittenInPlace().
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  std::ostream& stream() { return stream_; }
  void check() const;  // throws if a write has failed
  void commit();

  // An ordinary file for another program to fill before commit(), in place of our stream.
  const std::filesystem::path& handOver();
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  [[nodiscard]] int open();
  [[noreturn]] void fail(const std::error_code& cause) const;

  std::filesystem::path path_;
  std::filesystem::path target_;  // the file that the draft replaces; empty if it is written in place
  std::filesystem::path draft_;
  int descriptor_;  // -1 once closed
  FileBuffer buffer_;
  std::ostream stream_{&buffer_};
};

// True for "-" (standard output), a device, a pipe, and an open descriptor such as /dev/stdout.
bool isWrittenInPlace(const std::filesystem::path& path);

// Where a chain of symbolic links ends, even if no file is there yet. It stops at an open descriptor.
std::filesystem::path followLinks(std::filesystem::path path);

// The first of STEM-1.EXTENSION, STEM-2.EXTENSION ... that is not there yet.
std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view stem,
                                 std::string_view extension);

}  // namespace tinyworlds
