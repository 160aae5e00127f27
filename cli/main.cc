#include <span>

#include "hannan/cli/commands.h"

int main(int argc, char** argv) {
  using namespace hannan::cli;
  const hannan::Command program{
      .name = "hannan",
      .summary =
          "A referee for repeated games: agents learn, and it measures how near they come "
          "to equilibrium.",
      .examples = {"hannan run chicken -a swap", "hannan list", "hannan run --help"},
      .subcommands = {
          run_command(),
          sweep_command(),
          merge_command(),
          list_command(),
          game_command(),
          solve_command(),
          reproduce_command(),
          fixed_point_command(),
          agent_command(),
          check_agent_command(),
          tournament_command(),
          standings_command(),
          export_command(),
          verify_command(),
          compose_command(),
          serve_command(),
          admin_command(),
      }};
  return hannan::execute(program, std::span(argv, argc));
}
