#include "cache/segment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "system/file_state.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

constexpr std::string_view segment_extension = ".segment";
constexpr size_t segment_name_digits = 32;
constexpr uint64_t small_value = 1024;

struct SegmentHeader {
  Digest maker;
  Digest table;
  uint64_t rows = 0;
};

template <class T>
bool read_into(std::istream& in, std::span<T> items) {
  return in
      .read(reinterpret_cast<char*>(items.data()), static_cast<std::streamsize>(items.size_bytes()))
      .good();
}

uint64_t checksum_of(std::span<const std::byte> value) { return digest_of(value).low; }

}  // namespace

Segment::Segment(std::filesystem::path path, Digest maker) : path_(std::move(path)) {
  const FileState state = state_of(path_);
  if (state.kind != FileKind::file) return;
  std::ifstream in(openable(path_), std::ios::binary);
  SegmentHeader header;
  if (!read_into(in, std::span(&header, 1)) || header.maker != maker || header.rows == 0 ||
      header.rows > state.size / sizeof(Row)) {
    return;
  }
  std::vector<Row> rows(header.rows);
  if (!read_into(in, std::span(rows)) || digest_of(std::span(rows)) != header.table) return;
  values_start_ = sizeof header + std::span(rows).size_bytes();
  if (values_start_ + rows.back().offset + rows.back().size != state.size) return;

  uint64_t small_end = 0;
  for (const Row& row : rows) {
    if (row.size <= small_value) small_end = row.offset + row.size;
  }
  small_values_.resize(small_end);
  if (read_into(in, std::span(small_values_))) rows_ = std::move(rows);
}

std::optional<std::vector<std::byte>> Segment::read(const Row& row) const {
  std::vector<std::byte> value(row.size);
  if (row.size <= small_value) {
    std::ranges::copy(std::span(small_values_).subspan(row.offset, row.size), value.begin());
  } else {
    std::ifstream in(openable(path_), std::ios::binary);
    in.seekg(static_cast<std::streamoff>(values_start_ + row.offset));
    if (!read_into(in, std::span(value))) return std::nullopt;
  }
  if (checksum_of(value) != row.checksum) return std::nullopt;
  return value;
}

std::string write_segment(const std::filesystem::path& folder, Digest maker,
                          std::vector<CacheItem> items) {
  std::ranges::sort(items, {}, [](const CacheItem& item) { return item.value.size(); });
  std::vector<Segment::Row> rows;
  uint64_t offset = 0;
  for (const auto& [key, value] : items) {
    rows.push_back({key, offset, value.size(), checksum_of(value)});
    offset += value.size();
  }
  const SegmentHeader header{maker, digest_of(std::span(rows)), rows.size()};
  const Digest id = digest_of(std::span(&header, 1));
  std::string name = fmt::format("{:016x}{:016x}{}", id.high, id.low, segment_extension);

  OutputFile out(folder / name);
  out.write(std::as_bytes(std::span(&header, 1)));
  out.write(std::as_bytes(std::span(rows)));
  for (const CacheItem& item : items) out.write(item.value);
  out.commit();
  return name;
}

bool is_segment_name(std::string_view name) {
  return name.find_first_not_of("0123456789abcdef") == segment_name_digits &&
         name.substr(segment_name_digits) == segment_extension;
}

}  // namespace baker
