// The comet scene's state: its settings, which comet is shown, from where, and on what date.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "scenes/comet/world/almanac/comet_library.h"
#include "scenes/comet/world/almanac/site.h"
#include "scenes/comet/world/real_comet.h"
#include "scenes/comet/world/teaching_pass.h"

namespace tinyworlds::comet {

// Its subjects point at its settings, so a copy serves only to be assigned back to the world that it came
// from.
class World {
 public:
  explicit World(std::shared_ptr<CometLibrary> library)
      : library_(std::move(library)), list_(library_->listOf("")) {}

  Settings settings;

  // These throw InputError, and then change nothing. They take effect in restart() or in the calls below.
  void setFile(const std::string& path);
  void setName(const std::string& name);  // empty for the teaching orbit
  void setDate(const std::string& date);  // empty for the comet's own
  void setSite(const std::string& site);  // empty for the comet's own
  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::string& date() const { return date_; }
  [[nodiscard]] const std::string& siteText() const { return siteText_; }
  [[nodiscard]] const CometList& list() const { return *list_; }
  [[nodiscard]] const std::shared_ptr<CometLibrary>& library() const { return library_; }

  void reopenComet();  // after a new file or name
  void goToDate();
  void keepPlayedDate();   // once playing stops, the date reached becomes the date set
  void changeViewpoint();  // after a new view or site
  void goToBestTime();
  void regrowTails();

  void restart(std::uint32_t seed);
  void tick();

  [[nodiscard]] const Subject& subject() const;
  [[nodiscard]] const TeachingPass& pass() const { return pass_; }
  [[nodiscard]] const RealComet* real() const {
    return real_ ? &*real_ : nullptr;
  }  // null for the teaching orbit

  [[nodiscard]] bool enhanced() const { return !real_ || isEnhanced(settings); }
  [[nodiscard]] const Site& site() const { return site_; }
  [[nodiscard]] int zoneMinutes() const;  // of the civil time that is shown
  // From the world to east, north and up; nothing unless the view is from the ground.
  [[nodiscard]] std::optional<glm::dmat3> horizon(const Moment& moment, double blend) const;
  // The date for which the list of comets gives magnitudes.
  [[nodiscard]] double listDate() const;

  void writeParticles(std::ostream& csv) const;
  std::vector<std::string> takeWarnings();

 private:
  void open();
  void chooseOwnSiteAndDate(const CometRecord& comet);
  void forgetDate();
  void resetSliders();
  void settleAt(double date);
  void warnAboutDate();

  std::shared_ptr<CometLibrary> library_;
  std::shared_ptr<const CometList> list_;
  std::string file_;
  std::string name_;
  std::string date_;
  bool dateShown_ = false;  // whether a comet has stood at date_, which then belongs to that comet
  std::string ownDate_;     // what an empty date means, for this comet, view and site
  std::string siteText_;
  Site site_ = knownSites().front();
  std::uint32_t seed_ = 0;
  TeachingPass pass_{settings};
  std::optional<RealComet> real_;

  std::vector<std::string> warnings_;
  bool warnedOfEpoch_ = false;
  bool warnedOfYears_ = false;
};

}  // namespace tinyworlds::comet
