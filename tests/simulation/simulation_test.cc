// Whole tournaments under seeded faults. Each test runs the seeds in HANNAN_SEEDS, which is one
// seed or FIRST-LAST, and stops at the first that fails.

#include "simulation.h"

#include <cstdlib>

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "hannan/text/words.h"

namespace hannan::testing {
namespace {

using ::testing::Each;
using Trouble = Simulation::Trouble;

constexpr const char* kUsualSeeds = "0-199";

class Simulated : public ::testing::Test {
 protected:
  ~Simulated() override { std::filesystem::remove_all(folder); }

  static void for_each_seed(const std::function<void(std::uint64_t)>& check) {
    spdlog::set_level(spdlog::level::off);
    const char* const given = std::getenv("HANNAN_SEEDS");
    const std::vector<std::string_view> ends = split(given ? given : kUsualSeeds, '-');
    const std::uint64_t last = std::stoull(std::string(ends.back()));
    for (auto seed = std::stoull(std::string(ends.front())); seed <= last && !HasFailure();
         ++seed) {
      SCOPED_TRACE("to replay, set HANNAN_SEEDS=" + std::to_string(seed));
      EXPECT_NO_THROW(check(seed));
    }
  }

  // In memory, where a commit does not wait for a disk.
  std::filesystem::path folder = "/dev/shm/hannan-simulation-" + std::to_string(getpid());
};

TEST_F(Simulated, ABadNetworkAndPausesDoNotChangeThePlay) {
  for_each_seed([this](std::uint64_t seed) {
    const auto play = [&](bool troubled) {
      Simulation simulation(seed, folder);
      if (troubled) {
        simulation.suffer(Trouble::kNetwork);
      }
      simulation.recover();
      return simulation.audit();
    };
    EXPECT_EQ(play(true), play(false));
  });
}

TEST_F(Simulated, RestartsOfAgentsAndOfTheRefereeCostNoMove) {
  for_each_seed([this](std::uint64_t seed) {
    Simulation simulation(seed, folder);
    simulation.suffer(Trouble::kRestarts);
    simulation.recover();
    simulation.audit();
    EXPECT_THAT(simulation.missed_moves(), Each(0));
  });
}

TEST_F(Simulated, WhateverTheOthersDoEveryMatchEndsAndAPromptEntrantMissesNothing) {
  for_each_seed([this](std::uint64_t seed) {
    Simulation simulation(seed, folder);
    simulation.suffer(Trouble::kAnything);
    if (seed % 2 == 0) {
      simulation.recover();
    } else {
      simulation.abandon();
    }
    simulation.audit();
    EXPECT_EQ(simulation.missed_moves().front(), 0);
  });
}

TEST_F(Simulated, ASeedReplaysExactly) {
  const auto play = [this] {
    Simulation simulation(1, folder);
    for (int spell = 0; spell < 5; ++spell) {
      simulation.suffer(Trouble::kAnything);
    }
    simulation.abandon();
    return simulation.audit();
  };
  spdlog::set_level(spdlog::level::off);
  EXPECT_EQ(play(), play());
}

}  // namespace
}  // namespace hannan::testing
