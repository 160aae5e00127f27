#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "hannan/host/entrant.h"
#include "hannan/host/floor.h"
#include "hannan/host/link.h"

namespace hannan {

/// The referee's state: entrants, their connections and their matches. It has no socket, thread or
/// clock, so a test can drive it through any order of events. Use it from one thread, and call
/// `advance` after every event: nothing is sent until then.
///
/// A token is a seat. The newest process to present it holds it, and what an older connection does
/// afterwards, closing included, changes nothing.
class Host {
 public:
  using PracticePlanner = std::function<MatchPlan(Entrant&, const v1::Practice&)>;

  /// An untimed match waits for an absent entrant for as long as the control's bank.
  explicit Host(const TimeControl& control) : control_(control) {}

  /// The entrant of this name, which is added if it is new.
  Entrant& enroll(const std::string& name, bool house = false);

  /// Gives the entrant a new token. Whoever held an earlier one is sent away.
  std::string issue_token(Entrant& entrant);
  void grant(Entrant& entrant, std::string_view token);

  /// Takes the token away, fails the entrant's untimed matches, and moves for it in timed ones.
  void revoke(Entrant& entrant);

  const std::map<std::string, Entrant>& entrants() const { return entrants_; }

  /// Throws an InputError that suggests the nearest name.
  Entrant& entrant(const std::string& name);

  Floor& floor() { return floor_; }

  /// Lets agents ask for practice. The planner throws an InputError to refuse.
  void offer_practice(PracticePlanner planner) { practice_planner_ = std::move(planner); }

  /// Calls `on_change`, which must not call the host, when an entrant joins or is revoked.
  void watch_presence(std::function<void()> on_change) { on_presence_ = std::move(on_change); }

  /// Tells the entrant, once it has heard all its news, that nothing is left to play.
  void dismiss(Entrant& entrant);

  /// While this is set, those who are dismissed are told to come back, as play is not over.
  void expect_return(bool expected) { expects_return_ = expected; }

  /// Cancels every match, and dismisses everyone.
  void wind_up(const std::string& reason);

  /// Whether any agent is still connected.
  bool has_guests() const;

  /// Ends the entrant's connection, if it has one.
  void hang_up(Entrant& entrant, Parting parting, const std::string& reason);

  // Events of a connection. Each returns whether to read its next message at once; a client that
  // floods is read slowly, and so delays only itself.
  bool connect(Link& link, std::string_view token, Time now);
  bool receive(Link& link, const v1::PlayRequest& request, Time now);
  void disconnect(Link& link);

  /// Applies deadlines, and sends what is new. Returns when to call again if nothing else happens.
  Time advance(Time now);

 private:
  /// The latest connection with an entrant's token, until it says hello.
  struct Caller {
    Link* link = nullptr;
    std::optional<Time> since;
  };

  void greet(Link& link, Entrant& entrant, const v1::Hello& hello);
  MatchPlan plan_practice(Entrant& entrant, const v1::Practice& asked) const;
  bool take_answer(Entrant& entrant, const v1::PlayRequest& answer, Time now);
  void close(Link& link, Parting parting, const std::string& reason);
  void withdraw_token(Entrant& entrant, const std::string& reason);
  void apply_deadlines(Time now);
  void flush(Entrant& entrant, Time now);
  void watch_deadlines(const Entrant& entrant);

  TimeControl control_;
  std::map<std::string, Entrant> entrants_;
  std::unordered_map<std::string, Entrant*> by_digest_;
  std::unordered_map<const Link*, Entrant*> by_link_;
  std::unordered_map<const Entrant*, Caller> callers_;
  Floor floor_;
  bool expects_return_ = false;
  PracticePlanner practice_planner_;
  std::function<void()> on_presence_ = [] {};
  // No deadline is earlier. Most are met, so the entrants are searched only when this time comes.
  Time next_check_ = Time::max();
  v1::PlayResponse batch_;
};

}  // namespace hannan
