// How typed text is matched to a comet's name.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "scenes/comet/world/almanac/comet_record.h"

namespace tinyworlds::comet {

// From the best way to the worst.
enum class Match {
  wholeName,
  periodicNumber,  // "2p" and "2p/enc" mean 2P/Encke, and neither 12P nor the fragment 2P-B
  designation,     // "C/2023 A3", "2023a3", or packed: "CK23A030", "K23A030", "0002P"
  anyPart,
  anyPartLoosely,  // without spaces and punctuation: "Hale Bopp"
};
inline constexpr std::array kMatches{Match::wholeName, Match::periodicNumber, Match::designation,
                                     Match::anyPart, Match::anyPartLoosely};

class CometSearch {
 public:
  explicit CometSearch(std::string_view typed);

  [[nodiscard]] bool matches(const CometRecord& comet, Match match) const;
  // Any part of one of its Korean names, with or without the word for comet after it.
  [[nodiscard]] bool matchesInKorean(const CometRecord& comet) const;

 private:
  std::string text_;  // in lower case
  std::string loose_;
  std::string unpacked_;  // loose too; empty unless the text is a packed designation
};

}  // namespace tinyworlds::comet
