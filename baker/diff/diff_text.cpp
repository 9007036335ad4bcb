#include <fmt/format.h>
#include <fmt/ranges.h>

#include "diff/diff_output.hpp"
#include "diff/diff_wording.hpp"

namespace baker {
namespace {

std::string_view ansi_colour(Verb verb) {
  return verb == Verb::added     ? "32"
         : verb == Verb::removed ? "31"
         : verb == Verb::renamed ? "36"
                                 : "33";
}

}  // namespace

std::string diff_text(const Sides& sides, const std::vector<Change>& changes, bool colour) {
  std::string text;
  for (const Change& change : changes) {
    if (change.verb == Verb::moved) continue;
    const std::string verb = fmt::format("{:7}", name_of(change.verb));
    text += colour ? fmt::format("\x1b[{}m{}\x1b[0m", ansi_colour(change.verb), verb) : verb;
    text += fmt::format(" {}", name_of(change.subject));
    if (const std::string label = label_of(change); !label.empty()) text += ' ' + label;
    if (const auto details = details_of(change); !details.empty()) {
      text += fmt::format(": {}", fmt::join(details, "; "));
    }
    text += '\n';
  }
  for (const std::string& sentence : summary_of(changes, sides.ignore_layout)) {
    text += sentence + '\n';
  }
  return text;
}

}  // namespace baker
