// Numbers side by side, one for each of several texel blocks, so that code written for one block
// encodes as many as the processor's vectors hold. Lanes never mix, and every operation is exactly
// rounded, so the result is the same for any number of them. Compilers without vector types get
// one.
#pragma once

#include <cstdint>
#include <cstring>

#include "codec/wide.hpp"

// Whatever takes or gives lanes is inlined, and so compiled for its caller's instructions. No such
// call remains for the warning to be about.
#ifdef __GNUC__
#define LANES_INLINE [[gnu::always_inline]] inline
#pragma GCC diagnostic ignored "-Wpsabi"
#else
#define LANES_INLINE inline
#endif

namespace baker {

#ifdef __GNUC__
template <class Value, size_t Bytes>
struct VectorOf {
  typedef Value Type __attribute__((vector_size(Bytes)));
};

template <size_t Bytes>
struct Lanes {
  static constexpr size_t count = Bytes / sizeof(float);
  using Floats = VectorOf<float, Bytes>::Type;
  using Ints = VectorOf<int32_t, Bytes>::Type;

  LANES_INLINE static Floats floats(const Ints& values) {
    return __builtin_convertvector(values, Floats);
  }
  LANES_INLINE static Ints ints(const Floats& values) {
    return __builtin_convertvector(values, Ints);
  }
};
#else
template <size_t Bytes>
struct Lanes {
  static constexpr size_t count = 1;
  using Floats = float;
  using Ints = int32_t;

  static Floats floats(Ints values) { return static_cast<Floats>(values); }
  static Ints ints(Floats values) { return static_cast<Ints>(values); }
};
#endif

template <class Floats>
LANES_INLINE Floats lesser(const Floats& a, const Floats& b) {
  return a < b ? a : b;
}

template <class Floats>
LANES_INLINE Floats greater(const Floats& a, const Floats& b) {
  return a > b ? a : b;
}

template <class Floats>
LANES_INLINE Floats clamped(const Floats& values, float most) {
  return lesser(greater(values, Floats{}), Floats{} + most);
}

/// To the nearest whole number: a float as large as this sum has no room for a fraction.
template <class Floats>
LANES_INLINE Floats rounded(const Floats& values) {
  constexpr float large = 3 << 22;
  return (values + large) - large;
}

/// Unlike std::bit_cast, this is sure to be inlined.
template <class To, class From>
LANES_INLINE To same_bits(const From& from) {
  To to;
  std::memcpy(&to, &from, sizeof to);
  return to;
}

/// One lane's value, to read or to set.
template <class Value, class Vector>
LANES_INLINE Value lane_of(const Vector& vector, size_t lane) {
  Value value;
  std::memcpy(&value, reinterpret_cast<const std::byte*>(&vector) + lane * sizeof value,
              sizeof value);
  return value;
}

template <class Value, class Vector>
LANES_INLINE void set_lane(Vector& vector, size_t lane, Value value) {
  std::memcpy(reinterpret_cast<std::byte*>(&vector) + lane * sizeof value, &value, sizeof value);
}

}  // namespace baker
