#include <optional>
#include <string>
#include <vector>

#include "hannan/cli/commands.h"
#include "hannan/cli/sweep_results.h"
#include "hannan/sweep/manifest.h"
#include "hannan/sweep/tables.h"
#include "hannan/text/error.h"

namespace hannan::cli {
namespace {

using sweep::Folder;

void run_merge(const Given& given) {
  const std::vector<std::string>& names = given.all("DIR");
  if (names.size() > 1 && !given.has("--out")) {
    throw InputError("--out is needed, to name the folder that several are merged into");
  }
  std::vector<Folder> sources(names.begin(), names.end());
  std::string manifest;
  for (const Folder& source : sources) {
    const std::optional<std::string> own = source.manifest();
    if (!own) {
      throw InputError("{} has no sweep; name a folder that `hannan sweep` was given as --out",
                       source.name());
    }
    manifest = manifest.empty() ? *own : manifest;
    source.require_fit(manifest);
  }
  const sweep::Plan plan = sweep::read_plan(sources.front().spec());
  sources.front().require_fit(sweep::manifest_head(plan));

  const Folder out(given.text("--out", names.front()));
  out.require_fit(manifest);
  sources.push_back(out);
  const std::vector<const Folder*> shards = sweep::find_shards(plan, manifest, sources);
  const auto lock = out.claim(plan, manifest, sweep::LockedFile::Lock::kAlone);
  write_results(plan, manifest, shards, out, out.path(), given.has("--json"));
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Write a sweep's results from its shards, if all are there",
          .examples = {"hannan merge results", "hannan merge part-* --out results"},
          .options = {{"DIR", "", "The folders that the shards were given", Occurs::kOnceOrMore},
                      {"--out", "DIR", "The folder for results (default: the one DIR)"},
                      {"--json", "", "Print the outcome as JSON"}},
          .run = run_merge};
}

}  // namespace hannan::cli
