#include <fmt/format.h>
#include <fmt/ranges.h>

#include "diff/diff_output.hpp"
#include "diff/diff_wording.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// More lines than this have scrolled away by the end, and so get a summary.
constexpr size_t screenful = 30;
constexpr size_t most_atlases = 20;
constexpr size_t most_highlights = 10;
constexpr size_t widest_name = 40;

std::string_view ansi_colour(Verb verb) {
  return verb == Verb::added     ? "32"
         : verb == Verb::removed ? "31"
         : verb == Verb::renamed ? "36"
                                 : "33";
}

std::string line_for(const Change& change, bool colour) {
  std::string line = fmt::format("{:7}", name_of(change.verb));
  if (colour) line = fmt::format("\x1b[{}m{}\x1b[0m", ansi_colour(change.verb), line);
  line += fmt::format(" {}", name_of(change.subject));
  if (const std::string label = label_of(change); !label.empty()) line += ' ' + label;
  if (const auto details = details_of(change); !details.empty()) {
    line += fmt::format(": {}", fmt::join(details, "; "));
  }
  return line + '\n';
}

std::string atlas_lines(std::span<const AtlasTally> atlases) {
  if (atlases.empty()) return "";
  const auto table = atlas_table(atlases.first(std::min(atlases.size(), most_atlases)));
  size_t width = 0;
  for (const auto& row : table) width = std::clamp(row.front().size(), width, widest_name);

  std::string text = "\nBy atlas:\n";
  for (const auto& row : table) {
    text += fmt::format("  {:{}}  {:>8}  {}\n", row.front(), width,
                        fmt::join(row.begin() + 1, row.end() - 1, "  "), row.back());
  }
  if (atlases.size() > most_atlases) {
    text += fmt::format("  and {}\n",
                        counted(atlases.size() - most_atlases, "more atlas", "more atlases"));
  }
  return text;
}

}  // namespace

std::string diff_text(const Sides& sides, const std::vector<Change>& changes, bool colour) {
  std::string text;
  for (const Change& change : changes) {
    if (change.verb != Verb::moved) text += line_for(change, colour);
  }
  if (const Ranking ranking = rank(changes); ranking.size() > screenful) {
    text += atlas_lines(tally_atlases(ranking)) + "\nMost important:\n";
    for (const Change* change : highlights(ranking, most_highlights)) {
      text += "  " + line_for(*change, colour);
    }
    text += '\n';
  }
  for (const std::string& sentence : summary_of(sides, changes)) text += sentence + '\n';
  return text;
}

}  // namespace baker
