#include "scenes/comet/world/world.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

#include "core/parse.h"
#include "scenes/comet/world/almanac/calendar.h"
#include "scenes/comet/world/almanac/night.h"

namespace tinyworlds::comet {
namespace {

constexpr double kAlphaPerLight = 500;  // brings a young particle of the default pool to about 0.2

void writeRow(std::ostream& csv, std::string_view kind, const OrbitState& state, float age, float beta,
              double alpha) {
  const glm::dvec3& p = state.position;
  const glm::dvec3& v = state.velocity;
  csv << fmt::format("{},{:.9g},{:.9g},{:.9g},{:.9g},{:.9g},{:.9g},{:.9g},{:.9g},{:.9g}\n", kind, p.x, p.y,
                     p.z, v.x, v.y, v.z, age, beta, alpha);
}

glm::dvec3 triple(const ParticlePool& pool, std::size_t firstColumn, std::size_t slot) {
  return {pool[firstColumn][slot], pool[firstColumn + 1][slot], pool[firstColumn + 2][slot]};
}

void writeIons(std::ostream& csv, const ParticlePool& ions, const Moment& moment) {
  const OrbitState& nucleus = moment.nucleus;
  const glm::dvec3 turning =
      glm::cross(nucleus.position, nucleus.velocity) / glm::dot(nucleus.position, nucleus.position);
  ParticleBatch batch;
  for (std::size_t first = 0; first < ions.size(); first += batch.size) {
    placeIons(ions, first, moment.ionFrame, 0, batch);
    for (std::size_t i = 0; i < batch.size; ++i) {
      const glm::dvec3 offset(batch.x[i], batch.y[i], batch.z[i]);
      const glm::dvec3 flow = moment.ionFrame * triple(ions, kVelocityX, first + i);
      writeRow(csv, "ion", {nucleus.position + offset, nucleus.velocity + flow + glm::cross(turning, offset)},
               ions[ParticlePool::kAge][first + i], 0, batch.light[i] * kAlphaPerLight * moment.visibility);
    }
  }
}

void writeDust(std::ostream& csv, const ParticlePool& dust, const Moment& moment) {
  ParticleBatch batch;
  for (std::size_t first = 0; first < dust.size(); first += batch.size) {
    placeDust(dust, first, moment.dustOrigin, batch);
    for (std::size_t i = 0; i < batch.size; ++i) {
      const std::size_t slot = first + i;
      writeRow(csv, "dust", {triple(dust, kPositionX, slot), triple(dust, kVelocityX, slot)},
               dust[ParticlePool::kAge][slot], dust[kBeta][slot],
               batch.light[i] * kAlphaPerLight * std::sqrt(moment.activity) * moment.visibility);
    }
  }
}

}  // namespace

void World::setFile(const std::string& path) {
  list_ = library_->listOf(path);
  file_ = path;
  warnings_.insert(warnings_.end(), list_->warnings().begin(), list_->warnings().end());
  if (!list_->has(name_)) name_.clear();
}

void World::setName(const std::string& name) {
  const std::string chosen = trim(name).empty() ? "" : list_->find(name).uniqueName;
  // Another comet opens at its own date, even if it is chosen while this scene is not running.
  if (chosen != name_ && dateShown_) forgetDate();
  name_ = chosen;
}

// Whoever picks from the brightest on a date wants that date, so then it stays.
void World::forgetDate() {
  if (settings.order == ListOrder::brightness) return;
  date_.clear();
  resetSliders();
}

void World::resetSliders() { settings.scrub = settings.hours = settings.laps = 0; }

void World::setSite(const std::string& site) {
  const std::string_view typed = trim(site);
  const std::string_view known = typed.empty() ? "" : parseSite(typed).name();
  siteText_ = known.empty() ? typed : known;
}

// From the ground, a comet opens where and when it was seen; at another site, at the best time of that night.
void World::chooseOwnSiteAndDate(const CometRecord& comet) {
  const bool seen = !comet.seenFrom.empty();
  const Site own = seen ? parseSite(comet.seenFrom) : knownSites().front();
  site_ = siteText_.empty() ? own : parseSite(siteText_);
  if (settings.view != Viewpoint::ground) {
    ownDate_ = formatDate(comet.openingDate).c_str();
  } else if (seen && site_.isAt(own)) {
    ownDate_ = comet.seenAt;
  } else {
    const double night = seen ? parseDate(comet.seenAt) : comet.openingDate;
    ownDate_ = formatCivilTime(bestTime(comet, site_, night), site_.zoneMinutes).c_str();
  }
}

// The date's own offset, if it could be the site's in summer or winter.
int World::zoneMinutes() const {
  constexpr int kPlausible = 150;
  const int typed = zoneOf(date_).value_or(site_.zoneMinutes);
  return std::abs(typed - site_.zoneMinutes) <= kPlausible ? typed : site_.zoneMinutes;
}

std::optional<glm::dmat3> World::horizon(const Moment& moment, double blend) const {
  if (settings.view != Viewpoint::ground) return std::nullopt;
  if (real_) return horizonFromEcliptic(site_, real_->date(blend));
  // The teaching orbit has no date. Its horizon keeps the Sun below the west, and the comet above it.
  constexpr double kSunAltitude = glm::radians(-15.0);
  const glm::dvec3 sun = glm::normalize(-moment.earth);
  const glm::dvec3 north = glm::normalize(glm::cross(moment.nucleus.position - moment.earth, sun));
  const glm::dvec3 up = sun * std::sin(kSunAltitude) + glm::cross(sun, north) * std::cos(kSunAltitude);
  return glm::transpose(glm::dmat3(glm::cross(north, up), north, up));
}

double World::listDate() const {
  if (real_) return real_->date();
  if (!date_.empty()) return parseDate(date_);
  double newest = kFirstDate;
  for (const CometRecord& comet : list_->comets())
    newest = std::max(newest, comet.epoch.value_or(kFirstDate));
  return newest > kFirstDate ? newest : list_->comets().front().openingDate;
}

void World::setDate(const std::string& date) {
  const std::string_view typed = trim(date);
  if (!typed.empty()) parseDate(typed);
  date_ = std::string(typed);
  dateShown_ = false;
}

void World::restart(std::uint32_t seed) {
  seed_ = seed;
  open();
}

void World::open() {
  real_.reset();
  if (name_.empty()) {
    pass_.restart(seed_);
    return;
  }
  const CometRecord& record = list_->find(name_);
  chooseOwnSiteAndDate(record);
  if (date_.empty()) date_ = ownDate_;
  real_.emplace(settings, record, parseDate(date_), seed_);
  dateShown_ = true;
  warnedOfEpoch_ = false;
  warnAboutDate();
}

void World::reopenComet() {
  if (!real_ && name_.empty()) return;
  if (!real_ || real_->record().uniqueName != name_) forgetDate();
  open();
}

void World::goToDate() {
  resetSliders();
  if (!real_) return;
  real_->jumpTo(parseDate(date_.empty() ? ownDate_ : date_));
  dateShown_ = true;
  warnAboutDate();
}

void World::keepPlayedDate() {
  if (real_ && real_->daysPlayed() != 0) settleAt(real_->date());
}

void World::settleAt(double date) {
  date = std::clamp(date, kFirstDate, kLastDate);
  date_ =
      (settings.view == Viewpoint::ground ? formatCivilTime(date, zoneMinutes()) : formatDate(date)).c_str();
  goToDate();
}

// A date that the user has chosen or moved stays. Otherwise it follows the view.
void World::changeViewpoint() {
  if (!real_) return;
  const std::string ownBefore = ownDate_;
  const double hiddenDays = real_->otherSlidersDays();
  chooseOwnSiteAndDate(real_->record());
  if (hiddenDays != 0) {
    settleAt(real_->date() + hiddenDays);
  } else if (ownDate_ != ownBefore && (date_.empty() || date_ == ownBefore) && real_->daysPlayed() == 0) {
    date_ = ownDate_;
    goToDate();
  }
}

void World::goToBestTime() {
  if (real_) settleAt(bestTime(real_->record(), site_, real_->date()));
}

void World::regrowTails() {
  if (real_) {
    real_->regrowTails();
  } else {
    pass_.regrowTails();
  }
}

void World::tick() {
  if (real_) {
    real_->tick();
    warnAboutDate();
  } else {
    pass_.tick();
  }
}

// Once each time that the date strays, not on every tick that it stays there.
void World::warnAboutDate() {
  const double now = real_->date();
  const bool stale = farFromEpoch(real_->record(), now);
  const bool rough = outsideEarthYears(now);
  if (stale && !warnedOfEpoch_) warnings_.push_back(epochWarning(real_->record(), now));
  if (rough && !warnedOfYears_) warnings_.push_back(earthYearsWarning(now));
  warnedOfEpoch_ = stale;
  warnedOfYears_ = rough;
}

const Subject& World::subject() const {
  if (real_) return *real_;
  return pass_;
}

void World::writeParticles(std::ostream& csv) const {
  const Moment moment = subject().moment(1, Viewpoint::space);
  const TailState& tails = subject().tails(moment);
  csv << "kind,x,y,z,vx,vy,vz,age,beta,alpha\n";
  writeIons(csv, tails.ions.pool, moment);
  writeDust(csv, tails.dust.pool, moment);
}

std::vector<std::string> World::takeWarnings() { return std::exchange(warnings_, {}); }

}  // namespace tinyworlds::comet
