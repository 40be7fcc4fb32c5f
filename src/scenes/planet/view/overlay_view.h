// Routes, trails, rings and arrows, as ribbons that face the camera, and the mark where the walker was sent.
#pragma once

#include <vector>

#include "scenes/planet/view/model_painter.h"

namespace tinyworlds::planet {

class OverlayView {
 public:
  explicit OverlayView(gfx::Device& device);

  void drawPin(const Picture& picture, const Shot& shot, const ModelPainter& painter) const;  // opaque
  void addInvisibleLine() { strip_.resize(4); }
  void drawLines(const Picture& picture, const Shot& shot);

 private:
  struct Vertex {
    glm::vec3 position;
    glm::vec3 acrossWidthDash;
    glm::u8vec4 colour;
  };

  void addLine(const Picture::Line& line, const Shot& shot);
  void addTargetRing(const Picture::Target& target, const Shot& shot);
  void flush();

  gfx::Device& device_;
  const gfx::Shader& shader_;
  gfx::VertexArray layout_;
  gfx::Buffer buffer_;
  std::vector<Vertex> strip_;
  Figure pin_;
  Figure cross_;
};

}  // namespace tinyworlds::planet
