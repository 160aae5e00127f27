#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hannan/text/command.h"

namespace hannan::cli {

Option report_option();

/// Throws an InputError unless the option names an HTML file, so that no roster is overwritten.
void require_html_name(const Given& given, const std::string& option);

/// The file that `--report` asks for, if it does. Make this before the work begins: a bad path is
/// then an InputError that costs nothing. An older report stays as it is until `write`.
class ReportFile {
 public:
  explicit ReportFile(const Given& given);

  bool wanted() const { return path_.has_value(); }

  /// Writes `page_html(page, json)`.
  void write(std::string_view page, std::string_view json) const;

 private:
  std::optional<std::string> path_;
};

/// Tells the user where the report is, if one was asked for.
void announce_report(const Given& given);

}  // namespace hannan::cli
