#include "hannan/game/format/csv_game.h"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::string csv_refusal(const std::string& text) {
  return input_error([&] { read_csv_game("g.csv", text); });
}

/// Expects the 2x2 game whose cells are (1, 2), (3, 4), (5, 6) and (7, 8).
Players expect_counting_game(const std::string& text) {
  const auto game = read_csv_game("g.csv", text);
  EXPECT_THAT(game->table(0)->row_major(), ElementsAre(1, 3, 5, 7)) << text;
  EXPECT_THAT(game->table(1)->row_major(), ElementsAre(2, 4, 6, 8)) << text;
  return game->players();
}

TEST(CsvGame, PairsComeInEveryUsualSpelling) {
  for (const char* text : {
           "\"1,2\",\"3,4\"\n\"5,6\",\"7,8\"",
           "(1,2),(3,4)\n(5, 6),(7, 8)",
           "1;2,3;4\n5;6,7;8\n,\n,\n",
           "1, 2;3, 4\n5,6;7,8",
           "[1 2]\t[3 4]\n1e1/2 6\t7|8",
       }) {
    expect_counting_game(text);
  }
}

TEST(CsvGame, NamesAreOptionalOnEitherSide) {
  const std::vector<std::string> rows = {"U", "D"};
  const std::vector<std::string> columns = {"L", "R"};
  const std::vector<std::string> none = {"0", "1"};
  EXPECT_EQ(expect_counting_game("L,R\n(1,2),(3,4)\n(5,6),(7,8)"),
            (Players{{"Row", none}, {"Column", columns}}));
  EXPECT_EQ(expect_counting_game("U,(1,2),(3,4)\nD,(5,6),(7,8)"),
            (Players{{"Row", rows}, {"Column", none}}));
  EXPECT_EQ(expect_counting_game("L,R\nU,(1,2),(3,4)\nD,(5,6),(7,8)"),
            (Players{{"Row", rows}, {"Column", columns}}));
}

TEST(CsvGame, PlayersAreNamedInTheCornerOrBesideTheirActions) {
  const Players players = {{"Ann", {"U", "D"}}, {"Bo", {"L", "R"}}};
  EXPECT_EQ(expect_counting_game("Ann \\ Bo,L,R\nU,(1,2),(3,4)\nD,(5,6),(7,8)"), players);
  EXPECT_EQ(expect_counting_game(",,Bo\n,,L,R\nAnn,U,(1,2),(3,4)\n,D,(5,6),(7,8)"), players);
}

TEST(CsvGame, TitlesMarginsAndNotesAreNotPartOfTheTable) {
  const std::string text = "Week,3\nby us\n\n,,,L,R\n,,U,(1,2),(3,4)\n,,D,(5,6),(7,8)\n\nA note\n";
  EXPECT_THAT(expect_counting_game(text)[1].actions, ElementsAre("L", "R"));
  EXPECT_EQ(read_csv_game("", text)->title(), "Week, 3");
}

TEST(CsvGame, NumbersMayNameActions) {
  const Players players = {{"Row", {"10", "20"}}, {"Column", {"30", "40"}}};
  for (const std::string corner : {"", "price", "Row \\ Column"}) {
    EXPECT_EQ(expect_counting_game(corner + ",30,40\n10,(1,2),(3,4)\n20,(5,6),(7,8)"), players);
    const auto zero_sum = read_csv_game("", corner + ",30,40\n10,1,3\n20,5,7");
    EXPECT_EQ(zero_sum->players(), players);
    EXPECT_THAT(zero_sum->table(1)->row_major(), ElementsAre(-1, -3, -5, -7));
  }
  EXPECT_THAT(expect_counting_game(",L,R\n1,(1,2),(3,4)\n2,(5,6),(7,8)")[0].actions,
              ElementsAre("1", "2"));
  EXPECT_THAT(read_csv_game("", ",1,2\nU,1,3\nD,5,7")->players()[1].actions, ElementsAre("1", "2"));
}

TEST(CsvGame, ADecimalCommaIsReadOnlyWhereItCannotBeAPair) {
  EXPECT_THAT(read_csv_game("", "1,5;2\n-3;0,25")->table(0)->row_major(),
              ElementsAre(1.5, 2, -3, 0.25));
  EXPECT_THAT(read_csv_game("", "(1,5, 2);3,4")->table(0)->row_major(), ElementsAre(1.5, 3));
  for (const char* text : {"1,5;2,0\n0,5;3,1", "1,5;2,0\n0,5;3", "1,5\t2\n0\t3"}) {
    EXPECT_THAT(csv_refusal(text), HasSubstr("write (1; 5) for the pair, or 1.5 for the number"));
  }
}

TEST(CsvGame, ThousandsAndSlashedPairsAreNotGuessedAt) {
  EXPECT_THAT(csv_refusal("1,000;2\n3;4"), HasSubstr("\"1,000\""));
  EXPECT_THAT(csv_refusal("\"1,000\",\"2,000\"\n\"3,1\",\"4,1\""), HasSubstr("g.csv:"));
  EXPECT_THAT(csv_refusal("3/3,1/4\n4/1,2/2"), HasSubstr("may be a pair or a fraction"));
}

TEST(CsvGame, SingleNumbersAreNotTakenForPairs) {
  for (const char* text :
       {"\"1,200\",\"-2,500\"\n\"11,500\",\"3,250\"", "1 200;2 500\n1 500;3 250"}) {
    EXPECT_THAT(csv_refusal(text), HasSubstr("may be a pair or thousands")) << text;
  }
  EXPECT_THAT(csv_refusal("3 0\n5 1"), HasSubstr("put commas between cells"));
  EXPECT_THAT(read_csv_game("", "\"300,300\",\"50,500\"")->table(1)->row_major(),
              ElementsAre(300, 500));
}

TEST(CsvGame, PairsSpreadOverCellsAreNotTakenForAZeroSumGame) {
  EXPECT_THAT(csv_refusal(",L,L,R,R\nU,1,2,3,4\nD,5,6,7,8"), HasSubstr("half of a pair"));
  EXPECT_THAT(csv_refusal(",L,R\nU,1,3\n,2,4\nD,5,7\n,6,8"), HasSubstr("half of a pair"));
  EXPECT_THAT(csv_refusal("1;2,3;4\n5;6,7;8"), HasSubstr("parts of two pairs"));
  EXPECT_THAT(csv_refusal("1,3\n5,7\n\n2,4\n6,8"),
              AllOf(HasSubstr("g.csv:4:"), HasSubstr("a second player's table")));
  EXPECT_THAT(read_csv_game("", "1\n\n2\n\n3\n\n4")->table(0)->row_major(),
              ElementsAre(1, 2, 3, 4));
}

TEST(CsvGame, ARowForEachJointActionIsNotTakenForAZeroSumGame) {
  for (const char* text : {
           "0,0,3,3\n0,1,0,5\n1,0,5,0\n1,1,1,1",
           "row,column,u1,u2\n1,1,3,3\n2,1,5,0\n1,2,0,5\n2,2,1,1",
           ",row,column,u1,u2\n0,0,0,3,3\n1,0,1,0,5\n2,1,0,5,0\n3,1,1,1,1",
           "0,0,1\n0,1,2\n0,2,3\n1,0,4\n1,1,5\n1,2,6",
       }) {
    EXPECT_THAT(csv_refusal(text), HasSubstr("a row for each joint action")) << text;
  }
  EXPECT_EQ(read_csv_game("", "0,0,3,3\n0,1,0,5\n1,0,5,0\n1,0,1,1")->players()[0].actions.size(),
            4);
}

TEST(CsvGame, PairsWithNoQuotesOrBracketsAreNotTakenForAZeroSumGame) {
  for (const char* text : {
           "3,3,0,5\n5,0,1,1",
           "3,2,0,5\n5,0,1,1",
           "H,1,-1,-1,1\nT,-1,1,1,-1",
           "3,1,0,-2,1.5,4\n5,0,1,1,-1,2",
           "1\t2\t3\t4\n5\t6\t7\t8",
       }) {
    EXPECT_THAT(csv_refusal(text), HasSubstr("half of a pair; put each pair in brackets")) << text;
  }
}

TEST(CsvGame, ATotalOfPairsIsRefusedButAnActionMayBeMean) {
  const std::string top = ",Nice,Mean\nNice,(3;3),(0;5)\nMean,(5;0),(1;1)\n";
  EXPECT_EQ(read_csv_game("", top)->action_counts()[0], 2);
  EXPECT_THAT(csv_refusal(top + "Total,(8;3),(1;6)"), HasSubstr("may sum up other cells"));
}

TEST(CsvGame, NumbersAreZeroSumUnderNamesOrUnlessTheyHaveTheShapeOfTypedPairs) {
  const auto shape = [](const char* text) {
    const auto game = read_csv_game("", text);
    return std::vector{game->action_counts()[0], game->action_counts()[1]};
  };
  EXPECT_THAT(shape("3,3,0,5\n5,0,1,1\n2,4,6,8\n7,7,1,0"), ElementsAre(4, 4));
  EXPECT_THAT(shape("a,b,c,d\n3,3,0,5\n5,0,1,1"), ElementsAre(2, 4));
  EXPECT_THAT(shape("3,3,0,5\n5,0,1,1\n2,4,6,8"), ElementsAre(3, 4));
  EXPECT_THAT(shape("1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7,8,9"), ElementsAre(1, 18));
  EXPECT_THAT(shape("3.000000000000000000e+00,3,0,5\n5,0,1,1"), ElementsAre(2, 4));
  EXPECT_THAT(shape("3,3,0\n5,0,1"), ElementsAre(2, 3));
  EXPECT_THAT(shape("3,3\n0,5\n5,0"), ElementsAre(3, 2));
}

TEST(CsvGame, TotalsAreNotTakenForAnAction) {
  EXPECT_THAT(csv_refusal(",L,R\nU,1,2\nD,3,4\nTotal,4,6"),
              HasSubstr("g.csv:4: \"6\" in row Total, column R may sum up other cells"));
  EXPECT_THAT(csv_refusal(",L,R,Mean\nU,1,3,2\nD,3,5,4"), HasSubstr("column Mean may sum up"));
  EXPECT_THAT(read_csv_game("", "Row \\ Column,Kind,Mean\nU,1,3")->players()[1].actions,
              ElementsAre("Kind", "Mean"));
}

TEST(CsvGame, ARuledLineUnderTheNamesIsSkipped) {
  for (const char* text : {"| |L|R|\n|-|:-:|--|\n|U|(1,2)|(3,4)|\n|D|(5,6)|(7,8)|",
                           ",L,R\n,-,-\nU,(1,2),(3,4)\nD,(5,6),(7,8)"}) {
    EXPECT_THAT(expect_counting_game(text)[1].actions, ElementsAre("L", "R"));
  }
  EXPECT_THAT(csv_refusal("1,2\n-,-\n3,4"), HasSubstr("g.csv:2:"));
}

TEST(CsvGame, APointBetweenSemicolonsIsDecimalOnlyIfSomeCellShowsIt) {
  for (const char* text : {"1.200;-2,5\n4;3", "7;-6.000\n4;3"}) {
    EXPECT_THAT(csv_refusal(text), HasSubstr("decimals or thousands")) << text;
  }
  EXPECT_THAT(read_csv_game("", "1.125;2.5")->table(0)->row_major(), ElementsAre(1.125, 2.5));
  EXPECT_THAT(read_csv_game("", "7;-0.125")->table(0)->row_major(), ElementsAre(7, -0.125));
  EXPECT_THAT(read_csv_game("", "1.125,2")->table(0)->row_major(), ElementsAre(1.125, 2));
}

TEST(CsvGame, NamingThePlayersSettlesThatNumbersAreOneTable) {
  const auto game = read_csv_game("", "Row \\ Column,a,b,c\nw,0,0,1\nx,0,1,2\ny,1,0,3\nz,1,1,4");
  EXPECT_THAT(game->table(0)->row_major(), ElementsAre(0, 0, 1, 0, 1, 2, 1, 0, 3, 1, 1, 4));
}

TEST(CsvGame, ABadCellIsRefusedWithItsLineAndNames) {
  EXPECT_THAT(csv_refusal(",L,R\nU,(1,2),(3,4)\nD,3;x,(7,8)"),
              HasSubstr("g.csv:3: \"3;x\" in row D, column L is not a number or a pair"));
  EXPECT_THAT(csv_refusal(",L,R\nU,(1,2),3\nD,(5,6),(7,8)"),
              AllOf(HasSubstr("row U, column R"), HasSubstr("other cells hold pairs")));
  EXPECT_THAT(csv_refusal("1,2\n3,1e101"), HasSubstr("g.csv:2: \"1e101\""));
}

TEST(CsvGame, NoRowOrColumnOfMistakesIsTakenForNames) {
  for (const char* text : {
           ",L,R\nU,x,y\nD,1,2",
           ",L,R\nU,1,2\nD,x,y",
           ",L,R\nU,x,1\nD,y,2",
           ",L,R\nU,1,x\nD,2,y",
           ",L,R\nU,,1\nD,,2",
           ",L,R\nU,1,\nD,2,",
           ",L,R\nU,1,2\nD,,",
           ",L,R\nU,,\nD,1,2",
           ",-1,1\n1,0,-1\n-1,1,0",
           "x,1\n2,3",
           "1,2\n3,(4,5)",
           ",L,R\nU,3,3,0,5\nD,5,0,1,1",
       }) {
    EXPECT_THAT(csv_refusal(text), HasSubstr("g.csv:")) << text;
  }
}

TEST(CsvGame, AFileWithoutPayoffsOrOverTheLimitIsRefused) {
  EXPECT_THAT(csv_refusal(""), HasSubstr("no cell holds payoffs"));
  EXPECT_THAT(csv_refusal(",L\nU,$5"), HasSubstr("no cell holds payoffs"));
  std::string tall;
  for (int row = 0; row < 5000; ++row) {
    tall += "1\n";
  }
  EXPECT_THAT(csv_refusal(tall), HasSubstr("size limit of 4,096 actions"));
}

}  // namespace
}  // namespace hannan::testing
