#include "scenes/kit/grass.h"

namespace tinyworlds::kit {

void addTuft(gfx::MeshData& mesh, const Tuft& tuft, gfx::Detail detail, Random& random) {
  constexpr glm::vec2 kGoldenTurn(-0.7374F, 0.6755F);  // cosine and sine
  glm::vec3 out = glm::normalize(glm::cross(tuft.up, glm::vec3(random.direction())));
  for (int blade = 0; blade < tuft.blades; ++blade) {
    out = out * kGoldenTurn.x + glm::cross(tuft.up, out) * kGoldenTurn.y;
    const float height = tuft.height * random.between(0.6F, 1.0F);
    const float lean = random.between(0.15F, 0.6F);
    const glm::vec3 across =
        glm::normalize(glm::cross(tuft.up, out) + out * 0.7F) * (0.014F + 0.07F * height);
    const glm::vec3 root = tuft.foot + out * (0.55F * height * lean) - tuft.up * 0.01F;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    // `along` runs from 0 at the root to 1 at the tip, on a parabola.
    const auto addVertex = [&](float along, float side) {
      const glm::vec3 bend = tuft.up * (along - 0.25F * lean * along * along) + out * (lean * along * along);
      mesh.vertices.push_back(
          {.position = root + bend * height + across * side,
           .normal = glm::normalize(tuft.normal + out * (0.3F * along)),
           .colour = gfx::packColour(glm::mix(tuft.rootColour, tuft.tipColour, std::max(along, 0.0F))),
           .sway = 4 * height * along * along});
    };
    // Short blades are straight, which saves a triangle each.
    const bool curved = detail == gfx::Detail::fine && height > 0.85F * tuft.height;
    if (curved) addVertex(-0.15F, 0);
    for (const float side : {-1.0F, 1.0F}) addVertex(curved ? 0.45F : 0, side * 1.1F);
    addVertex(1, 0);
    for (std::uint32_t i = first; i + 2 < mesh.vertices.size(); ++i)
      mesh.indices.insert(mesh.indices.end(), {i, i + 1, i + 2});
  }
}

}  // namespace tinyworlds::kit
