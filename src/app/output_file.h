// A file that appears whole or not at all. It is written under another name and renamed by commit(), so a
// failure leaves any older file as it was. Failures throw std::runtime_error, naming the file and the cause.
#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

namespace tinyworlds {

class OutputFile {
 public:
  // "-" is standard output. That, a pipe and a device are written directly.
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  std::ostream& stream();
  void check();  // throws if a write has failed
  void commit();

  // Closes our stream, and gives the path for another program to fill before commit().
  const std::filesystem::path& handOver();
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  [[noreturn]] void fail(const std::error_code& cause) const;

  std::filesystem::path path_;
  std::filesystem::path target_;  // where the path leads, if it is a link
  std::filesystem::path draft_;
  std::ofstream file_;
};

// The first of STEM-1.EXTENSION, STEM-2.EXTENSION ... that is not there yet.
std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view stem,
                                 std::string_view extension);

}  // namespace tinyworlds
