#include "scenes/comet/world/world.h"

#include <fmt/format.h>

#include <glm/geometric.hpp>
#include <utility>

#include "core/parse.h"
#include "scenes/comet/world/almanac/calendar.h"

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
               ions[ParticlePool::kAge][first + i], 0,
               batch.light[i] * kAlphaPerLight * moment.ionGain * moment.visibility);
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
               batch.light[i] * kAlphaPerLight * moment.dustGain * moment.visibility);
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
  if (chosen != name_ && dateShown_) {
    date_.clear();
    settings.scrub = 0;
  }
  name_ = chosen;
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
  if (date_.empty()) date_ = formatDate(record.openingDate).c_str();
  real_.emplace(settings, record, parseDate(date_), seed_);
  dateShown_ = true;
  warnedOfEpoch_ = false;
  warnAboutDate();
}

void World::reopenComet() {
  if (!real_ && name_.empty()) return;
  if (!real_ || real_->record().uniqueName != name_) {
    date_.clear();
    settings.scrub = 0;
  }
  open();
}

void World::goToDate() {
  settings.scrub = 0;
  if (!real_) return;
  real_->jumpTo(date_.empty() ? real_->record().openingDate : parseDate(date_));
  dateShown_ = true;
  warnAboutDate();
}

void World::keepPlayedDate() {
  if (!real_ || real_->daysPlayed() == 0) return;
  date_ = formatDate(real_->date()).c_str();
  goToDate();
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
