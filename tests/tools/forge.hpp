// Tools to tamper with a baked file the way a faulty or hostile writer would.
#pragma once

#include <string>

#include "atlasbin_generated.h"
#include "format.hpp"

namespace support {

/// Makes the file's size and every checksum right again, whatever else is wrong with it.
void reseal(std::string& file);

inline atlasbin::format::FileHeader& header_of(std::string& file) {
  return *reinterpret_cast<atlasbin::format::FileHeader*>(file.data());
}

inline const atlasbin::fb::Index& index_of(const std::string& file) {
  return *atlasbin::fb::GetIndex(file.data());
}

/// Writes `value` at `offset` bytes into one of the file's records.
template <class T>
void overwrite(const void* record, size_t offset, T value) {
  std::memcpy(static_cast<char*>(const_cast<void*>(record)) + offset, &value, sizeof value);
}

}  // namespace support
