#pragma once

#include "hannan/text/command.h"

// The commands of `hannan`.

namespace hannan::cli {

Command run_command();
Command sweep_command();
Command merge_command();
Command list_command();
Command game_command();
Command solve_command();
Command reproduce_command();
Command fixed_point_command();
Command agent_command();
Command check_agent_command();
Command tournament_command();
Command standings_command();
Command export_command();
Command verify_command();
Command compose_command();
Command serve_command();
Command admin_command();

}  // namespace hannan::cli
