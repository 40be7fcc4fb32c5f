#include "app/output_file.h"

#include <fmt/format.h>

#include <cerrno>
#include <iostream>
#include <random>

#include "core/files.h"

namespace tinyworlds {

OutputFile::OutputFile(std::filesystem::path path) : path_(std::move(path)) {
  if (path_ == "-") return;
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(path_, error);
  if (!exists(status) || is_regular_file(status)) {
    target_ = exists(status) ? std::filesystem::canonical(path_, error) : path_;
    draft_ = target_.parent_path() / fmt::format(".tinyworlds-{:08x}.part", std::random_device{}());
  }
  file_.open(draft_.empty() ? path_ : draft_, std::ios::binary);
  check();
}

OutputFile::~OutputFile() {
  file_.close();
  std::error_code ignored;
  if (!draft_.empty()) std::filesystem::remove(draft_, ignored);
}

std::ostream& OutputFile::stream() { return path_ == "-" ? std::cout : file_; }

void OutputFile::check() {
  if (!stream()) fail({errno, std::generic_category()});
}

const std::filesystem::path& OutputFile::handOver() {
  file_.close();
  return draft_.empty() ? path_ : draft_;
}

void OutputFile::commit() {
  stream().flush();
  if (file_.is_open()) file_.close();
  check();
  if (draft_.empty()) return;
  std::error_code error;
  std::filesystem::rename(draft_, target_, error);
  if (error) fail(error);
  draft_.clear();
}

void OutputFile::fail(const std::error_code& cause) const {
  throw std::runtime_error(fmt::format("cannot write {}: {}", toUtf8(path_), cause.message()));
}

std::filesystem::path unusedPath(const std::filesystem::path& folder, std::string_view stem,
                                 std::string_view extension) {
  for (int number = 1;; ++number) {
    std::filesystem::path path = folder / pathFromUtf8(fmt::format("{}-{}{}", stem, number, extension));
    std::error_code ignored;
    if (!exists(std::filesystem::symlink_status(path, ignored))) return path;
  }
}

}  // namespace tinyworlds
