// The props, each at the detail that its distance calls for. Those that would hide the walker turn to glass.
// A user's own models replace the trees, rocks and cottages.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gfx/levels_of_detail.h"
#include "gfx/models/model_drawables.h"
#include "scenes/planet/view/shapes/prop_models.h"
#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class PropsView {
 public:
  explicit PropsView(gfx::Device& device);

  void build(const Geography& geography, const gfx::QualityLevel& level);
  void addTo(gfx::RenderScene& scene, const Shot& shot, bool upright) const;

 private:
  struct Planted {
    const Prop* prop;
    const gfx::LevelsOfDetail* builtIn;
    const gfx::ModelDrawables* usersOwn;  // one of these two is null
    glm::mat4 upright;
    glm::mat4 mistaken;
    glm::vec3 tint;
  };

  [[nodiscard]] const gfx::ModelDrawables* usersModelFor(const Prop& prop) const;
  const gfx::LevelsOfDetail& shapeOf(const Prop& prop);

  std::optional<gfx::ModelDrawables> usersTree_;
  std::optional<gfx::ModelDrawables> usersRock_;
  std::optional<gfx::ModelDrawables> usersHouse_;
  std::map<std::pair<PropKind, int>, gfx::LevelsOfDetail> shapes_;  // by kind and variant
  gfx::LevelsOfDetail sails_;
  gfx::Drawable bluebird_;
  std::vector<Planted> planted_;
  float leafiness_ = 0;  // of the trees in shapes_
};

}  // namespace tinyworlds::planet
