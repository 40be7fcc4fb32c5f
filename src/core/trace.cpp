#include "core/trace.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>

namespace tinyworlds {

TraceWriter::TraceWriter(std::ostream& csv, const Runner& runner) : csv_(&csv), runner_(&runner) {
  sample();
  header_ = names_;
  row_.reserve(32 * header_.size());
  csv << fmt::format("{}\n", fmt::join(header_, ","));
}

void TraceWriter::sample() {
  cells_.assign({runner_->time()});
  if (const Split* split = runner_->split()) {
    names_.assign({"t", "metric_right", "metric_wrong"});
    cells_.emplace_back(split->right().measure(split->comparison().id));
    cells_.emplace_back(split->wrong().measure(split->comparison().id));
    return;
  }
  const Scene& scene = runner_->scene();
  names_.assign({"t", "cam_x", "cam_y", "cam_z", "cam_fx", "cam_fy", "cam_fz", "cam_ux", "cam_uy", "cam_uz"});
  names_.insert(names_.end(), scene.info().traceColumns.begin(), scene.info().traceColumns.end());
  const Camera camera = scene.camera();
  for (const glm::dvec3& v : {camera.position, camera.forward, camera.up})
    cells_.insert(cells_.end(), {v.x, v.y, v.z});
  scene.trace(cells_);
}

void TraceWriter::writeRow() {
  sample();
  row_.clear();
  for (const std::string_view column : header_) {
    if (const auto found = std::ranges::find(names_, column); found != names_.end()) {
      // A number gets the fewest digits that read back as exactly that double.
      std::visit([&](const auto& value) { fmt::format_to(std::back_inserter(row_), "{}", value); },
                 cells_.at(static_cast<std::size_t>(found - names_.begin())));
    }
    row_ += ',';
  }
  row_.back() = '\n';
  *csv_ << row_;
}

}  // namespace tinyworlds
