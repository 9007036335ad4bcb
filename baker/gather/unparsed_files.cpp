#include "gather/unparsed_files.hpp"

#include <algorithm>
#include <unordered_map>

#include "image/decode.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"
#include "syntax/json.hpp"
#include "syntax/values.hpp"
#include "syntax/xml.hpp"

namespace baker {
namespace {

bool is_ascii_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

std::vector<std::string> images_mentioned(std::string_view text) {
  constexpr size_t longest_name = 255;
  constexpr std::string_view before_name{"\"'/\\<>=:\r\n\0", 11};
  std::set<std::string> names;
  size_t unread = 0;
  for (size_t dot = text.find('.'); dot != std::string_view::npos; dot = text.find('.', dot + 1)) {
    size_t end = dot + 1;
    while (end < text.size() && is_ascii_letter(text[end])) ++end;
    const auto is_written = [&](std::string_view extension) {
      return is_same_key(extension, text.substr(dot, end - dot));
    };
    if (std::ranges::none_of(image_extensions, is_written)) continue;
    unread = std::max(unread, end - std::min(end, longest_name));
    const std::string_view line = text.substr(unread, end - unread);
    const std::string_view name = trim(line.substr(line.find_last_of(before_name) + 1));
    if (valid_utf8_prefix(name) == name.size()) names.insert(fold_case(name));
    unread = end;
  }
  return {names.begin(), names.end()};
}

/// As in a libGDX skin, or JSON5.
bool has_unquoted_key(std::string_view json) {
  bool in_string = false;
  bool after_letter = false;
  for (size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (in_string) {
      at += c == '\\' ? 1 : 0;
      // A string that damage has left open must not turn the rest inside out.
      in_string = c != '"' && c != '\n';
    } else if (c == ':' && after_letter) {
      return true;
    } else if (c != ' ' && c != '\t') {
      in_string = c == '"';
      after_letter = is_ascii_letter(c) || c == '\'';
    }
  }
  return false;
}

/// Throws a LocatedError if the text is damaged, which is not so if it is merely in another
/// encoding.
void check_syntax(const std::filesystem::path& path, std::string_view extension, std::string text) {
  if (const size_t zero = text.find('\0'); zero != std::string::npos) {
    const auto lines = std::ranges::count(std::string_view(text).substr(0, zero), '\n');
    throw LocatedError({path, static_cast<uint32_t>(lines + 1)},
                       "the file has zero bytes in place of text; restore it");
  }
  std::ranges::replace_if(
      text, [](char c) { return static_cast<uint8_t>(c) >= 0x80; }, 'x');
  TextFile file = decode_text(path, std::move(text));
  if (extension == ".atlas") {
    throw LocatedError({path, 1},
                       "the file is in neither ProjectZ's format nor libGDX's; restore it");
  }
  try {
    if (extension == ".json") {
      if (!has_unquoted_key(file.text)) JsonDocument::check(file);
    } else if (trim(file.text).starts_with('<')) {
      const XmlDocument xml(std::move(file));
    }
  } catch (const NestedTooDeep&) {  // NOLINT(bugprone-empty-catch): no description is that deep.
  }
}

/// Those that share an extension with a format of ours, but not its syntax.
bool is_foreign(std::string_view extension, std::string_view text) {
  const bool is_blank = text.find_first_not_of('\0') == std::string_view::npos;
  if (extension == ".pack" || extension == ".ani" || extension == ".fnt")
    return !is_blank && first_conflict_line(text) == 0;
  if (extension == ".plist") return text.starts_with("bplist");
  // TypeScript may have conflicts too.
  return extension == ".tsx" && first_conflict_line(text) != 0 && !contains(text, "<tileset");
}

std::string folded_stem_path(std::filesystem::path path) {
  return fold_case(to_utf8(path.replace_extension()));
}

}  // namespace

std::optional<UnparsedFile> examine_unclaimed(const std::filesystem::path& path,
                                              std::string bytes) {
  const std::string extension = extension_of(to_utf8(path.filename()));
  bytes = utf16_as_utf8(std::move(bytes));
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (is_foreign(extension, bytes)) return std::nullopt;
  try {
    check_syntax(path, extension, bytes);
    return std::nullopt;
  } catch (const LocatedError& problem) {
    // Another program's .atlas may well list loose images.
    return UnparsedFile{
        problem.where(), problem.what(), first_conflict_line(bytes) != 0,
        extension == ".atlas" ? std::vector<std::string>() : images_mentioned(bytes)};
  }
}

void warn_of_unparsed_files(std::span<const UnparsedFile> files,
                            std::span<const std::filesystem::path* const> loose_images,
                            Diagnostics& diagnostics) {
  if (files.empty()) return;
  std::unordered_map<std::string, const std::filesystem::path*> by_name;
  std::unordered_map<std::string, const std::filesystem::path*> by_stem;
  for (const std::filesystem::path* image : loose_images) {
    by_name.emplace(fold_case(to_utf8(image->filename())), image);
    by_stem.emplace(folded_stem_path(*image), image);
  }
  const auto image_of = [&](const UnparsedFile& file) -> const std::filesystem::path* {
    const auto beside = by_stem.find(folded_stem_path(file.where.file));
    if (beside != by_stem.end()) return beside->second;
    for (const std::string& name : file.images) {
      if (const auto named = by_name.find(name); named != by_name.end()) return named->second;
    }
    return nullptr;
  };
  for (const UnparsedFile& file : files) {
    if (const std::filesystem::path* image = image_of(file)) {
      diagnostics.warning(file.where,
                          "this may have been the description of {}, which is now a loose image, "
                          "but it cannot be read: {}",
                          excerpt(to_utf8(image->filename())), file.cause);
    } else if (file.has_conflict_marks) {
      diagnostics.warning(file.where, "this may have been a description, but {}", file.cause);
    }
  }
}

}  // namespace baker
