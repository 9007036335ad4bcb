#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace baker {

/// The file's extension in lower case, counting `.atlas.txt` as one.
std::string extension_of(std::string_view file_name);

/// The name and the start of a file, by which its format is told without parsing it. Other
/// programs' files are then left alone, even if they are huge, malformed or in another encoding.
struct Glance {
  Glance(const std::filesystem::path& path, std::string_view first_bytes);

  bool has(std::string_view lower_case_text) const {
    return ascii.find(lower_case_text) != std::string::npos;
  }

  /// Whether it starts with that bracket, or with a comment and is named as JSON.
  bool is_json(char bracket) const {
    return ascii.starts_with(bracket) || (ascii.starts_with('/') && extension == ".json");
  }

  /// The first few kilobytes of `ascii`, with line ends that Lines can read.
  std::string first_lines() const;

  /// The name in the XML tag that follows the root's, as a part of `ascii`.
  std::string_view second_tag() const;

  std::string extension;  ///< In lower case.
  std::string_view bytes;
  /// Only the ASCII, in lower case, which reads the same in UTF-8, UTF-16 and any code page.
  std::string ascii;
  std::string xml_root;  ///< In lower case. Empty unless the file starts or is named as XML.
};

}  // namespace baker
