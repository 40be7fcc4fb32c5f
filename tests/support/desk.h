// The whole application with its UI, on an off-screen context, worked by injected device events.
#pragma once

#include <optional>
#include <string>

#include "app/application.h"
#include "support/run.h"

namespace tinyworlds::test {

class Desk {
 public:
  // The options are separated by spaces. With a folder, settings are saved there.
  explicit Desk(std::string_view options, const std::filesystem::path& configFolder = {},
                const Application::Display& display = {{960, 540}});

  void frame(double seconds = 1.0 / 60);  // fails the test on a GL error
  void wait(double seconds);              // in frames that are not drawn
  void key(std::string_view name);        // press, release, and a frame
  void press(glm::dvec2 pixel);
  void release();
  void click(glm::dvec2 pixel);

  [[nodiscard]] Application& app() { return *app_; }
  [[nodiscard]] Studio& studio() { return studio_; }
  [[nodiscard]] gfx::Device& device() { return *studio_.device(); }
  [[nodiscard]] Row row() const { return Row(app_->runner().scene()); }
  [[nodiscard]] std::string value(std::string_view key) const { return app_->runner().param(key).value(); }

 private:
  Studio studio_;
  SettingsStore store_;
  std::optional<Application> app_;
};

}  // namespace tinyworlds::test
