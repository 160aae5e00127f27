#include <algorithm>
#include <vector>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/finite_game.h"
#include "hannan/game/headcount.h"
#include "hannan/game/limits.h"

namespace hannan::games {
namespace {

class ElFarol final : public FiniteGame {
 public:
  ElFarol(std::size_t players, std::size_t capacity)
      : FiniteGame("El Farol bar", Players(players, {"", {"stay", "go"}})), room_(players) {
    std::fill_n(room_.begin(), capacity, 1.0);
  }

  Range range(std::size_t /*seat*/) const override { return {-1, 1}; }

  void pure_payoffs(std::span<const Action> profile, Ragged<double>& payoffs) const override {
    const std::size_t crowd = std::ranges::count(profile, kGo);
    for (std::size_t seat = 0; seat < profile.size(); ++seat) {
      pay(room_[crowd - profile[seat]], payoffs[seat]);
    }
  }

  void mixed_payoffs(const Ragged<double>& strategies, Ragged<double>& payoffs) const override {
    thread_local std::vector<Chances> chances;
    thread_local std::vector<double> room;
    chances.resize(seats());
    room.resize(seats());
    for (std::size_t seat = 0; seat < chances.size(); ++seat) {
      chances[seat] = {.out = strategies[seat][kStay], .in = strategies[seat][kGo]};
    }
    expect_headcount(chances, room_, room);
    for (std::size_t seat = 0; seat < room.size(); ++seat) {
      pay(room[seat], payoffs[seat]);
    }
  }

 private:
  static constexpr Action kStay = 0;
  static constexpr Action kGo = 1;

  static void pay(double chance_of_room, std::span<double> payoffs) {
    payoffs[kStay] = 0;
    payoffs[kGo] = 2 * chance_of_room - 1;
  }

  std::vector<double> room_;  // 1 for each number of others that leaves room for one more.
};

}  // namespace

GameEntry el_farol() {
  return {{"el-farol",
           "Going to the bar pays 1 if it is within capacity and -1 if not. Staying home pays 0.",
           {{"players", "5", "number of players"},
            {"capacity", "", "most guests in comfort; 60% of the players unless given"}}},
          [](const Arguments& arguments) {
            const std::size_t players = arguments.count("players", 1, kMaxPlayers);
            return std::make_shared<ElFarol>(players, arguments.has("capacity")
                                                          ? arguments.count("capacity", 0, players)
                                                          : players * 3 / 5);
          }};
}

}  // namespace hannan::games
