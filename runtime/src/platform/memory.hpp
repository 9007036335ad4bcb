// Allocation through malloc, so that a C program links the reader without the C++ library.
#pragma once

#include <cstdlib>
#include <new>
#include <utility>

namespace atlasbin::detail {

/// Null when out of memory.
template <class T>
T* create(T value) {
  void* memory = std::malloc(sizeof(T));
  return memory != nullptr ? new (memory) T(std::move(value)) : nullptr;
}

template <class T>
void destroy(const T* object) {
  if (object == nullptr) return;
  object->~T();
  std::free(const_cast<T*>(object));
}

}  // namespace atlasbin::detail
