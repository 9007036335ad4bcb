#pragma once

#include "settings/rule_set.hpp"

namespace baker {

/// The sections that cover a file. Those of several files are added up where they share settings,
/// as a description and its image do.
class Matches {
 public:
  struct Entry {
    MergedSection* section = nullptr;
    bool is_direct = false;  ///< It matches the file itself, and not only a folder above it.
    std::string matched;     ///< The outermost file or folder that it matches, from the root.
  };

  /// For a section that both have, this one's entry stays.
  void add(const Matches& other);
  void add(Entry entry);
  std::span<const Entry> entries() const { return entries_; }
  /// Null if the rule is in none of the sections.
  const Entry* entry_for(const Rule& rule) const;

  /// Tells the sections that they have matched a file of these FileKinds, so that their keys for
  /// such files are not reported as idle.
  void note(unsigned kinds) const;

 private:
  std::vector<Entry> entries_;  ///< By section.
};

}  // namespace baker
