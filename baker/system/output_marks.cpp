#include "system/output_marks.hpp"

#include "model/text.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

constexpr size_t marked_bytes = 4096;
constexpr std::string_view before_prerequisite = " \\\n  ";

/// Ninja and CMake take a comment or a spare rule for a target, so a depfile's mark is its shape:
/// one rule with a path on each line, and then an empty rule for each of those paths.
bool is_depfile(std::string_view text) {
  const size_t gap = text.find("\n\n");
  if (gap == std::string_view::npos) return false;
  std::string empty_rules;
  for (size_t start = text.find(before_prerequisite); start < gap;) {
    start += before_prerequisite.size();
    const size_t end = std::min(text.find(before_prerequisite, start), gap);
    empty_rules.append(text.substr(start, end - start)).append(":\n");
    start = end;
  }
  return !empty_rules.empty() && text.substr(gap + 2) == empty_rules;
}

}  // namespace

std::optional<OutputKind> output_kind_of(const fs::path& file) {
  using namespace std::string_view_literals;
  const std::string head = read_start(file, marked_bytes);
  // The zero is the top byte of the root's offset. It rules out text.
  if (head.find("\0ATLB"sv) == 3) return OutputKind::atlasbin;
  if (head.starts_with(header_opening)) return OutputKind::header;
  if (head.starts_with(stamp_opening)) return OutputKind::stamp;
  if (head.starts_with("<!doctype html>\n") &&
      contains(head, "script-src 'unsafe-inline'\">\n<title>atlasbin</title>\n")) {
    return OutputKind::html;
  }
  if (head.starts_with("{\n  \"format\": ") && head.find(",\n  \"alpha\": \"") < 20) {
    return OutputKind::unpacked_list;
  }
  if (std::string_view(head).substr(0, head.find('\n')).ends_with(": \\") &&
      is_depfile(read_start(file, SIZE_MAX))) {
    return OutputKind::depfile;
  }
  return std::nullopt;
}

}  // namespace baker
