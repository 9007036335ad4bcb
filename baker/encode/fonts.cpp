#include "encode/fonts.hpp"

#include <map>

#include "model/text.hpp"
#include "syntax/font_file.hpp"
#include "system/files.hpp"

namespace baker {

std::vector<EncodedFont> encode_fonts(const Assets& assets, Payload& payload,
                                      const Context& context) {
  std::vector<EncodedFont> fonts(assets.fonts.size());
  std::map<fs::path, std::vector<size_t>> names_of_file;
  for (size_t font = 0; font < fonts.size(); ++font) {
    names_of_file[assets.files[assets.fonts[font].file]].push_back(font);
  }
  const std::vector<std::pair<fs::path, std::vector<size_t>>> files(names_of_file.begin(),
                                                                    names_of_file.end());

  context.run("fonts", files.size(), [&](size_t turn) {
    const auto& [file, ids] = files[turn];
    std::string bytes;
    try {
      bytes = read_file(file, limits::font_file);
      check_font(bytes);
    } catch (const Error& problem) {
      const Location where = assets.locate(assets.fonts[ids.front()].named_at);
      context.diagnostics.error(where, "{}{}", where.file == file ? "" : to_utf8(file) + ": ",
                                problem.what());
      return;
    }
    const EncodedFont encoded{static_cast<uint32_t>(bytes.size()),
                              payload.add_font(std::as_bytes(std::span(bytes)))};
    for (const size_t font : ids) fonts[font] = encoded;
  });
  return fonts;
}

}  // namespace baker
