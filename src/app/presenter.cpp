#include "app/presenter.h"

#include <fmt/core.h>

#include <array>

#include "app/stopwatch.h"
#include "embedded/embedded.h"

namespace tinyworlds {
namespace {

void reportPasses(const gfx::Profiler& profiler, ui::Stats& stats) {
  stats.drawCalls = profiler.counts().calls;
  stats.triangles = profiler.counts().triangles;
  stats.passes.resize(profiler.passes().size());
  auto shown = stats.passes.begin();
  for (const gfx::Profiler::Pass& pass : profiler.passes()) {
    const double weight = shown->name == pass.name ? 0.1 : 1;  // steadied, so that it can be read
    *shown = {pass.name, std::lerp(shown->cpuMs, pass.cpuMs, weight),
              std::lerp(shown->gpuMs, pass.gpuMs, weight)};
    ++shown;
  }
}

}  // namespace

float Presenter::prepare(const Runner& runner, Quality quality, double seconds) {
  const Stopwatch watch;
  float done = 0;
  do {
    done = runner.scene().prepare(quality);
    if (done >= 1 && runner.split() != nullptr) done = runner.split()->wrong().prepare(quality);
  } while (done < 1 && watch.seconds() < seconds);
  return done;
}

void Presenter::draw(const Job& job, GLuint framebuffer) {
  using Timing = gfx::Profiler::Timing;
  const ui::State& state = job.model.state;
  const Timing timing = device_->isSoftware() ? Timing::waiting : Timing::queries;
  device_->profiler.beginFrame(state.statsOpen || job.timePasses ? timing : Timing::off);

  std::array<Frame, 2> frames;
  const std::span views =
      std::span(frames).first(state.loading ? 0 : static_cast<std::size_t>(job.layout.viewCount));
  for (std::size_t i = 0; i < views.size(); ++i) {
    Frame& frame = views[i];
    frame = job.layout.frame(static_cast<int>(i));
    frame.blend = job.blend;
    frame.quality = job.quality;
    frame.reduceMotion = state.preferences.reduceMotion;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    (i == 0 ? job.model.runner.scene() : job.model.runner.split()->wrong()).render(frame);
  }
  if (!state.hidden) drawUi(job, views, framebuffer);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  device_->profiler.endFrame();
  reportPasses(device_->profiler, job.model.state.stats);
}

void Presenter::drawUi(const Job& job, std::span<const Frame> views, GLuint framebuffer) {
  glFlush();  // the scene is drawn while the UI is laid out
  device_->profiler.beginPass("ui");
  const bool first = !ui_;
  if (first) {
    ui_.emplace();
    uiRenderer_.emplace(*device_);
  }
  if (job.layout.menu && pictures_.empty()) loadScenePictures(job.model.runner.scenes());
  // Dear ImGui sizes scroll bars from the frame before, and a screenshot may have no frame before.
  for (int pass = first ? 2 : 1; pass > 0; --pass) {
    uiRenderer_->beginFrame(ui_->refreshFonts(job.model, job.layout.scale));
    ui_->build(job.model, job.layout, views, pictureIds_, job.seconds);
  }
  uiRenderer_->draw(job.layout, ui_->docked(), framebuffer);
}

void Presenter::loadScenePictures(const SceneSet& scenes) {
  for (const auto& scene : scenes.all()) {
    const gfx::Image image =
        gfx::decodeImage(embedded::read(fmt::format("assets/menu/{}.jpg", scene->info().id)));
    pictures_.push_back(gfx::makeTexture(image.size, gfx::kRgba8, image.pixels.data()));
    // An id is a pointer or an integer, by version.
    pictureIds_.push_back(ImTextureID(std::uintptr_t{pictures_.back().id()}));
  }
}

void Presenter::drawOffscreen(const Job& job) {
  offscreen_.bind(job.layout.size);
  draw(job, offscreen_.framebuffer().id());
}

const gfx::Image& Presenter::capture(const Job& job) {
  drawOffscreen(job);
  readPixels(job.layout.size, image_);
  return image_;
}

}  // namespace tinyworlds
