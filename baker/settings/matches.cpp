#include "settings/matches.hpp"

#include <algorithm>

namespace baker {

void Matches::add(Entry entry) {
  const auto place = std::ranges::lower_bound(entries_, entry.section, {}, &Entry::section);
  if (place == entries_.end() || place->section != entry.section) {
    entries_.insert(place, std::move(entry));
  }
}

void Matches::add(const Matches& other) {
  for (const Entry& entry : other.entries_) add(entry);
}

const Matches::Entry* Matches::entry_for(const Rule& rule) const {
  const auto found = std::ranges::find_if(entries_, [&](const Entry& entry) {
    const std::vector<Rule>& rules = entry.section->rules;
    return std::less_equal<const Rule*>()(rules.data(), &rule) &&
           std::less<const Rule*>()(&rule, rules.data() + rules.size());
  });
  return found != entries_.end() ? &*found : nullptr;
}

void Matches::note(unsigned kinds) const {
  for (const Entry& entry : entries_) {
    entry.section->has_matched = true;
    entry.section->kinds_matched |= kinds | any_file;
  }
}

}  // namespace baker
