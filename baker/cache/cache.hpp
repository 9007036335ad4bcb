// Finished work from the last bake of one output. A value is named by a digest of all that went
// into it, so it can be missing but never stale.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "cache/segment.hpp"

namespace baker {

/// The cache has failed to give what it promised, so the bake must start over with a cold one. It
/// is no std::exception, as nothing on the way may report it.
struct CacheFault {};

/// Any thread may use it, and any number of processes may share its folder.
class Cache {
 public:
  enum class Start { warm, cold };

  /// Makes `folder` if it can. `maker` stands for all that every value depends on. A cold cache
  /// finds nothing, and so never throws a CacheFault.
  Cache(std::filesystem::path folder, Digest maker, Start start);

  /// Whether an earlier bake left a value.
  bool has(Digest key) const { return found_.contains(key); }
  /// A value that it has(), which it then keeps. Throws a CacheFault if that is damaged or gone.
  std::vector<std::byte> read(Digest key);
  /// Keeps the value, if there is one, for a later bake.
  void keep(Digest key);
  void add(Digest key, std::vector<std::byte> value);

  /// For the end of a bake that succeeded. Removes each value that it did not read, keep or add.
  void save_and_prune();
  /// For one that failed, and so has not shown what is still needed.
  void save();

  /// Why something could not be saved. Empty if all was.
  const std::string& problem() const { return problem_; }

 private:
  /// Where an earlier bake left a value.
  struct Found {
    const Segment* segment = nullptr;
    const Segment::Row* row = nullptr;
    std::atomic<bool> is_kept = false;
  };

  void write(std::vector<CacheItem> items);

  std::filesystem::path folder_;
  Digest maker_;
  std::map<std::string, std::optional<Segment>> old_files_;  ///< By name. Unset if it is of no use.
  std::map<Digest, Found> found_;

  std::mutex mutex_;
  std::set<Digest> added_;
  std::vector<CacheItem> unsaved_;
  size_t unsaved_bytes_ = 0;
  std::set<std::string> new_files_;
  std::string problem_;
};

}  // namespace baker
