#pragma once

#include <functional>
#include <memory>
#include <span>
#include <utility>

#include "hannan/learn/bandit.h"
#include "hannan/learn/minimizer.h"
#include "hannan/match/agent.h"

// What the catalog holds of a rule that can play one run, or a run in each lane.

namespace hannan {

/// Makes an agent that plays a seat in each lane, given the seat's seed in each.
using LaneFactory =
    std::function<std::unique_ptr<BasicAgent<Lanes>>(const Seat&, std::span<const Seed>)>;

struct Factories {
  Factories(AgentFactory of_one, LaneFactory of_lanes = nullptr)
      : single(std::move(of_one)), lanes(std::move(of_lanes)) {}

  AgentFactory single;
  LaneFactory lanes;  ///< Null for an agent that plays one run at a time.
};

/// A `Rule` at both widths.
template <template <class Real> class Rule>
struct Widths {
  Rule<double> single;
  Rule<Lanes> lanes;
};

/// `make(first, copies)` is generic over the numbers in `first`.
template <class Make>
Widths<MinimizerMaker> at_both_widths(const Make& make) {
  return {make, make};
}

template <template <class Real> class Rule>
Widths<Rule> swap_over(const Widths<Rule>& base) {
  return {swap_over<double>(base.single), swap_over<Lanes>(base.lanes)};
}

/// The factories of `Kind<Real>(seat, seeds, rule...)`.
template <template <class Real> class Kind, class... Rule>
Factories factories_of(const Rule&... rule) {
  return {[=](const Seat& seat) {
            return std::make_unique<Kind<double>>(seat, std::span(&seat.seed, 1), rule.single...);
          },
          [=](const Seat& seat, std::span<const Seed> seeds) {
            return std::make_unique<Kind<Lanes>>(seat, seeds, rule.lanes...);
          }};
}

}  // namespace hannan
