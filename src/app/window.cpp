#include "app/window.h"

#include <glad/gl.h>
// glad must come before GLFW.
#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <stdexcept>
#include <utility>

#include "app/options.h"
#include "embedded/embedded.h"
#include "gfx/image.h"

namespace tinyworlds {
namespace {

// GLFW's codes stand for places on the keyboard, so W is the same key on AZERTY and under an input method.
struct KeyName {
  int code;
  std::string_view name;
};
constexpr auto kKeyNames = std::to_array<KeyName>({
    {GLFW_KEY_W, "W"},
    {GLFW_KEY_A, "A"},
    {GLFW_KEY_S, "S"},
    {GLFW_KEY_D, "D"},
    {GLFW_KEY_C, "C"},
    {GLFW_KEY_E, "E"},
    {GLFW_KEY_P, "P"},
    {GLFW_KEY_R, "R"},
    {GLFW_KEY_1, "1"},
    {GLFW_KEY_2, "2"},
    {GLFW_KEY_3, "3"},
    {GLFW_KEY_KP_1, "1"},
    {GLFW_KEY_KP_2, "2"},
    {GLFW_KEY_KP_3, "3"},
    {GLFW_KEY_UP, "Up"},
    {GLFW_KEY_DOWN, "Down"},
    {GLFW_KEY_LEFT, "Left"},
    {GLFW_KEY_RIGHT, "Right"},
    {GLFW_KEY_SPACE, "Space"},
    {GLFW_KEY_ESCAPE, "Esc"},
    {GLFW_KEY_TAB, "Tab"},
    {GLFW_KEY_PAGE_UP, "PgUp"},
    {GLFW_KEY_PAGE_DOWN, "PgDn"},
    {GLFW_KEY_MINUS, "-"},
    {GLFW_KEY_EQUAL, "="},
    {GLFW_KEY_COMMA, ","},
    {GLFW_KEY_PERIOD, "."},
    {GLFW_KEY_LEFT_BRACKET, "["},
    {GLFW_KEY_RIGHT_BRACKET, "]"},
    {GLFW_KEY_F1, "F1"},
    {GLFW_KEY_F2, "F2"},
    {GLFW_KEY_F8, "F8"},
    {GLFW_KEY_F9, "F9"},
    {GLFW_KEY_F11, "F11"},
    {GLFW_KEY_F12, "F12"},
    {GLFW_KEY_HOME, "Home"},
    {GLFW_KEY_END, "End"},
    {GLFW_KEY_DELETE, "Delete"},
    {GLFW_KEY_BACKSPACE, "Backspace"},
    {GLFW_KEY_ENTER, "Enter"},
    {GLFW_KEY_KP_ENTER, "Enter"},
});

std::string lastGlfwError() {
  const char* description = nullptr;
  glfwGetError(&description);
  return description != nullptr ? description : "no reason given";
}

WindowSystem windowSystem() {
#ifdef GLFW_PLATFORM  // from GLFW 3.4, one library serves several systems
  const bool wayland = glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
  const bool cocoa = glfwGetPlatform() == GLFW_PLATFORM_COCOA;
#else
  const std::string_view builtFor = glfwGetVersionString();
  const bool wayland = builtFor.find("Wayland") != std::string_view::npos;
  const bool cocoa = builtFor.find("Cocoa") != std::string_view::npos;
#endif
  if (wayland) return WindowSystem::wayland;
  return cocoa ? WindowSystem::cocoa : WindowSystem::pixelBased;
}

Monitor describeMonitor(GLFWmonitor* handle) {
  Monitor monitor;
  if (handle == nullptr) return monitor;
  glm::ivec4& area = monitor.workArea;
  glfwGetMonitorWorkarea(handle, &area.x, &area.y, &area.z, &area.w);
  glfwGetMonitorContentScale(handle, &monitor.scale, nullptr);
  if (const GLFWvidmode* mode = glfwGetVideoMode(handle)) monitor.refreshHz = mode->refreshRate;
  return monitor;
}

}  // namespace

Window::Library::Library() {
  glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
  if (glfwInit() == GLFW_FALSE) {
    throw std::runtime_error(fmt::format(
        "cannot open a window: there is no display ({}). Run it from a desktop, or add --headless.",
        lastGlfwError()));
  }
}

Window::Library::~Library() { glfwTerminate(); }

Window::Window(std::optional<glm::ivec2> size, Visibility visibility) {
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_VISIBLE, visibility == Visibility::shown ? GLFW_TRUE : GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "tinyworlds");
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "tinyworlds");
#ifdef GLFW_WAYLAND_APP_ID  // from GLFW 3.4. The desktop finds the icon by it, in tinyworlds.desktop
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "tinyworlds");
#endif
  const glm::ivec2 wanted =
      size.value_or(firstWindowSize(describeMonitor(glfwGetPrimaryMonitor()), windowSystem()));
  window_ = glfwCreateWindow(wanted.x, wanted.y, "Tiny Worlds", nullptr, nullptr);
  if (window_ != nullptr) glfwMakeContextCurrent(window_);
  if (window_ == nullptr || gladLoadGL(glfwGetProcAddress) == 0) {
    throw std::runtime_error(
        fmt::format("cannot open a window with OpenGL 3.3 ({}). Update the graphics driver; with Mesa, "
                    "LIBGL_ALWAYS_SOFTWARE=1 draws without one.",
                    lastGlfwError()));
  }

  readRefreshRate();
  gfx::Image icon = gfx::decodeImage(embedded::read("assets/icon.png"));
  const GLFWimage image{icon.size.x, icon.size.y, &icon.pixels.front().r};
  glfwSetWindowIcon(window_, 1, &image);  // Wayland and macOS decline, quietly
  events_.reserve(256);
  handedOut_.reserve(256);
  listen();
}

Window::~Window() { glfwDestroyWindow(window_); }

void Window::listen() {
  glfwSetWindowUserPointer(window_, this);
  static constexpr auto self = [](GLFWwindow* window) {
    return static_cast<Window*>(glfwGetWindowUserPointer(window));
  };
  static constexpr auto report = [](GLFWwindow* window, DeviceEvent event) {
    self(window)->events_.push_back(std::move(event));
  };
  static constexpr auto reportPointer = [](GLFWwindow* window, double x, double y) {
    glm::ivec2 size{0};
    glfwGetWindowSize(window, &size.x, &size.y);
    const glm::dvec2 pixelsPerUnit = glm::dvec2(self(window)->pixelSize()) / glm::dvec2(glm::max(size, 1));
    report(window, device::PointerMove{glm::dvec2(x, y) * pixelsPerUnit});
  };

  glfwSetKeyCallback(window_, [](GLFWwindow* window, int code, int, int action, int modifiers) {
    const bool shortcut = (modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER | GLFW_MOD_ALT)) != 0;
    if (code == GLFW_KEY_V && action == GLFW_PRESS && shortcut) self(window)->paste();
    const auto key = std::ranges::find(kKeyNames, code, &KeyName::code);
    if (key == kKeyNames.end() || action == GLFW_REPEAT || (shortcut && action == GLFW_PRESS)) return;
    report(window, device::Key{key->name, action == GLFW_PRESS});
  });
  glfwSetCharCallback(window_,
                      [](GLFWwindow* window, unsigned code) { report(window, device::Character{code}); });
  glfwSetCursorPosCallback(window_, reportPointer);
  glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
    report(window, device::PointerEnter{entered == GLFW_TRUE});
  });
  glfwSetMouseButtonCallback(window_, [](GLFWwindow* window, int button, int action, int) {
    report(window, device::PointerButton{button == GLFW_MOUSE_BUTTON_LEFT, action == GLFW_PRESS});
  });
  glfwSetScrollCallback(window_,
                        [](GLFWwindow* window, double, double y) { report(window, device::Wheel{y}); });
  glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
    if (focused == GLFW_FALSE) report(window, device::FocusLost{});
  });
  glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
    if (count > 0) report(window, device::FileDrop{paths[0]});
  });
  glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { self(window)->needsRepaint_ = true; });

  // The pointer may click before it has moved.
  glm::dvec2 pointer{0};
  glfwGetCursorPos(window_, &pointer.x, &pointer.y);
  reportPointer(window_, pointer.x, pointer.y);
  report(window_, device::PointerEnter{glfwGetWindowAttrib(window_, GLFW_HOVERED) == GLFW_TRUE});
}

void Window::paste() {
  const char* text = glfwGetClipboardString(window_);
  if (text != nullptr) events_.emplace_back(device::Paste{text});
}

glm::ivec4 Window::place() const {
  glm::ivec4 rect{0};
  glfwGetWindowPos(window_, &rect.x, &rect.y);
  glfwGetWindowSize(window_, &rect.z, &rect.w);
  return rect;
}

GLFWmonitor* Window::currentMonitor() {
  if (GLFWmonitor* fullScreen = glfwGetWindowMonitor(window_)) return fullScreen;
  int count = 0;
  GLFWmonitor** handles = glfwGetMonitors(&count);
  if (count == 0) return nullptr;
  monitors_.resize(count);
  std::transform(handles, handles + count, monitors_.begin(), describeMonitor);
  return handles[windowSystem() == WindowSystem::wayland ? monitorWithScale(monitors_, contentScale())
                                                         : monitorShowing(monitors_, place())];
}

void Window::readRefreshRate() {
  const int hertz = describeMonitor(currentMonitor()).refreshHz;
  refreshSeconds_ = 1.0 / (hertz >= 20 ? hertz : 60);  // virtual monitors report 0 or 1
}

void Window::readKeyboardLayout() {
  // On Wayland there is no layout until a keyboard has come to the window, and GLFW does not check.
  if (glfwGetWindowAttrib(window_, GLFW_FOCUSED) == GLFW_FALSE) return;
  KeyLabels labels;
  for (const KeyName& key : kKeyNames) {
    if (const char* typed = glfwGetKeyName(key.code, 0)) labels.set(key.name, typed);
  }
  if (std::exchange(keyLabels_, labels) != labels) events_.emplace_back(device::KeyboardLayout{labels});
}

std::span<const DeviceEvent> Window::poll(double waitSeconds) {
  if (waitSeconds > 0) {
    glfwWaitEventsTimeout(waitSeconds);
  } else {
    glfwPollEvents();
  }
  gamepad_.poll(events_);
  // GLFW has no event for a new refresh rate or keyboard layout, and asking is slow on X11.
  constexpr double kSecondsBetweenChecks = 0.25;
  if (const double now = glfwGetTime(); now >= nextCheckTime_) {
    nextCheckTime_ = now + kSecondsBetweenChecks;
    readRefreshRate();
    readKeyboardLayout();
  }
  handedOut_.clear();
  events_.swap(handedOut_);
  return handedOut_;
}

void Window::present() {
  glfwSwapBuffers(window_);
  needsRepaint_ = false;
}

void Window::setVsync(bool on) { glfwSwapInterval(on ? 1 : 0); }

void Window::setFullScreen(bool on) {
  if (on == placeBeforeFullScreen_.has_value()) return;
  if (!on) {
    const glm::ivec4 before = *std::exchange(placeBeforeFullScreen_, std::nullopt);
    glfwSetWindowMonitor(window_, nullptr, before.x, before.y, before.z, before.w, GLFW_DONT_CARE);
    return;
  }
  GLFWmonitor* monitor = currentMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode == nullptr) return;
  placeBeforeFullScreen_ = place();
  glfwSetWindowMonitor(window_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void Window::setClipboard(const std::string& text) { glfwSetClipboardString(window_, text.c_str()); }

bool Window::closeRequested() const { return glfwWindowShouldClose(window_) == GLFW_TRUE; }

bool Window::minimised() const {
  const glm::ivec2 size = pixelSize();
  return size.x <= 0 || size.y <= 0 || glfwGetWindowAttrib(window_, GLFW_ICONIFIED) == GLFW_TRUE ||
         glfwGetWindowAttrib(window_, GLFW_VISIBLE) == GLFW_FALSE;
}

glm::ivec2 Window::pixelSize() const {
  glm::ivec2 size{0};
  glfwGetFramebufferSize(window_, &size.x, &size.y);
  return glm::min(size, kMaxFrameSide);
}

std::optional<glm::ivec2> Window::ordinarySize() const {
  if (placeBeforeFullScreen_ || minimised()) return std::nullopt;
  glm::ivec2 size{0};
  glfwGetWindowSize(window_, &size.x, &size.y);
  return size;
}

float Window::contentScale() const {
  float scale = 1;
  glfwGetWindowContentScale(window_, &scale, nullptr);
  return std::clamp(scale, 0.5F, 4.0F);
}

}  // namespace tinyworlds
