#include "hannan/support/play.h"

#include <gtest/gtest.h>

#include "hannan/text/error.h"

namespace hannan::testing {

Rules rules_for(std::uint64_t rounds, std::uint64_t seed, Feedback feedback) {
  return {.rounds = rounds, .feedback = feedback, .seed = Seed::from_number(seed)};
}

Summary play(const std::shared_ptr<const Game>& game, const std::vector<std::string>& agents,
             const Rules& rules, const std::function<void(const Outcome<double>&)>& on_round) {
  return Trial().play(game, agents, rules, on_round);
}

std::string input_error(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  ADD_FAILURE() << "no InputError was thrown";
  return "";
}

}  // namespace hannan::testing
