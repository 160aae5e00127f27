#include "hannan/game/format/nfg.h"

#include <string>
#include <vector>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string refusal(const std::string& text) {
  return input_error([&] { read_nfg("g.nfg", text); });
}

/// A file for one player with one action.
std::string with_body(const std::string& body) {
  return "NFG 1 R \"\" { \"A\" } { 1 }\n" + body;
}

TEST(Nfg, TheFirstPlayersActionVariesFastest) {
  const auto game = read_nfg("", R"(NFG 1 R "" { "A" "B" } { 3 2 } 1 -1 2 -2 3 -3 4 -4 5 -5 6 -6)");
  EXPECT_THAT(game->action_counts(), ElementsAre(3, 2));
  EXPECT_THAT(game->table(0)->row_major(), ElementsAre(1, 4, 2, 5, 3, 6));
  EXPECT_THAT(game->table(1)->row_major(), ElementsAre(-1, -4, -2, -5, -3, -6));
}

TEST(Nfg, EitherHeaderMayPrecedeEitherBody) {
  for (const char* header : {"{ 2 1 }", R"({ { "a" "b" } { "c" } } "a comment")"}) {
    for (const char* body : {"3 4 0 0", R"({ { "" 1, 2 } { "x" 3 4 } } 2 0)"}) {
      const auto game = read_nfg("", fmt::format(R"(NFG 1 D "" {{"A" "B"}} {} {})", header, body));
      EXPECT_THAT(game->table(0)->row_major(), ElementsAre(3, 0)) << header << body;
      EXPECT_THAT(game->table(1)->row_major(), ElementsAre(4, 0)) << header << body;
    }
  }
}

TEST(Nfg, NullOutcomesPayZeroAndEmptyNamesBecomeUsable) {
  const auto game = read_nfg("", R"(NFG 1 R "" { "" "" } { { "" "" } { "x" "x" } } {} 0 0 0 0)");
  EXPECT_THAT(game->table(1)->row_major(), ElementsAre(0, 0, 0, 0));
  EXPECT_EQ(game->players(), (Players{{"Player 0", {"0", "1"}}, {"Player 1", {"x", "x (2)"}}}));
}

TEST(Nfg, ABackslashEscapesAQuote) {
  const auto game = read_nfg("", R"(NFG 1 R "a \"b\" c\d" { "Zoë" } { 1 } 0)");
  EXPECT_EQ(game->title(), R"(a "b" c\d)");
  EXPECT_EQ(game->players()[0].name, "Zoë");
}

TEST(Nfg, NumbersComeInEveryUsualSpelling) {
  const auto game = read_nfg("", R"(NFG 1 R "" { "A" } { 7 } 3 .5 1. 1/10 1e3 1e+3 +1)");
  EXPECT_THAT(game->table(0)->row_major(), ElementsAre(3, 0.5, 1, 0.1, 1000, 1000, 1));
}

TEST(Nfg, WhatIsNoNumberIsRefusedWithItsLine) {
  for (const std::string word : {"1/0", "nan", "inf", "1e400", "1e101", "-", "1-2", "0x1"}) {
    EXPECT_THAT(refusal(with_body(word)), HasSubstr("g.nfg:2: expected a payoff"));
    EXPECT_THAT(refusal(with_body(word)), HasSubstr(word));
  }
  EXPECT_THAT(refusal(with_body("1,5")), HasSubstr("a point for decimals"));
}

TEST(Nfg, AnOutcomeNumberMustBeWholeAndInRange) {
  for (const std::string word : {"1.9", "2", "-1"}) {
    EXPECT_THAT(refusal(with_body("{ { \"\" 5 } }\n" + word)),
                HasSubstr("g.nfg:3: expected an outcome number from 0 to 1"));
  }
}

TEST(Nfg, TooFewOrTooManyPayoffsAreCounted) {
  const std::string ten = "NFG 1 R \"\" { \"A\" \"B\" } { 3 2 }\n1 1 2 2 3 3 4 4 5 5\n";
  EXPECT_EQ(refusal(ten), "g.nfg:2: expected 12 payoffs for a 3x2 game, found 10");
  EXPECT_EQ(refusal(ten + "6 6 7 7"), "g.nfg:3: expected 12 payoffs for a 3x2 game, found 14");
}

TEST(Nfg, AShapeOverTheLimitIsRefusedBeforeItsPayoffs) {
  EXPECT_THAT(refusal(R"(NFG 1 R "" { "" "" "" } { 4000 4000 4000 } 1)"), HasSubstr("size limit"));
  EXPECT_THAT(refusal(R"(NFG 1 R "" { "" } { 18446744073709551615 })"), HasSubstr("size limit"));
}

TEST(Nfg, EveryTruncationOfAFileIsRefused) {
  const std::string text = R"(NFG 1 R "t" { "A" } { { "a" "b" } } "c" { { "o" 1 } } 1 0)";
  for (std::size_t length = 0; length < text.size(); ++length) {
    EXPECT_THAT(refusal(text.substr(0, length)), HasSubstr("g.nfg:1: "));
  }
}

TEST(Nfg, AGameTreeIsToldApart) {
  EXPECT_THAT(refusal("EFG 2 R"), HasSubstr("game tree"));
}

}  // namespace
}  // namespace hannan::testing
