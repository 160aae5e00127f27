// Plays whatever the next player played last.
//
//   hannan run prisoners-dilemma -a cmd:build/examples/copycat -a swap

#include "hannan/client/program.h"

namespace {

class Copycat final : public hannan::Agent {
 public:
  explicit Copycat(const hannan::Seat& seat) : rival_((seat.index + 1) % seat.players->size()) {}

  hannan::Move act() override { return {.action = next_}; }

  void observe(const hannan::View& view) override {
    if (!view.actions.empty()) {
      next_ = view.actions[rival_];
    }
  }

 private:
  std::size_t rival_;
  hannan::Action next_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
  return hannan::play<Copycat>(argc, argv);
}
