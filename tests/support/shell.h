// Scratch folders and other programs, for tests that work from the outside.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tinyworlds::test {

// A new folder, removed with all that is in it when the test ends.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::string operator/(std::string_view name) const { return (path_ / name).string(); }
  void write(std::string_view name, std::string_view bytes) const;
  [[nodiscard]] std::string read(std::string_view name) const;
  [[nodiscard]] std::vector<std::string> names() const;  // sorted

 private:
  std::filesystem::path path_;
};

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

// Runs bash in a folder. There, $tinyworlds is the program under test and $CXX the compiler that built it.
Outcome runShell(const std::filesystem::path& folder, const std::string& commands);

std::vector<std::string> split(std::string_view text, char separator);  // with no empty last piece

// A trace, by row and column name.
class Csv {
 public:
  explicit Csv(std::string_view text);
  [[nodiscard]] std::size_t rows() const { return rows_.size(); }
  [[nodiscard]] const std::vector<std::string>& row(std::size_t index) const { return rows_.at(index); }
  [[nodiscard]] const std::string& word(std::size_t row, std::string_view column) const;
  [[nodiscard]] double number(std::size_t row, std::string_view column) const {
    return std::stod(word(row, column));
  }

 private:
  std::vector<std::string> header_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace tinyworlds::test
