// The project's own source, which is compiled into the program, so what is shown cannot drift from what runs.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/comparison.h"
#include "core/text.h"

namespace tinyworlds {

struct CodeLine {
  int number = 0;  // in its file, from 1
  std::string text;
  bool differs = false;  // the other side of the comparison has no such line
};

// A run of a file's lines, without the indent that they share.
struct Excerpt {
  std::string_view file;
  std::vector<CodeLine> lines;  // never empty

  [[nodiscard]] std::string text() const;
  // The index of the first line whose code holds this text. Throws std::out_of_range if none does.
  [[nodiscard]] std::size_t lineWith(std::string_view code) const;
};

struct ComparedCode {
  Excerpt right;
  Excerpt wrong;
};

// These throw std::out_of_range for a file, a snippet or a comment's translation that is not there.
Excerpt wholeFile(std::string_view path);
ComparedCode comparedCode(const Comparison& comparison, Language language = Language::en);

// The header, the source and the example of the technique that a file belongs to.
std::vector<std::string> techniqueFiles(std::string_view path);
// Those, and the files of every technique that they include: all that the example needs to compile.
std::vector<std::string> filesToLift(std::string_view path);

}  // namespace tinyworlds
