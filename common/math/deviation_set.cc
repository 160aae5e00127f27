#include "hannan/math/deviation_set.h"

#include <algorithm>
#include <utility>

namespace hannan {

void DeviationFamily::add_moves(Point weights, Point point, std::span<double> total,
                                std::span<double> scratch) const {
  for (std::size_t map = 0; map < size(); ++map) {
    if (weights[map] > 0) {
      apply(map, point, scratch);
      for (std::size_t i = 0; i < point.size(); ++i) {
        total[i] += weights[map] * (scratch[i] - point[i]);
      }
    }
  }
}

void DeviationFamily::set_gains(Point point, Point gradient, std::span<double> gains,
                                std::span<double> scratch) const {
  const auto term = [&](std::size_t i) { return gradient[i] * (scratch[i] - point[i]); };
  for (std::size_t map = 0; map < size(); ++map) {
    apply(map, point, scratch);
    gains[map] = sum_of<double>(point.size(), term);
  }
}

DeviationSet::DeviationSet(std::string label, ProductSet domain,
                           std::shared_ptr<const DeviationFamily> family)
    : label_(std::move(label)),
      domain_(std::move(domain)),
      families_{std::move(family)},
      scratch_(domain_.dimension()) {}

DeviationSet DeviationSet::operator+(const DeviationSet& more) const {
  DeviationSet both = *this;
  both.label_ += "+" + more.label_;
  both.families_.insert(both.families_.end(), more.families_.begin(), more.families_.end());
  return both;
}

std::size_t DeviationSet::size() const {
  std::size_t maps = 0;
  for (const auto& family : families_) {
    maps += family->size();
  }
  return maps;
}

MapKind DeviationSet::kind() const {
  MapKind hardest = MapKind::kConstant;
  for (const auto& family : families_) {
    hardest = std::max(hardest, family->kind());
  }
  return hardest;
}

std::string DeviationSet::name(std::size_t map, std::span<const std::string> coordinates) const {
  const DeviationFamily& family = locate(map);
  return family.name(map, coordinates);
}

void DeviationSet::apply(std::size_t map, Point point, std::span<double> image) const {
  const DeviationFamily& family = locate(map);
  family.apply(map, point, image);
}

void DeviationSet::set_move(Point weights, Point point, std::span<double> move) const {
  std::ranges::fill(move, 0.0);
  for (const auto& family : families_) {
    family->add_moves(weights.first(family->size()), point, move, scratch_);
    weights = weights.subspan(family->size());
  }
}

void DeviationSet::set_gains(Point point, Point gradient, std::span<double> gains) const {
  for (const auto& family : families_) {
    family->set_gains(point, gradient, gains.first(family->size()), scratch_);
    gains = gains.subspan(family->size());
  }
}

const DeviationFamily& DeviationSet::locate(std::size_t& map) const {
  auto family = families_.begin();
  for (; map >= (*family)->size(); ++family) {
    map -= (*family)->size();
  }
  return **family;
}

}  // namespace hannan
