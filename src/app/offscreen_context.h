// An OpenGL 3.3 context with nothing on screen: EGL where there is that, else a hidden window.
#pragma once

#include <memory>

namespace tinyworlds {

class OffscreenContext {
 public:
  OffscreenContext();  // makes it current, or throws std::runtime_error with what to do
  ~OffscreenContext();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace tinyworlds
