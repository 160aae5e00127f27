#include "hannan/report/frame.h"

#include <algorithm>
#include <span>
#include <variant>

#include "hannan/analysis/phi_gap.h"
#include "hannan/game/concave_game.h"
#include "hannan/math/vector.h"

namespace hannan {
namespace {

constexpr std::size_t kMaxDrawnSeats = 6;
constexpr std::size_t kDrawnSeatsOfCrowd = 2;
constexpr std::size_t kMaxParts = 20;
constexpr std::size_t kMaxCoordinates = 6;

Parts parts_of(const Game& game, std::size_t seat) {
  const auto* concave = dynamic_cast<const ConcaveGame*>(&game);
  const std::vector<std::string>& actions = game.players()[seat].actions;
  Parts parts;
  parts.shares = concave == nullptr || std::holds_alternative<Simplex>(concave->set(seat));
  parts.width = parts.shares ? (actions.size() + kMaxParts - 1) / kMaxParts : 1;
  const std::size_t end = parts.shares ? actions.size() : std::min(actions.size(), kMaxCoordinates);
  for (std::size_t first = 0; first < end; first += parts.width) {
    const std::size_t last = std::min(first + parts.width, end) - 1;
    parts.names.push_back(first == last ? actions[first] : actions[first] + " to " + actions[last]);
  }
  return parts;
}

void add_by_parts(std::vector<double>& totals, double weight, std::span<const double> move,
                  const Parts& parts) {
  totals.resize(parts.names.size());
  for (std::size_t i = 0; i < std::min(move.size(), totals.size() * parts.width); ++i) {
    totals[i / parts.width] += weight * move[i];
  }
}

/// The mean play of the seats from `first` to before `end`.
PartedPlay mean_play(const AverageSummary& summary, const Moves<double>& moves, const Parts& parts,
                     std::size_t first, std::size_t end) {
  const double weight = 1 / static_cast<double>(end - first);
  PartedPlay play;
  for (std::size_t seat = first; seat < end; ++seat) {
    add_by_parts(play.average, weight, summary.seats[seat].average_strategy, parts);
    if (!moves.pure()) {
      add_by_parts(play.last, weight, moves.points[seat], parts);
    }
  }
  return play;
}

CrowdFrame crowd_frame(const Layout& layout, const AverageSummary& summary,
                       const Moves<double>& moves) {
  std::vector<double> payoffs(summary.seats.size());
  std::ranges::transform(summary.seats, payoffs.begin(), &SeatSummary::average_payoff);
  std::ranges::sort(payoffs);
  CrowdFrame crowd;
  for (std::size_t quarter = 0; quarter < crowd.payoffs.size(); ++quarter) {
    crowd.payoffs[quarter] = payoffs[(quarter * (payoffs.size() - 1) + 2) / 4];
  }
  if (layout.alike) {
    crowd.play = mean_play(summary, moves, layout.seats[0], 0, payoffs.size());
  }
  return crowd;
}

std::vector<double> joint_of_first_two(const Layout& layout, std::span<const std::size_t> counts,
                                       std::span<const double> joint) {
  const Parts& rows = layout.seats[0];
  const Parts& columns = layout.seats[1];
  const std::size_t others = joint.size() / (counts[0] * counts[1]);
  std::vector<double> cells(rows.names.size() * columns.names.size());
  for (std::size_t pair = 0; pair < counts[0] * counts[1]; ++pair) {
    const std::size_t row = pair / counts[1] / rows.width;
    const std::size_t column = pair % counts[1] / columns.width;
    cells[row * columns.names.size() + column] += sum(joint.subspan(pair * others, others));
  }
  return cells;
}

}  // namespace

Layout::Layout(const Game& game)
    : crowd(game.seats() > kMaxDrawnSeats),
      alike(std::ranges::all_of(game.players(), [&](const Player& player) {
        return player.actions == game.players()[0].actions;
      })) {
  for (std::size_t seat = 0; seat < (crowd ? kDrawnSeatsOfCrowd : game.seats()); ++seat) {
    seats.push_back(parts_of(game, seat));
  }
}

Frame::Frame(const Layout& layout, const Round<double>& played) : round(played.last().round) {
  const Summary summary = played.summary();
  const AverageSummary& uniform = summary.uniform;
  const Moves<double>& moves = played.last().moves;
  cce_gap = uniform.cce_gap;
  ce_gap = uniform.ce_gap;
  weighted_ce_gap = summary.weighted.ce_gap;
  nash_gap = summary.nash_gap;
  if (!summary.phi.empty()) {
    phi_gap = hannan::phi_gap(summary, &PhiRegret::hull_regret_at_most);
  }
  for (std::size_t seat = 0; seat < layout.seats.size(); ++seat) {
    seats.push_back({.average_payoff = uniform.seats[seat].average_payoff,
                     .regrets = uniform.seats[seat].regrets,
                     .phi_regret = seat < summary.phi.size()
                                       ? std::optional(summary.phi[seat].hull_regret_at_most)
                                       : std::nullopt,
                     .play = mean_play(uniform, moves, layout.seats[seat], seat, seat + 1)});
  }
  if (layout.crowd) {
    crowd = crowd_frame(layout, uniform, moves);
  } else if (layout.seats.size() > 1 && !uniform.joint.empty()) {
    joint = joint_of_first_two(layout, played.game().action_counts(), uniform.joint);
  }
}

}  // namespace hannan
