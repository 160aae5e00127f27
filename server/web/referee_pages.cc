#include "hannan/web/referee_pages.h"

#include <future>
#include <map>
#include <set>
#include <utility>

#include "hannan/host/token.h"
#include "hannan/report/page.h"
#include "hannan/text/error.h"
#include "hannan/text/number.h"
#include "hannan/text/words.h"
#include "hannan/view/event_page.h"
#include "hannan/view/tables.h"

namespace hannan {
namespace {

constexpr std::chrono::seconds kRoomPace{1};

/// Waits for the result of `work`, or for its error. Never call this on the engine.
template <class Work>
auto ask_engine(const Backstage& backstage, Work work) {
  const auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(work);
  auto result = task->get_future();
  backstage.engine.post([task] { (*task)(); });
  return result.get();
}

enum class Audience : std::uint8_t { kOrganiser, kRoom };

/// `ask_engine`, about a tournament whose matches this audience may see.
template <class Work>
auto ask_tournament(const Backstage& backstage, Audience audience, Work work) {
  return ask_engine(backstage, [&] {
    const Tournament* const tournament = backstage.director.tournament();
    if (!tournament || tournament->event().id == 0) {
      throw InputError("no tournament has begun");
    }
    if (audience == Audience::kRoom && tournament->stage() != v1::TOURNAMENT_STAGE_FINISHED) {
      throw InputError("matches are shown once the tournament has finished");
    }
    return std::invoke(work, *tournament);
  });
}

/// A tournament at one moment. Its stage is unspecified if none is open.
struct Moment {
  v1::TournamentStatus status = {};
  Scoreboard board = {};
  std::vector<EntrantRecord> listed = {};
  bool hides_payoffs = false;
  bool hides_length = false;
};

Moment moment_of(const Tournament* tournament) {
  if (!tournament) {
    return {};
  }
  const Settings& settings = tournament->settings();
  const bool is_finished = tournament->stage() == v1::TOURNAMENT_STAGE_FINISHED;
  // A resumed event keeps its roles, whatever the roster says now.
  const bool is_open = settings.shows_all_payoffs(settings.entrants) &&
                       settings.shows_all_payoffs(tournament->event().entrants);
  return {.status = tournament->status(),
          .board = tournament->scoreboard(),
          .listed = settings.entrants,
          .hides_payoffs = !is_finished && !is_open,
          .hides_length = !is_finished && settings.hidden_length};
}

std::string room_snapshot(const Backstage& backstage) {
  const Moment now =
      ask_engine(backstage, [&] { return moment_of(backstage.director.tournament()); });
  Json snapshot = status_json(now.status);
  // A file is often named after its game, and an error may quote either.
  snapshot["name"] = now.hides_payoffs ? "" : now.status.name();
  snapshot["failure"] = "";
  snapshot["progress"] = now.hides_length ? Json() : Json(now.board.share_played);
  snapshot.update(now.hides_payoffs ? ranks_json(now.board.event) : scores_json(now.board.event));
  return json_text(snapshot);
}

/// The guests that have a match.
std::set<std::string> seated_names(const EventRecord& event) {
  std::set<std::string> names;
  for (const std::size_t entrant : event.seated()) {
    if (event.entrants[entrant].is_guest()) {
      names.insert(event.entrants[entrant].name);
    }
  }
  return names;
}

std::string organisers_snapshot(const Backstage& backstage, const std::string& room_link) {
  const auto [now, overview] = ask_engine(backstage, [&] {
    const Tournament* const tournament = backstage.director.tournament();
    return std::pair(moment_of(tournament), tournament && !tournament->over()
                                                ? backstage.organiser.list_entrants()
                                                : backstage.organiser.get_overview({}));
  });
  Json snapshot = status_json(now.status);
  snapshot["progress"] = now.board.share_played;
  snapshot.update(scores_json(now.board.event));
  snapshot["holds_secrets"] = now.hides_payoffs || now.hides_length;
  snapshot["roster"] = Json::array();
  for (const EntrantRecord& entrant : now.listed) {
    if (entrant.is_guest()) {
      snapshot["roster"].push_back(entrant.name);
    }
  }
  snapshot["seated"] = seated_names(now.board.event);
  snapshot["overview"] = overview_json(overview);
  snapshot["room_link"] = room_link;
  return json_text(snapshot);
}

std::size_t read_index(std::string_view what, std::string_view text, std::size_t count) {
  return require_count(what, text, 0, count - 1);
}

/// `/entrant/N` lists an entrant's matches, and `/match/N` replays one.
std::optional<Document> match_document(const Backstage& backstage, Audience audience,
                                       std::string_view path) {
  const std::string_view number = path.substr(path.rfind('/') + 1);
  if (path.starts_with("/entrant/")) {
    const EventRecord event = ask_tournament(backstage, audience, &Tournament::scoreboard).event;
    const std::size_t entrant = read_index("the entrant", number, event.entrants.size());
    return Document{"application/json", json_text(meetings_json(event, entrant))};
  }
  if (path.starts_with("/match/")) {
    const auto [event, unstored] = ask_tournament(backstage, audience, [&](const Tournament& own) {
      const std::size_t match = read_index("the match", number, own.event().matches.size());
      return std::pair(own.event(), own.unstored_rounds(match));
    });
    Store store(backstage.database);
    return Document{"application/json", replay_json(store, event, unstored.match, unstored)};
  }
  return std::nullopt;
}

EventRecord stored_event(const Backstage& backstage) {
  return ask_tournament(backstage, Audience::kOrganiser, &Tournament::event);
}

Document table_document(const Backstage& backstage, Exporter exporter) {
  const auto write = [&backstage, exporter,
                      event = stored_event(backstage)](const Document::Sink& sink) {
    Store store(backstage.database);
    RowWriter out(RowFormat::kSpreadsheet, sink);
    exporter(store, event, out);
    out.close();
  };
  return {.media_type = "text/csv", .stream = write};
}

std::optional<Document> organisers_document(const Backstage& backstage, std::string_view path) {
  for (const std::string table : {"grades", "matches", "rounds"}) {
    if (path == "/" + table + ".csv") {
      return table_document(backstage, exporter_of(table));
    }
  }
  if (path == "/report.html") {
    Store store(backstage.database);
    return Document{"text/html", page_html("event", report_json(store, stored_event(backstage)))};
  }
  return match_document(backstage, Audience::kOrganiser, path);
}

/// The body names the entrant, if the order needs one.
bool carry_out(const Backstage& backstage, std::string_view path, const std::string& body) {
  if (path == "/remove") {
    v1::RevokeJoinRequest request;
    request.set_name(printable(body));
    ask_engine(backstage, [&] { backstage.organiser.revoke_join(request); });
    return true;
  }
  const std::map<std::string_view, v1::Order> orders = {{"/begin", v1::ORDER_BEGIN},
                                                        {"/pause", v1::ORDER_PAUSE},
                                                        {"/resume", v1::ORDER_RESUME},
                                                        {"/admit", v1::ORDER_ADMIT}};
  if (!orders.contains(path)) {
    return false;
  }
  v1::DirectTournamentRequest request;
  request.set_order(orders.at(path));
  request.set_name(printable(body));
  ask_engine(backstage, [&] { backstage.director.direct(request); });
  return true;
}

}  // namespace

RefereePages::RefereePages(Backstage backstage, const Address& bind,
                           const std::optional<RoomListener>& room)
    : backstage_(std::move(backstage)) {
  if (room) {
    room_ = std::make_unique<WebServer>(
        room->bind, Site{.page = page_html("room", "null", Reach::kOwnOrigin),
                         .host_name = room->host,
                         .snapshot = std::bind_front(room_snapshot, backstage_),
                         .pace = kRoomPace,
                         .get = std::bind_front(match_document, backstage_, Audience::kRoom)});
    room_link_ = room_->link();
  }
  try {
    organisers_ = std::make_unique<WebServer>(
        bind, Site{.page = page_html("organiser", "null", Reach::kOwnOrigin),
                   .token = new_token(),
                   .snapshot = std::bind_front(organisers_snapshot, backstage_, room_link_),
                   .get = std::bind_front(organisers_document, backstage_),
                   .post = std::bind_front(carry_out, backstage_)});
  } catch (const Failure&) {
    close();
    throw;
  }
}

void RefereePages::close() {
  backstage_.engine.run_beside([this] {
    organisers_.reset();
    room_.reset();
  });
}

}  // namespace hannan
