// What the readers of the formats share: the valid ranges, and the list that they fill.
#pragma once

#include <functional>
#include <unordered_map>

#include "scenes/comet/world/almanac/comet_file.h"

namespace tinyworlds::comet {

struct Quantity {
  std::string_view name;
  double min = 0;
  double max = 0;
};

namespace quantity {
inline constexpr Quantity kYear{"perihelion year", 1, 9999};
inline constexpr Quantity kMonth{"perihelion month", 1, 12};
inline constexpr Quantity kDay{"perihelion day", 0, 32};
inline constexpr Quantity kDistance{"perihelion distance", 0.0001, 1000};
inline constexpr Quantity kEccentricity{"eccentricity", 0, 100};
inline constexpr Quantity kArgument{"argument of perihelion", 0, 360};
inline constexpr Quantity kNode{"ascending node", 0, 360};
inline constexpr Quantity kInclination{"inclination", 0, 180};
inline constexpr Quantity kMagnitude{"absolute magnitude", -10, 99};
inline constexpr Quantity kSlope{"magnitude slope", -10, 99};
}  // namespace quantity

// The day may have a fraction. Nothing if the month has no such day.
std::optional<double> perihelionDateFrom(int year, int month, double day);

// Cleans the names, and fills in what follows from the rest. False if there is no name and no designation.
[[nodiscard]] bool completeRecord(CometRecord& comet);

class CometCollector {
 public:
  explicit CometCollector(std::string_view fileName) : fileName_(fileName) {}

  // If `read` throws InputError, the entry is reported as in "line 12", and skipped.
  void add(std::string_view entry, std::size_t number, const std::function<CometRecord()>& read);
  void skipUnread() { ++skipped_; }
  [[nodiscard]] bool empty() const { return file_.comets.empty(); }
  [[nodiscard]] bool listsNoMore() const { return skipped_ >= kMaxListed; }
  // An unbroken run of bad entries this long, from the start, is some other kind of file.
  static constexpr std::size_t kMaxBeforeFirstComet = 1000;

  CometFile finish();                                      // refuses the file if it is empty
  [[noreturn]] void refuse(std::string_view cause) const;  // throws an InputError that lists the formats

 private:
  static constexpr std::size_t kMaxListed = 100;

  std::string_view fileName_;
  CometFile file_;
  std::unordered_map<std::string, std::size_t> slots_;
  std::size_t skipped_ = 0;
};

void readCometText(std::string_view text, CometCollector& comets);
void readCometJson(std::string_view text, CometCollector& comets);

}  // namespace tinyworlds::comet
