#include "write/source_guard.hpp"

#include <algorithm>
#include <numeric>

#include "image/font.hpp"
#include "image/signatures.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "syntax/text_file.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

constexpr size_t telling_bytes = 4096;

/// Those under which unknown content is taken for a damaged output. Any other tells of a source.
constexpr std::string_view output_extensions = ".atlasbin .bin .d .dat .data .dep .out .pak .stamp";

/// Even with a byte of its identifier damaged.
bool is_atlasbin(std::string_view head) {
  constexpr std::string_view identifier = "ATLB";
  return head.size() >= 8 &&
         std::inner_product(identifier.begin(), identifier.end(), head.begin() + 4, 0, std::plus(),
                            std::equal_to()) >= 3;
}

/// A rule with a path on each line, and then an empty rule for the first of them. Unless `whole`,
/// any start of that will do, although a makefile may begin the same way.
bool is_depfile(std::string_view head, bool whole) {
  Lines lines(head);
  if (!lines.next().ends_with(": \\") || contains(head, "\n\t")) return false;
  std::string_view first = lines.next();
  if (first.ends_with(" \\")) first.remove_suffix(2);
  const bool fills_head = head.size() == telling_bytes && !contains(head, "\n\n");
  return !whole || fills_head || contains(head, fmt::format("\n\n{}:", first));
}

/// In any encoding: bytes beyond ASCII are not checked.
bool is_text(std::string_view head) {
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) return true;
  return std::ranges::none_of(head, [](char c) { return c >= 0 && c < '\t'; });
}

/// Whole, or cut short anywhere.
bool is_earlier_output(std::string_view head, const std::string& extension, OutputKind kind) {
  const auto opens = [&](std::string_view opening) {
    return head.starts_with(opening) || opening.starts_with(head);
  };
  switch (kind) {
    case OutputKind::atlasbin:
      return is_atlasbin(head) ||
             (head.size() < 8 && !is_text(head) && image_format_of(head).empty());
    case OutputKind::header:
      return opens(header_opening) || contains(head, header_opening);
    case OutputKind::depfile:
      return is_depfile(head, extension != ".d" && extension != ".dep");
    case OutputKind::stamp:
      return opens(stamp_opening);
    case OutputKind::html:
      return contains(head, "<title>atlasbin</title>") ||
             (opens("<!doctype html>\n") && !contains(head, "<title") && !contains(head, "<body") &&
              !contains(head, "</"));
    case OutputKind::unpacked_list:
      return opens("{\n  \"format\": ") && (contains(head, "\"alpha\"") || !contains(head, "}"));
  }
  return false;
}

/// As a power cut or a checkout without Git LFS leaves a file.
bool holds_nothing(std::string_view head) {
  return head.find_first_not_of('\0') == std::string_view::npos || trim(head).empty() ||
         is_lfs_pointer(head);
}

/// What the file is, if that is a reason to keep it.
std::string description_of(std::string_view head, const std::string& extension, OutputKind kind) {
  if (const auto format = image_format_of(head); !format.empty() && format != "TGA") {
    return fmt::format("a {} image", format);
  }
  if (is_atlasbin(head)) return "a baked file";
  if (head.starts_with("\177ELF") || head.starts_with("\xCF\xFA\xED\xFE")) return "a program";
  if (!font_format_of(head).empty()) return "a font";
  const bool named_as_source = !extension.empty() && !has_word(output_extensions, extension);
  if (holds_nothing(head)) {
    // A pointer stands for the file that it is named as.
    return is_lfs_pointer(head) && named_as_source ? "a source file" : "";
  }
  if (named_as_source) return fmt::format("a {} file", extension);
  if (!is_text(head) || (kind == OutputKind::atlasbin && extension == ".atlasbin")) return "";
  const std::string_view text = trim(head);
  const bool is_written = kind == OutputKind::header ||
                          text.find_first_of("\r\n") != std::string_view::npos ||
                          text.find_first_of("<{[#") == 0;
  return is_written ? "text" : "";
}

}  // namespace

void refuse_to_replace_source(const fs::path& path, OutputKind kind) {
  std::error_code absent;
  if (!fs::is_regular_file(path, absent)) return;
  std::string head;
  try {
    head = read_start(path, telling_bytes);
  } catch (const Error& problem) {
    throw LocatedError({path}, "{}; choose another path, or delete the file", problem.what());
  }
  const std::string extension = fold_case(to_utf8(real_path(path).extension()));
  if (is_earlier_output(head, extension, kind)) return;
  const std::string what = description_of(head, extension, kind);
  if (what.empty()) return;
  throw LocatedError({path},
                     "this is {} and not an earlier output, so it is not replaced; choose another "
                     "path, or delete the file",
                     what);
}

}  // namespace baker
