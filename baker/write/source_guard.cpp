#include "write/source_guard.hpp"

#include <algorithm>

#include "image/font.hpp"
#include "image/signatures.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

constexpr size_t telling_bytes = 4096;

/// For the sources that neither a signature nor several lines of text give away.
constexpr std::string_view source_extensions =
    " .ani .atlas .fnt .json .pack .plist .tmx .tps .tsx .xml .svg"
    " .ase .aseprite .blend .bmp .clip .jpeg .jpg .kra .ora .png .psd .tga .xcf .otf .ttc .ttf"
    " .c .cc .cmake .cpp .cs .cxx .glsl .h .hh .hpp .htm .html .hxx .inl .js .lua .md .mk .py .sh"
    " .ts .txt ";

bool is_atlasbin(std::string_view head) { return head.size() >= 8 && head.substr(4, 4) == "ATLB"; }

/// A rule with a path on each line, and no recipe as a Makefile would have.
bool is_depfile(std::string_view head) {
  return head.substr(0, head.find('\n')).ends_with(": \\") && !contains(head, "\n\t");
}

/// Whole, or cut short anywhere.
bool is_earlier_output(std::string_view head, OutputKind kind) {
  const auto opens = [&](std::string_view opening) {
    return head.starts_with(opening) || opening.starts_with(head);
  };
  switch (kind) {
    case OutputKind::atlasbin:
      return is_atlasbin(head);
    case OutputKind::header:
      return opens(header_opening) || contains(head, header_opening);
    case OutputKind::depfile:
      return is_depfile(head);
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

/// In any encoding: bytes beyond ASCII are not checked.
bool is_text(std::string_view head) {
  if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) return true;
  return std::ranges::none_of(head, [](char c) { return c >= 0 && c < '\t'; });
}

/// What the file is, if that is a reason to keep it.
std::string description_of(std::string_view head, const std::string& extension, OutputKind kind) {
  if (const auto format = image_format_of(head); !format.empty() && format != "TGA") {
    return fmt::format("a {} image", format);
  }
  if (is_atlasbin(head)) return "a baked file";
  if (!font_format_of(head).empty()) return "a font";
  const bool named_as_source = has_word(source_extensions, extension);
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
  if (is_earlier_output(head, kind)) return;
  const std::string what =
      description_of(head, fold_case(to_utf8(fs::canonical(path).extension())), kind);
  if (what.empty()) return;
  throw LocatedError({path},
                     "this is {} and not an earlier output, so it is not replaced; choose another "
                     "path, or delete the file",
                     what);
}

}  // namespace baker
