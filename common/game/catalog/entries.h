#pragma once

#include "hannan/game/catalog.h"

namespace hannan::games {

#define HANNAN_GAME(name) GameEntry name();
#include "hannan/game/catalog/list.inc"
#undef HANNAN_GAME

}  // namespace hannan::games
