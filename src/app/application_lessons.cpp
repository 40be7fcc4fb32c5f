// How the application keeps a lesson apart from the user's own settings.
#include <algorithm>
#include <iterator>

#include "app/application.h"

namespace tinyworlds {

void Application::beginLesson(const RunPlan& plan, Setup usersSetup) {
  lesson_ = Lesson{plan, ui::longestCaptionEms(plan.script), std::move(usersSetup)};
}

// The seed and settings to come back to after a lesson.
Setup Application::usersSetup() const {
  if (lesson_) return lesson_->usersSetup;
  Setup setup{.seed = runner_.seed()};
  for (const auto& scene : runner_.scenes().all())
    std::ranges::move(changedSettings(*scene), std::back_inserter(setup.presets));
  return setup;
}

void Application::restartLesson() {
  runner_.startOver(lesson_->plan.setup, lesson_->plan.script);
  playback_.resume();
}

void Application::endLesson() {
  if (!lesson_) return;
  Setup setup = std::move(lesson_->usersSetup);
  lesson_.reset();
  setup.scene = runner_.scene().info().id;
  runner_.startOver(setup, {});
}

}  // namespace tinyworlds
