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
  [[nodiscard]] std::span<const std::string> names() const { return names_; }
  [[nodiscard]] const std::vector<std::string>& warnings() const { return file_.warnings; }

  // By one of names(), by a periodic number such as 2P, or by a unique part of a name, in any case.
  // The file comes first. Throws InputError.
  [[nodiscard]] const CometRecord& find(std::string_view name) const;
  [[nodiscard]] bool has(std::string_view fullName) const;

 private:
  CometFile file_;
  std::vector<CometRecord> builtIn_;
  std::vector<std::string> names_;
};

// The planets' pull changes an orbit, so elements go stale; and Earth's place is known only for some years.
bool farFromEpoch(const CometRecord& comet, double date);
bool outsideEarthYears(double date);
std::string epochWarning(const CometRecord& comet, double date);
std::string earthYearsWarning(double date);

}  // namespace tinyworlds::comet
