#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "hannan/analysis/outcome.h"
#include "hannan/analysis/summary.h"
#include "hannan/game/game.h"

namespace hannan {

class DeviationSet;

/// A deviation set for each seat, or none at all.
using SeatDeviations = std::vector<std::shared_ptr<const DeviationSet>>;

/// What the histories of all seats may take together, in bytes.
inline constexpr std::size_t kMaxHistoryBytes = std::size_t{256} << 20U;

/// The most maps whose mixtures are searched.
inline constexpr std::size_t kMaxHullMaps = 1024;

/// The deviations that a user means by one spec for each seat, or one for all. In a finite game
/// they are maps of mixed strategies. Throws an InputError.
SeatDeviations load_seat_deviations(const Game& game, std::span<const std::string> specs);

/// Each seat's regret against a deviation set (Hazan and Kale's Definition 2) and against the
/// mixtures of its maps. Per round, that is how far the play is from Phi-equilibrium (Theorem 2).
///
/// Regret against the set is a running total for each map. In a finite game payoffs are linear, so
/// no mixture beats the best map. In a concave game a round costs a payoff for each map, and the
/// best mixture is searched for in a history of each round's point, payoff and conditions. A seat
/// whose history or maps pass their limit keeps no history, and gets two bounds on its hull regret.
class PhiAccounts {
 public:
  /// `game` must outlive the accounts. `rounds` is the most that will be played. Seats past the end
  /// of `deviations` are left out.
  PhiAccounts(const Game& game, const SeatDeviations& deviations, std::uint64_t rounds,
              std::size_t history_bytes = kMaxHistoryBytes);
  PhiAccounts(const PhiAccounts&) = delete;
  PhiAccounts& operator=(const PhiAccounts&) = delete;
  ~PhiAccounts();

  /// Takes a round of points or mixed strategies.
  void record(const Outcome<double>& outcome);

  /// Reads each history a few dozen times.
  std::vector<PhiRegret> regrets() const;

 private:
  class Account;

  std::vector<Account> seats_;
};

}  // namespace hannan
