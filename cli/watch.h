#pragma once

#include <mutex>
#include <string>

#include "hannan/cli/scratch_folder.h"
#include "hannan/report/trace.h"
#include "hannan/web/web_server.h"

namespace hannan::cli {

/// The live page of `hannan run --watch`, on loopback and behind a token.
class Watch {
 public:
  /// Serves the page, prints its link and asks the desktop to open it.
  explicit Watch(Trace trace);

  bool watched() const { return server_.watched(); }

  void show(Trace trace);

  /// Waits until the page has been opened and closed, or for SIGINT or SIGTERM.
  void linger() const;

 private:
  std::string snapshot();

  std::mutex mutex_;
  Trace trace_;
  ScratchFolder folder_;
  WebServer server_;
};

}  // namespace hannan::cli
