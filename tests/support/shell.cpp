#include "support/shell.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "app/platform.h"

namespace tinyworlds::test {

Scratch::Scratch() {
  std::string pattern = (std::filesystem::temp_directory_path() / "tinyworlds-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make a scratch folder");
  path_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Scratch::write(std::string_view name, std::string_view bytes) const {
  create_directories((path_ / name).parent_path());
  std::ofstream(path_ / name, std::ios::binary) << bytes;
}

std::string Scratch::read(std::string_view name) const {
  std::ostringstream bytes;
  bytes << std::ifstream(path_ / name, std::ios::binary).rdbuf();
  return bytes.str();
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(path_))
    names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

Outcome runShell(const std::filesystem::path& folder, const std::string& commands) {
  using platform::quoteForShell;
  const Scratch streams;
  const int status = std::system(
      fmt::format("cd {} && tinyworlds={} CXX={} XDG_CONFIG_HOME={} LANGUAGE= LC_ALL=C.UTF-8 bash -c {} "
                  "</dev/null >{} 2>{}",
                  quoteForShell(folder.string()), quoteForShell(TINYWORLDS_PROGRAM),
                  quoteForShell(TINYWORLDS_COMPILER), quoteForShell(streams / "config"),
                  quoteForShell(commands), quoteForShell(streams / "out"), quoteForShell(streams / "err"))
          .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, streams.read("out"), streams.read("err")};
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream{std::string(text)};
  for (std::string piece; std::getline(stream, piece, separator);) pieces.push_back(piece);
  return pieces;
}

Csv::Csv(std::string_view text) {
  for (const std::string& line : split(text, '\n')) {
    (header_.empty() ? header_ : rows_.emplace_back()) = split(line + ',', ',');
  }
}

const std::string& Csv::word(std::size_t row, std::string_view column) const {
  return rows_.at(row).at(static_cast<std::size_t>(std::ranges::find(header_, column) - header_.begin()));
}

}  // namespace tinyworlds::test
