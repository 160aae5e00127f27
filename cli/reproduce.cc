#include <algorithm>

#include "hannan/claims/claim.h"
#include "hannan/cli/commands.h"
#include "hannan/cli/json.h"
#include "hannan/cli/report.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/table.h"

namespace hannan::cli {
namespace {

constexpr std::size_t kClaimIndent = 6;

/// The claim with this name or, failing that, those with it in theirs.
std::vector<Claim> chosen_claims(const Given& given) {
  std::vector<Claim> claims = claim_catalog(given.has("--quick") ? Length::kQuick : Length::kFull);
  std::vector<std::string> names(claims.size());
  std::ranges::transform(claims, names.begin(), &Claim::name);

  const std::string part = lower_case(trim(given.text("NAME")));
  const auto lacks_it = [&](const std::string& name) {
    return name.find(part) == std::string::npos;
  };
  if (find_name(names, part) || std::ranges::all_of(names, lacks_it)) {
    return {claims[require_name("claim", names, part)]};
  }
  std::erase_if(claims, [&](const Claim& claim) { return lacks_it(claim.name); });
  return claims;
}

Trial read_trial(const Given& given) {
  Trial trial{.seed = Seed::from_number(given.count("--seed", 0))};
  if (given.has("--agent")) {
    trial.agent = [stand_in = agent_factory(given.text("--agent"))](std::string_view /*spec*/) {
      return stand_in;
    };
  }
  return trial;
}

std::string format_verdict(const Claim& claim, const Verdict& verdict) {
  const std::string measured =
      verdict.measured ? rounded(*verdict.measured) : "nothing, as " + verdict.failure;
  return fmt::format("{}  {} ({})\n", verdict.passed ? "pass" : "FAIL", claim.name, claim.source) +
         wrap(claim.statement, kClaimIndent) +
         wrap("Experiment: " + claim.quantity + ".", kClaimIndent) +
         wrap(fmt::format("Bound: {}. Measured: {}.", to_string(claim.bound), measured),
              kClaimIndent) +
         "\n";
}

Json verdict_json(const Claim& claim, const Verdict& verdict) {
  return {{"name", claim.name},
          {"source", claim.source},
          {"statement", claim.statement},
          {"quantity", claim.quantity},
          {"at_least", number_or_null(claim.bound.least)},
          {"at_most", number_or_null(claim.bound.most)},
          {"measured", number_or_null(verdict.measured)},
          {"failure", verdict.measured ? Json() : Json(verdict.failure)},
          {"passed", verdict.passed}};
}

/// What web/pages/claims.js draws. The seed is text, as JavaScript's numbers cannot hold them all.
std::string report_json(const Given& given, Json results) {
  results["seed"] = results["seed"].dump();
  results["quick"] = given.has("--quick");
  results["agent"] = given.text("--agent");
  return json_text(results);
}

void reproduce(const Given& given) {
  const std::vector<Claim> claims = chosen_claims(given);
  const Trial trial = read_trial(given);
  const ReportFile report(given);
  Json verdicts = Json::array();
  std::vector<std::string> failed;
  for (const Claim& claim : claims) {
    const Verdict verdict = check(claim, trial);
    if (!verdict.passed) {
      failed.push_back(claim.name);
    }
    verdicts.push_back(verdict_json(claim, verdict));
    if (!given.has("--json")) {
      print_result(format_verdict(claim, verdict));
    }
  }

  const Json results = {
      {"seed", given.count("--seed", 0)}, {"passed", failed.empty()}, {"claims", verdicts}};
  report.write("claims", report_json(given, results));
  if (given.has("--json")) {
    print_json(results);
  } else {
    print_result(fmt::format("{} of {} passed.\n", claims.size() - failed.size(),
                             counted(claims.size(), "claim")));
  }
  announce_report(given);
  if (!failed.empty()) {
    throw Failure("{} failed: {}", counted(failed.size(), "claim"), listed(failed));
  }
}

}  // namespace

Command reproduce_command() {
  return {.name = "reproduce",
          .summary = "Test each claim of the two papers with a seeded experiment",
          .examples = {"hannan reproduce", "hannan reproduce mansour --seed 7 --json",
                       "hannan reproduce mansour/reduction --agent hedge"},
          .options = {{"NAME", "", "Only this claim, or those with this in their name"},
                      {"--seed", "S", "The same seed gives the same figures (default 0)"},
                      {"--quick", "", "Cut the longest experiments short"},
                      {"-a,--agent", "AGENT",
                       "Put this agent in the place of every learner, to see what it would fail"},
                      {"--json", "", "Print the results as JSON"},
                      report_option()},
          .run = reproduce};
}

}  // namespace hannan::cli
