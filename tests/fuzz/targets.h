#pragma once

#include <string_view>

// Each target gives any bytes to one reader. A refusal of the documented kind is fine. Any other
// exception, an abort or a sanitizer's report is a fault.

namespace hannan::fuzz {

// A game that is read must survive being written and read again, in every format.
void nfg(std::string_view bytes);
void csv_game(std::string_view bytes);
void json_game(std::string_view bytes);

/// A game or an agent that a spec gives must play.
void spec(std::string_view bytes);
void sweep(std::string_view bytes);
void tournament(std::string_view bytes);
void roster(std::string_view bytes);

/// Whatever an agent answers, its timed matches end with finite scores.
void answers(std::string_view bytes);
void batches(std::string_view bytes);
void stored_rounds(std::string_view bytes);

}  // namespace hannan::fuzz
