#include "hannan/text/version.h"

namespace hannan {

std::string_view version() {
  return HANNAN_VERSION;
}

}  // namespace hannan
