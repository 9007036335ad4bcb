#include <fmt/format.h>
#include <fmt/ranges.h>

#include "diff/diff_output.hpp"
#include "diff/diff_wording.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

constexpr size_t most_rows = 50;
/// For each of the two tables. With one more row of the longest names in each, that is still under
/// GitHub's 65,536 characters for a comment.
constexpr size_t most_bytes = 20000;
constexpr size_t most_details = 6;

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

std::string row_of(std::span<const std::string> cells) {
  return fmt::format("| {} |\n", fmt::join(cells, " | "));
}

std::string row_for(const Change& change) {
  const std::string label = label_of(change);
  std::vector<std::string> details = details_of(change);
  std::ranges::transform(details, details.begin(), code);
  if (details.size() > most_details) {
    details.resize(most_details);
    details.emplace_back("...");
  }
  return fmt::format("| {} | {} {} | {} |\n", name_of(change.verb), name_of(change.subject),
                     label.empty() ? "" : code(label), fmt::join(details, ", "));
}

std::string atlases_section(std::span<const AtlasTally> atlases, size_t room) {
  if (atlases.empty()) return "";
  auto table = atlas_table(atlases.first(room));
  std::vector<std::string> rule(table.front().size(), "--:");
  rule.front() = rule.back() = "---";
  for (std::string& heading : table.front()) heading[0] = static_cast<char>(heading[0] - 'a' + 'A');

  std::string text = '\n' + row_of(table.front()) + row_of(rule);
  size_t rows = 0;
  while (rows < room && text.size() < most_bytes) {
    std::vector<std::string>& row = table[++rows];
    row.front() = code(row.front());
    row.back() = code(row.back());
    text += row_of(row);
  }
  if (rows == atlases.size()) return text;
  return text +
         fmt::format("\nAnd {}.\n", counted(atlases.size() - rows, "more atlas", "more atlases"));
}

std::string changes_section(const Ranking& ranking, size_t room) {
  if (ranking.empty()) return "";
  std::string text = "\n| Change | What | Details |\n|---|---|---|\n";
  size_t rows = 0;
  for (const Change* change : highlights(ranking, room)) {
    if (text.size() >= most_bytes) break;
    text += row_for(*change);
    ++rows;
  }
  if (rows == ranking.size()) return text;
  return text + fmt::format("\nAnd {} more, which `--json` lists.\n", ranking.size() - rows);
}

}  // namespace

std::string diff_markdown(const Sides& sides, const std::vector<Change>& changes) {
  std::string text = fmt::format("### Art changes in {}\n",
                                 code(printable(to_utf8(sides.after.path().filename()))));
  for (const std::string& sentence : summary_of(sides, changes)) text += '\n' + sentence + '\n';

  const Ranking ranking = rank(changes);
  const std::vector<AtlasTally> atlases = tally_atlases(ranking);
  const size_t atlas_rows = std::min(atlases.size(), most_rows / 2);
  return text + atlases_section(atlases, atlas_rows) +
         changes_section(ranking, most_rows - atlas_rows);
}

}  // namespace baker
