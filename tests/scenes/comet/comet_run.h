// The comet scene as a user's script sees it: through the trace and the particle CSV.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/run.h"

namespace tinyworlds::comet {

inline Runner startComet(const std::string& lines = "", gfx::Device* device = nullptr) {
  return test::startRun("scene comet\n" + lines, device);
}

inline double degreesBetween(const glm::dvec3& a, const glm::dvec3& b) {
  return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

struct Particle {
  glm::dvec3 offset;  // from the nucleus
  double age;
  double beta;
  double alpha;
};

// Those of one kind, nearest the nucleus first.
struct TailSample {
  std::vector<Particle> particles;

  TailSample(const Scene& scene, const std::string& kind) {
    const glm::dvec3 nucleus = test::Row(scene).vec("");
    std::stringstream csv;
    scene.writeParticles(csv);
    for (std::string line; std::getline(csv, line);) {
      if (!line.starts_with(kind + ",")) continue;
      std::replace(line.begin(), line.end(), ',', ' ');
      std::istringstream cells(line.substr(kind.size()));
      Particle p{};
      glm::dvec3 velocity(0);
      cells >> p.offset.x >> p.offset.y >> p.offset.z >> velocity.x >> velocity.y >> velocity.z >> p.age >>
          p.beta >> p.alpha;
      p.offset -= nucleus;
      particles.push_back(p);
    }
    std::sort(particles.begin(), particles.end(), [](const Particle& a, const Particle& b) {
      return glm::dot(a.offset, a.offset) < glm::dot(b.offset, b.offset);
    });
  }

  [[nodiscard]] double count() const { return static_cast<double>(particles.size()); }
  // The distance that holds nine in ten.
  [[nodiscard]] double length() const { return glm::length(particles.at(particles.size() * 9 / 10).offset); }
  [[nodiscard]] double brightness() const {
    double sum = 0;
    for (const Particle& particle : particles) sum += particle.alpha;
    return sum;
  }
  // The mean offset of those between two shares of the way through the list.
  [[nodiscard]] glm::dvec3 axis(double from = 0, double to = 1) const {
    glm::dvec3 sum(0);
    for (auto i = static_cast<std::size_t>(from * count()); i < static_cast<std::size_t>(to * count()); ++i) {
      sum += particles[i].offset;
    }
    return sum / ((to - from) * count());
  }
};

}  // namespace tinyworlds::comet
