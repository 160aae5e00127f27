#pragma once

#include "hannan/text/error.h"

namespace hannan {

/// A message from the other side is not what the schema describes.
class ProtocolError : public Failure {
 public:
  using Failure::Failure;
};

}  // namespace hannan
