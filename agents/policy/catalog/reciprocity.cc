// The classic strategies of the repeated prisoner's dilemma.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "hannan/math/random.h"
#include "hannan/policy/catalog/entries.h"

namespace hannan::agents {
namespace {

/// The action named "cooperate" or "C", in any letter case, and failing that the first.
Action cooperative_action(const Player& player) {
  for (const char* name : {"cooperate", "c"}) {
    if (const auto found = find_name(player.actions, name)) {
      return *found;
    }
  }
  return 0;
}

/// All that these strategies remember.
struct Grievances {
  std::uint64_t in_a_row = 0;  ///< The latest rounds in each of which another seat defected.
  bool ever = false;
  bool defected_itself = false;  ///< In the last round.
};

/// Cooperates unless `Defects` says otherwise. Beyond 2x2 games, every action but a seat's
/// cooperative one is a defection, and it is answered in kind: with the same action, where the own
/// seat has that one to defect with.
template <class Defects>
class Reciprocator final : public Agent {
 public:
  Reciprocator(const Seat& seat, Defects defects)
      : defects_(defects), random_(seat.seed), seat_(seat.index), actions_(seat.actions()) {
    for (const Player& player : *seat.players) {
      cooperative_.push_back(cooperative_action(player));
    }
    answer_ = (cooperative_[seat_] + 1) % actions_;
  }

  Move act() override {
    return {.action = defects_(grievances_, random_) ? answer_ : cooperative_[seat_]};
  }

  void observe(const View& view) override {
    const std::optional<Action> offence = first_offence(view.actions);
    grievances_ = {.in_a_row = offence ? grievances_.in_a_row + 1 : 0,
                   .ever = grievances_.ever || offence,
                   .defected_itself = view.action != cooperative_[seat_]};
    if (offence && *offence < actions_ && *offence != cooperative_[seat_]) {
      answer_ = *offence;
    }
  }

 private:
  std::optional<Action> first_offence(std::span<const Action> profile) const {
    for (std::size_t seat = 0; seat < profile.size(); ++seat) {
      if (seat != seat_ && profile[seat] != cooperative_[seat]) {
        return profile[seat];
      }
    }
    return std::nullopt;
  }

  Defects defects_;
  Random<> random_;
  std::size_t seat_;
  std::size_t actions_;
  std::vector<Action> cooperative_;
  Action answer_ = 0;
  Grievances grievances_;
};

template <class Defects>
AgentFactory reciprocators(Defects defects) {
  return [=](const Seat& seat) { return std::make_unique<Reciprocator<Defects>>(seat, defects); };
}

template <class Defects>
AgentEntry reciprocator_entry(const Listing& listing, Defects defects) {
  return {.listing = listing, .feedbacks = {Feedback::kActions}, .make = [=](const Arguments&) {
            return reciprocators(defects);
          }};
}

AgentFactory make_generous(const Arguments& arguments) {
  const double forgive = arguments.number("forgive", 0, 1);
  return reciprocators([forgive](const Grievances& past, Random<>& random) {
    const bool forgives = random.uniform() < forgive;
    return past.in_a_row > 0 && !forgives;
  });
}

}  // namespace

AgentEntry tit_for_tat() {
  return reciprocator_entry(
      {"tit-for-tat", "Cooperates first, and then does what the other did last."},
      [](const Grievances& past, Random<>&) { return past.in_a_row > 0; });
}

AgentEntry generous_tit_for_tat() {
  return {.listing = {"generous-tit-for-tat",
                      "tit-for-tat that lets some defections pass.",
                      {{"forgive", "1/3", "the chance that it cooperates after a defection"}}},
          .feedbacks = {Feedback::kActions},
          .make = make_generous};
}

AgentEntry tit_for_two_tats() {
  return reciprocator_entry({"tit-for-two-tats", "Defects only after two defections in a row."},
                            [](const Grievances& past, Random<>&) { return past.in_a_row > 1; });
}

AgentEntry grim_trigger() {
  return reciprocator_entry(
      {"grim-trigger", "Cooperates until another defects, and then never again."},
      [](const Grievances& past, Random<>&) { return past.ever; });
}

AgentEntry win_stay_lose_shift() {
  return reciprocator_entry(
      {"win-stay-lose-shift", "Cooperates first, and changes sides whenever the other defects."},
      [](const Grievances& past, Random<>&) {
        return past.defected_itself != (past.in_a_row > 0);
      });
}

}  // namespace hannan::agents
