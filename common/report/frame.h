#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hannan/match/round.h"

// What a picture can show of one moment in a match, however large the game is.

namespace hannan {

/// The parts into which a move is drawn. Each is an action or a coordinate, until there are too
/// many: then neighbouring shares are added up, and coordinates that are not shares are left out.
struct Parts {
  std::vector<std::string> names;
  std::size_t width = 1;  ///< Actions in each part but the last.
  bool shares = true;     ///< Whether a move is a distribution.
};

/// What is drawn of a game.
struct Layout {
  explicit Layout(const Game& game);

  std::vector<Parts> seats;  ///< The first few, which are drawn one by one.
  bool crowd = false;        ///< Whether there are more, so that all are also drawn together.
  bool alike = false;        ///< Whether everyone has the same actions.
};

/// A move by its parts.
struct PartedPlay {
  std::vector<double> average;
  std::vector<double> last;  ///< Empty if only actions are played.
};

struct SeatFrame {
  double average_payoff = 0;
  Regrets<> regrets;
  std::optional<double> phi_regret;  ///< No mixture of the measured deviations gains more.
  PartedPlay play;
};

struct CrowdFrame {
  std::array<double, 5> payoffs{};  ///< The least average payoff, the quartiles and the most.
  PartedPlay play;                  ///< The mean over players, if they are alike.
};

struct Frame {
  Frame(const Layout& layout, const Round<double>& played);

  std::uint64_t round = 0;
  double cce_gap = 0;
  double ce_gap = 0;
  double weighted_ce_gap = 0;
  double nash_gap = 0;
  std::optional<double> phi_gap;
  std::vector<SeatFrame> seats;
  std::optional<CrowdFrame> crowd;
  std::vector<double> joint;  ///< Row-major over the first two seats' parts, if it is kept.
};

}  // namespace hannan
