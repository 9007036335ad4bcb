// A sequence is stored either as a plain list, or as a table of its commonest values with a byte
// for each place, its pick, and a list of the values that the table lacks. Both are planned, and
// the cheaper wins. A list is split into planes, each with one byte of every value.
#include "encode/sequences.hpp"

#include <algorithm>
#include <bit>

namespace baker {
namespace {

using atlasbin::format::max_table_size;
using Values = std::span<const uint32_t>;

/// A hash table from values to numbers. An entry whose number is 0 is free.
class ValueMap {
 public:
  struct Entry {
    uint32_t value = 0;
    uint32_t number = 0;
  };

  /// `room` must be well above the number of values.
  explicit ValueMap(size_t room) : entries_(std::bit_ceil(room)) {}

  /// The value's entry, or the free one where it belongs.
  Entry& operator[](uint32_t value) {
    auto slot = static_cast<size_t>(uint64_t{value * 0x9E3779B1U} * entries_.size() >> 32);
    // The product is 0 at the value's entry and at a free one: one branch, which predicts well.
    while (uint64_t{entries_[slot].value ^ value} * entries_[slot].number != 0) {
      slot = (slot + 1) & (entries_.size() - 1);
    }
    return entries_[slot];
  }

 private:
  std::vector<Entry> entries_;
};

struct Tally {
  uint32_t value;
  uint32_t count;
};

constexpr size_t least_samples = 32768;
constexpr size_t most_different = 16384;

/// Counts every `step`th value, until it has met `most_different`.
std::vector<Tally> tally(Values values, size_t step) {
  ValueMap places(2 * std::min(values.size() + 1, most_different));
  std::vector<Tally> tallies(std::min(values.size(), most_different));
  uint32_t different = 0;
  for (size_t i = 0; i < values.size() && different < most_different; i += step) {
    auto& entry = places[values[i]];
    const bool is_new = entry.number == 0;
    different += is_new ? 1 : 0;
    entry = {values[i], is_new ? different : entry.number};
    Tally& one = tallies[entry.number - 1];
    one = {values[i], one.count + 1};
  }
  tallies.resize(different);
  return tallies;
}

/// The values worth a place in a table, or none if they are too small a share.
std::vector<uint32_t> commonest(Values values) {
  const size_t step = values.size() / least_samples | 1;
  std::vector<Tally> tallies = tally(values, step);
  if (step > 1 && tallies.size() <= max_table_size) tallies = tally(values, 1);
  size_t all = 0;
  for (const Tally& one : tallies) all += one.count;
  if (tallies.size() > max_table_size) {
    std::erase_if(tallies, [](const Tally& one) { return one.count == 1; });
  }
  if (tallies.size() > max_table_size) {
    std::ranges::nth_element(
        tallies, tallies.begin() + max_table_size, std::greater(),
        [](const Tally& one) { return uint64_t{one.count} << 32 | one.value; });
    tallies.resize(max_table_size);
  }
  std::vector<uint32_t> table;
  size_t saved = 0;
  for (const Tally& one : tallies) {
    table.push_back(one.value);
    saved += one.count - 1;
  }
  if (saved * 8 <= all) table.clear();
  return table;
}

/// Gives each value's pick. `list` starts as the table, and gains the values that are not in it.
Stream pick(Values values, std::vector<uint32_t>& list) {
  ValueMap places(32 * list.size());
  for (uint32_t i = 0; i < list.size(); ++i) places[list[i]] = {list[i], i + 1};
  Stream picks(values.size());
  size_t size = list.size();
  list.resize(size + values.size());
  uint8_t* next_pick = picks.data();
  uint32_t* listed = list.data();
  for (const uint32_t value : values) {
    const uint32_t place = places[value].number;
    *next_pick++ = static_cast<uint8_t>(place);
    listed[size] = value;
    size += place == 0 ? 1 : 0;
  }
  list.resize(size);
  return picks;
}

/// The low byte of what `byte_of` makes of each value and the one before it.
template <class ByteOf>
Stream plane_of(Values list, ByteOf byte_of) {
  Stream plane(list.size());
  uint8_t* out = plane.data();
  if (!list.empty()) out[0] = static_cast<uint8_t>(byte_of(list[0], 0));
  for (size_t i = 1; i < list.size(); ++i) {
    out[i] = static_cast<uint8_t>(byte_of(list[i], list[i - 1]));
  }
  return plane;
}

void add(SequencePlan& plan, StreamPlan stream) {
  plan.cost += stream.cost();
  plan.streams.push_back(std::move(stream));
}

/// The plan for a plain list, before its streams are added.
SequencePlan empty_plan(Values list, const Prices& prices) {
  const auto size = static_cast<uint32_t>(list.size());
  return {{size, size, 0}, false, {}, list.size() * prices.list / 100};
}

SequencePlan list_colours(Values list, const Prices& prices) {
  SequencePlan plan = empty_plan(list, prices);
  const auto steps = [&](auto step) {
    return StreamPlan(plane_of(list, step), StreamKind::steps, prices);
  };
  const auto green = [](Pixel now, Pixel before) { return (now >> 8) - (before >> 8); };
  add(plan, steps(green));
  add(plan, steps([&](Pixel now, Pixel before) { return now - before - green(now, before); }));
  add(plan, steps([&](Pixel now, Pixel before) {
        return (now >> 16) - (before >> 16) - green(now, before);
      }));
  StreamPlan alphas(plane_of(list, [](Pixel now, Pixel /*before*/) { return now >> 24; }),
                    StreamKind::plain, prices);
  if (alphas.cost() > 1) {
    StreamPlan other = steps([](Pixel now, Pixel before) { return (now >> 24) - (before >> 24); });
    plan.alpha_steps = other.cost() < alphas.cost();
    if (plan.alpha_steps) alphas = std::move(other);
  }
  add(plan, std::move(alphas));
  return plan;
}

SequencePlan list_distances(Values list, const Prices& prices) {
  SequencePlan plan = empty_plan(list, prices);
  for (const int shift : {0, 8, 16}) {
    const auto byte_of = [=](uint32_t now, uint32_t /*before*/) { return now >> shift; };
    add(plan, StreamPlan(plane_of(list, byte_of), StreamKind::plain, prices));
  }
  return plan;
}

SequencePlan plan_sequence(Values values, std::vector<uint32_t> table, StreamKind kind_of_picks,
                           SequencePlan (*plan_list)(Values, const Prices&), const Prices& prices) {
  const size_t table_size = table.size();
  std::vector<uint32_t> list = std::move(table);
  if (table_size == 0) return plan_list(values, prices);
  Stream picks = pick(values, list);
  if (list.size() > values.size()) return plan_list(values, prices);

  SequencePlan picked = plan_list(list, prices);
  picked.header.count = static_cast<uint32_t>(values.size());
  picked.header.table_size = static_cast<uint32_t>(table_size);
  add(picked, StreamPlan(std::move(picks), kind_of_picks, prices));
  picked.cost +=
      values.size() * (list.size() == table_size ? prices.table_picks : prices.list_picks) / 100;
  // With so short a list, picks nearly always win. The other plan is then made only for
  // `--compress best`, whose prices are 0.
  if (4 * list.size() < values.size() && prices.list != 0) return picked;
  SequencePlan listed = plan_list(values, prices);
  return picked.cost < listed.cost ? std::move(picked) : std::move(listed);
}

}  // namespace

SequencePlan plan_colours(std::span<const Pixel> colours, const Prices& prices) {
  // In order of brightness, neighbouring pixels get neighbouring picks.
  std::vector<Pixel> table = commonest(colours);
  std::ranges::sort(table, {}, [](Pixel colour) {
    const uint64_t brightness = 2U * red(colour) + 4U * green(colour) + blue(colour);
    return uint64_t{alpha(colour)} << 48 | brightness << 32 | colour;
  });
  return plan_sequence(colours, std::move(table), StreamKind::smooth, list_colours, prices);
}

SequencePlan plan_distances(std::span<const uint32_t> distances, const Prices& prices) {
  std::vector<uint32_t> table = commonest(distances);
  std::ranges::sort(table);
  return plan_sequence(distances, std::move(table), StreamKind::plain, list_distances, prices);
}

}  // namespace baker
