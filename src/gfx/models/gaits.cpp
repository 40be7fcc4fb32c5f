#include "gfx/models/gaits.h"

#include <algorithm>
#include <cctype>
#include <tuple>

namespace tinyworlds::gfx {
namespace {

// By gait, the best first.
constexpr std::array<std::array<std::string_view, 3>, kGaitNames.size()> kGaitWords{
    {{"idle", "survey", "breath"},
     {"walk", "march", "trot"},
     {"run", "sprint", "jog"},
     {"jump", "leap", "hop"},
     {"fall", "glide", "fly"}}};

enum class Found { atAWord, inAWord, nowhere };

// A word starts after anything but a letter, or at a capital: "Armature|slowWalk".
Found findWord(std::string_view name, std::string_view word) {
  const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(name[i]); };
  const auto same = [](unsigned char a, unsigned char b) { return std::tolower(a) == b; };
  Found found = Found::nowhere;
  for (std::size_t i = 0; i + word.size() <= name.size(); ++i) {
    if (!std::ranges::equal(name.substr(i, word.size()), word, same)) continue;
    if (i == 0 || std::isalpha(byte(i - 1)) == 0 ||
        (std::isupper(byte(i)) != 0 && std::islower(byte(i - 1)) != 0))
      return Found::atAWord;
    found = Found::inAWord;
  }
  return found;
}

const Clip* bestClip(const Rig& rig, std::size_t gait) {
  const Clip* best = nullptr;
  std::tuple<bool, Found, std::size_t, std::size_t> bestRank;
  for (const Clip& clip : rig.clips) {
    const bool namesAnother = std::ranges::any_of(kGaitNames, [&](std::string_view other) {
      return other != kGaitNames[gait] && findWord(clip.name, other) == Found::atAWord;
    });
    for (std::size_t word = 0; word < kGaitWords[gait].size(); ++word) {
      const Found found = findWord(clip.name, kGaitWords[gait][word]);
      // "Drunk_Idle" is no run, and "Chop" is no jump.
      if (found == Found::nowhere || (found == Found::inAWord && (namesAnother || word > 0))) continue;
      const std::tuple rank(namesAnother, found, word, clip.name.size());
      if (best != nullptr && rank >= bestRank) continue;
      best = &clip;
      bestRank = rank;
    }
  }
  return best;
}

}  // namespace

GaitClips chooseClips(const Rig& rig, const std::map<std::string, std::string>& choices) {
  GaitClips clips{};
  for (std::size_t gait = 0; gait < clips.size(); ++gait) clips[gait] = bestClip(rig, gait);
  if (rig.clips.size() == 1 && clips == GaitClips{})
    clips[static_cast<std::size_t>(Gait::walk)] = rig.clips.data();

  for (std::size_t gait = 0; gait < clips.size(); ++gait) {
    const auto choice = choices.find(std::string(kGaitNames[gait]));
    if (choice == choices.end()) continue;
    const auto clip = std::ranges::find(rig.clips, choice->second, &Clip::name);
    if (choice->second.empty()) clips[gait] = nullptr;
    if (clip != rig.clips.end()) clips[gait] = &*clip;
  }
  return clips;
}

}  // namespace tinyworlds::gfx
