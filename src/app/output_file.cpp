#include "app/output_file.h"

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <tuple>
#include <utility>

#include "core/files.h"

namespace tinyworlds {
namespace {

std::filesystem::path draftIn(const std::filesystem::path& folder) {
  return folder / fmt::format(".tinyworlds-{:08x}.part", std::random_device{}());
}

}  // namespace

OutputFile::OutputFile(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(open()), buffer_(descriptor_) {}

int OutputFile::open() {
  try {
    if (path_ == "-") return platform::duplicate(platform::kStandardOutput);
    if (isWrittenInPlace(path_)) return platform::openInPlace(followLinks(path_));
    target_ = followLinks(path_);
    if (exists(target_) && platform::isReadOnly(target_))
      throw std::runtime_error(fmt::format("cannot write {}: it is read-only", toUtf8(path_)));
    draft_ = draftIn(target_.parent_path());
    return platform::createLike(draft_, target_);
  } catch (const std::system_error& error) {
    fail(error.code());
  }
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) {
    stream_.flush();
    std::ignore = platform::closeFile(descriptor_);  // it is being given up
  }
  std::error_code ignored;
  if (!draft_.empty()) std::filesystem::remove(draft_, ignored);
}

void OutputFile::check() const {
  if (buffer_.error()) fail(buffer_.error());
}

const std::filesystem::path& OutputFile::handOver() {
  // The other program may need to seek, and must not block on a pipe. So commit() passes its file on.
  if (target_.empty()) {
    const std::filesystem::path draft = draftIn(std::filesystem::temp_directory_path());
    const int empty = platform::createLike(draft, {});
    draft_ = draft;
    if (const std::error_code error = platform::closeFile(empty)) fail(error);
  }
  return draft_;
}

void OutputFile::commit() {
  if (target_.empty() && !draft_.empty()) stream_ << std::ifstream(draft_, std::ios::binary).rdbuf();
  stream_.flush();
  check();
  std::error_code error = platform::closeFile(std::exchange(descriptor_, -1));
  if (!error && !target_.empty()) std::filesystem::rename(draft_, target_, error);
  if (error) fail(error);
  if (!target_.empty()) draft_.clear();
}

void OutputFile::fail(const std::error_code& cause) const {
  // The portable message, because Windows' own is not UTF-8.
  throw std::runtime_error(fmt::format("cannot write {}: {}", toUtf8(path_),
                                       cause == std::errc::operation_canceled
                                           ? "nothing was reading it when the run was stopped"
                                           : cause.default_error_condition().message()));
}

bool isWrittenInPlace(const std::filesystem::path& path) {
  std::error_code ignored;
  const std::filesystem::file_status status = std::filesystem::status(path, ignored);
  return path == "-" || platform::namesStream(followLinks(path)) ||
         (exists(status) && !is_regular_file(status));
}

std::filesystem::path followLinks(std::filesystem::path path) {
  constexpr int kMostLinks = 40;  // ends a loop of links, which opening then reports
  for (int links = 0; links < kMostLinks && !platform::namesStream(path); ++links) {
    std::error_code notALink;
    const std::filesystem::path next = read_symlink(path, notALink);
    if (notALink) break;
    path = path.parent_path() / next;
  }
  return path;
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
