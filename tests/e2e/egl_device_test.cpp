#include <gtest/gtest.h>

#include "support/shell.h"

namespace tinyworlds {
namespace {

TEST(Headless, WithoutTheSurfacelessPlatformTheDevicePlatformDrawsTheSamePicture) {
  const test::Scratch folder;
  // Loaded ahead of EGL, it stands for a driver that has only the device platform.
  folder.write("only_devices.cpp", R"(
    #include <EGL/egl.h>
    #include <EGL/eglext.h>
    #include <dlfcn.h>
    #include <stdio.h>
    EGLDisplay eglGetPlatformDisplay(EGLenum platform, void* native, const EGLAttrib* attributes) {
      if (platform != EGL_PLATFORM_DEVICE_EXT) return EGL_NO_DISPLAY;
      fputs("device", stdout);
      const auto real = (PFNEGLGETPLATFORMDISPLAYPROC)dlsym(RTLD_NEXT, "eglGetPlatformDisplay");
      return real(platform, native, attributes);
    })");
  const test::Outcome outcome = test::runShell(folder.path(), R"(
    set -e
    "$CXX" -shared -fPIC only_devices.cpp -o only_devices.so -ldl
    shoot() { "$tinyworlds" --headless --scene comet --size 64x36 --no-ui --screenshot "$1"; }
    shoot surfaceless.png
    LD_PRELOAD=./only_devices.so shoot device.png
    cmp surfaceless.png device.png
  )");
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
  EXPECT_TRUE(outcome.out.starts_with("device")) << outcome.out;
}

}  // namespace
}  // namespace tinyworlds
