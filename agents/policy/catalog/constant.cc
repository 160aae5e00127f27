#include <utility>
#include <vector>

#include "hannan/policy/catalog/entries.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"

namespace hannan::agents {
namespace {

class Constant final : public Agent {
 public:
  explicit Constant(Action action) : action_(action) {}
  explicit Constant(std::vector<double> point) : point_(std::move(point)) {}

  Move act() override { return {.action = action_, .point = point_}; }
  void observe(const View& /*view*/) override {}

 private:
  Action action_ = 0;
  std::vector<double> point_;
};

std::vector<double> read_point(const Arguments& arguments, const ConvexSet& set) {
  if (!arguments.has("point")) {
    return center(set);
  }
  std::vector<double> point;
  for (const std::string_view number : split(arguments.text("point"), ':')) {
    point.push_back(require_number(arguments.place("point"), number, -1e100, 1e100));
  }
  if (!contains(set, point)) {
    throw InputError("{} {} is not in {}", arguments.place("point"), quote(arguments.text("point")),
                     describe(set));
  }
  return point;
}

AgentFactory make_constant(const Arguments& arguments) {
  return [arguments](const Seat& seat) {
    if (arguments.has(seat.concave ? "action" : "point")) {
      throw InputError("constant takes an action in a finite game, and a point in a concave one");
    }
    if (seat.concave) {
      return std::make_unique<Constant>(read_point(arguments, seat.concave->set));
    }
    return std::make_unique<Constant>(
        arguments.has("action") ? find_action(seat.player(), arguments.text("action")) : 0);
  };
}

}  // namespace

AgentEntry constant() {
  return {.listing = {"constant",
                      "Always makes the same move.",
                      {{"action", "", "its index from 0, or its name; 0 unless given"},
                       {"point", "",
                        "in a concave game: 30, or 0.5:0.5:0; the set's centre unless given"}}},
          .feedbacks = {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff},
          .make = make_constant,
          .plays_concave = true};
}

}  // namespace hannan::agents
