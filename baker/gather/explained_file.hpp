#pragma once

#include "gather/gathering.hpp"

namespace baker {

/// The file of --explain, if there is one. Its own path does not tell all of its rules, as those of
/// its descriptions and its other densities cover it too, so this collects them during a gathering.
class ExplainedFile {
 public:
  explicit ExplainedFile(const Gathering& gathering);

  /// Says that the file with this identity, whichever it is, is covered by these sections.
  void note(const std::string& identity, const Matches& matches) {
    if (identity == identity_) matches_.add(matches);
  }

  /// What --explain prints. Empty without that option.
  std::string explanation() const;

 private:
  const Gathering& gathering_;
  std::string identity_;
  Matches matches_;
};

}  // namespace baker
