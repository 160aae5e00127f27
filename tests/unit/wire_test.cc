#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "hannan/support/play.h"
#include "hannan/support/stage.h"
#include "hannan/wire/certificate.h"
#include "hannan/wire/join.h"

namespace hannan::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Every byte that seat 0 is sent, while the others play at random from fixed streams.
std::vector<std::string> bytes_to_first_seat(const std::shared_ptr<const Game>& game,
                                             Feedback feedback) {
  Stage stage;
  Actor& first = stage.add("first", "random");
  Actor& others = stage.add("others", "random");
  stage.play({&first, &others});
  stage.start(game, rules_for(30, 0, feedback), {&first, &others, &others}, Stakes::kTimed);
  stage.play({&first, &others});

  // The welcome comes before any game is chosen, and holds a random session.
  std::vector<std::string> bytes;
  for (const v1::PlayResponse& batch : std::span(first.wire->batches).subspan(1)) {
    bytes.push_back(batch.SerializeAsString());
  }
  return bytes;
}

TEST(Uncoupledness, WhatASeatIsSentDependsOnItsOwnPayoffsAndOnNobodyElses) {
  const std::vector<double> own = {1, 2, 3, 4, 5, 6, 7, 8};
  const std::vector<double> other = {0, 0, 0, 1, 0, 0, 0, 0};
  const std::vector<double> changed = {-90, 8, 0.5, 4, 1e6, 6, 7, 1};
  for (const Feedback feedback : {Feedback::kActions, Feedback::kMixed, Feedback::kPayoff}) {
    const auto sent = bytes_to_first_seat(table_game({2, 2, 2}, {own, other, other}), feedback);
    EXPECT_EQ(sent.size(), 31);
    EXPECT_EQ(sent, bytes_to_first_seat(table_game({2, 2, 2}, {own, changed, own}), feedback));
    EXPECT_NE(sent, bytes_to_first_seat(table_game({2, 2, 2}, {changed, other, other}), feedback));
  }
}

TEST(Uncoupledness, PayoffFeedbackCarriesNoTableAndNobodyElsesAction) {
  Stage stage;
  Actor& actor = stage.add("actor", "exp3");
  Actor& other = stage.add("other", "exp3");
  stage.start(load_game("chicken"), rules_for(5, 0, Feedback::kPayoff), {&actor, &other},
              Stakes::kTimed);
  stage.play({&actor, &other});
  EXPECT_TRUE(actor.wire->batches[1].setups(0).table().empty());
  EXPECT_EQ(actor.wire->batches[2].turns().actions_size(), 1);
  EXPECT_TRUE(actor.wire->batches[2].turns().gradients().empty());
}

TEST(JoinString, IsReadAsPeoplePasteIt) {
  const std::string print(64, 'a');
  const std::string clean = "hannan://abc123@example.org:7057#" + print;
  for (const std::string& pasted :
       {clean, " \"" + clean + "\"\r\n", "<" + clean + ">", "\u201C" + clean + "\u201D\u00A0",
        "HANNAN://abc123@Example.org:7057/#" + std::string(64, 'A')}) {
    EXPECT_EQ(Join::parse(pasted).to_string(), clean);
  }
}

TEST(JoinString, TakesAnotherHostAndKeepsItsPortAndFingerprint) {
  const std::string print(64, 'a');
  EXPECT_EQ(Join::parse("hannan://t@10.0.0.1:7057#" + print, "fd00::2").to_string(),
            "hannan://t@[fd00::2]:7057#" + print);
}

TEST(JoinString, NeverSendsATokenInPlainTextOffLoopback) {
  EXPECT_THAT(input_error([] { Join::parse("hannan://t@10.0.0.1:7057"); }),
              HasSubstr("no #fingerprint"));
  EXPECT_THAT(input_error([] { Join::parse("hannan://t@127.0.0.1:7057", "10.0.0.1"); }),
              HasSubstr("no #fingerprint"));
}

TEST(JoinString, ErrorsDoNotShowTheToken) {
  for (const char* broken : {"secret@host:1", "hannan://secret", "hannan://secret@:1",
                             "hannan://secret@localhost:1#abc", "hannan://secret@localhost:x"}) {
    EXPECT_THAT(input_error([&] { Join::parse(broken); }), Not(HasSubstr("secret")));
  }
}

TEST(JoinString, PastedTwiceOrAsTheHostIsRefusedWithoutShowingTheToken) {
  const std::string join = "hannan://secret@localhost:1";
  const std::string twice = input_error([&] { Join::parse(join + join); });
  EXPECT_THAT(twice, HasSubstr("paste it once"));
  const std::string as_host = input_error([&] { Join::parse(join, join); });
  EXPECT_THAT(as_host, HasSubstr("HOST:PORT"));
  EXPECT_THAT(twice + as_host, Not(HasSubstr("secret")));
}

TEST(Certificate, IsRefusedWithAnotherCertificatesKey) {
  const Identity mine = make_identity();
  check_identity(mine);
  EXPECT_THAT(input_error([&] { check_identity({mine.certificate, make_identity().key}); }),
              HasSubstr("does not belong"));
}

}  // namespace
}  // namespace hannan::testing
