#include "hannan/text/csv.h"

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "hannan/support/play.h"

namespace hannan::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<CsvRow> rows_of(const std::string& text) {
  std::vector<CsvRow> rows;
  read_csv_rows("t.csv", text, detect_separator(text),
                [&](const auto& row) { rows.push_back(row); });
  return rows;
}

TEST(CsvRows, TheSeparatorIsTheOneThatMostLinesAgreeOn) {
  EXPECT_EQ(detect_separator("Prices, weekly\na;b\n1,5;2\n3;4,5\n"), ';');
  EXPECT_EQ(detect_separator(",a,b\nx,1;2,3;4\n"), ',');
  EXPECT_EQ(detect_separator("1,2\t3,4\n"), '\t');
  EXPECT_EQ(detect_separator("\"1;2\",(3;4)\n"), ',');
  EXPECT_EQ(detect_separator("1\n2\n"), ',');
}

TEST(CsvRows, ARowKnowsItsLineWhateverEndsTheLines) {
  const auto rows = rows_of("sep=,\r\n\r\n,,\n a ,\"b\nc\",,\r,d");
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0].line, 4);
  EXPECT_THAT(rows[0].cells, ElementsAre("a", "b\nc"));
  EXPECT_EQ(rows[1].line, 6);
  EXPECT_THAT(rows[1].cells, ElementsAre("", "d"));
}

TEST(CsvRows, BrokenQuotesAndEndlessRowsAreRefusedWithTheLine) {
  EXPECT_THAT(input_error([] { rows_of("a\n\"b\nc\n"); }), HasSubstr("t.csv:2: a quote is never"));
  EXPECT_THAT(input_error([] { rows_of("a\n\"b\"c\n"); }), HasSubstr("t.csv:2: a quote is out"));
  EXPECT_THAT(input_error([] { rows_of(std::string(kMaxCsvColumns, ',') + "x"); }),
              HasSubstr("size limit"));
}

TEST(CsvRows, TextIsNeverAFormulaAndComesBackUnchanged) {
  EXPECT_EQ(csv_text_cell("=1+1"), "\"'=1+1\"");
  for (const std::string text : {"=A1", "+1", "-x", "@b", "'tis", "7", "a \"b\", c"}) {
    EXPECT_EQ(csv_cell_text(rows_of(csv_text_cell(text)).at(0).cells.at(0)), text);
  }
}

}  // namespace
}  // namespace hannan::testing
