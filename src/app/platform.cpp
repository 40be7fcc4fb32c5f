#include "app/platform.h"

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
// These two need windows.h first.
#include <psapi.h>
#include <shellapi.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
extern char** environ;
#endif
#endif

#include "core/files.h"

namespace tinyworlds::platform {
namespace {

volatile std::sig_atomic_t stopSignal = 0;  // a signal handler can reach nothing but a global

bool needsNoQuotes(std::string_view word) {
  constexpr std::string_view kPlain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=./:";
  return !word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos;
}

}  // namespace

void catchSignals() {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { stopSignal = 1; });
#ifndef _WIN32
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
#endif
}

bool stopRequested() { return stopSignal != 0; }

ChildProcess::~ChildProcess() { finish(); }

#ifdef _WIN32

namespace {

std::filesystem::path environmentPath(const wchar_t* name) {
  const wchar_t* value = _wgetenv(name);
  return value != nullptr ? value : L"";
}

}  // namespace

std::vector<std::string> utf8Arguments(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(toUtf8(wide[i]));
  LocalFree(wide);
  return arguments;
}

// By the rules of CommandLineToArgvW: backslashes are doubled only before a quote.
std::string quoteForShell(std::string_view word) {
  if (needsNoQuotes(word)) return std::string(word);
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::filesystem::path configFolder() {
  const std::filesystem::path base = environmentPath(L"APPDATA");
  return base.empty() ? base : base / "tinyworlds";
}

Language systemLanguage() {
  return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_KOREAN ? Language::ko : Language::en;
}

MemoryUse memoryUse() {
  PROCESS_MEMORY_COUNTERS counters{};
  GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
  return {.peakMb = static_cast<double>(counters.PeakWorkingSetSize) / (1024 * 1024)};
}

struct ChildProcess::Handles {
  HANDLE process = nullptr;
  HANDLE input = nullptr;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : handles_(std::make_unique<Handles>()) {
  std::string line;
  for (const std::string& word : command) line += quoteForShell(word) + ' ';
  std::wstring wideLine = pathFromUtf8(line).wstring();

  STARTUPINFOW startup{};
  startup.cb = sizeof startup;
  startup.dwFlags = STARTF_USESTDHANDLES;
  startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  CreatePipe(&startup.hStdInput, &handles_->input, nullptr, 0);
  SetHandleInformation(startup.hStdInput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  PROCESS_INFORMATION process{};
  const BOOL started = CreateProcessW(nullptr, wideLine.data(), nullptr, nullptr, TRUE,
                                      CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &startup, &process);
  const auto error = static_cast<int>(GetLastError());
  CloseHandle(startup.hStdInput);
  if (!started) {
    CloseHandle(handles_->input);
    throw std::system_error(error, std::system_category());
  }
  CloseHandle(process.hThread);
  handles_->process = process.hProcess;
}

bool ChildProcess::write(std::span<const unsigned char> bytes) {
  DWORD written = 0;
  return WriteFile(handles_->input, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != 0;
}

bool ChildProcess::finish() {
  if (!handles_) return false;
  CloseHandle(handles_->input);
  WaitForSingleObject(handles_->process, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(handles_->process, &status);
  CloseHandle(handles_->process);
  handles_.reset();
  return status == 0;
}

#else

namespace {

std::string_view environmentValue(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

std::vector<std::string> utf8Arguments(int argc, char** argv) { return {argv + 1, argv + argc}; }

std::string quoteForShell(std::string_view word) {
  if (needsNoQuotes(word)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + '\'';
}

std::filesystem::path configFolder() {
#ifdef __APPLE__
  constexpr const char* kBelowHome = "Library/Application Support/tinyworlds";
#else
  constexpr const char* kBelowHome = ".config/tinyworlds";
#endif
  if (const std::filesystem::path base = environmentValue("XDG_CONFIG_HOME"); base.is_absolute()) {
    return base / "tinyworlds";
  }
  const std::filesystem::path home = environmentValue("HOME");
  return home.empty() ? home : home / kBelowHome;
}

Language systemLanguage() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::string_view value = environmentValue(name); !value.empty()) {
      return value.substr(0, value.find_first_of("_.:@")) == "ko" ? Language::ko : Language::en;
    }
  }
  return Language::en;
}

MemoryUse memoryUse() {
#ifdef __APPLE__
  constexpr double kUnitsPerMb = 1024 * 1024;
#else
  constexpr double kUnitsPerMb = 1024;
#endif
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  double proportionalKb = 0;
  std::ifstream summary("/proc/self/smaps_rollup");
  for (std::string word; summary >> word;) {
    if (word == "Pss:") summary >> proportionalKb;
  }
  return {static_cast<double>(usage.ru_maxrss) / kUnitsPerMb, proportionalKb / 1024};
}

struct ChildProcess::Handles {
  pid_t process = 0;
  int input = -1;
};

ChildProcess::ChildProcess(const std::vector<std::string>& command) : handles_(std::make_unique<Handles>()) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const std::string& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
  // In a process group of its own it does not get the terminal's Ctrl-C, and can finish its file.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int error = posix_spawnp(&handles_->process, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  close(ends[0]);
  if (error != 0) {
    close(ends[1]);
    throw std::system_error(error, std::generic_category());
  }
  handles_->input = ends[1];
}

bool ChildProcess::write(std::span<const unsigned char> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(handles_->input, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes = bytes.subspan(static_cast<std::size_t>(written));
  }
  return true;
}

bool ChildProcess::finish() {
  if (!handles_) return false;
  close(handles_->input);
  int status = 1;
  while (waitpid(handles_->process, &status, 0) < 0 && errno == EINTR) {
  }
  handles_.reset();
  return status == 0;
}

#endif

}  // namespace tinyworlds::platform
