#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <utility>

#include "hannan/math/deviations/families.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"

namespace hannan {
namespace {

class Nudges final : public DeviationFamily {
 public:
  explicit Nudges(const ConvexSet& set)
      : DeviationFamily(2 * dimension(set), MapKind::kNonlinear),
        set_(set),
        step_(diameter(set) / 10) {}

  std::string name(std::size_t map, std::span<const std::string> coordinates) const override {
    return (map % 2 == 0 ? "more " : "less ") + coordinates[map / 2];
  }

  void apply(std::size_t map, Point point, std::span<double> image) const override {
    std::ranges::copy(point, image.begin());
    image[map / 2] += map % 2 == 0 ? step_ : -step_;
    project(set_, image);
  }

 private:
  ConvexSet set_;
  double step_;
};

class Customs final : public DeviationFamily {
 public:
  explicit Customs(std::vector<CustomMap> maps)
      : DeviationFamily(maps.size(), MapKind::kNonlinear), maps_(std::move(maps)) {}

  std::string name(std::size_t map, std::span<const std::string> /*coordinates*/) const override {
    return maps_[map].name;
  }

  void apply(std::size_t map, Point point, std::span<double> image) const override {
    maps_[map].apply(point, image);
  }

 private:
  std::vector<CustomMap> maps_;
};

bool seems_to_stay_inside(const CustomMap& map, const ProductSet& set) {
  Random random(Seed::from_number(0));
  std::vector<double> point(set.dimension());
  std::vector<double> image(set.dimension());
  for (int trial = 0; trial < 16; ++trial) {
    set.fill_random(random, point);
    map.apply(point, image);
    if (!set.contains(image)) {
      return false;
    }
  }
  return true;
}

void sharpen(std::span<const double> point, std::span<double> image) {
  set_proportional(image, [&](std::size_t i) { return point[i] * point[i]; });
}

void flatten(std::span<const double> point, std::span<double> image) {
  set_proportional(image, [&](std::size_t i) { return std::sqrt(point[i]); });
}

}  // namespace

DeviationSet nudge_maps(const ConvexSet& set) {
  return {"nudge", ProductSet(set), std::make_shared<Nudges>(set)};
}

DeviationSet power_maps(const ConvexSet& set) {
  if (!std::holds_alternative<Simplex>(set)) {
    throw InputError("power maps need a simplex, not {}; try nudge", describe(set));
  }
  return custom_maps("power", ProductSet(set), {{"sharpen", sharpen}, {"flatten", flatten}});
}

DeviationSet custom_maps(const std::string& label, const ProductSet& set,
                         std::vector<CustomMap> maps) {
  if (maps.empty()) {
    throw InputError("{} has no maps", label);
  }
  for (const CustomMap& map : maps) {
    if (!seems_to_stay_inside(map, set)) {
      throw InputError("{}: the map {} takes points out of the set", label, quote(map.name));
    }
  }
  return {label, set, std::make_shared<Customs>(std::move(maps))};
}

}  // namespace hannan
