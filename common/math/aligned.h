#pragma once

#include <cstddef>
#include <new>
#include <vector>

#include "hannan/math/real.h"

namespace hannan {

template <class T>
struct VectorAligned {
  using value_type = T;
  static constexpr std::align_val_t kAlignment{kVectorBytes};

  VectorAligned() = default;

  template <class Other>
  explicit VectorAligned(const VectorAligned<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(operator new(count * sizeof(T), kAlignment));
  }
  void deallocate(T* memory, std::size_t /*count*/) { operator delete(memory, kAlignment); }

  bool operator==(const VectorAligned&) const = default;
};

/// An array that every round sweeps. No vector load or store in it straddles two cache lines.
template <class T>
using Aligned = std::vector<T, VectorAligned<T>>;

}  // namespace hannan
