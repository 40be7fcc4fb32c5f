// What the application does with a file that is dropped on the window or typed into the panel.
#include <fmt/format.h>

#include "app/application.h"
#include "app/file_clashes.h"
#include "core/files.h"
#include "core/input_error.h"
#include "scenes/catalog.h"
#include "scenes/comet/world/almanac/comet_library.h"

namespace tinyworlds {

void Application::checkNewInput(const std::filesystem::path& path) const {
  refusePipe(path);
  checkNotAnOutput(path, outputPaths_);
}

// The user may have edited the file since it was last read.
void Application::readCometFile(const std::string& path) {
  checkNewInput(pathFromUtf8(path));
  comets_->readAgain(path);
}

// Whatever is running goes on until the file has proved good.
void Application::dropFile(const std::string& path) {
  checkNewInput(pathFromUtf8(path));
  if (gfx::isModelFile(pathFromUtf8(path))) return dropModel(pathFromUtf8(path));
  Script script;
  std::string whyNoScript = "it has no events";
  try {
    script = readScript(pathFromUtf8(path));
  } catch (const UnreadableFile&) {
    throw;
  } catch (const InputError& error) {
    whyNoScript = error.what();
  }
  if (!script.header.empty() || !script.lines.empty()) {
    playScript(std::move(script));
    return;
  }

  try {
    readCometFile(path);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}\nNor is it a script: {}", error.what(), whyNoScript));
  }
  if (runner_.scene().info().id != "comet" || state_.menuOpen || lesson_) submit(event::OpenScene{"comet"});
  runner_.submit(event::Set{"comet.file", path});
}

void Application::playScript(Script script) {
  for (const std::filesystem::path& input : inputsOf(script)) checkNewInput(input);
  Setup setup = script.setup();
  if (setup.scene.empty() && setup.comparison.empty()) setup.scene = runner_.scene().info().id;
  RunPlan plan = planRun(std::move(setup), std::move(script), SceneSet(makeScenes(nullptr, comets_)));
  if (plan.script.isLesson()) {
    beginLesson(plan, usersSetup());
  } else {
    endLesson();
  }
  runner_.startOver(plan.setup, std::move(plan.script));
  for (std::string& warning : plan.warnings) notify(std::move(warning), true);
  state_.menuOpen = false;
  playback_.resume();
}

}  // namespace tinyworlds
