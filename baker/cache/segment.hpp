// A segment is one file of a cache: a header, a table, and then the values, smallest first. Only
// the baker that wrote one reads it, so its layout may change freely.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/digest.hpp"

namespace baker {

struct CacheItem {
  Digest key;
  std::vector<std::byte> value;
};

class Segment {
 public:
  struct Row {
    Digest key;
    uint64_t offset = 0, size = 0;
    uint64_t checksum = 0;
  };

  /// Has no rows if the file is unreadable or damaged, or was written for another `maker`.
  Segment(std::filesystem::path path, Digest maker);

  const std::vector<Row>& rows() const { return rows_; }
  /// Nothing if the value is damaged, or the file has gone. Any thread may call it.
  std::optional<std::vector<std::byte>> read(const Row& row) const;

 private:
  std::filesystem::path path_;
  std::vector<Row> rows_;
  uint64_t values_start_ = 0;
  std::vector<std::byte> small_values_;  ///< Read with the table, to open the file less often.
};

/// Returns the name that it gave the file, which appears whole or not at all. Throws an Error.
std::string write_segment(const std::filesystem::path& folder, Digest maker,
                          std::vector<CacheItem> items);

bool is_segment_name(std::string_view name);

}  // namespace baker
