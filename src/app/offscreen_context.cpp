#include "app/offscreen_context.h"

#include <glad/gl.h>

#ifdef TINYWORLDS_EGL
#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <stdexcept>
#else
#include "app/window.h"
#endif

namespace tinyworlds {

#ifdef TINYWORLDS_EGL

struct OffscreenContext::Parts {
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
  EGLContext context = EGL_NO_CONTEXT;

  // The display is left open: a process has only one, and another context may be using it.
  ~Parts() {
    if (context == EGL_NO_CONTEXT) return;
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
  }
};

OffscreenContext::OffscreenContext() : parts_(std::make_unique<Parts>()) {
  constexpr std::array<EGLint, 7> kAttributes{EGL_CONTEXT_MAJOR_VERSION,
                                              3,
                                              EGL_CONTEXT_MINOR_VERSION,
                                              3,  //
                                              EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                              EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                              EGL_NONE};
  if (eglInitialize(parts_->display, nullptr, nullptr) == EGL_TRUE &&
      eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
    parts_->context =
        eglCreateContext(parts_->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kAttributes.data());
  }
  if (parts_->context == EGL_NO_CONTEXT ||
      eglMakeCurrent(parts_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, parts_->context) != EGL_TRUE ||
      gladLoadGL(eglGetProcAddress) == 0) {
    throw std::runtime_error(
        "drawing without a window needs OpenGL 3.3 through EGL. Update the graphics driver, or install Mesa "
        "(on Debian: sudo apt install libegl-mesa0 libgl1-mesa-dri).");
  }
}

#else

struct OffscreenContext::Parts {
  Window window{glm::ivec2(16), Window::Visibility::hidden};
};

OffscreenContext::OffscreenContext() : parts_(std::make_unique<Parts>()) {}

#endif

OffscreenContext::~OffscreenContext() = default;

}  // namespace tinyworlds
