#include "hannan/client/client.h"

#include <algorithm>
#include <map>
#include <random>
#include <thread>

#include <spdlog/spdlog.h>

#include "hannan/client/connection.h"
#include "hannan/text/error.h"
#include "hannan/text/words.h"
#include "hannan/v1/referee.grpc.pb.h"
#include "hannan/wire/responder.h"

namespace hannan {
namespace {

using Seconds = std::chrono::duration<double>;
using SteadyClock = std::chrono::steady_clock;

constexpr Seconds kFirstPause{0.01};
constexpr Seconds kLongestPause{2};

class Client {
 public:
  Client(const AgentFactory& make_agent, const ClientOptions& options)
      : options_(options),
        responder_(make_agent, [](const std::string& notice) { spdlog::warn("{}", notice); }) {}

  void play() {
    auto give_up_at = SteadyClock::now() + options_.first_wait;
    for (Seconds pause = kFirstPause;; pause = std::min(2 * pause, kLongestPause)) {
      const Connection connection(options_.join);
      const grpc::Status status = play_stream(connection);
      if (status.ok()) {
        return;
      }
      if (std::exchange(welcomed_, false) && connection.may_pass(status)) {
        spdlog::warn("the connection broke; reconnecting");
        give_up_at = SteadyClock::now() + options_.later_wait;
        pause = kFirstPause;
      }
      if (!connection.may_pass(status) || SteadyClock::now() >= give_up_at) {
        throw Failure("{}", connection.explain(status));
      }
      // At random, so that a whole class does not come back in the same instant.
      std::this_thread::sleep_for(pause * std::uniform_real_distribution(0.5, 1.0)(jitter_));
    }
  }

 private:
  grpc::Status play_stream(const Connection& connection) {
    grpc::ClientContext context;
    connection.authorize(context);
    const auto stream = v1::RefereeService::NewStub(connection.channel())->Play(&context);

    v1::PlayResponse batch;
    v1::PlayRequest answer;
    // A failed write shows in the next read, after whatever the referee had still to say.
    stream->Write(greeting());
    while (!practised_ && stream->Read(&batch)) {
      take_note(batch);
      responder_.answer(batch, answer);
      stream->Write(answer);
    }
    if (practised_) {
      stream->WritesDone();
      while (stream->Read(&batch)) {
        // gRPC finishes a call only once all is read, and allows no more answers.
      }
    }
    const grpc::Status status = stream->Finish();
    return practised_ ? grpc::Status::OK : status;
  }

  v1::PlayRequest greeting() const {
    v1::PlayRequest request;
    request.mutable_hello()->set_session(responder_.session());
    if (options_.practice) {
      *request.mutable_hello()->mutable_practice() = *options_.practice;
    }
    return request;
  }

  void take_note(const v1::PlayResponse& batch) {
    if (batch.has_welcome()) {
      welcomed_ = true;
      spdlog::info("joined {} as {}", options_.join.address.to_string(),
                   printable(batch.welcome().name()));
    }
    for (const v1::Setup& setup : batch.setups()) {
      seats_[setup.seat()] = {setup.match(), setup.practice()};
    }
    for (const v1::Ending& ending : batch.endings()) {
      if (const auto seat = seats_.extract(ending.seat())) {
        practised_ = practised_ || (seat.mapped().practice && options_.practice);
        if (options_.on_ending) {
          options_.on_ending(seat.mapped(), ending);
        }
      }
    }
  }

  const ClientOptions& options_;
  Responder responder_;
  std::map<std::uint32_t, HeldSeat> seats_;
  std::minstd_rand jitter_{std::random_device{}()};
  bool welcomed_ = false;
  bool practised_ = false;
};

}  // namespace

void play_at_referee(const AgentFactory& make_agent, const ClientOptions& options) {
  Client(make_agent, options).play();
}

}  // namespace hannan
