#include "hannan/cli/stack.h"

#include <algorithm>
#include <cctype>
#include <set>

#include <fmt/ranges.h>

#include "hannan/math/seed.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/words.h"

namespace hannan::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxContainers = 500;
constexpr std::size_t kLongestServiceName = 32;
constexpr std::size_t kFirstEntrantUser = 20'000;

constexpr std::string_view kPreamble =
    R"(# Made by `hannan compose`. Start it with `docker compose up` or `podman-compose up`.
# It ends by itself, and leaves its results in ./results.

x-confined: &confined
  pull_policy: never
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges]
  healthcheck: {disable: true}
)";

// Debian 12's podman-compose passes over pids_limit, and there nproc does its work.
constexpr std::string_view kLimits = R"(
x-limited: &limited
  <<: *confined
  mem_limit: {0}m
  memswap_limit: {0}m
  cpus: {1}
  pids_limit: 256
  ulimits: {{nofile: 1024, nproc: 256}}
  logging: {{driver: json-file, options: {{max-size: 10m}}}}
)";

constexpr std::string_view kRefereeUser =
    R"(    # It is root only until it has become the owner of ./results.
    user: "0:0"
    cap_add: [CHOWN, SETGID, SETUID]
    tmpfs: [/tmp, /joins]
)";

/// A YAML string, in which Compose expands no variable.
std::string yaml_text(const std::string& text) {
  std::string escaped;
  for (const char letter : require_utf8(quote(text), text)) {
    escaped.append(letter == '$' ? 2 : 1, letter);
  }
  return fmt::format("{:?}", escaped);
}

std::string yaml_list(std::vector<std::string> words) {
  std::ranges::transform(words, words.begin(), yaml_text);
  return fmt::format("[{}]", fmt::join(words, ", "));
}

/// `agent-3-team-red`, which is also a host's name.
std::string service_name(std::size_t number, const std::string& name) {
  std::string service = fmt::format("agent-{}-", number);
  for (const unsigned char letter : lower_case(name)) {
    if (std::isalnum(letter) != 0) {
      service += static_cast<char>(letter);
    } else if (letter < 0x80 && !service.ends_with('-')) {
      service += '-';
    }
  }
  service = service.substr(0, kLongestServiceName);
  return service.substr(0, service.find_last_not_of('-') + 1);
}

bool has_folder(const Container& container) {
  return !container.files.empty() || !container.texts.empty();
}

class ComposeFile {
 public:
  ComposeFile(const Stack& stack, const std::string& project) : stack_(stack), text_(kPreamble) {
    if (stack.allowance) {
      text_ += fmt::format(kLimits, stack.allowance->megabytes, stack.allowance->cores);
    }
    text_ += "\nservices:";
    add_referee();
    for (std::size_t number = 0; number < stack.agents.size(); ++number) {
      add_agent(number);
    }
    text_ += "\n# Each holds one join string, which the referee makes at its start.\nvolumes:\n";
    for (std::size_t number = 0; number < stack.agents.size(); ++number) {
      text_ += fmt::format("  join-{}: {{}}\n", number);
    }
    add_networks(project);
  }

  const std::string& text() const { return text_; }

 private:
  std::size_t networks() const { return stack_.allowance ? stack_.agents.size() : 1; }

  void set(std::string_view key, std::string_view value) {
    text_ += fmt::format("    {}: {}\n", key, value);
  }

  void set_list(std::string_view key, const std::vector<std::string>& items) {
    text_ += fmt::format("    {}:\n      - {}\n", key, fmt::join(items, "\n      - "));
  }

  void begin_service(const std::string& name, std::string_view anchor, const std::string& image) {
    text_ += fmt::format("\n  {}:\n", name);
    set("<<", anchor);
    set("image", yaml_text(image));
    // Two services that build one image would race to name it.
    const bool is_ours = image == kHannanImage || image == kPythonImage;
    if (stack_.source && is_ours && built_.insert(image).second) {
      set("build",
          fmt::format("{{context: {}, dockerfile: docker/Dockerfile, target: {}}}",
                      yaml_text(*stack_.source), image == kPythonImage ? "python" : "hannan"));
    }
  }

  void add_referee() {
    const Container& referee = stack_.referee;
    std::vector<std::string> command = referee.command;
    command.insert(command.end(), {"--listen=0.0.0.0:7057", "--advertise=referee", "--joins=/joins",
                                   fmt::format("--join-timeout={}", stack_.join_seconds)});
    std::ranges::transform(command, command.begin(), yaml_text);

    std::vector<std::string> volumes = {fmt::format("./results:{}:z", kResultsMount)};
    if (has_folder(referee)) {
      volumes.emplace_back("./game:/game:ro,z");
    }
    for (std::size_t number = 0; number < stack_.agents.size(); ++number) {
      volumes.push_back(fmt::format("join-{0}:/joins/{0}", number));
    }
    std::vector<std::string> links;
    links.reserve(networks());
    for (std::size_t number = 0; number < networks(); ++number) {
      links.push_back(fmt::format("link-{}", number));
    }

    begin_service("referee", "*confined", referee.image);
    text_ += kRefereeUser;
    set("working_dir", "/game");
    set("entrypoint",
        fmt::format("[hannan-as-owner, hannan-record, {}/{}]", kResultsMount, stack_.result_file));
    set_list("command", command);
    set_list("volumes", volumes);
    set_list("networks", links);
  }

  void add_agent(std::size_t number) {
    const Container& agent = stack_.agents[number];
    std::vector<std::string> volumes = {fmt::format("join-{}:/join:ro", number)};
    if (has_folder(agent)) {
      volumes.push_back(fmt::format("./agents/{}:/agent:ro,z", number));
    }

    begin_service(service_name(number, agent.name), stack_.allowance ? "*limited" : "*confined",
                  agent.image);
    if (stack_.allowance) {
      set("user", fmt::format(R"("{0}:{0}")", kFirstEntrantUser + number));
    }
    set("tmpfs", R"(["/tmp:size=64m,mode=1777"])");
    const std::string below =
        agent.working_folder.empty() ? "" : "/" + agent.working_folder.string();
    set("working_dir", yaml_text("/agent" + below));
    set("entrypoint", fmt::format(R"([hannan-join, "{}"])", stack_.join_seconds));
    set("command", yaml_list(agent.command));
    set_list("volumes", volumes);
    set("networks", fmt::format("[link-{}]", number % networks()));
  }

  /// Docker's own pool has only 31 subnets. These come from 198.18.0.0/15, which is set aside for
  /// tests, and start where the project's path says, so that two projects seldom meet.
  void add_networks(const std::string& project) {
    constexpr std::size_t kAddresses = 8;
    constexpr std::size_t kBlock = 1U << 17U;
    const Seed hash = Seed{}.derive(project);
    const std::size_t first = hash.bytes[0] * 256U + hash.bytes[1];

    text_ += "\nnetworks:\n";
    for (std::size_t number = 0; number < networks(); ++number) {
      text_ += fmt::format("  link-{}:\n    internal: true\n", number);
      if (stack_.allowance) {
        const std::size_t offset = (first + number) * kAddresses % kBlock;
        set("ipam", fmt::format("{{config: [{{subnet: 198.{}.{}.{}/29}}]}}", 18 + offset / 65'536,
                                offset / 256 % 256, offset % 256));
      }
    }
  }

  const Stack& stack_;
  std::string text_;
  std::set<std::string> built_;
};

void write_whole(const fs::path& path, std::string_view text) {
  fs::create_directories(path.parent_path());
  write_text(path, text);
}

/// A container's user is not the folder's owner, so whatever the umask, anyone may read.
void write_container_folder(const Container& container, const fs::path& folder) {
  if (!has_folder(container)) {
    return;
  }
  for (const auto& [inside, source] : container.files) {
    fs::create_directories((folder / inside).parent_path());
    fs::copy_file(source, folder / inside);
  }
  for (const auto& [inside, text] : container.texts) {
    write_whole(folder / inside, text);
  }
  constexpr auto kReadable = static_cast<fs::perms>(0644);
  constexpr auto kEnterable = static_cast<fs::perms>(0755);
  fs::permissions(folder, kEnterable);
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    const bool can_run = (entry.status().permissions() & fs::perms::owner_exec) != fs::perms::none;
    fs::permissions(entry.path(), can_run ? kEnterable : kReadable);
  }
}

}  // namespace

void write_stack(const Stack& stack, const fs::path& folder) {
  if (stack.agents.size() > kMaxContainers) {
    throw InputError("{} agents are over the limit of {} containers", stack.agents.size(),
                     kMaxContainers);
  }
  if (fs::exists(folder) && !(fs::is_directory(folder) && fs::is_empty(folder))) {
    throw InputError("{} is in use; give --out a new or empty folder", quote(folder.string()));
  }
  const ComposeFile compose(stack, fs::weakly_canonical(fs::absolute(folder)));

  std::error_code error;
  if (fs::create_directories(folder, error); error) {
    throw InputError("{}: cannot make the folder: {}", printable(folder.string()),
                     lower_case(error.message()));
  }
  fs::permissions(folder, fs::perms::owner_all);
  write_container_folder(stack.referee, folder / "game");
  for (std::size_t number = 0; number < stack.agents.size(); ++number) {
    write_container_folder(stack.agents[number], folder / "agents" / std::to_string(number));
  }
  // An engine would make a missing folder as root, and git keeps no empty one.
  write_whole(folder / "results/.gitignore", "*\n!.gitignore\n");
  write_whole(folder / "compose.yaml", compose.text());
}

}  // namespace hannan::cli
