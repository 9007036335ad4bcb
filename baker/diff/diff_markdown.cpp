#include <fmt/format.h>

#include "diff/diff_output.hpp"
#include "diff/diff_wording.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

constexpr size_t most_rows = 50;
/// With one more row of the longest names, still under GitHub's 65,536 characters for a comment.
constexpr size_t most_bytes = 30000;

/// As code, so that no name becomes markup, a mention or a link. A character that could end the
/// span or the table cell needs the HTML form.
std::string code(std::string_view text) {
  constexpr size_t longest = 300;
  std::string shown(cut_to(text, longest));
  if (shown.size() < text.size()) shown += "...";
  if (shown.find_first_of("`|<\\") == std::string::npos) return '`' + shown + '`';

  std::string html = "<code>";
  for (const char c : shown) {
    const bool is_markup = std::string_view("`|<>&\\*_~[]!$:@#.").find(c) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return html + "</code>";
}

std::string row_for(const Change& change) {
  const std::string label = label_of(change);
  std::string details;
  for (const std::string& detail : details_of(change)) {
    details += (details.empty() ? "" : ", ") + code(detail);
  }
  return fmt::format("| {} | {} {} | {} |\n", name_of(change.verb), name_of(change.subject),
                     label.empty() ? "" : code(label), details);
}

}  // namespace

std::string diff_markdown(const Sides& sides, const std::vector<Change>& changes) {
  std::string text = fmt::format("### Art changes in {}\n",
                                 code(printable(to_utf8(sides.after.path().filename()))));
  for (const std::string& sentence : summary_of(changes, sides.ignore_layout)) {
    text += '\n' + sentence + '\n';
  }

  size_t rows = 0;
  size_t left_out = 0;
  for (const Change& change : changes) {
    if (change.verb == Verb::moved) continue;
    if (rows == most_rows || text.size() > most_bytes) {
      ++left_out;
      continue;
    }
    if (rows++ == 0) text += "\n| Change | What | Details |\n|---|---|---|\n";
    text += row_for(change);
  }
  if (left_out != 0) {
    text += fmt::format("\nAnd {} more, which `--html` and `--json` list.\n", left_out);
  }
  return text;
}

}  // namespace baker
