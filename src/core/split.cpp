#include "core/split.h"

#include "core/scene_set.h"

namespace tinyworlds {

Split::Split(const Scene& model, const Comparison& comparison)
    : comparison_(&comparison), right_(copyOf(model)) {
  for (const Comparison& other : model.info().comparisons) {
    const Param& mistake = *right_->params().find(other.key);
    mistake.assign(mistake.defaultValue);
  }
  wrong_ = copyOf(*right_);
  set({std::string(comparison.key), std::string(comparison.wrongValue)});

  demo_ = ScriptPlayer(parseScript(comparison.demonstration, std::string(comparison.id)));
  for (const event::Set& setting : demo().setup().settings) set(setting);
}

void Split::set(const event::Set& setting) {
  for (Scene* side : {right_.get(), wrong_.get()}) {
    if (side == right_.get() && setting.key == comparison_->key) continue;
    const Param& param = *side->params().find(setting.key);
    param.assign(setting.value);
    if (started_) side->paramChanged(param.key);
  }
}

void Split::restart(std::uint32_t seed) {
  right_->restart(seed);
  wrong_->restart(seed);
  demo_.rewind();
  started_ = true;
  progress_ = {};
}

void Split::update(const Input& input) {
  right_->update(input);
  wrong_->update(input);
  const Comparison& right = right_->comparison(comparison_->id);
  const Comparison& wrong = wrong_->comparison(comparison_->id);
  if (right.waveform)
    progress_.waveform.add({static_cast<float>(right.waveform()), static_cast<float>(wrong.waveform())});
  if (++progress_.ticks % kTicksPerSample == 0)
    progress_.errors.add({static_cast<float>(right.error()), static_cast<float>(wrong.error())});
}

void Split::setProgress(const Progress& progress) {
  progress_ = progress;
  demo_.seek(progress.ticks);
}

}  // namespace tinyworlds
