#pragma once

#include <cstddef>
#include <span>

#include <google/protobuf/repeated_field.h>

#include "hannan/wire/error.h"

namespace hannan {

/// Reads a packed array from the front, and throws a ProtocolError at its end.
template <class T>
class Cursor {
 public:
  Cursor(const char* name, const google::protobuf::RepeatedField<T>& field)
      : name_(name), rest_(field.data(), field.size()) {}

  bool empty() const { return rest_.empty(); }

  std::span<const T> take(std::size_t count) {
    if (count > rest_.size()) {
      throw ProtocolError("the array `{}` is too short", name_);
    }
    const std::span<const T> taken = rest_.first(count);
    rest_ = rest_.subspan(count);
    return taken;
  }

  T take() { return take(1)[0]; }

  /// Takes the next value only if it is `value`.
  bool take_if(T value) { return !empty() && rest_[0] == value && take() == value; }

 private:
  const char* name_;
  std::span<const T> rest_;
};

}  // namespace hannan
