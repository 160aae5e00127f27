#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "hannan/policy/catalog.h"
#include "hannan/store/tape.h"
#include "hannan/support/play.h"
#include "hannan/support/stage.h"
#include "hannan/text/words.h"
#include "targets.h"

namespace hannan::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;
using testing::Actor;
using testing::Record;
using testing::Stage;

constexpr std::uint64_t kRounds = 3;

struct Kind {
  std::shared_ptr<const Game> game;
  Feedback feedback;
};

/// The first byte picks one.
const Kind& kind_for(std::string_view bytes) {
  static const std::vector<Kind> kinds = {{load_game("chicken"), Feedback::kActions},
                                          {load_game("chicken"), Feedback::kMixed},
                                          {load_game("shapley"), Feedback::kPayoff},
                                          {load_game("cournot"), Feedback::kMixed}};
  return kinds[static_cast<unsigned char>(bytes[0]) % kinds.size()];
}

/// Replaces each field that `changes` sets, and within a list of messages the first one's.
void overlay(const Message& changes, Message& message) {
  const auto& reflection = *message.GetReflection();
  std::vector<const FieldDescriptor*> fields;
  reflection.ListFields(changes, &fields);
  const std::unique_ptr<Message> spare(changes.New());
  spare->CopyFrom(changes);
  for (const FieldDescriptor* field : fields) {
    if (field->message_type() && !field->is_repeated()) {
      overlay(reflection.GetMessage(changes, field), *reflection.MutableMessage(&message, field));
    } else if (field->message_type() && reflection.FieldSize(message, field) > 0) {
      overlay(reflection.GetRepeatedMessage(changes, field, 0),
              *reflection.MutableRepeatedMessage(&message, field, 0));
    } else {
      reflection.SwapFields(spare.get(), &message, {field});
    }
  }
}

/// Random bytes seldom pass the first check, so they are taken as changes to a sound message.
template <class Sound>
Sound altered(Sound message, std::string_view bytes) {
  const google::protobuf::LogSilencer quiet;
  if (Sound changes; changes.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    overlay(changes, message);
  }
  return message;
}

/// After the first byte, the changes to one message after another. No field begins with a `|`.
std::vector<std::string_view> pieces_of(std::string_view bytes) {
  return split(bytes.substr(1), '|');
}

/// An entrant in a timed and an untimed match, whose other seats are played soundly.
struct Table {
  explicit Table(const Kind& kind)
      : timed(start(kind, Stakes::kTimed)), untimed(start(kind, Stakes::kExperiment)) {
    stage.play({&other});
  }

  const Record& start(const Kind& kind, Stakes stakes) {
    std::vector<Actor*> seats(kind.game->seats(), &other);
    seats[0] = &entrant;
    return stage.start(kind.game, testing::rules_for(kRounds, 0, kind.feedback), seats, stakes);
  }

  Stage stage;
  Actor& entrant = stage.add("entrant", "random");
  Actor& other = stage.add("other", "random");
  const Record& timed;
  const Record& untimed;
};

void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

bool are_finite(const std::vector<double>& scores) {
  return std::ranges::all_of(scores, [](double score) { return std::isfinite(score); });
}

}  // namespace

void answers(std::string_view bytes) {
  if (bytes.empty()) {
    return;
  }
  Table table(kind_for(bytes));
  for (const std::string_view piece : pieces_of(bytes)) {
    table.stage.send(table.entrant,
                     altered(Stage::think(table.entrant).value_or(v1::PlayRequest()), piece));
    table.stage.play({&table.other});
  }
  const TimeControl control;
  for (Duration waited{}; !table.timed.ended; waited += control.base) {
    require(waited < 2 * control.bank);
    table.stage.wait(control.base);
    table.stage.play({&table.other});
  }
  require(table.timed.rounds.size() == kRounds && table.timed.missed_moves[1] == 0);
  require(are_finite(table.timed.scores) && are_finite(table.untimed.scores));
}

void batches(std::string_view bytes) try {
  if (bytes.empty()) {
    return;
  }
  Table table(kind_for(bytes));
  table.stage.play({&table.entrant, &table.other});
  const std::vector<v1::PlayResponse>& sound = table.entrant.wire->batches;
  std::vector<std::string_view> pieces = pieces_of(bytes);
  pieces.resize(sound.size());

  Responder responder(agent_factory("random"), [](const std::string& /*notice*/) {});
  v1::PlayRequest answer;
  for (std::size_t batch = 0; batch < sound.size(); ++batch) {
    responder.answer(altered(sound[batch], pieces[batch]), answer);
  }
} catch (const ProtocolError&) {
  return;
}

void stored_rounds(std::string_view bytes) try {
  if (bytes.empty()) {
    return;
  }
  const Kind& kind = kind_for(bytes);
  Match match(make_round(kind.game, testing::rules_for(kRounds, 0, kind.feedback)));
  for (const std::string_view piece : pieces_of(bytes)) {
    replay(altered(v1::StoredRounds(), piece), match, [](const Match& /*match*/) {});
  }
  for (const SeatResult& result : results_of(match)) {
    require(are_finite({result.score, result.external_regret, result.swap_regret}));
  }
} catch (const Failure&) {
  return;
}

}  // namespace hannan::fuzz
