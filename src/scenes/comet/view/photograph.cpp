#include "scenes/comet/view/photograph.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "embedded/embedded.h"
#include "gfx/image.h"
#include "scenes/comet/world/tail_axes.h"

namespace tinyworlds::comet {
namespace {

constexpr float kGrain = 0.014F;  // of white, from the darkest grain to the lightest

// The tails step back where something has to be read over them.
double tailShare(const Settings& settings) {
  if (settings.dots) return 0.02;
  return settings.grid ? 0.4 : 1;
}

// For shaders/comet/sky.frag, whose profile is 1 / (x (1 + x²)²) at x radii. Its integral gives the flux.
glm::vec3 comaOf(double flux, double radius, double blur) {
  const double x = blur / radius;
  const double integral = std::numbers::pi * radius * radius * (std::atan2(1, x) - x / (1 + x * x));
  return glm::vec3(glm::dvec3(4 / (radius * radius), x * x, flux / integral));
}

}  // namespace

Photograph::Photograph(gfx::Device& device)
    : device_(device),
      enlarge_(device.shaders.get("copy.vert", "copy.frag")),
      stars_(device),
      ground_(device) {
  const gfx::Image galaxy = gfx::decodeImage(embedded::read("assets/comet/milky_way.jpg"));
  milkyWay_ = gfx::makeTexture(galaxy.size, gfx::kRgba8, galaxy.pixels.data());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
}

void Photograph::prepare(const gfx::QualityLevel& level) {
  std::array<const gfx::Shader*, 2>& sky = sky_[level.hdr ? 1 : 0];
  if (sky[0] != nullptr) return;
  const std::string switches = level.hdr ? "HDR " : "";
  sky = {&device_.shaders.get("full_screen.vert", "comet/sky.frag", switches),
         &device_.shaders.get("full_screen.vert", "comet/sky.frag", switches + "GROUND")};
  stars_.prepare(level);
  ground_.prepare(level);
}

void Photograph::paint(const glm::ivec4& viewport, const gfx::QualityLevel& level) {
  const Shot& shot = *shot_;
  const glm::ivec2 size(viewport.z, viewport.w);
  // The diffuse light has no edges, so it loses little at a lower resolution. Stars and land keep all of
  // theirs.
  const glm::ivec2 glowSize(glm::ceil(glm::vec2(size) * level.glowResolution));

  device_.profiler.beginPass("comet.tails");
  const Photometry photometry(shot.world, shot.moment, shot.camera.position, shot.horizon);
  gatherTails(photometry, glowSize.y, level);

  device_.profiler.beginPass("comet.glow");
  if (shot.horizon) ground_.update(shot, *shot.horizon, photometry.exposure);
  if (glowSize == size) {
    paintGlow(photometry, level);
  } else {
    const GLuint picture = gfx::boundFramebuffer();
    reduced_.bind(glowSize);
    paintGlow(photometry, level);
    glBindFramebuffer(GL_FRAMEBUFFER, picture);
    glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
    enlarge_.use().texture("uPicture", 0, reduced_.colour()).set("uPart", glm::vec4(0, 0, 1, 1));
    device_.drawFullScreen();
  }
  if (device_.isSoftware()) glFlush();  // one core fills it while another places the stars

  device_.profiler.beginPass("comet.stars");
  stars_.paint(shot, photometry, size, level);
  if (shot.horizon) {
    device_.profiler.beginPass("comet.land");
    ground_.paintLand(shot, size.y, level, 0.6F * kGrain);
  }
}

void Photograph::gatherTails(const Photometry& photometry, int rows, const gfx::QualityLevel& level) {
  const Shot& shot = *shot_;
  const Subject& subject = shot.world.subject();
  // A real comet has a far smaller head and finer bands than the teaching one.
  const bool fine = shot.world.real() != nullptr;
  const double resolution = level.glowResolution;
  const glm::dvec3 toHead = shot.moment.nucleus.position - shot.camera.position;
  const PolarGrid::Request request{
      .rings = kRingsInBand * static_cast<int>(1.5 + 2.5 * resolution) * (fine ? 2 : 1),
      .spokes = resolution < 0.5 ? 512 : 1024,
      .blur = 1.4 * shot.pixelAngle(rows),
      .farthest = angleBetween(toHead, shot.camera.forward) + shot.cornerAngle(),
      .samples = static_cast<int>(resolution * (fine ? 700000 : 190000))};
  const TailState& tails = subject.tails(shot.moment);
  const glm::dvec2 flux = tailShare(shot.settings()) * glm::dvec2(photometry.dust, photometry.ions);
  std::optional<TailInputs> inputs;
  if (fine) inputs = {shot.world.real()->tailsRevision(), shot.camera.position, request, flux};
  if (inputs && inputs == tailInputs_) return;
  tailInputs_ = inputs;

  tailImage_.gather(PolarGrid(shot.moment, shot.camera.position, request), shot.moment, tails,
                    subject.fragments(shot.moment));
  tailImage_.develop(shot.moment, flux.x, flux.y);
  if (const glm::ivec2 size(request.rings, request.spokes); size != tailsSize_) {
    tailsSize_ = size;
    tails_ = gfx::makeTexture(size, gfx::kRg16f, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
  }
  gfx::fillTexture(tails_, {0, 0}, tailsSize_, gfx::kRg16f, tailImage_.pixels().data());
}

void Photograph::paintGlow(const Photometry& photometry, const gfx::QualityLevel& level) {
  constexpr double kBrightestGalaxy = 380;  // as a radiance of atmosphere.h
  constexpr glm::dvec3 kSpaceColour(0.5, 0.85, 1.8);
  constexpr glm::vec3 kTrueDust(1.02F, 1, 0.98F);  // sunlight, a little reddened
  constexpr glm::vec3 kDiagramDust(1.2F, 1, 0.66F);
  const Shot& shot = *shot_;
  const PolarGrid& grid = tailImage_.grid();
  const glm::dmat3 rayFromUv = shot.directionFromUv();
  const double field = shot.camera.fieldOfView;
  const double sunRadius =
      shot.settings().view == Viewpoint::orbit ? 0.002 : std::clamp(0.011 * field, 0.004, 0.008);
  // The star chart marks the Sun without its glare, which would hide the stars.
  double sunGlare = shot.settings().view == Viewpoint::earth ? 0 : 1;
  if (shot.horizon) sunGlare = glm::smoothstep(-1.0, 2.0, ground_.sunAltitude());
  const double ringsToU = grid.ringsPerStep / grid.request.rings;

  const gfx::Shader& shader = sky_[level.hdr ? 1 : 0][shot.horizon ? 1 : 0]->use();
  if (shot.horizon) ground_.setAir(shader);
  shader.texture("uMilkyWay", 1, milkyWay_)
      .texture("uTails", 0, tails_)
      .set("uCometRay", glm::mat3(glm::transpose(grid.axes) * rayFromUv))
      .set("uGalaxyRay", glm::mat3(galacticFromEquatorial() * shot.equatorFromWorld() * rayFromUv))
      .set("uRings", glm::vec3(glm::dvec3(grid.core * grid.core, ringsToU, -grid.innermost * ringsToU)))
      .set("uDustColour", shot.world.enhanced() ? kDiagramDust : kTrueDust)
      .set("uComa", comaOf(photometry.gas, shot.moment.comaRadius / grid.distance, grid.request.blur))
      .set("uSun", glm::vec4(glm::dvec4(-glm::normalize(shot.camera.position) * grid.axes,
                                        1 / (sunRadius * sunRadius))))
      .set("uSunGlare", static_cast<float>(sunGlare))
      .set("uSkyLight", glm::vec3(kSpaceColour * (photometry.sky * photometry.exposure)))
      .set("uGalaxyLight", static_cast<float>(kBrightestGalaxy * photometry.exposure))
      // Enlarged, grain would be blotches.
      .set("uGrain", kGrain * level.glowResolution);
  device_.drawFullScreen();
}

}  // namespace tinyworlds::comet
