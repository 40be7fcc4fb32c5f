#include "scenes/comet/world/dust_grid.h"

#include "scenes/comet/world/almanac/astronomy.h"
#include "scenes/comet/world/release_ages.h"

namespace tinyworlds::comet {

DustGrid dustGrid(const World& world, const Moment& moment) {
  const bool real = world.real() != nullptr;
  const std::array betas = real ? std::array{0.01, 0.1, 0.3, 1.0} : std::array{0.1, 0.4, 1.0, 2.0};
  const std::array ages =
      real ? std::array{5.0, 10.0, 15.0, 30.0, 60.0} : std::array{30.0, 45.0, 60.0, 90.0, 120.0};
  // The teaching pass scales with its orbit, and so does its grid.
  const double ageScale = real ? 1 : world.pass().tails(moment).timeScale;

  const double oldest = 1.15 * ages.back() * ageScale * kTimePerDay;
  const ReleaseAges releases(moment.nucleus, oldest / 8, oldest);

  DustGrid grid;
  for (std::size_t index = 0; index < grid.size(); ++index) {
    GridLine& line = grid[index];
    const bool syndyne = index < betas.size();
    const double chosen = syndyne ? betas[index] : ages[index - betas.size()];
    line.kind = syndyne ? GridLine::Kind::syndyne : GridLine::Kind::synchrone;
    line.value = syndyne ? chosen : chosen * ageScale;
    for (std::size_t i = 0; i < line.points.size(); ++i) {
      const double along = static_cast<double>(i) / static_cast<double>(line.points.size() - 1);
      // Each line runs a little past the last that it crosses, to give its label room.
      const double beta = syndyne ? chosen : (real ? 1.6 : 2.6) * along * along;
      const double age = syndyne ? releases.at(along) : line.value * kTimePerDay;
      line.points[i] = grainState(world.subject().nucleusAt(moment.time - age), beta, age).position;
    }
  }
  return grid;
}

}  // namespace tinyworlds::comet
