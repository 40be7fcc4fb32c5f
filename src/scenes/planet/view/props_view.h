// The props, each at the detail that its distance calls for. Those that would hide the walker turn to glass.
// A user's own models replace the trees, rocks and cottages.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "gfx/levels_of_detail.h"
#include "scenes/planet/view/shapes/prop_models.h"
#include "scenes/planet/view/shot.h"

namespace tinyworlds::planet {

class PropsView {
 public:
  explicit PropsView(gfx::Device& device);

  void build(const Geography& geography);
  void addTo(gfx::RenderScene& scene, const Shot& shot, bool upright) const;

 private:
  using Details = std::array<const gfx::Drawable*, 3>;  // by Detail
  struct Planted {
    const Prop* prop;
    Details drawables;
    glm::mat4 upright;
    glm::mat4 mistaken;
    glm::vec3 tint;
  };

  Details drawablesFor(const Prop& prop);

  std::optional<gfx::Drawable> usersTree_;
  std::optional<gfx::Drawable> usersRock_;
  std::optional<gfx::Drawable> usersHouse_;
  std::map<std::pair<PropKind, int>, gfx::LevelsOfDetail> shapes_;  // by kind and variant
  gfx::LevelsOfDetail sails_;
  std::vector<Planted> planted_;
};

}  // namespace tinyworlds::planet
