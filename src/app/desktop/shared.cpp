// The part of app/platform.h that is the same on every desktop.
#include "app/desktop/shared.h"

#include "core/files.h"

namespace tinyworlds::platform {

bool inBrowser() { return false; }

std::string invocation(const std::vector<std::string>& options) {
  std::string line = "tinyworlds";
  for (const std::string& word : options) line += ' ' + quoteForShell(word);
  return line;
}

std::string deliver(const std::filesystem::path& path) { return toUtf8(path); }

void persist(const std::filesystem::path& /*settingsFile*/) {}

bool stopRequested() { return stopSignal; }

}  // namespace tinyworlds::platform
