#include "hannan/view/tables.h"

#include <array>

#include "hannan/text/words.h"
#include "hannan/tournament/audit.h"

namespace hannan {
namespace {

void export_events(Store& store, const EventRecord& /*latest*/, RowWriter& out) {
  for (const std::int64_t id : store.event_ids()) {
    const EventRecord event = store.load(id);
    out.write({{"event", id},
               {"name", event.name},
               {"matches", event.matches.size()},
               {"finished_matches", event.finished_matches()},
               {"seed", event.finished() ? Json(event.seed) : Json()}});
  }
}

void export_grades(Store& /*store*/, const EventRecord& event, RowWriter& out) {
  for (const Standing& standing : compute_standings(event)) {
    out.write(grade_json(event, standing));
  }
}

void export_matches(Store& /*store*/, const EventRecord& event, RowWriter& out) {
  const Games games = load_games(event);
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    const MatchRecord& match = event.matches[number];
    for (std::size_t seat = 0; seat < match.results.size(); ++seat) {
      const SeatResult& result = match.results[seat];
      out.write({{"match", number},
                 {"game", games[match.game]->title()},
                 {"rounds", match.rounds},
                 {"player", seat},
                 {"name", event.entrants[match.entrants[seat]].name},
                 {"score", result.score},
                 {"external_regret", result.external_regret},
                 {"swap_regret", result.swap_regret},
                 {"missed_moves", result.missed_moves},
                 {"forfeit", is_forfeit(match, seat)}});
    }
  }
}

void export_rounds(Store& store, const EventRecord& event, RowWriter& out) {
  const Games games = load_games(event);
  // One row is filled again and again, as there may be many millions.
  Json row = {{"match", 0},    {"round", 0},  {"player", 0}, {"action", 0},
              {"strategy", 0}, {"payoff", 0}, {"missed", 0}, {"score", 0}};
  const auto write_round = [&](const Match& match) {
    const Outcome<double>& outcome = match.round().last();
    const Moves<double>& moves = outcome.moves;
    row["round"] = outcome.round;
    for (std::size_t seat = 0; seat < outcome.payoffs.size(); ++seat) {
      row["player"] = seat;
      row["action"] = moves.pure() ? Json(moves.actions[seat]) : Json();
      row["strategy"] =
          moves.pure() ? Json()
                       : Json(std::vector(moves.points[seat].begin(), moves.points[seat].end()));
      row["payoff"] = outcome.payoffs[seat];
      row["missed"] = match.missed_last(seat);
      row["score"] = match.last_score(seat);
      out.write(row);
    }
  };
  for (std::size_t number = 0; number < event.matches.size(); ++number) {
    if (event.matches[number].finished()) {
      row["match"] = number;
      replay_match(store, event, games, number, write_round);
    }
  }
}

}  // namespace

Exporter exporter_of(std::string_view table) {
  const std::vector<std::string> tables = {"grades", "matches", "rounds", "events"};
  const std::array exporters = {export_grades, export_matches, export_rounds, export_events};
  return exporters.at(require_name("table", tables, table));
}

Json grade_json(const EventRecord& event, const Standing& standing) {
  const bool played = standing.matches > 0;
  return {{"rank", played ? Json(standing.rank) : Json()},
          {"name", event.entrants[standing.entrant].name},
          {"house", !event.entrants[standing.entrant].is_guest()},
          {"mean_payoff", number_or_null(standing.mean_payoff)},
          {"margin", number_or_null(standing.margin)},
          {"external_regret", played ? Json(standing.external_regret) : Json()},
          {"swap_regret", played ? Json(standing.swap_regret) : Json()},
          {"matches", standing.matches},
          {"counted_matches", standing.counted_matches},
          {"missed_moves", standing.missed_moves},
          {"forfeits", standing.forfeits}};
}

Json status_json(const v1::TournamentStatus& status) {
  const std::string& stage = v1::TournamentStage_Name(status.stage());
  return {{"name", status.name()},
          {"event", status.event()},
          {"stage", lower_case(stage.substr(stage.rfind('_') + 1))},
          {"failure", status.failure()},
          {"matches", status.matches()},
          {"finished_matches", status.finished_matches()},
          {"present", std::vector(status.present().begin(), status.present().end())},
          {"missing", std::vector(status.missing().begin(), status.missing().end())}};
}

Json match_json(const v1::MatchStatus& match) {
  Json seats = Json::array();
  for (const v1::SeatStatus& seat : match.seats()) {
    seats.push_back({{"player", seat.player()},
                     {"entrant", seat.entrant()},
                     {"score", seat.score()},
                     {"external_regret", seat.external_regret()},
                     {"swap_regret", seat.swap_regret()},
                     {"missed_moves", seat.missed_moves()}});
  }
  return {{"match", match.match()},
          {"game", match.game()},
          {"rounds", match.rounds()},
          {"rounds_played", match.rounds_played()},
          {"ended", match.ended()},
          {"failure", match.failure()},
          {"cce_gap", match.cce_gap()},
          {"ce_gap", match.ce_gap()},
          {"seats", seats}};
}

Json overview_json(const v1::GetOverviewResponse& overview) {
  Json entrants = Json::array();
  for (const v1::EntrantStatus& entrant : overview.entrants()) {
    entrants.push_back({{"name", entrant.name()},
                        {"connected", entrant.connected()},
                        {"revoked", entrant.revoked()},
                        {"seats", entrant.seats()},
                        {"missed_moves", entrant.missed_moves()},
                        {"latency_seconds", entrant.latency_seconds()},
                        {"bank_seconds", entrant.bank_seconds()}});
  }
  Json matches = Json::array();
  for (const v1::MatchStatus& match : overview.matches()) {
    matches.push_back(match_json(match));
  }
  return {{"entrants", entrants},
          {"matches_in_play", overview.matches_in_play()},
          {"rounds_played", overview.rounds_played()},
          {"matches", matches}};
}

}  // namespace hannan
