#include "hannan/host/house.h"

#include <spdlog/spdlog.h>

#include "hannan/text/words.h"
#include "hannan/wire/responder.h"

namespace hannan {
namespace {

constexpr std::string_view kHousePrefix = "house:";

}  // namespace

class House::Desk final : public Link, public std::enable_shared_from_this<Desk> {
 public:
  Desk(Executor& engine, const AgentFactory& factory)
      : engine_(engine),
        responder_(factory, [](const std::string& notice) { spdlog::warn("house: {}", notice); }) {}

  // With one batch in flight, the two threads take turns at `batch_` and `answer_`.
  void send(const v1::PlayResponse& batch) override {
    batch_ = batch;
    engine_.offload([self = shared_from_this()] { self->think(); });
  }

  void close(Parting /*parting*/, const std::string& /*reason*/) override {}

 private:
  void think() {
    responder_.answer(batch_, answer_);
    engine_.post([self = shared_from_this()] {
      self->engine_.host().receive(*self, self->answer_, self->engine_.now());
    });
  }

  Executor& engine_;
  Responder responder_;
  v1::PlayResponse batch_;
  v1::PlayRequest answer_;
};

std::optional<std::string> House::spec_in(std::string_view name) {
  if (!lower_case(name).starts_with(kHousePrefix)) {
    return std::nullopt;
  }
  return std::string(name.substr(kHousePrefix.size()));
}

Entrant& House::entrant(const std::string& spec) {
  Host& host = engine_.host();
  Entrant& entrant = host.enroll(std::string(kHousePrefix) + printable(spec), true);
  if (std::shared_ptr<Desk>& desk = desks_[entrant.name()]; !desk) {
    desk = std::make_shared<Desk>(engine_, factory(spec));
    v1::PlayRequest greeting;
    greeting.mutable_hello();
    host.connect(*desk, host.issue_token(entrant), engine_.now());
    host.receive(*desk, greeting, engine_.now());
  }
  return entrant;
}

}  // namespace hannan
