// The program's scenes, and what can be looked up in them by name.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "core/scene.h"
#include "core/script.h"

namespace tinyworlds {

// Each search throws an InputError that lists the valid names.
class SceneSet {
 public:
  struct SceneComparison {
    Scene* scene;
    const Comparison* comparison;
  };

  explicit SceneSet(std::vector<std::unique_ptr<Scene>> scenes);

  [[nodiscard]] const std::vector<std::unique_ptr<Scene>>& all() const { return scenes_; }
  [[nodiscard]] const std::vector<SceneComparison>& comparisons() const { return comparisons_; }

  [[nodiscard]] Scene& scene(std::string_view id) const;
  [[nodiscard]] SceneComparison comparison(std::string_view id) const;
  [[nodiscard]] Scene& ownerOf(std::string_view paramKey) const;
  [[nodiscard]] const Param& param(std::string_view key) const;

  // Where a run begins; the comparison is null if it has none.
  [[nodiscard]] SceneComparison opening(const Setup& setup) const;

  // Tries the lines on spare scenes, beginning in `first`. Throws for the first that could not be played.
  void check(const std::vector<Script::Line>& lines, std::string_view fileName, const Scene& first) const;

 private:
  std::vector<std::unique_ptr<Scene>> scenes_;
  std::vector<SceneComparison> comparisons_;
};

// Every setting of the scene that is not at its default.
std::vector<event::Set> changedSettings(const Scene& scene);

// A twin with the same settings.
std::unique_ptr<Scene> copyOf(const Scene& scene);

// Throws unless the scene has that action and it takes those numbers.
void checkAction(const Scene& scene, const event::Do& request);

}  // namespace tinyworlds
