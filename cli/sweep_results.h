#pragma once

#include <string>
#include <vector>

#include "hannan/sweep/folder.h"
#include "hannan/sweep/plan.h"

namespace hannan::cli {

/// The count of a plan's runs, and a table of its first cells.
std::string preview_of(const sweep::Plan& plan);

/// Writes the tables and the report in `out`, from the folder of each shard, and prints a digest.
/// Throws a Failure afterwards if any run failed.
void write_results(const sweep::Plan& plan, const std::string& manifest,
                   const std::vector<const sweep::Folder*>& shards, const sweep::Folder& out,
                   const std::string& out_as_typed, bool as_json);

}  // namespace hannan::cli
