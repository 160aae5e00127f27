#include "hannan/cli/sweep_report.h"

#include <cstdlib>

#include <fmt/ranges.h>

#include "hannan/cli/json.h"
#include "hannan/match/rule_options.h"
#include "hannan/report/page.h"
#include "hannan/text/version.h"

// web/sweep/cells.js describes this JSON.

namespace hannan::cli {
namespace {

constexpr std::size_t kMaxBytesOfCells = 5'000'000;
constexpr std::size_t kMaxPointsOfCurve = 60;

/// Evenly spaced places among a cell's checkpoints, with the last.
std::vector<std::size_t> drawn_checkpoints(std::size_t count) {
  const std::size_t step = count / kMaxPointsOfCurve + 1;
  std::vector<std::size_t> places;
  for (std::size_t place = (count - 1) % step; place < count; place += step) {
    places.push_back(place);
  }
  return places;
}

/// Six digits are more than a picture shows. A share has no spread.
Json quartiles_json(const sweep::Curve& curve, std::size_t place) {
  const sweep::Statistics& point = curve.points[place];
  const bool is_share = curve.figure == sweep::kReached;
  Json quartiles = Json::array();
  for (const double quartile : point.quartiles()) {
    const std::string digits = fmt::format("{:.6g}", is_share ? point.mean : quartile);
    quartiles.push_back(std::strtod(digits.c_str(), nullptr));
  }
  return quartiles;
}

Json cell_settings_json(const sweep::Cell& cell) {
  static const std::vector<Option> options = rule_options();
  Json settings = Json::object();
  for (std::size_t index = 0; index < options.size(); ++index) {
    if (!cell.settings[index].words.empty()) {
      settings[sweep::setting_name(options[index].names)] = cell.settings[index].joined();
    }
  }
  return settings;
}

Json cell_json(const sweep::Cell& cell, const sweep::CellSummary& summary) {
  Json rounds = Json::array();
  Json curves = Json::object();
  for (const std::size_t place : drawn_checkpoints(summary.rounds.size())) {
    rounds.push_back(summary.rounds[place]);
    for (const sweep::Curve& curve : summary.curves) {
      curves[std::string(curve.figure)].push_back(quartiles_json(curve, place));
    }
  }
  return {{"game", cell.game.joined()},
          {"agents", cell.agents.joined()},
          {"settings", cell_settings_json(cell)},
          {"grid", cell.grid},
          {"failed", summary.failed},
          {"error", summary.first_error},
          {"rounds", rounds},
          {"curves", curves}};
}

}  // namespace

void SweepReport::add(const sweep::CellSummary& summary) {
  failed_ += summary.failed;
  if (bytes_ < kMaxBytesOfCells) {
    cells_.push_back(json_text(cell_json(plan_.cells[summary.cell], summary)));
    bytes_ += cells_.back().size();
  }
}

std::string SweepReport::html() const {
  const Json about = {{"version", version()},        {"spec", plan_.text},
                      {"cells", plan_.cells.size()}, {"seeds", plan_.seeds.count},
                      {"failed", failed_},           {"grid", plan_.grid_columns}};
  return page_html("sweep", fmt::format(R"({{"about":{},"cells":[{}]}})", json_text(about),
                                        fmt::join(cells_, ",")));
}

}  // namespace hannan::cli
