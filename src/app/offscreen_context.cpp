#include "app/offscreen_context.h"

#include <glad/gl.h>

#ifdef TINYWORLDS_EGL
#define EGL_NO_X11
#ifndef KHRONOS_APIENTRY  // the glad header from GLFW has a copy of khrplatform.h that lacks it
#define KHRONOS_APIENTRY
#endif
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>
#include <vector>
#else
#include "app/window.h"
#endif

namespace tinyworlds {

#ifdef TINYWORLDS_EGL

namespace {

// The graphics devices, by EGL_EXT_device_enumeration.
std::vector<EGLDeviceEXT> eglDevices() {
  const auto query = reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
  EGLint count = 0;
  if (query == nullptr || query(0, nullptr, &count) != EGL_TRUE) return {};
  std::vector<EGLDeviceEXT> devices(count);
  query(count, devices.data(), &count);
  return devices;
}

}  // namespace

struct OffscreenContext::Parts {
  EGLDisplay display = EGL_NO_DISPLAY;
  EGLContext context = EGL_NO_CONTEXT;

  ~Parts() { close(); }

  // Makes a context current on one of EGL's platforms. Returns false if that platform cannot.
  bool open(EGLenum platform, void* nativeDisplay) {
    constexpr std::array<EGLint, 7> kAttributes{EGL_CONTEXT_MAJOR_VERSION,
                                                3,
                                                EGL_CONTEXT_MINOR_VERSION,
                                                3,  //
                                                EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                                EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                                EGL_NONE};
    close();
    display = eglGetPlatformDisplay(platform, nativeDisplay, nullptr);
    if (eglInitialize(display, nullptr, nullptr) != EGL_TRUE || eglBindAPI(EGL_OPENGL_API) != EGL_TRUE)
      return false;
    context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kAttributes.data());
    return context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE &&
           gladLoadGL(eglGetProcAddress) != 0;
  }

  // The display is left open: the process shares it, and another context may be using it.
  void close() {
    if (context == EGL_NO_CONTEXT) return;
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
    context = EGL_NO_CONTEXT;
  }
};

// Mesa has the surfaceless platform. NVIDIA's driver is reached through the device platform.
OffscreenContext::OffscreenContext() : parts_(std::make_unique<Parts>()) {
  if (parts_->open(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY)) return;
  for (EGLDeviceEXT device : eglDevices()) {
    if (parts_->open(EGL_PLATFORM_DEVICE_EXT, device)) return;
  }
  throw std::runtime_error(
      "drawing without a window needs OpenGL 3.3 through EGL. Update the graphics driver, or install Mesa "
      "(on Debian: sudo apt install libegl-mesa0 libgl1-mesa-dri).");
}

#else

struct OffscreenContext::Parts {
  Window window{glm::ivec2(16), Window::Visibility::hidden};
};

OffscreenContext::OffscreenContext() : parts_(std::make_unique<Parts>()) {}

#endif

OffscreenContext::~OffscreenContext() = default;

}  // namespace tinyworlds
