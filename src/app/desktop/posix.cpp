// app/platform.h for Linux and macOS.
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <system_error>
#include <thread>

#include "app/desktop/shared.h"
#include "core/files.h"

#ifdef __APPLE__
extern char** environ;
#endif

namespace tinyworlds::platform {
namespace {

std::string_view environmentValue(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

constexpr int kStopCheckMs = 20;  // how often a wait for a pipe looks at stopRequested()

std::filesystem::path realFolderOf(const std::filesystem::path& path) {
  std::error_code ignored;
  return canonical(absolute(path, ignored).parent_path(), ignored);
}

// False if the program is stopping and the reader has stalled.
bool waitUntilWritable(int descriptor) {
  constexpr int kPatienceMs = 1000;
  pollfd wanted{descriptor, POLLOUT, 0};
  for (int waitedMs = 0; waitedMs < kPatienceMs; waitedMs += stopRequested() ? kStopCheckMs : 0) {
    if (poll(&wanted, 1, kStopCheckMs) > 0) return true;
  }
  return false;
}

}  // namespace

void catchSignals() {
  for (const int number : {SIGINT, SIGTERM}) std::signal(number, requestStop);
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) std::signal(SIGHUP, requestStop);  // nohup's choice stands
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

void sleepFor(double seconds) { std::this_thread::sleep_for(std::chrono::duration<double>(seconds)); }

void attachConsole() {}

void alertIfUnseen(std::string_view /*message*/) {}

// The Finder starts an application in the root folder, where nothing can be written.
std::filesystem::path saveFolder() {
  const std::filesystem::path here = std::filesystem::current_path();
  const std::filesystem::path home = environmentValue("HOME");
  return here == here.root_path() && access("/", W_OK) != 0 && !home.empty() ? home : here;
}

unsigned setConsoleCodePage(unsigned codePage) { return codePage; }  // a terminal takes UTF-8 as it is

bool namesStream(const std::filesystem::path& path) {
  const std::filesystem::path folder = realFolderOf(path);
  return folder == "/dev/fd" || (folder.native().starts_with("/proc/") && folder.filename() == "fd");
}

bool isReadOnly(const std::filesystem::path& file) {
  using std::filesystem::perms;
  constexpr perms kAnyWrite = perms::owner_write | perms::group_write | perms::others_write;
  return (status(file).permissions() & kAnyWrite) == perms::none || access(file.c_str(), W_OK) != 0;
}

int duplicate(int descriptor) {
  // An inherited descriptor is never close-on-exec. One that is belongs to this program, not to the user.
  if (fcntl(descriptor, F_GETFD) != 0) throw std::system_error(EBADF, std::generic_category());
  return checkedDescriptor(fcntl(descriptor, F_DUPFD_CLOEXEC, 0));
}

int openInPlace(const std::filesystem::path& path) {
  // A duplicate shares the shell's position in the file. Opening the name again would not.
  if (namesStream(path) && realFolderOf(path) == realFolderOf("/dev/fd/0")) {
    const std::string number = path.filename();
    int descriptor = -1;
    std::from_chars(number.data(), number.data() + number.size(), descriptor);
    return duplicate(descriptor);
  }
  while (true) {
    const int descriptor = open(path.c_str(), O_WRONLY | O_APPEND | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor >= 0) return descriptor;
    const std::error_code error = lastError();
    const bool awaitsReader = error.value() == ENXIO && is_fifo(path);
    if (!awaitsReader) throw std::system_error(error);
    if (stopRequested()) throw std::system_error(ECANCELED, std::generic_category());
    std::this_thread::sleep_for(std::chrono::milliseconds(kStopCheckMs));
  }
}

int createLike(const std::filesystem::path& path, const std::filesystem::path& model) {
  struct stat old {};
  const bool hasModel = stat(model.c_str(), &old) == 0;
  const int descriptor =
      checkedDescriptor(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, hasModel ? 0600 : 0666));
  if (!hasModel) return descriptor;
  // Only root may give a file away, but anyone may keep a group of their own.
  [[maybe_unused]] const int owned = fchown(descriptor, geteuid() == 0 ? old.st_uid : geteuid(), old.st_gid);
  fchmod(descriptor, old.st_mode & 07777);
  return descriptor;
}

std::error_code writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    if (!waitUntilWritable(descriptor)) return std::make_error_code(std::errc::operation_canceled);
    // A writable pipe has room for PIPE_BUF bytes, so this does not block.
    const ssize_t written = write(descriptor, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
    if (written < 0 && errno != EINTR && errno != EAGAIN) return lastError();
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
  return {};
}

std::error_code closeFile(int descriptor) { return close(descriptor) == 0 ? std::error_code() : lastError(); }

struct FolderLock::Handle {
  int descriptor;
};

FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(std::make_unique<Handle>(Handle{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)})) {
  flock(handle_->descriptor, LOCK_EX);
}

FolderLock::~FolderLock() { close(handle_->descriptor); }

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

ChildProcess::~ChildProcess() { finish(); }

bool ChildProcess::finish() {
  if (!handles_) return false;
  close(handles_->input);
  int status = 1;
  while (waitpid(handles_->process, &status, 0) < 0 && errno == EINTR) {
  }
  handles_.reset();
  return status == 0;
}

}  // namespace tinyworlds::platform
