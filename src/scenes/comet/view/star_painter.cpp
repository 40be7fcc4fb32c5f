#include "scenes/comet/view/star_painter.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>

#include "gfx/buffers.h"
#include "scenes/comet/view/planets.h"
#include "scenes/comet/world/almanac/atmosphere.h"
#include "techniques/noise.h"

namespace tinyworlds::comet {
namespace {

constexpr std::size_t kMaxStars = 40000;
constexpr std::size_t kMaxDots = 20000;
constexpr float kMargin = 1.05F;  // in half views: a star just outside still shines in

// The point spread function: a Gaussian core, and wings of Moffat's profile with a share of the light.
constexpr double kCorePixels = 0.56;  // its standard deviation, in a view 720 high
constexpr float kWingShare = 0.22F;
constexpr float kWingWidth = 4;  // in the core's standard deviations
constexpr float kWingPeak = 2 * kWingShare / (1 - kWingShare) / (kWingWidth * kWingWidth);  // over the core's
constexpr float kFaintestPeak = 0.012F;

// The share of the light that comes through the air, along a ray whose altitude has this sine.
glm::vec3 throughAir(float sine) {
  if (sine < 0) return glm::vec3(0);
  return glm::exp(glm::vec3(kExtinction * (-0.4 * std::numbers::ln10 * airMassAtSine(sine))));
}

}  // namespace

StarPainter::StarPainter(gfx::Device& device) : device_(device) {
  triangles_.reserve(kMaxStars + 2 * kMaxDots);
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  gfx::bindAttribute<Corner>(0, 2, GL_FLOAT, offsetof(Corner, place), gfx::Rate::perVertex);
  gfx::bindAttribute<Corner>(1, 3, GL_FLOAT, offsetof(Corner, peak), gfx::Rate::perVertex);
  glBindVertexArray(0);
}

void StarPainter::prepare(const gfx::QualityLevel& level) {
  const gfx::Shader*& shader = shaders_[level.hdr ? 1 : 0];
  if (shader == nullptr)
    shader = &device_.shaders.get("comet/star.vert", "comet/star.frag", level.hdr ? "HDR" : "");
}

void StarPainter::paint(const Shot& shot, const Photometry& photometry, glm::ivec2 size,
                        const gfx::QualityLevel& level) {
  const double corePixels = kCorePixels * std::max(1.0, std::min(size.x, size.y) / 720.0);
  coreAngle_ = corePixels * shot.pixelAngle(size.y);
  if (const StarView view = starViewOf(shot, photometry, level); view != starView_) {
    starView_ = view;
    triangles_.clear();
    addStars(view);
    starCount_ = triangles_.size();
  }
  triangles_.resize(starCount_);
  addBodies(shot, photometry);
  if (shot.settings().dots) addDots(shot);

  // In sRGB, this adds without passing white.
  glEnable(GL_BLEND);
  glBlendEquation(GL_FUNC_ADD);
  glBlendFuncSeparate(GL_ONE, level.hdr ? GL_ONE : GL_ONE_MINUS_SRC_COLOR, GL_ZERO, GL_ONE);
  shaders_[level.hdr ? 1 : 0]
      ->use()
      .set("uWings", glm::vec2(kWingPeak, 1 / (kWingWidth * kWingWidth)))
      .set("uReach", glm::vec2(kWingWidth, kWingPeak / kFaintestPeak))
      .set("uCoreSize", glm::vec2(2 * corePixels / glm::dvec2(size)));
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  gfx::upload(GL_ARRAY_BUFFER, triangles_, GL_STREAM_DRAW);
  device_.drawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(3 * triangles_.size()));
  glDisable(GL_BLEND);
}

float StarPainter::peakOf(double flux) const {
  return static_cast<float>((1 - kWingShare) * flux / (2 * std::numbers::pi * coreAngle_ * coreAngle_));
}

void StarPainter::add(const glm::vec3& clip, const glm::vec3& peak) {
  if (std::max(std::abs(clip.x), std::abs(clip.y)) > kMargin * clip.z || peak.g < kFaintestPeak) return;
  if (triangles_.size() == triangles_.capacity()) return;
  const glm::vec2 place = glm::vec2(clip) / clip.z;
  for (Corner& corner : triangles_.emplace_back()) {
    corner.place = place;
    corner.peak = peak;
  }
}

StarPainter::StarView StarPainter::starViewOf(const Shot& shot, const Photometry& photometry,
                                              const gfx::QualityLevel& level) const {
  constexpr double kDeepest = 13;  // magnitude
  const glm::dmat3 worldFromSky = glm::transpose(shot.equatorFromWorld());
  const glm::dvec2 half = shot.camera.halfExtent(shot.frame.aspect());
  const double solidAngle = 4 * std::asin(std::sin(std::atan(half.x)) * std::sin(std::atan(half.y)));
  const float brightest = peakOf(photometry.exposure);
  const auto limit = static_cast<float>(std::min(
      {magnitudeHolding(level.stars, solidAngle), 2.5 * std::log10(brightest / kFaintestPeak), kDeepest}));

  StarView view{glm::mat3(shot.clipFromDirection() * worldFromSky), brightest, limit};
  if (shot.horizon) view.zenith = glm::vec3(glm::dvec3(0, 0, 1) * *shot.horizon * worldFromSky);
  return view;
}

void StarPainter::addStars(const StarView& view) {
  const glm::mat3 widen({1 / kMargin, 0, 0}, {0, 1 / kMargin, 0}, {0, 0, 1});
  for (const Star& star : field_.collect(widen * view.clipFromSky, view.limit)) {
    if (star.magnitude > view.limit || triangles_.size() == kMaxStars) continue;
    const glm::vec3 clip = view.clipFromSky * star.direction;
    if (std::max(std::abs(clip.x), std::abs(clip.y)) > kMargin * clip.z) continue;
    const float fade =
        std::min(2 * (view.limit - star.magnitude), 1.0F);  // so that none pops in during a zoom
    glm::vec3 peak = star.light * (view.brightest * fade);
    if (view.zenith) peak *= throughAir(glm::dot(star.direction, *view.zenith));
    add(clip, peak);
  }
}

// The nucleus and the planets are too small to have discs. From Earth, a planet has its true magnitude.
void StarPainter::addBodies(const Shot& shot, const Photometry& photometry) {
  constexpr float kDiagramPlanet = 150;
  constexpr float kDiagramNucleus = 14;
  const glm::dvec3 eye = shot.camera.position;
  const auto addAt = [&](const glm::dvec3& point, glm::vec3 peak) {
    const glm::dvec3 line = glm::normalize(point - eye);
    if (shot.horizon) peak *= throughAir(static_cast<float>((*shot.horizon * line).z));
    add(glm::vec3(shot.clipFromDirection() * line), peak);
  };
  if (shot.world.enhanced())
    addAt(shot.moment.nucleus.position,
          glm::vec3(kDiagramNucleus * static_cast<float>(shot.moment.visibility)));
  for (const ShownPlanet& planet : planetsIn(shot)) {
    const glm::dvec3 place = stateOf(planet, shot).position;
    const float peak = shot.fromEarth()
                           ? peakOf(photometry.exposure * fluxOf(planetMagnitude(planet.planet, place, eye)))
                           : kDiagramPlanet;
    const glm::vec3 linear = planet.colour * planet.colour;
    addAt(place, linear * (peak / linear.g));
  }
}

void StarPainter::addDots(const Shot& shot) {
  const Moment& moment = shot.moment;
  const TailState& tails = shot.world.subject().tails(moment);
  // Of a large pool, only one in so many is shown.
  const std::size_t stride = (tails.dust.pool.capacity() + tails.ions.pool.capacity()) / kMaxDots + 1;
  const glm::mat3 clipFromWorld(shot.clipFromDirection());
  const glm::vec3 head(moment.nucleus.position - shot.camera.position);
  const auto addTail = [&](TailKind kind, const ParticlePool& pool, const glm::vec3& colour) {
    ParticleBatch batch;
    for (std::size_t first = 0; first < pool.size(); first += batch.size) {
      placeParticles(kind, pool, first, moment, shot.camera.position, batch);
      for (std::size_t i = 0; i < batch.size; ++i) {
        if (hash(static_cast<std::uint32_t>(pool[kSerial][first + i])) % stride != 0) continue;
        const float left = 1 - pool[ParticlePool::kAge][first + i] / pool[ParticlePool::kLife][first + i];
        add(clipFromWorld * (head + glm::vec3(batch.x[i], batch.y[i], batch.z[i])),
            colour * ((0.25F + 1.5F * left) * static_cast<float>(moment.visibility)));
      }
    }
  };
  addTail(TailKind::dust, tails.dust.pool, {1.5F, 1, 0.45F});
  addTail(TailKind::ions, tails.ions.pool, {0.2F, 0.7F, 2.2F});
}

}  // namespace tinyworlds::comet
