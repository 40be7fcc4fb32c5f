// One shape at each level of detail (LOD). The coarsest is the others' shadow proxy.
#pragma once

#include <array>
#include <functional>

#include "gfx/render_scene.h"

namespace tinyworlds::gfx {

class LevelsOfDetail {
 public:
  LevelsOfDetail(const std::function<MeshData(Detail)>& shape, const Material& material)
      : levels_{Drawable(shape(Detail::fine), material), Drawable(shape(Detail::plain), material),
                Drawable(shape(Detail::coarse), material)} {
    for (Drawable& level : levels_) level.shadowProxy = &levels_.back();
  }
  LevelsOfDetail(const LevelsOfDetail&) = delete;  // its levels point at each other
  LevelsOfDetail& operator=(const LevelsOfDetail&) = delete;

  const Drawable& operator[](Detail detail) const { return levels_[static_cast<std::size_t>(detail)]; }

 private:
  std::array<Drawable, 3> levels_;
};

}  // namespace tinyworlds::gfx
