// The ceiling for one match over gRPC: the same messages between three processes, on one referee
// thread, with no game, accounts, tokens or deadlines. Prints the seconds that ROUNDS rounds take.

#include <array>
#include <chrono>
#include <span>

#include <grpcpp/grpcpp.h>
#include <unistd.h>

#include "hannan/text/command.h"
#include "hannan/text/error.h"
#include "hannan/v1/referee.grpc.pb.h"
#include "hannan/wire/runtime.h"

namespace {

namespace v1 = hannan::v1;

constexpr int kAgents = 2;

struct Stream {
  grpc::ServerContext context;
  grpc::ServerAsyncReaderWriter<v1::PlayResponse, v1::PlayRequest> wire{&context};
  v1::PlayRequest answer;
};

void be_agent(int port) {
  hannan::prepare_grpc();
  const auto channel =
      grpc::CreateChannel(fmt::format("127.0.0.1:{}", port), grpc::InsecureChannelCredentials());
  grpc::ClientContext context;
  const auto stream = v1::RefereeService::NewStub(channel)->Play(&context);
  v1::PlayRequest answer;
  answer.mutable_moves()->add_actions(0);
  for (v1::PlayResponse batch; stream->Read(&batch);) {
    answer.set_batch(batch.batch());
    *answer.mutable_moves()->mutable_seats() = batch.turns().seats();
    *answer.mutable_moves()->mutable_rounds() = batch.turns().rounds();
    stream->Write(answer);
  }
}

/// Forks before gRPC starts any thread. Returns a pipe on which each agent waits for the port.
int start_agents() {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) {
    throw hannan::Failure("cannot make a pipe");
  }
  for (int agent = 0; agent < kAgents; ++agent) {
    if (fork() == 0) {
      close(ends[1]);
      if (int port = 0; read(ends[0], &port, sizeof port) > 0) {
        be_agent(port);
      }
      _exit(0);
    }
  }
  return ends[1];
}

void await(grpc::CompletionQueue& queue, int operations) {
  for (int done = 0; done < operations; ++done) {
    void* tag = nullptr;
    bool ok = false;
    if (!queue.Next(&tag, &ok) || !ok) {
      throw hannan::Failure("an agent has gone");
    }
  }
}

void play(std::span<Stream> streams, grpc::CompletionQueue& queue, std::uint64_t rounds) {
  v1::PlayResponse batch;
  v1::Turns& turns = *batch.mutable_turns();
  turns.add_seats(0);
  turns.add_rounds(0);
  turns.add_payoffs(1);
  turns.mutable_actions()->Resize(kAgents, 0);
  for (std::uint64_t round = 1; round <= rounds; ++round) {
    batch.set_batch(round);
    turns.set_rounds(0, round);
    for (Stream& stream : streams) {
      stream.wire.Read(&stream.answer, &stream);
      stream.wire.Write(batch, &stream);
    }
    await(queue, 2 * kAgents);
  }
}

void be_referee(const hannan::Given& given) {
  const std::uint64_t rounds = given.count("ROUNDS", 0);
  const int to_agents = start_agents();
  hannan::prepare_grpc();
  v1::RefereeService::AsyncService service;
  grpc::ServerBuilder builder;
  int port = 0;
  builder.AddListeningPort("127.0.0.1:0", grpc::InsecureServerCredentials(), &port);
  builder.RegisterService(&service);
  const auto queue = builder.AddCompletionQueue();
  const auto server = builder.BuildAndStart();

  std::array<Stream, kAgents> streams;
  for (Stream& stream : streams) {
    service.RequestPlay(&stream.context, &stream.wire, queue.get(), queue.get(), &stream);
    if (write(to_agents, &port, sizeof port) < 0) {
      throw hannan::Failure("cannot reach the agents");
    }
  }
  await(*queue, kAgents);

  const auto began = std::chrono::steady_clock::now();
  play(streams, *queue, rounds);
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - began;
  hannan::print_result(fmt::format("{}\n", seconds.count()));
  // The agents end as their connections close.
  _exit(0);
}

}  // namespace

int main(int argc, char** argv) {
  const hannan::Command program{
      .name = "bare_referee",
      .summary = "Times a gRPC referee that does nothing else.",
      .options = {{"ROUNDS", "", "The rounds to play", hannan::Occurs::kOnce}},
      .run = be_referee};
  return hannan::execute(program, std::span(argv, argc));
}
