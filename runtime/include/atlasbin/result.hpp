// How a call says that it failed.
#pragma once

#include <type_traits>
#include <utility>

#include "c/export.h"

namespace atlasbin {

class File;

/// message() says what each of these means.
enum class [[nodiscard]] Status {
  ok,
  cannot_open,
  not_atlasbin,
  newer_format,
  truncated,
  bad_checksum,
  malformed,
  unsupported,
  misaligned,
  out_of_memory,
  not_found,
  ambiguous,
  out_of_range,
  stale_id,
  no_pixels,
  compressed,
  buffer_too_small,
  unknown_zstd,
  cancelled,
};

/// A static sentence for a log or a user.
ATLASBIN_API const char* message(Status status);

/// A value, or the reason there is none. A failed result holds an empty value, so reading it
/// unchecked is harmless.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Status status) : value_(), status_(status) {
    if constexpr (std::is_same_v<T, File>) value_.status_ = status;
  }

  explicit operator bool() const { return status_ == Status::ok; }
  Status status() const { return status_; }

  T& operator*() & { return value_; }
  const T& operator*() const& { return value_; }
  T operator*() && { return std::move(value_); }
  T* operator->() & { return &value_; }
  const T* operator->() const& { return &value_; }
  /// Keep the File in a variable: its names and lists would outlive a temporary one.
  const T* operator->() const&&
    requires std::is_same_v<T, File>
  = delete;

 private:
  T value_;
  Status status_ = Status::ok;
};

}  // namespace atlasbin
