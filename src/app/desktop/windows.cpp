// app/platform.h for Windows.
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
// These two need windows.h first.
#include <psapi.h>
#include <shellapi.h>

#include <csignal>
#include <cstdlib>
#include <system_error>

#include "app/desktop/shared.h"
#include "core/files.h"

namespace tinyworlds::platform {
namespace {

std::filesystem::path environmentPath(const wchar_t* name) {
  const wchar_t* value = _wgetenv(name);
  return value != nullptr ? value : L"";
}

bool isOpen(DWORD stream) { return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN; }

// Runs on a thread of its own. Once a console that is being closed has its answer, it ends the process.
BOOL WINAPI onConsoleEvent(DWORD event) {
  const bool askedBefore = stopSignal.exchange(true);
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);  // main() gets a few seconds to finish
  return askedBefore ? FALSE : TRUE;               // a second Ctrl-C ends it at once
}

}  // namespace

void catchSignals() {
  std::signal(SIGTERM, requestStop);
  SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

void sleepFor(double seconds) {
  if (seconds <= 0) return;
  constexpr DWORD kHighResolution = 0x2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older headers lack
  constexpr double kUnitsPerSecond = 1e7;
  const HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS);
  LARGE_INTEGER due{};
  due.QuadPart = -static_cast<LONGLONG>(seconds * kUnitsPerSecond);  // negative means "from now"
  SetWaitableTimer(timer, &due, 0, nullptr, nullptr, FALSE);
  WaitForSingleObject(timer, INFINITE);
  CloseHandle(timer);
}

// A stream that the shell redirected is open already, and stays as it is.
void attachConsole() {
  const bool hasOutput = isOpen(STD_OUTPUT_HANDLE);
  const bool hasErrors = isOpen(STD_ERROR_HANDLE);
  if (AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
  const int console = _wopen(L"CONOUT$", _O_RDWR | _O_BINARY);
  const auto connect = [console](int descriptor, DWORD stream) {
    _dup2(console, descriptor);
    SetStdHandle(stream, reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)));
  };
  if (console < 0) return;
  if (!hasOutput) connect(kStandardOutput, STD_OUTPUT_HANDLE);
  if (!hasErrors) connect(kStandardError, STD_ERROR_HANDLE);
}

void alertIfUnseen(std::string_view message) {
  if (isOpen(STD_ERROR_HANDLE)) return;
  MessageBoxW(nullptr, pathFromUtf8(message).c_str(), L"Tiny Worlds", MB_ICONERROR);
}

// Explorer runs a program from inside a zip file with the system's folder as its working one.
std::filesystem::path saveFolder() {
  const std::filesystem::path here = std::filesystem::current_path();
  std::error_code ignored;
  const bool inSystem = equivalent(here.parent_path(), environmentPath(L"SystemRoot"), ignored);
  return inSystem ? environmentPath(L"USERPROFILE") : here;
}

unsigned setConsoleCodePage(unsigned codePage) {
  const UINT before = GetConsoleOutputCP();
  SetConsoleOutputCP(codePage);
  return before;
}

bool namesStream(const std::filesystem::path& path) {
  std::error_code ignored;
  return absolute(path, ignored).native().starts_with(LR"(\\.\)");  // the device namespace
}

bool isReadOnly(const std::filesystem::path& file) {
  constexpr int kWriteAccess = 2;
  return _waccess(file.c_str(), kWriteAccess) != 0;
}

int duplicate(int descriptor) { return checkedDescriptor(_dup(descriptor)); }

int openInPlace(const std::filesystem::path& path) {
  return checkedDescriptor(_wopen(path.c_str(), _O_WRONLY | _O_BINARY | _O_NOINHERIT));
}

// Here a file takes its permissions from its folder.
int createLike(const std::filesystem::path& path, const std::filesystem::path& /*model*/) {
  return checkedDescriptor(
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE));
}

// Not _write, which may convert a console's text by the C locale instead of the console's code page.
std::error_code writeAll(int descriptor, std::string_view bytes) {
  auto* const file = reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
  DWORD written = 0;
  if (bytes.empty() || WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr))
    return {};
  return {static_cast<int>(GetLastError()), std::system_category()};
}

std::error_code closeFile(int descriptor) {
  return _close(descriptor) == 0 ? std::error_code() : lastError();
}

struct FolderLock::Handle {
  HANDLE mutex;
};

// A folder cannot be locked here, so one named mutex stands for all.
FolderLock::FolderLock(const std::filesystem::path& /*folder*/)
    : handle_(std::make_unique<Handle>(Handle{CreateMutexW(nullptr, FALSE, L"tinyworlds-folder-lock")})) {
  WaitForSingleObject(handle_->mutex, INFINITE);
}

FolderLock::~FolderLock() {
  ReleaseMutex(handle_->mutex);
  CloseHandle(handle_->mutex);
}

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
  const BOOL started =
      CreateProcessW(nullptr, wideLine.data(), nullptr, nullptr, TRUE,
                     CREATE_NEW_PROCESS_GROUP | (GetConsoleWindow() == nullptr ? CREATE_NO_WINDOW : 0),
                     nullptr, nullptr, &startup, &process);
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

ChildProcess::~ChildProcess() { finish(); }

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

}  // namespace tinyworlds::platform
