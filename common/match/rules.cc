#include "hannan/match/rules.h"

#include <vector>

#include "hannan/game/limits.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/spec.h"

namespace hannan {
namespace {

std::vector<std::string> feedback_names() {
  return {"actions", "mixed", "payoff"};
}

// In the order of `Equilibrium`, and then again for the weighted average.
std::vector<std::string> target_names() {
  return {"cce", "ce", "nash", "weighted-cce", "weighted-ce"};
}
constexpr std::size_t kFirstWeighted = 3;

}  // namespace

Feedback parse_feedback(std::string_view text) {
  return static_cast<Feedback>(require_name("feedback", feedback_names(), text));
}

std::string to_string(Feedback feedback) {
  return feedback_names()[static_cast<std::size_t>(feedback)];
}

Target parse_target(std::string_view text) {
  const auto colon = text.find(':');
  if (colon == std::string_view::npos) {
    throw InputError("the target {} is not of the form KIND:EPSILON, such as ce:0.01", quote(text));
  }
  const std::size_t kind = require_name("target", target_names(), spec_name(text));
  return {.equilibrium = static_cast<Equilibrium>(kind % kFirstWeighted),
          .epsilon =
              require_number("the target's epsilon", trim(text.substr(colon + 1)), 0, kMaxPayoff),
          .average = kind < kFirstWeighted ? Average::kUniform : Average::kWeighted};
}

std::string to_string(const Target& target) {
  const std::size_t first = target.average == Average::kUniform ? 0 : kFirstWeighted;
  return fmt::format("{}:{}", target_names()[first + static_cast<std::size_t>(target.equilibrium)],
                     target.epsilon);
}

}  // namespace hannan
