#include "diff/diff_wording.hpp"

#include <fmt/format.h>

#include <array>

#include "model/text.hpp"

namespace baker {

std::string_view name_of(Subject subject) {
  constexpr std::array names{"file", "atlas", "sprite", "page", "font"};
  return names.at(static_cast<size_t>(subject));
}

std::string_view name_of(Verb verb) {
  constexpr std::array names{"changed", "added", "removed", "renamed", "moved"};
  return names.at(static_cast<size_t>(verb));
}

std::string label_of(const Change& change) {
  const Identity& identity = change.identity;
  if (change.subject == Subject::file) return "";
  if (change.subject != Subject::sprite) return quote(identity.name);
  return sprite_label(identity.atlas, identity.name, identity.index);
}

std::vector<std::string> details_of(const Change& change) {
  std::vector<std::string> details;
  if (change.verb == Verb::renamed) {
    const Identity& former = change.renamed_from;
    details.push_back("was " + sprite_label(former.atlas, former.name, former.index));
  }
  if (change.changed_pixels != 0) {
    details.push_back(counted(change.changed_pixels, "pixel") +
                      (change.subject == Subject::page ? " outside every sprite" : ""));
  }
  for (const auto& [field, before, after] : change.fields) {
    details.push_back(fmt::format("{} {} -> {}", field, to_text(before), to_text(after)));
  }
  return details;
}

std::vector<std::string> summary_of(const std::vector<Change>& changes, bool ignore_layout) {
  std::map<std::pair<Subject, Verb>, size_t> counts;
  for (const Change& change : changes) ++counts[{change.subject, change.verb}];

  std::string real;
  std::string moved;
  for (const auto& [kind, count] : counts) {
    const auto [subject, verb] = kind;
    const std::string things =
        counted(count, name_of(subject), subject == Subject::atlas ? "atlases" : "");
    if (verb == Verb::moved) {
      moved = things + " only moved, with no change to what is drawn.";
    } else {
      real += fmt::format("{}{} {}", real.empty() ? "" : ", ",
                          subject == Subject::file ? "Settings" : things, name_of(verb));
    }
  }
  std::vector<std::string> sentences;
  if (changes.empty()) sentences.emplace_back("No differences.");
  if (!real.empty()) sentences.push_back(real + '.');
  if (!moved.empty()) sentences.push_back(moved);
  if (ignore_layout) {
    sentences.emplace_back("Placement and the pixels outside sprites were left out.");
  }
  return sentences;
}

}  // namespace baker
