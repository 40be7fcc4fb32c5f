// The comets to choose from: those of the user's file, if there is one, and the built-in ones.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scenes/comet/world/almanac/comet_file.h"

namespace tinyworlds::comet {

class CometList {
 public:
  // An empty path gives the built-in comets alone. Throws InputError.
  explicit CometList(const std::string& path = {});

  // The file's comets, or the built-in ones if there is no file.
  [[nodiscard]] std::span<const CometRecord> comets() const {
    return file_.comets.empty() ? builtIn_ : file_.comets;
  }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return file_.warnings; }

  // In the best way of comet_search.h that matches any. The file comes first. Throws InputError.
  [[nodiscard]] const CometRecord& find(std::string_view name) const;
  // All that match in any way, the file's before the built-in ones, or brightest first on a date.
  [[nodiscard]] std::vector<const CometRecord*> search(std::string_view text,
                                                       std::optional<double> byBrightnessOn) const;
  [[nodiscard]] bool has(std::string_view fullName) const;

 private:
  CometFile file_;
  std::vector<CometRecord> builtIn_;
};

// Those with no magnitude go last.
void sortByBrightness(std::vector<const CometRecord*>& comets, double date);

// The planets' pull changes an orbit, so elements go stale; and Earth's place is known only for some years.
bool farFromEpoch(const CometRecord& comet, double date);
bool outsideEarthYears(double date);
std::string epochWarning(const CometRecord& comet, double date);
std::string earthYearsWarning(double date);

}  // namespace tinyworlds::comet
