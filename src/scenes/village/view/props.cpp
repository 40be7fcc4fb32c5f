#include "scenes/village/view/props.h"

#include "scenes/village/view/shapes/figures.h"
#include "scenes/village/view/shapes/scenery.h"

namespace tinyworlds::village {

Props::Props(gfx::Device& device, const Layout& layout)
    : ground(groundMesh(layout)),
      pond(pondMesh(layout)),
      fall(fallMesh(layout)),
      patch(gfx::quad({0, 0, 1}, {1, 0, 1}, {1, 0, 0}, {0, 0, 0})),
      dove(doveMesh()),
      wing(wingMesh()),
      duck(duckMesh()),
      sheep(sheepMesh()),
      pebble(gfx::faceted(gfx::sphere(4, 2))),
      sails(sailsMesh()),
      balloon(balloonMesh()) {
  const gfx::Model box = gfx::loadCubeSlot(device, "crate").value_or(crateModel());
  crate = {gfx::Mesh(box.mesh), box.texture.upload()};
}

}  // namespace tinyworlds::village
