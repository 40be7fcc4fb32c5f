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
  history_.reserve(kSamples);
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
  demoPlaying_ = true;
  started_ = true;
  ticks_ = 0;
  history_.clear();
}

void Split::update(const Input& input) {
  right_->update(input);
  wrong_->update(input);
  if (++ticks_ % kTicksPerSample != 0) return;
  if (history_.size() == kSamples) history_.erase(history_.begin());
  history_.push_back({static_cast<float>(right_->measure(comparison_->id)),
                      static_cast<float>(wrong_->measure(comparison_->id))});
}

}  // namespace tinyworlds
