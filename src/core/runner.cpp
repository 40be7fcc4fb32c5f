#include "core/runner.h"

#include <fmt/format.h>

#include <utility>

#include "core/input_error.h"
#include "core/overloaded.h"

namespace tinyworlds {

Runner::Runner(std::vector<std::unique_ptr<Scene>> scenes, const Setup& setup)
    : scenes_(std::move(scenes)), run_{.seed = setup.seed} {
  const SceneSet::SceneComparison first = scenes_.opening(setup);
  for (const event::Set& preset : setup.presets) set(preset);
  open(*first.scene, first.comparison);
  for (const event::Set& setting : setup.settings) set(setting);
  restart();
  beginRecording(setup.presets, setup.settings);
}

void Runner::play(Script script) {
  scenes_.check(script.lines, script.name, *scene_);
  script_ = ScriptPlayer(std::move(script));
  scriptStart_ = run_.ticks;
  if (history_) history_->clear();  // the past was played by another script
}

void Runner::startOver(const Setup& setup, Script script) {
  const bool toDefaults = script.startsFromDefaults() || script_.script().isLesson();
  if (run_.caption) submit(event::Say{});
  submit(event::OpenScene{setup.scene});  // closes any comparison, which would keep the settings to itself
  for (const auto& scene : scenes_.all()) {
    for (const Param& param : scene->params()) {
      if ((toDefaults || !param.saved) && param.value() != param.defaultValue)
        submit(event::Set{std::string(param.key), param.defaultValue});
    }
  }
  submitInDeclaredOrder(setup.presets);
  if (!setup.comparison.empty()) submit(event::Compare{setup.comparison});
  submitInDeclaredOrder(setup.settings);
  submit(event::Seed{setup.seed});  // restarts
  play(std::move(script));
}

// In a running scene one setting may reset a later one, as a comet's name does its date.
void Runner::submitInDeclaredOrder(const std::vector<event::Set>& settings) {
  for (const auto& scene : scenes_.all()) {
    for (const Param& param : scene->params()) {
      for (const event::Set& setting : settings) {
        if (setting.key == param.key) submit(setting);
      }
    }
  }
}

void Runner::submit(const Event& event) {
  // Letting go of a key must not end the scrubbing. Playing on releases the button anyway.
  if (rewound_ && std::holds_alternative<event::Release>(event)) return;
  playOnFromSeek();
  accept(event, EventSource::user);
}

// A new event, which the history must know of.
void Runner::accept(const Event& event, EventSource source) {
  carryOut(event, source);
  if (!history_) return;
  if (opensScene(event)) {
    history_->clear();
  } else {
    history_->log({run_.ticks, std::holds_alternative<Click>(event) ? Event(*run_.click) : event, source});
  }
}

// Applies and records an event, whether it is new or replayed from the history.
void Runner::carryOut(const Event& event, EventSource source) {
  if (const auto* request = std::get_if<event::Do>(&event)) checkAction(*scene_, *request);
  loopDemo();
  const auto* press = std::get_if<event::Press>(&event);
  const bool steers =
      press != nullptr || std::holds_alternative<Click>(event) || std::holds_alternative<event::Do>(event);
  if (steers && split_ && split_->demoPlaying()) {
    split_->stopDemo();
    releaseButtons();
  }
  apply(event);
  if (press != nullptr)
    run_.heldByUser[static_cast<std::size_t>(press->button)] = source == EventSource::user;

  if (opensScene(event) && !recordWholeRun_) {
    beginRecording(changedSettings(*scene_), {});
  } else if (!std::holds_alternative<event::End>(event)) {
    recorder_.add(std::holds_alternative<Click>(event) ? Event(*run_.click) : event, run_.ticks);
  }
}

void Runner::tick() {
  playOnFromSeek();
  waiting_ = false;
  const std::int64_t scriptTick = run_.ticks + 1 - scriptStart_;
  while (const Event* event = script_.nextDue(scriptTick)) {
    try {
      accept(*event, EventSource::script);
    } catch (const InputError& error) {  // it was checked, but the user may have left its scene since
      warnings_.push_back(fmt::format("{}: {}", script_.script().name, error.what()));
    }
    if (waiting_ && script_.hasDue(scriptTick)) return;  // the lines below a pause come after it
  }
  simulate();
  if (history_) updateHistory();
}

void Runner::loopDemo() {
  if (split_ && split_->demoOver()) restart();
}

void Runner::simulate() {
  loopDemo();
  while (const Event* event = split_ ? split_->nextDemoEvent() : nullptr) apply(*event);

  Input input;
  for (std::size_t i = 0; i < run_.buttons.size(); ++i) input.buttons[i] = run_.buttons[i].sample();
  input.click = std::exchange(run_.click, std::nullopt);
  if (const std::string_view action = scene_->info().jumpAction;
      !action.empty() && input.pressed(Button::jump)) {
    forEachSide([&](Scene& side) { side.act(action, {}); });
  }
  if (split_) {
    split_->update(input);
  } else {
    scene_->update(input);
  }
  ++run_.ticks;
}

void Runner::runUntil(double seconds) {
  for (const std::int64_t last = firstTickFrom(seconds); run_.ticks < last;) tick();
}

const Param& Runner::param(std::string_view key) const {
  return *(split_ ? split_->sideFor(key) : *scene_).params().find(key);
}

std::vector<std::string> Runner::takeWarnings() {
  for (const auto& scene : scenes_.all()) {
    for (std::string& warning : scene->takeWarnings()) warnings_.push_back(std::move(warning));
  }
  return std::exchange(warnings_, {});
}

template <typename Visitor>
void Runner::forEachSide(Visitor visit) {
  visit(scene());
  if (split_) visit(split_->wrong());
}

void Runner::apply(const Event& event) {
  const auto latch = [&](Button button) -> ButtonLatch& {
    return run_.buttons[static_cast<std::size_t>(button)];
  };
  std::visit(
      Overloaded{
          [&](const event::Press& e) { latch(e.button).press(); },
          [&](const event::Release& e) {
            latch(e.button).release();
            run_.heldByUser.reset(static_cast<std::size_t>(e.button));
          },
          [&](const Click& e) {
            run_.click = Click{e.at, e.aspect > 0 ? e.aspect : aspect_};
          },
          [&](const event::Drag& e) { forEachSide([&](Scene& side) { side.look(e.by, 0); }); },
          [&](const event::Zoom& e) { forEachSide([&](Scene& side) {
                                        side.look({0, 0}, e.notches);
                                      }); },
          [&](const event::Set& e) { set(e); },
          [&](const event::Do& e) { forEachSide([&](Scene& side) { side.act(e.action, e.numbers); }); },
          [&](const event::OpenScene& e) {
            open(scenes_.scene(e.id), nullptr);
            restart();
          },
          [&](const event::Compare& e) {
            const SceneSet::SceneComparison found = scenes_.comparison(e.id);
            open(*found.scene, found.comparison);
            restart();
          },
          [&](const event::Seed& e) {
            run_.seed = e.seed;
            restart();
          },
          [&](const event::Restart&) { restart(); },
          [](const event::End&) {},
          [&](const event::Say& e) {
            const bool blank = e.caption.text.empty() && e.caption.korean.empty();
            run_.caption = blank ? nullptr : std::make_shared<const Caption>(e.caption);
          },
          [&](const event::Pause&) { waiting_ = history_.has_value(); },
          [&](const event::Swap&) { run_.swapped = !run_.swapped; },
      },
      event);
}

void Runner::set(const event::Set& setting) {
  Scene& owner = scenes_.ownerOf(setting.key);
  if (split_ && &owner == scene_) {
    split_->set(setting);
    return;
  }
  const Param& param = *owner.params().find(setting.key);
  param.assign(setting.value);
  if (&owner == scene_ && restarts_ > 0) owner.paramChanged(param.key);
}

void Runner::open(Scene& scene, const Comparison* comparison) {
  if (comparison != nullptr) {
    split_ = Split(scene, *comparison);
  } else {
    split_.reset();
  }
  scene_ = &scene;
  run_.swapped = false;
}

void Runner::releaseButtons() {
  run_.buttons = {};
  run_.heldByUser.reset();
}

void Runner::restart() {
  releaseButtons();
  run_.click.reset();
  ++restarts_;
  if (split_) {
    split_->restart(run_.seed);
  } else {
    scene_->restart(run_.seed);
  }
}

void Runner::beginRecording(std::vector<event::Set> presets, std::vector<event::Set> settings) {
  recorder_.begin({std::string(scene_->info().id), split_ ? std::string(split_->comparison().id) : "",
                   run_.seed, std::move(presets), std::move(settings)},
                  run_.ticks);
}

}  // namespace tinyworlds
