#include "read/page_facts.hpp"

#include <fmt/format.h>

#include "model/text.hpp"

namespace baker {

Json page_json(const BakedFile& file, const atlasbin::Page& page) {
  Json json{{"name", page.name},           {"width", page.width},   {"height", page.height},
            {"format", format_name(page)}, {"levels", page.levels}, {"bytes", page.video_bytes()}};
  if (file.is_packed(page)) json["packed"] = true;
  if (page.data) json["data"] = true;
  const Names& groups = file.groups_of(page.id);
  if (!groups.empty()) json["group"] = groups.front();
  if (groups.size() > 1) json["groups"] = groups;
  for (const auto& [suffix, twin] : file->companions(page.id)) {
    json["companions"][std::string(suffix)] = twin;
  }
  return json;
}

std::string page_facts(const BakedFile& file, const atlasbin::Page& page) {
  std::string text = fmt::format(
      "{}{}, {}, {} of video memory", format_name(page), page.data ? " data" : "",
      counted(static_cast<size_t>(page.levels), "level"), memory_text(page.video_bytes()));
  for (const std::string& group : file.groups_of(page.id)) text += ", group " + quote(group);
  for (const atlasbin::Companion& twin : file->companions(page.id)) {
    text += ", companion " + quote(twin.suffix);
  }
  return text;
}

uint64_t video_bytes_of(const atlasbin::File& file) {
  uint64_t bytes = 0;
  for (const atlasbin::Page& page : file.pages()) bytes += page.video_bytes();
  return bytes;
}

std::string memory_text(uint64_t bytes) {
  if (bytes < 1024) return counted(bytes, "byte");
  const double kibibytes = static_cast<double>(bytes) / 1024;
  return kibibytes < 1024 ? fmt::format("{:.1f} KiB", kibibytes)
                          : fmt::format("{:.1f} MiB", kibibytes / 1024);
}

}  // namespace baker
