#pragma once

#include <map>
#include <memory>
#include <string>

#include "hannan/host/house.h"

namespace hannan::cli {

/// Turns an agent's request for practice into a match against house agents.
///
/// The request is not trusted. It can name a catalog game and a catalog agent, both with their
/// default parameters, so it reaches no file and no match that costs more than those do.
class PracticeGround {
 public:
  /// `usual_game` is played unless another is asked for.
  PracticeGround(House& house, std::shared_ptr<const Game> usual_game);

  /// `noise` is the chance that an action is replaced. Throws an InputError.
  MatchPlan plan(Entrant& entrant, const v1::Practice& asked, double noise);

 private:
  std::shared_ptr<const Game> find_game(const std::string& name);

  House& house_;
  std::map<std::string, std::shared_ptr<const Game>> games_;
};

}  // namespace hannan::cli
