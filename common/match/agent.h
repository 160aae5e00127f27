#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

#include "hannan/match/seat.h"
#include "hannan/math/ragged.h"
#include "hannan/math/real.h"

namespace hannan {

/// A seat's move: an action, or a point. Under `mixed` feedback an action stands for the strategy
/// that always plays it.
template <class Real>
struct BasicMove {
  Word<Real> action{};
  /// A mixed strategy, or a point of a concave game. It must last until the agent's next call.
  std::span<const Real> point = {};
};

/// What a seat sees of a closed round. Its spans last only for the call that receives it.
template <class Real>
struct BasicView {
  std::uint64_t round = 0;
  Real payoff{};
  Word<Real> action{};                   ///< The own action, except under `mixed` feedback.
  std::span<const Word<Real>> actions;   ///< Under `actions` feedback: the joint action.
  const Ragged<Real>* points = nullptr;  ///< Under `mixed` feedback: everyone's move.

  /// What each own action would have paid or, in a concave game, the gradient of the own payoff at
  /// the own point. Empty under `payoff` feedback.
  std::span<const Real> gradient;

  /// Whether the referee made the own move, because the agent's was late or invalid.
  bool substituted = false;
};

/// One seat's behaviour in one match. The calls alternate, beginning with `act`, and come from one
/// thread. A match with deadlines may skip rounds, or close one that the agent never acted in.
template <class Real>
class BasicAgent {
 public:
  BasicAgent() = default;
  BasicAgent(const BasicAgent&) = delete;
  BasicAgent& operator=(const BasicAgent&) = delete;
  virtual ~BasicAgent() = default;

  virtual BasicMove<Real> act() = 0;
  virtual void observe(const BasicView<Real>& view) = 0;
};

using Move = BasicMove<double>;
using View = BasicView<double>;
using Agent = BasicAgent<double>;

/// Makes a fresh agent for a seat. Throws an InputError if its kind cannot play that seat.
using AgentFactory = std::function<std::unique_ptr<Agent>(const Seat&)>;

}  // namespace hannan
