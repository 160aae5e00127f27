#include "hannan/cli/report.h"

#include <fmt/format.h>

#include "hannan/report/page.h"
#include "hannan/text/error.h"
#include "hannan/text/file.h"
#include "hannan/text/words.h"

namespace hannan::cli {

Option report_option() {
  return {"--report", "FILE.html", "Write a page of charts, which needs no other file or network"};
}

void require_html_name(const Given& given, const std::string& option) {
  if (!lower_case(given.text(option)).ends_with(".html")) {
    throw InputError("a report needs {} FILE.html", option);
  }
}

ReportFile::ReportFile(const Given& given) {
  if (given.has("--report")) {
    path_ = given.text("--report");
    require_writable(*path_);
  }
}

void ReportFile::write(std::string_view page, std::string_view json) const {
  if (path_) {
    write_text(*path_, page_html(page, json));
  }
}

void announce_report(const Given& given) {
  if (given.has("--report")) {
    fmt::print(stderr, "Open the report in a browser: {}\n", printable(given.text("--report")));
  }
}

}  // namespace hannan::cli
