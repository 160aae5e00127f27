// The two-player games of every textbook.

#include <string>
#include <utility>
#include <vector>

#include "hannan/game/catalog/entries.h"
#include "hannan/game/table_game.h"

namespace hannan::games {
namespace {

struct Classic {
  std::string title;
  std::vector<std::string> actions;
  std::vector<double> row;     // The row player's payoffs, row by row.
  std::vector<double> column;  // The column player's, in the same order.
};

GameEntry entry_for(Listing listing, Classic game) {
  return {std::move(listing), [game = std::move(game)](const Arguments&) {
            const Players players = {{"Row", game.actions}, {"Column", game.actions}};
            return std::make_shared<TableGame>(game.title, players,
                                               std::vector{game.row, game.column});
          }};
}

}  // namespace

GameEntry prisoners_dilemma() {
  return entry_for({"prisoners-dilemma", "Defecting always pays more, and leaves both worse off."},
                   {.title = "Prisoner's dilemma",
                    .actions = {"cooperate", "defect"},
                    .row = {3, 0, 5, 1},
                    .column = {3, 5, 0, 1}});
}

GameEntry chicken() {
  return entry_for({"chicken", "A correlated equilibrium beats every Nash equilibrium in welfare."},
                   {.title = "Chicken",
                    .actions = {"swerve", "dare"},
                    .row = {6, 2, 7, 0},
                    .column = {6, 7, 2, 0}});
}

GameEntry stag_hunt() {
  return entry_for({"stag-hunt", "One equilibrium pays more, and the other is safer."},
                   {.title = "Stag hunt",
                    .actions = {"stag", "hare"},
                    .row = {4, 0, 3, 3},
                    .column = {4, 3, 0, 3}});
}

GameEntry battle_of_the_sexes() {
  return entry_for({"battle-of-the-sexes", "Both want to meet, each at a different place."},
                   {.title = "Battle of the sexes",
                    .actions = {"opera", "football"},
                    .row = {2, 0, 0, 1},
                    .column = {1, 0, 0, 2}});
}

GameEntry matching_pennies() {
  return entry_for({"matching-pennies", "Zero-sum: Row wins 1 on a match, and loses 1 otherwise."},
                   {.title = "Matching pennies",
                    .actions = {"heads", "tails"},
                    .row = {1, -1, -1, 1},
                    .column = {-1, 1, 1, -1}});
}

GameEntry rock_paper_scissors() {
  return entry_for({"rock-paper-scissors", "Zero-sum: a win pays 1, a tie 0 and a loss -1."},
                   {.title = "Rock, paper, scissors",
                    .actions = {"rock", "paper", "scissors"},
                    .row = {0, -1, 1, 1, 0, -1, -1, 1, 0},
                    .column = {0, 1, -1, -1, 0, 1, 1, -1, 0}});
}

GameEntry shapley() {
  return entry_for({"shapley", "A win pays 1 and all else 0. Simple learners cycle for ever."},
                   {.title = "Shapley's game",
                    .actions = {"rock", "scissors", "paper"},
                    .row = {0, 1, 0, 0, 0, 1, 1, 0, 0},
                    .column = {0, 0, 1, 1, 0, 0, 0, 1, 0}});
}

}  // namespace hannan::games
