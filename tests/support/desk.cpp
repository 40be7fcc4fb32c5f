#include "support/desk.h"

#include <gtest/gtest.h>

#include "support/shell.h"

namespace tinyworlds::test {

Desk::Desk(std::string_view options, const std::filesystem::path& configFolder,
           const Application::Display& display)
    : store_(configFolder) {
  app_.emplace(parseOptions(split(options, ' ')), studio_.device(), store_, display);
  frame(0);
}

void Desk::frame(double seconds) {
  app_->advance(seconds);
  app_->drawOffscreen();
  glFinish();  // as presenting it would; otherwise the driver queues frames, and holds their memory
  ASSERT_EQ(glGetError(), static_cast<GLenum>(GL_NO_ERROR));
}

void Desk::wait(double seconds) {
  for (std::int64_t tick = firstTickFrom(seconds); tick > 0; --tick) app_->advance(kTick);
}

void Desk::key(std::string_view name) {
  app_->handle(device::Key{name, true});
  app_->handle(device::Key{name, false});
  frame();
}

void Desk::press(glm::dvec2 pixel) {
  app_->handle(device::PointerMove{pixel});
  app_->handle(device::PointerButton{true, true});
  frame();
}

void Desk::release() {
  app_->handle(device::PointerButton{true, false});
  frame();
  frame();  // the UI's requests are carried out a frame later
}

void Desk::click(glm::dvec2 pixel) {
  press(pixel);
  release();
}

}  // namespace tinyworlds::test
