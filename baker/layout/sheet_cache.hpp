#pragma once

#include "cache/cache.hpp"
#include "gather/dependencies.hpp"
#include "model/assets.hpp"
#include "system/context.hpp"

namespace baker {

/// Records of what loading each sheet gave, so that an unchanged one need not be decoded. A record
/// is found by the bytes of the sheet's files, and by all else that loading it looks at. A sheet
/// that causes a warning gets none, so the warning comes again.
class SheetCache {
 public:
  /// Reads every sheet's files. `seen` has their settled states from before anything read them.
  SheetCache(Cache& cache, const Assets& assets, const Dependencies& seen, const Context& context);

  Cache& cache() const { return cache_; }

  /// Empty if the sheet has no record.
  template <class T>
  std::vector<T> find(uint32_t sheet) const {
    const std::vector<std::byte> bytes = find_bytes(sheet);
    std::vector<T> record(bytes.size() / sizeof(T));
    std::ranges::copy(bytes, std::as_writable_bytes(std::span(record)).begin());
    return record;
  }

  /// For a sheet that has been loaded. Any thread may call it.
  template <class T>
  void note(uint32_t sheet, const std::vector<T>& record) {
    static_assert(std::is_trivially_copyable_v<T>);
    const auto bytes = std::as_bytes(std::span(record));
    noted_[sheet].assign(bytes.begin(), bytes.end());
  }

  /// Adds the noted records that are sure to be right to the cache. For a bake without errors.
  void commit();

 private:
  std::vector<std::byte> find_bytes(uint32_t sheet) const;
  const FileState* state_seen(uint32_t file) const;

  Cache& cache_;
  const Assets& assets_;
  const Dependencies& seen_;
  const Context& context_;
  std::vector<std::optional<Digest>> keys_;    ///< By sheet.
  std::vector<std::vector<std::byte>> noted_;  ///< By sheet.
};

}  // namespace baker
