// Lets one piece of source run with wider instructions on the processors that have them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <utility>

// MSVC cannot compile one function for other instructions than the rest.
#if defined(__GNUC__) && defined(__x86_64__)
#define ATLASBIN_WIDE_VECTORS
#endif

namespace atlasbin::detail {

/// Calls `step` with each number below `Count`, as a loop that every compiler unrolls.
template <size_t Count, class Step>
void repeat(Step step) {
  [&]<size_t... Number>(std::index_sequence<Number...>) {
    (step(Number), ...);
  }(std::make_index_sequence<Count>());
}

/// Hides a value's origin from the compiler, where that leads it to slower code.
template <class T>
T opaque(T value) {
#ifdef __GNUC__
  __asm__("" : "+r"(value));
#endif
  return value;
}

/// What every processor can move at once.
struct Vector16 {
  static constexpr size_t size = 16;

  static void move(void* to, const void* from) {
    std::byte bytes[size];
    std::memcpy(bytes, from, size);
    std::memcpy(to, bytes, size);
  }
};

/// Copies `count` values, and on up to the next multiple of `Stride`, so that most copies take a
/// single, predictable turn. `from` must be at least a vector or `count` values before `to`, if it
/// is before it at all.
template <class Vector, size_t Stride, class T>
void copy_strides(T* to, const void* from, size_t count) {
  constexpr size_t in_vector = Vector::size / sizeof(T);
  const auto* source = static_cast<const std::byte*>(from);
  const T* end = to + count;
  do {
    repeat<Stride / in_vector>(
        [&](size_t i) { Vector::move(to + i * in_vector, source + i * Vector::size); });
    to += Stride;
    source += Stride * sizeof(T);
  } while (to < end);
}

template <class Work>
#ifdef __GNUC__
[[gnu::flatten, gnu::noinline]]
#endif
auto with_baseline(Work work) {
  return work(Vector16());
}

#ifdef ATLASBIN_WIDE_VECTORS

template <size_t Size>
struct WideVector {
  static constexpr size_t size = Size;

  /// GCC would split a memcpy into narrow pieces.
  static void move(void* to, const void* from) {
    typedef char Bytes __attribute__((vector_size(Size), aligned(1), may_alias));
    *static_cast<Bytes*>(to) = *static_cast<const Bytes*>(from);
  }
};

/// GCC for Windows aligns its stack to only 16 bytes, yet may keep a wide vector there with a move
/// that faults unless it is aligned. This has the assembler write the unaligned move in its place,
/// which is as fast. Unlike an option, it also reaches a build of the drop-in runtime.
[[gnu::always_inline]] inline void allow_unaligned_stack() {
#if defined(_WIN32) && !defined(__clang__)
#define ATLASBIN_RESPELL(aligned, unaligned) \
  ".macro " #aligned " operands:vararg\n" #unaligned " \\operands\n.endm\n"
  __asm__(".ifndef .Latlasbin_respelt\n.set .Latlasbin_respelt, 1\n"  //
          ATLASBIN_RESPELL(vmovaps, vmovups)                          //
          ATLASBIN_RESPELL(vmovapd, vmovupd)                          //
          ATLASBIN_RESPELL(vmovdqa, vmovdqu)                          //
          ATLASBIN_RESPELL(vmovdqa32, vmovdqu32)                      //
          ATLASBIN_RESPELL(vmovdqa64, vmovdqu64) ".endif");
#undef ATLASBIN_RESPELL
#endif
}

template <class Work>
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto with_avx2(Work work) {
  allow_unaligned_stack();
  return work(WideVector<32>());
}

template <class Work>
[[gnu::target("avx512bw,avx512vl,bmi,bmi2"), gnu::flatten]] auto with_avx512(Work work) {
  allow_unaligned_stack();
  return work(WideVector<64>());
}

#endif

/// The benchmark lowers this between loads, to time each size on one processor.
inline size_t vector_size_limit = 64;

/// In bytes: 16, 32 or 64.
inline size_t widest_vector_size() {
#ifdef ATLASBIN_WIDE_VECTORS
  __builtin_cpu_init();  // A Decoder may be at work before main().
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    // Processors from before VBMI2 lower their clock for AVX-512.
    return std::min<size_t>(__builtin_cpu_supports("avx512vbmi2") ? 64 : 32, vector_size_limit);
  }
#endif
  return Vector16::size;
}

/// Calls `work` with a vector type of at most `vector_size` bytes, compiled along with all that it
/// calls for the instructions that go with it. `Widest` spares the code for sizes that do not pay.
template <size_t Widest = 64, class Work>
auto with_vectors([[maybe_unused]] size_t vector_size, Work work) {
#ifdef ATLASBIN_WIDE_VECTORS
  if constexpr (Widest == 64) {
    if (vector_size == 64) return with_avx512(work);
  }
  if (vector_size >= 32) return with_avx2(work);
#endif
  return with_baseline(work);
}

}  // namespace atlasbin::detail
