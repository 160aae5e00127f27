// The experiments of `hannan reproduce`: each passes with the real agents, and notices wrong ones.

#include <algorithm>
#include <cmath>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/claims/claim.h"

namespace hannan {

namespace {

std::vector<std::string> claim_names() {
  const std::vector<Claim> catalog = claim_catalog(Length::kQuick);
  std::vector<std::string> names(catalog.size());
  std::ranges::transform(catalog, names.begin(), &Claim::name);
  return names;
}

Claim claim_named(const std::string& name) {
  return claim_catalog(Length::kQuick)[require_name("claim", claim_names(), name)];
}

using EveryClaim = ::testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(Catalog, EveryClaim, ::testing::ValuesIn(claim_names()),
                         [](const auto& tested) {
                           std::string name = tested.param;
                           std::ranges::replace(name, '/', '_');
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

TEST_P(EveryClaim, Holds) {
  const Claim claim = claim_named(GetParam());
  const Verdict verdict = check(claim, {});
  EXPECT_TRUE(verdict.passed) << verdict.failure << verdict.measured.value_or(0) << " against "
                              << to_string(claim.bound);
}

/// The verdict on a claim when every agent that it asks for is made by `impostor`.
Verdict check_with(const std::string& name, const AgentFactory& impostor) {
  return check(claim_named(name), {.agent = [&](std::string_view) { return impostor; }});
}

TEST(Claims, FailWhenALearnerIsReplacedByAWeakerOne) {
  const std::vector<std::pair<std::string, std::string>> impostors = {
      {"mansour/external-regret", "fictitious-play"},
      {"mansour/second-order-regret", "hedge"},
      {"mansour/reduction", "hedge"},
      {"mansour/reduction-shared-losses", "hedge"},
      {"mansour/swap-learners-converge", "predictive-rm+"},
      {"mansour/pure-dynamic-absorbs", "random"},
      {"mansour/pure-dynamic-exact-time", "best-response"},
      {"mansour/epsilon-dynamic-rests", "epsilon-nash:epsilon=0.25"},
      {"mansour/epsilon-dynamic-time", "epsilon-nash:epsilon=0.18"},
      {"hazan-kale/minimax", "best-response"},
      {"hazan-kale/concave-games", "random"},
      {"hazan-kale/pair-maps", "hedge"},
      {"hazan-kale/stock-market", "random"},
      {"hazan-kale/newton-bound", "random"},
      {"hazan-kale/newton-growth", "gradient"},
      {"hazan-kale/exponentiated-gradient", "random"},
      {"hazan-kale/learner-from-fixed-points", "random"},
      {"hazan-kale/fixed-points-from-learner", "phi:deviations=identity"},
      {"hazan-kale/exponentiated-gradient", "phi:inner=hedge:eta=1e6"},
      {"hazan-kale/learner-from-fixed-points", "phi:deviations=constant,inner=hedge:eta=1e6"},
      {"hazan-kale/fixed-points-from-learner", "random"},
      {"hazan-kale/stock-market", "constant"},
      {"hazan-kale/newton-bound", "constant"},
      {"hazan-kale/newton-growth", "constant"},
      {"hazan-kale/eg-growth", "constant"},
      {"hazan-kale/pair-maps", "random"},
      {"mansour/external-learners-cycle", "constant"},
      {"mansour/external-is-not-swap", "constant"},
  };
  for (const auto& [name, spec] : impostors) {
    const Verdict verdict = check_with(name, agent_factory(spec));
    EXPECT_FALSE(verdict.passed) << name;
    EXPECT_TRUE(verdict.measured) << name << ": " << verdict.failure;
  }
}

TEST(Claims, FailWithTheReasonWhenAnAgentNeverSettles) {
  const Verdict verdict = check_with("mansour/pure-dynamic-exact-time", agent_factory("constant"));
  EXPECT_FALSE(verdict.passed);
  EXPECT_THAT(verdict.failure, ::testing::HasSubstr("had not settled"));
}

TEST(Claims, NeverPassOnAValueThatIsNotANumber) {
  for (const Claim& claim : claim_catalog(Length::kFull)) {
    EXPECT_FALSE(claim.bound.admits(std::nan(""))) << claim.name;
  }
}

}  // namespace
}  // namespace hannan
