#include "hannan/claims/claim.h"

#include <stdexcept>

#include "hannan/claims/catalog/entries.h"
#include "hannan/text/number.h"

namespace hannan {

std::string to_string(const Bound& bound) {
  const std::string least = rounded(bound.least.value_or(0));
  const std::string most = rounded(bound.most.value_or(0));
  if (!bound.least) {
    return "at most " + most;
  }
  if (!bound.most) {
    return "at least " + least;
  }
  return least == most ? least : least + " to " + most;
}

std::vector<Claim> claim_catalog(Length length) {
  std::vector<Claim> catalog;
  for (const std::vector<Claim>& part : {
           claims::external_regret(),
           claims::correlated_equilibrium(),
           claims::swap_regret(),
           claims::pure_dynamic(),
           claims::mixed_dynamic(),
           claims::minimax(),
           claims::phi_equilibrium(),
           claims::stock_market(length),
           claims::fixed_points(),
       }) {
    catalog.insert(catalog.end(), part.begin(), part.end());
  }
  return catalog;
}

Verdict check(const Claim& claim, const Trial& trial) {
  try {
    const double measured = claim.measure(trial);
    return {.passed = claim.bound.admits(measured), .measured = measured};
  } catch (const std::runtime_error& failure) {
    return {.failure = failure.what()};
  }
}

}  // namespace hannan
