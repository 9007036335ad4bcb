#include "system/unpacked_files.hpp"

#include <fmt/format.h>

#include "format.hpp"
#include "model/text.hpp"
#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/output_marks.hpp"

namespace baker {
namespace {

constexpr std::string_view record_opening = ",\n  \"checksums\": {";

std::string checksum_text(std::string_view content) {
  return fmt::format("{:016x}", atlasbin::format::checksum(std::as_bytes(std::span(content))));
}

/// Takes the next string in quotes from `text`. Empty if there is none. The record has no escapes,
/// so this is all the JSON parser that it needs.
std::string_view take_quoted(std::string_view& text) {
  const size_t start = text.find('"') + 1;
  const size_t end = text.find('"', start);
  if (end == std::string_view::npos) return {};
  const std::string_view quoted = text.substr(start, end - start);
  text.remove_prefix(end + 1);
  return quoted;
}

}  // namespace

UnpackedFiles::UnpackedFiles(const fs::path& folder) {
  const fs::path list = folder / list_name;
  if (state_of(list).kind != FileKind::file || output_kind_of(list) != OutputKind::unpacked_list) {
    return;
  }
  const std::string json = read_start(list, SIZE_MAX);
  const size_t start = json.rfind(record_opening);
  if (start == std::string::npos) return;
  std::string_view record = std::string_view(json).substr(start + record_opening.size());
  for (std::string_view path = take_quoted(record); !path.empty(); path = take_quoted(record)) {
    add({std::string(path), std::string(take_quoted(record))});
  }
}

UnpackedFiles::File UnpackedFiles::record_of(const std::string& path, std::string_view content) {
  return {path, checksum_text(content)};
}

void UnpackedFiles::add(const File& file) { files_[fold_case(file.path)] = file; }

std::string UnpackedFiles::recorded_in(std::string json) const {
  json.resize(json.rfind("\n}"));
  json += record_opening;
  for (const auto& [folded_path, file] : files_) {
    if (!json.ends_with('{')) json += ',';
    json += fmt::format("\n    \"{}\": \"{}\"", file.path, file.checksum);
  }
  return json + "\n  }\n}\n";
}

bool UnpackedFiles::is_unedited(std::string_view path, const fs::path& file) const {
  const auto written = files_.find(fold_case(path));
  return written != files_.end() && state_of(file).kind == FileKind::file &&
         written->second.checksum == checksum_text(read_start(file, SIZE_MAX));
}

}  // namespace baker
