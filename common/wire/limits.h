#pragma once

#include <chrono>
#include <cstddef>

// Sizes and intervals that both ends of a connection rely on.

namespace hannan {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20U;

/// The largest message that the referee accepts.
inline constexpr std::size_t kMaxAnswerBytes = 4 * kMebibyte;

/// A batch stops growing at this size. With one more table it still fits gRPC's default limit.
inline constexpr std::size_t kFullBatchBytes = kMebibyte;

/// The largest batch that a client accepts. Only the names of a vast game come near it.
inline constexpr std::size_t kMaxBatchBytes = 256 * kMebibyte;

/// The seats that one entrant may hold at a time.
inline constexpr std::size_t kMaxSeatsHeld = 1'000'000;

/// Each end pings a quiet connection this often, and drops it if no reply comes in the timeout.
inline constexpr std::chrono::milliseconds kPingInterval{5'000};
inline constexpr std::chrono::milliseconds kPingTimeout{15'000};

}  // namespace hannan
