// Builds a perfect hash table, in which no two keys share a slot. A key's hash picks its *bucket*,
// and each bucket has a *pilot*: a number that is mixed into its keys' hashes to give their slots.
// Bucket by bucket, pilots are tried in turn until all the keys land on free slots.
#include "write/name_table.hpp"

#include <algorithm>

#include "format.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

namespace format = atlasbin::format;
namespace table = format::name_table;
using atlasbin::fb::Slot;

struct Key {
  uint64_t hash;
  std::string_view name;
  uint32_t entry;  ///< The id of the name's first sprite, perhaps with table::shared_bit.
  const Atlas* atlas;
};

bool comes_before(const Key& a, const Key& b) {
  return std::tie(a.hash, a.name, a.entry) < std::tie(b.hash, b.name, b.entry);
}

/// One for each name in each atlas, with equal names together.
std::vector<Key> first_sprites(const Assets& assets) {
  std::vector<Key> firsts;
  uint32_t id = 0;
  for (const Atlas& atlas : assets.atlases) {
    for (const Sprite& sprite : assets.sprites_of(atlas)) {
      if (firsts.empty() || firsts.back().atlas != &atlas || firsts.back().name != sprite.name) {
        firsts.push_back({format::name_hash(sprite.name), sprite.name, id, &atlas});
      }
      ++id;
    }
  }
  std::ranges::sort(firsts, comes_before);
  return firsts;
}

/// One for each name. A name that several atlases have gets one more for each of them, hashed with
/// the atlas's name. Ordered by hash.
std::vector<Key> keys_of(const Assets& assets) {
  const std::vector<Key> firsts = first_sprites(assets);
  std::vector<Key> keys;
  for (size_t i = 0; i < firsts.size(); ++i) {
    Key key = firsts[i];
    const bool follows = i > 0 && firsts[i - 1].name == key.name;
    const bool shared = follows || (i + 1 < firsts.size() && firsts[i + 1].name == key.name);
    if (shared) key.entry |= table::shared_bit;
    if (!follows) keys.push_back(key);
    if (!shared) continue;
    key.hash = format::shared_name_hash(key.hash, key.atlas->name);
    keys.push_back(key);
  }
  std::ranges::sort(keys, comes_before);
  return keys;
}

using Bucket = std::span<const Key>;

/// The largest come first, since they are the hardest to find room for.
std::vector<Bucket> buckets_of(const std::vector<Key>& keys, size_t count) {
  std::vector<Bucket> buckets;
  for (auto first = keys.begin(); first != keys.end();) {
    const auto last = std::find_if(first, keys.end(), [&](const Key& key) {
      return table::scaled(key.hash, count) != table::scaled(first->hash, count);
    });
    buckets.emplace_back(first, last);
    first = last;
  }
  std::ranges::stable_sort(buckets, std::greater(), std::ranges::size);
  return buckets;
}

/// Takes a free slot for every key, or none at all.
bool take_slots(Bucket bucket, uint16_t pilot, std::vector<bool>& taken) {
  const auto slot_of = [&](const Key& key) {
    return table::slot_of(key.hash, pilot, taken.size());
  };
  for (size_t i = 0; i < bucket.size(); ++i) {
    if (taken[slot_of(bucket[i])]) {
      for (const Key& key : bucket.first(i)) taken[slot_of(key)] = false;
      return false;
    }
    taken[slot_of(bucket[i])] = true;
  }
  return true;
}

/// Takes about ten tries. Only names chosen for their hashes use them all up.
uint16_t find_pilot(Bucket bucket, std::vector<bool>& taken) {
  for (uint16_t pilot = 0; pilot < UINT16_MAX; ++pilot) {
    if (take_slots(bucket, pilot, taken)) return pilot;
  }
  throw LocatedError(
      {}, "the hash of the name {} in {} is too like those of others; rename the sprites",
      excerpt(bucket[0].name), excerpt(bucket[0].atlas->name));
}

}  // namespace

NameTable build_name_table(const Assets& assets, std::span<const atlasbin::fb::Sprite> sprites) {
  const std::vector<Key> keys = keys_of(assets);
  // Fuller buckets or fewer spare slots save few bytes, and make pilots much harder to find.
  std::vector<uint16_t> pilots(keys.size() / 3 + 1);
  std::vector<Slot> slots(keys.size() + keys.size() / 6 + 1, {table::empty, 0});
  std::vector<bool> taken(slots.size());
  for (const Bucket bucket : buckets_of(keys, pilots.size())) {
    const uint16_t pilot = find_pilot(bucket, taken);
    pilots[table::scaled(bucket[0].hash, pilots.size())] = pilot;
    for (const Key& key : bucket) {
      slots[table::slot_of(key.hash, pilot, slots.size())] = {
          key.entry, sprites[key.entry & ~table::shared_bit].name().offset()};
    }
  }
  return {std::move(pilots), std::move(slots)};
}

}  // namespace baker
