#include "scenes/comet/view/view.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <glm/matrix.hpp>

#include "gfx/buffers.h"
#include "scenes/comet/view/diagrams.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

constexpr std::array<GLsizei, 3> kStarsByQuality{12000, 45000, 90000};
constexpr std::uint32_t kSkySeed = 111;
constexpr float kBrightMagnitude = 3.6F;
// In magnitudes: with no fainter stars behind them, these carry the sky.
constexpr float kEarthStarBoost = 0.8F;
constexpr std::size_t kMaxDots = 24000;

void bindStarAttributes(gfx::Rate rate) {
  gfx::bindAttribute<Star>(0, 4, GL_FLOAT, offsetof(Star, direction), rate);  // and the magnitude after it
  gfx::bindAttribute<Star>(1, 4, GL_UNSIGNED_BYTE, offsetof(Star, colour), rate);
}

void useStarShader(const gfx::Shader& shader, const Shot& shot, float boost) {
  const glm::vec2 size(shot.frame.size());
  shader.use()
      .set("uClipFromSky",
           glm::mat3(clipFromDirection(shot.frame, shot.camera) * glm::transpose(shot.equatorFromWorld())))
      .set("uViewport", glm::vec4(shot.frame.viewport))
      .set("uPixel", std::clamp(std::min(size.x, size.y) / 720, 0.7F, 3.0F))
      .set("uBoost", boost);
}

// The tails step back where something has to be read over them.
float tailLight(const Settings& settings) {
  if (settings.dots) return 0.02F;
  return settings.grid ? 0.4F : 1;
}

Star starAt(const Shot& shot, const glm::dvec3& point, double magnitude, const glm::vec3& colour) {
  return {glm::vec3(shot.equatorFromWorld() * (point - shot.camera.position)), static_cast<float>(magnitude),
          glm::u8vec4(colour * 255.0F, 255)};
}

}  // namespace

void View::Vertices::bind() const {
  glBindVertexArray(layout.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
}

View::View(gfx::Device& device)
    : device_(device),
      sky_(device.shaders.get("full_screen.vert", "comet/sky.frag")),
      enlarge_(device.shaders.get("copy.vert", "copy.frag")),
      faintStars_(device.shaders.get("comet/star.vert", "comet/star.frag")),
      brightStars_(device.shaders.get("comet/star.vert", "comet/star.frag", "QUADS")),
      ink_(device.shaders.get("comet/sketch.vert", "comet/sketch.frag")),
      constellations_(constellationLines()) {
  tailTexture_ = gfx::makeTexture({PolarGrid::kRings, PolarGrid::kSpokes}, gfx::kRg32f, nullptr);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
  milkyWay_ = gfx::makeTexture(kMilkyWaySize, gfx::kR8, milkyWayMap().data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);

  const std::vector<Star> stars = realStars();
  realStarCount_ = static_cast<GLsizei>(stars.size());
  std::copy_if(stars.begin(), stars.end(), std::back_inserter(brightest_),
               [](const Star& star) { return star.magnitude < kBrightMagnitude; });
  streamed_.reserve(kMaxDots);

  starPoints_.bind();
  bindStarAttributes(gfx::Rate::perVertex);
  starQuads_.bind();
  bindStarAttributes(gfx::Rate::perInstance);
  dotPoints_.bind();
  bindStarAttributes(gfx::Rate::perVertex);
  sketchTriangles_.bind();
  using Vertex = Sketch::Vertex;
  gfx::bindAttribute<Vertex>(0, 4, GL_FLOAT, offsetof(Vertex, at), gfx::Rate::perVertex);  // and the edge
  gfx::bindAttribute<Vertex>(1, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour), gfx::Rate::perVertex);
  glBindVertexArray(0);
}

// A longer list of stars begins with the shorter one, so a lower level draws a part of what is there.
void View::prepare(Quality quality) {
  const GLsizei wanted = kStarsByQuality[static_cast<std::size_t>(quality)];
  if (starCount_ >= wanted) return;
  starCount_ = wanted;
  std::vector<Star> stars = realStars();
  addFaintStars(stars, static_cast<std::size_t>(wanted), kSkySeed);
  starPoints_.bind();
  gfx::upload(GL_ARRAY_BUFFER, stars, GL_STATIC_DRAW);
}

void View::draw(const Shot& shot) {
  device_.profiler.beginPass("comet.tails");
  gatherTails(shot);

  device_.profiler.beginPass("comet.glow");
  for (const GLenum state : {GL_DEPTH_TEST, GL_CULL_FACE, GL_SCISSOR_TEST, GL_BLEND}) glDisable(state);
  const glm::ivec4& viewport = shot.frame.viewport;
  if (shot.frame.quality != Quality::high) {
    drawLightReduced(shot);
  } else {
    glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
    drawLight(shot);
  }

  if (device_.isSoftware()) glFlush();  // one core fills it while another shades the stars' vertices

  // A point near the edge would spill into a neighbouring view.
  device_.profiler.beginPass("comet.stars");
  glEnable(GL_SCISSOR_TEST);
  glScissor(viewport.x, viewport.y, viewport.z, viewport.w);
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);  // adds, without passing white
  glEnable(GL_PROGRAM_POINT_SIZE);
  drawStars(shot);
  if (shot.settings().dots) drawDots(shot);
  glDisable(GL_PROGRAM_POINT_SIZE);
  drawBodies(shot);

  device_.profiler.beginPass("comet.diagrams");
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  drawSketch(shot);
  glDisable(GL_BLEND);
  glDisable(GL_SCISSOR_TEST);
  glBindVertexArray(0);
}

void View::gatherTails(const Shot& shot) {
  tailImage_.gather(shot.world.subject().tails(shot.moment), shot.moment, shot.camera.position);
  tailImage_.develop(shot.moment);
  gfx::fillTexture(tailTexture_, {0, 0}, {PolarGrid::kRings, PolarGrid::kSpokes}, gfx::kRg32f,
                   tailImage_.pixels().data());
}

void View::drawLight(const Shot& shot) {
  const Moment& moment = shot.moment;
  const PolarGrid& grid = tailImage_.grid();
  const glm::dmat3 clipFromUv({2, 0, 0}, {0, 2, 0}, {-1, -1, 1});
  const glm::dmat3 rayFromUv = glm::inverse(clipFromDirection(shot.frame, shot.camera)) * clipFromUv;
  const double field = shot.camera.fieldOfView;
  const double comaRadius = grid.unit * (0.022 + 0.019 * std::sqrt(moment.activity));
  const double sunRadius = std::clamp(0.011 * field, 0.004, 0.008);
  sky_.use()
      .texture("uTails", 0, tailTexture_)
      .texture("uMilkyWay", 1, milkyWay_)
      .set("uCometRay", glm::mat3(glm::transpose(grid.axes) * rayFromUv))
      .set("uGalaxyRay", glm::mat3(galacticFromEquatorial() * shot.equatorFromWorld() * rayFromUv))
      .set("uRings", glm::vec3(glm::dvec3(grid.core * grid.core, grid.innermost, grid.ringsPerStep)))
      .set("uComa", glm::vec2(glm::dvec2(1 / (comaRadius * comaRadius),
                                         moment.visibility * std::pow(moment.activity, 0.6))))
      .set("uSun", glm::vec4(glm::dvec4(-glm::normalize(shot.camera.position) * grid.axes,
                                        1 / (sunRadius * sunRadius))))
      // Magnified, the Milky Way's map would be a blur, so it gives way to a plain sky.
      .set("uGalaxyLight", static_cast<float>(glm::smoothstep(0.05, 0.4, field)))
      .set("uTailLight", tailLight(shot.settings()))
      .set("uExposure", static_cast<float>(std::exp2(shot.settings().exposure)));
  device_.drawFullScreen();
}

// The diffuse light has no edges, so it loses little at a lower resolution. Stars and lines keep all of
// theirs.
void View::drawLightReduced(const Shot& shot) {
  const GLuint output = gfx::boundFramebuffer();
  const glm::ivec4& viewport = shot.frame.viewport;
  const int twelfths = shot.frame.quality == Quality::low ? 3 : 8;
  reduced_.bind((shot.frame.size() * twelfths + 11) / 12);
  drawLight(shot);
  glBindFramebuffer(GL_FRAMEBUFFER, output);
  glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
  enlarge_.use().texture("uPicture", 0, reduced_.colour()).set("uPart", glm::vec4(0, 0, 1, 1));
  device_.drawFullScreen();
}

void View::drawStars(const Shot& shot) {
  // From Earth the sky is a chart as well as a picture, so it has only real stars.
  const GLsizei count =
      shot.fromEarth() ? realStarCount_ : kStarsByQuality[static_cast<std::size_t>(shot.frame.quality)];
  const float boost =
      static_cast<float>(0.4 * shot.settings().exposure) + (shot.fromEarth() ? kEarthStarBoost : 0);
  const auto bright = static_cast<GLsizei>(brightest_.size());
  useStarShader(faintStars_, shot, boost);
  starPoints_.bind();
  device_.drawArrays(GL_POINTS, bright, count - bright);

  const glm::vec3 forward(shot.equatorFromWorld() * shot.camera.forward);
  const double corner = glm::length(shot.camera.halfExtent(shot.frame.aspect())) * 1.2;
  const auto widest = static_cast<float>(std::cos(std::atan(corner)));
  streamed_.clear();
  std::copy_if(brightest_.begin(), brightest_.end(), std::back_inserter(streamed_),
               [&](const Star& star) { return glm::dot(star.direction, forward) > widest; });
  useStarShader(brightStars_, shot, boost);
  starQuads_.bind();
  gfx::upload(GL_ARRAY_BUFFER, streamed_, GL_STREAM_DRAW);
  device_.drawArrays(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(streamed_.size()));
}

// The Sun, the nucleus and the planets are too small to have discs, and are drawn as stars are.
void View::drawBodies(const Shot& shot) {
  const Moment& moment = shot.moment;
  streamed_.clear();
  streamed_.push_back(starAt(shot, glm::dvec3(0), -2.6, {1, 0.9F, 0.7F}));
  const glm::vec3 head = glm::vec3(0.85F, 1, 0.92F) * static_cast<float>(moment.visibility);
  streamed_.push_back(starAt(shot, moment.nucleus.position, 3.7 - 0.7 * moment.activity, head));
  if (const RealComet* real = shot.world.real()) {
    for (std::size_t i = 0; i < kPlanets.size(); ++i) {
      const bool earth = kPlanets[i] == Planet::earth;
      if (earth && shot.fromEarth()) continue;
      const glm::dvec3 place = planetState(kPlanets[i], real->date(shot.frame.blend)).position;
      streamed_.push_back(starAt(shot, place, earth ? -1.2 : 0.4, kPlanetColours[i]));
    }
  }
  useStarShader(brightStars_, shot, 0);
  starQuads_.bind();
  gfx::upload(GL_ARRAY_BUFFER, streamed_, GL_STREAM_DRAW);
  device_.drawArrays(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(streamed_.size()));
}

void View::drawDots(const Shot& shot) {
  const Moment& moment = shot.moment;
  const TailState& tails = shot.world.subject().tails(moment);
  // Of a large pool, only one in so many is shown.
  const std::size_t stride = (tails.dust.pool.capacity() + tails.ions.pool.capacity()) / kMaxDots + 1;
  const glm::mat3 toSky(shot.equatorFromWorld());
  const glm::vec3 head(moment.nucleus.position - shot.camera.position);
  ParticleBatch batch;
  const auto addDots = [&](const ParticlePool& pool, std::size_t first, const glm::vec3& colour) {
    for (std::size_t i = 0; i < batch.size && streamed_.size() < kMaxDots; ++i) {
      if (hash(static_cast<std::uint32_t>(pool[kSerial][first + i])) % stride != 0) continue;
      const float used = pool[ParticlePool::kAge][first + i] / pool[ParticlePool::kLife][first + i];
      streamed_.push_back({toSky * (head + glm::vec3(batch.x[i], batch.y[i], batch.z[i])), 4.6F + 2.4F * used,
                           glm::u8vec4(colour * static_cast<float>(moment.visibility), 255)});
    }
  };
  streamed_.clear();
  for (std::size_t first = 0; first < tails.dust.pool.size(); first += batch.size) {
    placeDust(tails.dust.pool, first, moment.dustOrigin, batch);
    addDots(tails.dust.pool, first, {255, 214, 150});
  }
  for (std::size_t first = 0; first < tails.ions.pool.size(); first += batch.size) {
    placeIons(tails.ions.pool, first, moment.ionFrame, static_cast<float>(moment.ionLag), batch);
    addDots(tails.ions.pool, first, {90, 160, 255});
  }
  useStarShader(faintStars_, shot, 0);
  dotPoints_.bind();
  gfx::upload(GL_ARRAY_BUFFER, streamed_, GL_STREAM_DRAW);
  device_.drawArrays(GL_POINTS, 0, static_cast<GLsizei>(streamed_.size()));
}

void View::drawSketch(const Shot& shot) {
  drawDiagrams(shot, constellations_, sketch_);
  if (sketch_.vertices().empty()) return;
  ink_.use();
  sketchTriangles_.bind();
  gfx::upload(GL_ARRAY_BUFFER, sketch_.vertices(), GL_STREAM_DRAW);
  device_.drawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(sketch_.vertices().size()));
}

}  // namespace tinyworlds::comet
