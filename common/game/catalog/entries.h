#pragma once

#include "hannan/game/catalog.h"

namespace hannan::games {

GameEntry prisoners_dilemma();
GameEntry chicken();
GameEntry stag_hunt();
GameEntry battle_of_the_sexes();
GameEntry matching_pennies();
GameEntry rock_paper_scissors();
GameEntry shapley();
GameEntry coordination();
GameEntry random();
GameEntry cournot();
GameEntry stock_market();
GameEntry rendezvous();

}  // namespace hannan::games
