#include "encode/fonts.hpp"

#include "image/font.hpp"
#include "model/text.hpp"

namespace baker {

std::vector<BakedFont> bake_fonts(const Catalog& catalog, Payload& payload, const Job& job) {
  std::vector<BakedFont> fonts(catalog.fonts.size());
  std::map<fs::path, std::vector<size_t>> names_of_file;
  for (size_t font = 0; font < fonts.size(); ++font) {
    names_of_file[catalog.fonts[font].file].push_back(font);
  }
  const std::vector<std::pair<fs::path, std::vector<size_t>>> files(names_of_file.begin(),
                                                                    names_of_file.end());

  job.run("fonts", files.size(), [&](size_t file) {
    const NamedFont& first = catalog.fonts[files[file].second.front()];
    std::string bytes;
    try {
      bytes = read_file(first.file, limits::font_file);
      font_extension(bytes);
    } catch (const Error& problem) {
      job.diagnostics.error(first.named_at, "{}: {}", to_utf8(first.file), problem.what());
      return;
    }
    const Content content = payload.add_font(std::as_bytes(std::span(bytes)));
    for (const size_t font : files[file].second) {
      fonts[font] = {catalog.fonts[font].name, static_cast<uint32_t>(bytes.size()), content};
    }
  });
  return fonts;
}

}  // namespace baker
