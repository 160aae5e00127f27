#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "hannan/match/match.h"

namespace hannan {

class Entrant;
struct HostedMatch;

using MatchId = std::uint64_t;

/// What happens when a move is late, invalid or resigned.
enum class Stakes : std::uint8_t {
  kExperiment,  ///< No move is ever invented: thinking is untimed, and a bad agent fails the match.
  kPractice,    ///< An experiment that an agent asked for, which ends with its process.
  kTimed,       ///< The match always ends: the referee moves for whoever misses a move.
};

struct MatchEnd {
  const HostedMatch& hosted;
  const Summary& summary;
  std::string failure;  ///< Empty if the match ran to its end.
};

/// Callbacks run on the host's thread, and must neither throw nor call the host.
struct MatchPlan {
  Match match;
  std::vector<Entrant*> entrants = {};  ///< One for each seat. An entrant may have several.
  Stakes stakes = Stakes::kExperiment;
  std::function<void(const Match&)> on_round = nullptr;
  std::function<void(const MatchEnd&)> on_end = nullptr;
};

/// A match, and who sits in it.
struct HostedMatch {
  struct Sitter {
    Entrant* entrant;
    std::uint32_t place;  ///< The entrant's number for this seat.
  };

  MatchId id;
  Match match;
  Stakes stakes;
  std::function<void(const Match&)> on_round;
  std::function<void(const MatchEnd&)> on_end;
  std::vector<Sitter> sitters;
  bool held = false;  ///< Paused: it asks for no move, and takes none.

  bool timed() const { return stakes == Stakes::kTimed; }
};

}  // namespace hannan
