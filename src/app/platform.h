// All that differs between systems. desktop/ has Linux, macOS and Windows; web/platform.cpp a browser.
#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "core/text.h"

namespace tinyworlds::platform {

bool inBrowser();

std::vector<std::string> utf8Arguments(int argc, char** argv);  // without the program's name
std::string quoteForShell(std::string_view word);               // not in a browser
// What starts the program with these options: a line for the shell, or a link.
std::string invocation(const std::vector<std::string>& options);

std::filesystem::path configFolder();  // empty if the user has no home
Language systemLanguage();

std::filesystem::path saveFolder();  // for screenshots, recordings and code
// Hands the user a file or folder that was just written, and says where it went. A browser downloads it.
std::string deliver(const std::filesystem::path& path);
// A browser's files end with the page. This keeps one.
void persist(const std::filesystem::path& settingsFile);

// Turns SIGINT, SIGTERM and the closing of the terminal into stopRequested(), and a broken pipe or a file
// limit into a failed write.
void catchSignals();
bool stopRequested();

// To about a millisecond. On Windows, std::this_thread::sleep_for rounds up to a 15.6 ms timer tick.
void sleepFor(double seconds);

// On Windows the program has no console of its own. This joins the one that started it, if any.
void attachConsole();
// Where nobody can read standard error, as after a double click on Windows, shows the text in a box.
void alertIfUnseen(std::string_view message);

// Sets how a Windows console reads the bytes that we print, and returns the code page that it had.
inline constexpr unsigned kUtf8CodePage = 65001;
unsigned setConsoleCodePage(unsigned codePage);

inline constexpr int kStandardOutput = 1;
inline constexpr int kStandardError = 2;

// Whether the name itself stands for a stream: /dev/fd/1, or CON on Windows. Links are not followed.
bool namesStream(const std::filesystem::path& path);
bool isReadOnly(const std::filesystem::path& file);  // with no write permission at all, for root too

// These three return a descriptor to write to, or throw std::system_error.
int duplicate(int descriptor);
int openInPlace(const std::filesystem::path& path);  // a FIFO waits for its reader, or for stopRequested()
int createLike(const std::filesystem::path& path, const std::filesystem::path& model);  // in owner and mode

// After stopRequested(), a reader that takes nothing for a second gives std::errc::operation_canceled.
// On Windows it is waited for.
std::error_code writeAll(int descriptor, std::string_view bytes);
std::error_code closeFile(int descriptor);

// Makes other processes wait while this one changes a file in the folder.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  struct Handle;
  std::unique_ptr<Handle> handle_;
};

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
