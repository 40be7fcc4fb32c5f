// All that differs between Linux, macOS and Windows.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"

namespace tinyworlds::platform {

std::vector<std::string> utf8Arguments(int argc, char** argv);  // without the program's name
std::string quoteForShell(std::string_view word);

std::filesystem::path configFolder();  // empty if the user has no home
Language systemLanguage();

// Turns SIGINT and SIGTERM into stopRequested(), and a broken pipe or a file limit into a failed write.
void catchSignals();
bool stopRequested();

struct MemoryUse {
  double peakMb = 0;
  double proportionalMb = 0;  // shared pages divided among their users; 0 where the system does not say
};
MemoryUse memoryUse();

// A program, started without a shell, whose standard input we write.
class ChildProcess {
 public:
  // Throws std::system_error if it cannot be started.
  explicit ChildProcess(const std::vector<std::string>& command);
  ~ChildProcess();

  bool write(std::span<const unsigned char> bytes);
  bool finish();  // closes its input, waits, and says whether it succeeded

 private:
  struct Handles;
  std::unique_ptr<Handles> handles_;
};

}  // namespace tinyworlds::platform
