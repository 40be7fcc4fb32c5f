#include "core/source_code.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

#include "core/parse.h"
#include "embedded/embedded.h"

namespace tinyworlds {
namespace {

std::string_view codeOf(std::string_view line) { return trim(line.substr(0, line.find("//"))); }

Excerpt cutSnippet(const Snippet& snippet) {
  Excerpt excerpt = wholeFile(snippet.file);
  std::vector<CodeLine>& lines = excerpt.lines;
  const std::string marker = fmt::format("//! [{}]", snippet.name);
  const auto isMarker = [&](const CodeLine& line) { return trim(line.text) == marker; };
  if (std::ranges::count_if(lines, isMarker) != 2) {
    throw std::out_of_range(fmt::format("{} must have {} twice", snippet.file, marker));
  }
  lines.erase(lines.begin(), std::ranges::find_if(lines, isMarker) + 1);
  lines.erase(std::ranges::find_if(lines, isMarker), lines.end());

  std::size_t indent = std::string::npos;
  for (const CodeLine& line : lines) indent = std::min(indent, line.text.find_first_not_of(' '));
  for (CodeLine& line : lines) line.text.erase(0, indent);
  return excerpt;
}

// Marks the lines of code that the other side lacks. Their order and their comments do not count.
void markDifferences(Excerpt& excerpt, const Excerpt& other) {
  for (CodeLine& line : excerpt.lines) {
    const std::string_view code = codeOf(line.text);
    line.differs = code.find_first_not_of("{};") != std::string_view::npos &&
                   std::ranges::none_of(other.lines, [&](const CodeLine& candidate) {
                     return codeOf(candidate.text) == code;
                   });
  }
}

void translateComments(Excerpt& excerpt, const nlohmann::json& translations) {
  for (CodeLine& line : excerpt.lines) {
    const std::size_t slashes = line.text.find("// ");
    if (slashes == std::string::npos) continue;
    const std::string english = line.text.substr(slashes + 3);
    if (!translations.contains(english)) throw std::out_of_range("no Korean for the comment: " + english);
    line.text.replace(slashes + 3, english.size(), translations[english].get<std::string>());
  }
}

}  // namespace

std::string Excerpt::text() const {
  std::string all;
  for (const CodeLine& line : lines) all.append(line.text).append("\n");
  return all;
}

std::size_t Excerpt::lineWith(std::string_view code) const {
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (codeOf(lines[i].text).find(code) != std::string_view::npos) return i;
  }
  throw std::out_of_range(fmt::format("no line shown of {} holds {}", file, code));
}

Excerpt wholeFile(std::string_view path) {
  Excerpt excerpt{.file = path, .lines = {}};
  std::istringstream source{std::string(embedded::read(path))};
  for (std::string text; std::getline(source, text);) {
    std::erase(text, '\r');  // a checkout on Windows may have them
    excerpt.lines.push_back({.number = static_cast<int>(excerpt.lines.size()) + 1, .text = text});
  }
  return excerpt;
}

ComparedCode comparedCode(const Comparison& comparison, Language language) {
  ComparedCode code{cutSnippet(comparison.right), cutSnippet(comparison.wrong)};
  markDifferences(code.right, code.wrong);
  markDifferences(code.wrong, code.right);
  if (language == Language::ko) {
    const auto translations = nlohmann::json::parse(embedded::read("assets/code_comments.ko.json"));
    translateComments(code.right, translations);
    translateComments(code.wrong, translations);
  }
  return code;
}

std::vector<std::string> techniqueFiles(std::string_view path) {
  const std::string name = std::filesystem::path(path).stem().string();
  return {"src/techniques/" + name + ".h", "src/techniques/" + name + ".cpp", "examples/" + name + ".cpp"};
}

std::vector<std::string> filesToLift(std::string_view path) {
  constexpr std::string_view kInclude = "#include \"";
  std::vector<std::string> files = techniqueFiles(path);
  for (std::size_t next = 0; next < files.size(); ++next) {  // the list grows as it is read
    const std::string file = files[next];
    for (const CodeLine& line : wholeFile(file).lines) {
      if (!line.text.starts_with(kInclude)) continue;
      const std::vector<std::string> sibling = techniqueFiles(line.text.substr(kInclude.size()));
      if (std::ranges::find(files, sibling[0]) == files.end())
        files.insert(files.end(), {sibling[0], sibling[1]});
    }
  }
  return files;
}

}  // namespace tinyworlds
