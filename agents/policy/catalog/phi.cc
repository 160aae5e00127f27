// The learners that play concave games as well as finite ones.

#include <cmath>
#include <optional>
#include <utility>
#include <variant>

#include "hannan/learn/gradient_ascent.h"
#include "hannan/learn/online_newton.h"
#include "hannan/learn/phi_learner.h"
#include "hannan/math/deviations/catalog.h"
#include "hannan/policy/catalog/entries.h"
#include "hannan/policy/concave_learner.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan::agents {
namespace {

/// A Newton step over this many maps takes about a tenth of a second.
constexpr std::size_t kMaxNewtonMaps = 1024;

AgentFactory convex_factory(ConvexMinimizerMaker make) {
  return [make = std::move(make)](const Seat& seat) { return make_convex_learner(seat, make); };
}

AgentEntry convex_entry(Listing listing, Guarantee guarantee,
                        std::function<AgentFactory(const Arguments&)> make) {
  return {.listing = std::move(listing),
          .feedbacks = {Feedback::kActions, Feedback::kMixed},
          .guarantee = std::move(guarantee),
          .make = std::move(make),
          .plays_concave = true};
}

/// Wider payoffs curve less for their slope, and this takes out their unit. But a point of a
/// simplex may be a portfolio, and the logarithm of wealth allows no beta over 1, however narrow
/// its range.
double default_beta(const ConvexTask& task) {
  const double least_width = std::holds_alternative<Simplex>(task.set) ? 1 : 0;
  return reciprocal_or_zero(larger(least_width, task.payoff_width));
}

/// The learner that weighs the maps, as the parameters ask for it.
class InnerLearner {
 public:
  explicit InnerLearner(const Arguments& arguments) {
    const std::string name = lower_case(arguments.text("inner"));
    if (name != "newton") {
      base_ = base_named(arguments, name == "eg" ? "hedge" : arguments.text("inner"));
    }
    if (arguments.has("beta")) {
      if (base_) {
        throw InputError("{} belongs to inner=newton", arguments.place("beta"));
      }
      beta_ = arguments.number("beta", 1e-12, 1e12);
    }
  }

  MinimizerMaker<double> maker(const ConvexTask& task) const {
    if (base_) {
      return base_;
    }
    // The inner learner sees payoffs in units of the spread.
    const double beta = beta_.value_or(default_beta(task)) * task.spread;
    return [beta = larger(beta, 1e-12)](const std::vector<double>& first, std::size_t /*copies*/) {
      if (first.size() > kMaxNewtonMaps) {
        throw InputError("inner=newton takes at most {}, not {}; use inner=eg",
                         counted(kMaxNewtonMaps, "map"), with_commas(first.size()));
      }
      return std::make_unique<OnlineNewton>(first, beta, 1 / (beta * beta));
    };
  }

 private:
  static MinimizerMaker<double> base_named(const Arguments& arguments, std::string_view spec) {
    std::vector<std::string> names = {"eg", "newton"};
    for (const AgentEntry& entry : agent_catalog()) {
      if (entry.make_minimizer) {
        names.push_back(entry.listing.name);
      }
    }
    require_name(arguments.place("inner") + " learner", names, spec_name(spec));
    return minimizer_maker(spec);
  }

  MinimizerMaker<double> base_;  // Null for Newton's.
  std::optional<double> beta_;
};

AgentFactory phi_factory(const std::string& spec, const Arguments& arguments) {
  return convex_factory([spec, inner = InnerLearner(arguments)](const std::vector<double>& first,
                                                                const ConvexTask& task) {
    return std::make_unique<PhiLearner>(first, load_deviations(spec, task.set), inner.maker(task),
                                        task.spread);
  });
}

Parameter inner_parameter() {
  return {"inner", "eg",
          "what weighs the maps: eg (exponentiated gradient), which the bound needs; newton, for "
          "log T regret in the stock market; or a base of swap, such as rm+"};
}

}  // namespace

AgentEntry phi() {
  return convex_entry(
      {"phi",
       "Hazan and Kale's learner: no regret against any set of deviations.",
       {{"deviations", "constant",
         "constant, pairs, identity, nudge, power or a .json file of affine maps; join with +"},
        inner_parameter(),
        {"beta", "", "the curvature that newton assumes; smaller is safer and slower"}}},
      {RegretKind::kExternal, "sqrt(T ln m) + 1",
       [](double m, double t) { return std::sqrt(t * std::log(m)) + 1; }},
      [](const Arguments& given) { return phi_factory(given.text("deviations"), given); });
}

AgentEntry internal() {
  return convex_entry({"internal",
                       "Stoltz and Lugosi's learner: phi over pair maps. Self-play reaches a "
                       "correlated equilibrium.",
                       {inner_parameter()}},
                      {RegretKind::kInternal, "sqrt(2T ln m) + 1",
                       [](double m, double t) { return std::sqrt(2 * t * std::log(m)) + 1; }},
                      [](const Arguments& given) { return phi_factory("pairs", given); });
}

AgentEntry gradient() {
  return convex_entry(
      {"gradient", "Projected gradient ascent, with a step that adapts."},
      {RegretKind::kExternal, "sqrt(mT)", [](double m, double t) { return std::sqrt(m * t); }},
      [](const Arguments& /*given*/) {
        return convex_factory([](const std::vector<double>& first, const ConvexTask& task) {
          return std::make_unique<GradientAscent>(first, task.set);
        });
      });
}

}  // namespace hannan::agents
