// Values are gathered into segments of a few megabytes, which never change once they are written.
// To drop a value, the others of its segment are written anew. So a small edit rewrites little, the
// folder holds nothing that is not needed, and there is no index for two bakes to fight over.
#include "cache/cache.hpp"

#include <algorithm>
#include <utility>

#include "model/diagnostics.hpp"
#include "system/file_state.hpp"
#include "system/folders.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

void hide_from_git(const std::filesystem::path& folder) try {
  const std::filesystem::path list = folder / ".gitignore";
  if (state_of(list).kind == FileKind::missing) write_file(list, "*\n");
} catch (const Error&) {
  return;  // Saving a value will fail too, and say why.
}

}  // namespace

Cache::Cache(std::filesystem::path folder, Digest maker, Start start)
    : folder_(std::move(folder)), maker_(maker) {
  std::error_code problem = make_folders(folder_);
  if (problem) {
    problem_ = problem.message();
    return;
  }
  hide_from_git(folder_);
  for (const auto& [name, kind] : entries_of(folder_, problem)) {
    if (kind != EntryKind::file) continue;
    if (is_partial_output(name) && name.ends_with(".tmp")) old_files_[name];  // Of a killed bake.
    if (!is_segment_name(name)) continue;
    std::optional<Segment>& segment = old_files_[name];
    if (start == Start::cold) continue;
    for (const Segment::Row& row : segment.emplace(folder_ / name, maker).rows()) {
      Found& found = found_[row.key];
      found.segment = &*segment;
      found.row = &row;
    }
  }
}

std::vector<std::byte> Cache::read(Digest key) {
  Found& found = found_.at(key);
  std::optional<std::vector<std::byte>> value = found.segment->read(*found.row);
  if (!value) throw CacheFault();
  found.is_kept = true;
  return std::move(*value);
}

void Cache::keep(Digest key) {
  if (const auto found = found_.find(key); found != found_.end()) found->second.is_kept = true;
}

void Cache::add(Digest key, std::vector<std::byte> value) {
  constexpr size_t segment_bytes = 2 << 20;
  std::unique_lock lock(mutex_);
  if (!problem_.empty() || !added_.insert(key).second) return;
  unsaved_bytes_ += value.size();
  unsaved_.push_back({key, std::move(value)});
  if (unsaved_bytes_ < segment_bytes) return;
  std::vector<CacheItem> full = std::exchange(unsaved_, {});
  unsaved_bytes_ = 0;
  lock.unlock();
  write(std::move(full));
}

void Cache::save() {
  if (!unsaved_.empty()) write(std::exchange(unsaved_, {}));
}

void Cache::save_and_prune() {
  const auto is_needed = [&](const Segment::Row& row) {
    const Found& found = found_.at(row.key);
    return found.row == &row && found.is_kept;
  };
  std::vector<std::string> outdated;
  for (const auto& [name, segment] : old_files_) {
    const auto rows = segment ? std::span(segment->rows()) : std::span<const Segment::Row>();
    if (!rows.empty() && std::ranges::all_of(rows, is_needed)) continue;
    outdated.push_back(name);
    for (const Segment::Row& row : rows) {
      if (!is_needed(row)) continue;
      if (auto value = segment->read(row)) add(row.key, std::move(*value));
    }
  }
  save();
  for (const std::string& name : outdated) {
    std::error_code left_for_next_time;
    if (!new_files_.contains(name)) remove(openable(folder_ / name), left_for_next_time);
  }
}

void Cache::write(std::vector<CacheItem> items) try {
  std::string name = write_segment(folder_, maker_, std::move(items));
  const std::scoped_lock lock(mutex_);
  new_files_.insert(std::move(name));
} catch (const Error& problem) {
  const std::scoped_lock lock(mutex_);
  problem_ = problem.what();
}

}  // namespace baker
