// Draws the comet scene: first all the diffuse light in one pass, then stars, then diagrams.
#pragma once

#include <vector>

#include "gfx/device.h"
#include "gfx/render_target.h"
#include "scenes/comet/view/shot.h"
#include "scenes/comet/view/sketch.h"
#include "scenes/comet/view/star_catalogue.h"
#include "scenes/comet/view/tail_image.h"

namespace tinyworlds::comet {

// It keeps nothing from one picture to the next, so two scenes can share one.
class View {
 public:
  explicit View(gfx::Device& device);

  void prepare(Quality quality);  // before drawing at that level
  void draw(const Shot& shot);

 private:
  struct Vertices {
    gfx::VertexArray layout = gfx::VertexArray::create();
    gfx::Buffer buffer = gfx::Buffer::create();
    void bind() const;
  };

  void gatherTails(const Shot& shot);
  void drawLight(const Shot& shot);
  void drawLightReduced(const Shot& shot);
  void drawStars(const Shot& shot);
  void drawBodies(const Shot& shot);
  void drawDots(const Shot& shot);
  void drawSketch(const Shot& shot);

  gfx::Device& device_;
  const gfx::Shader& sky_;
  const gfx::Shader& enlarge_;
  const gfx::Shader& faintStars_;
  const gfx::Shader& brightStars_;
  const gfx::Shader& ink_;

  TailImage tailImage_;
  gfx::Texture tailTexture_;
  gfx::Texture milkyWay_;
  gfx::RenderTarget reduced_;

  std::vector<Star> brightest_;  // too large for GL points
  GLsizei realStarCount_ = 0;
  GLsizei starCount_ = 0;  // with the made-up ones
  std::vector<std::array<glm::vec3, 2>> constellations_;
  std::vector<Star> streamed_;
  Sketch sketch_;
  Vertices starPoints_;
  Vertices starQuads_;
  Vertices dotPoints_;
  Vertices sketchTriangles_;
};

}  // namespace tinyworlds::comet
