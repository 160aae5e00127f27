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
GameEntry travellers_dilemma();
GameEntry blotto();
GameEntry congestion();
GameEntry braess();
GameEntry public_goods();
GameEntry el_farol();
GameEntry first_price_auction();
GameEntry second_price_auction();
GameEntry bertrand();
GameEntry cournot();
GameEntry stock_market();
GameEntry rendezvous();

}  // namespace hannan::games
