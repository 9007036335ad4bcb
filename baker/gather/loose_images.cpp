#include "gather/loose_images.hpp"

#include "image/decode.hpp"
#include "import/fields.hpp"
#include "import/nine_patch.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// `walk.9.png` is no nine-patch if it comes between `walk.8.png` and `walk.10.png`.
bool is_nine_patch(const std::string& identity, const Inputs& inputs) {
  constexpr std::string_view ending = ".9.png";
  if (identity.size() < ending.size()) return false;
  const size_t start = identity.size() - ending.size();
  if (fold_case(std::string_view(identity).substr(start)) != ending) return false;
  const auto has_neighbour = [&](const char* number) {
    return inputs.files.contains(std::string(identity).replace(start + 1, 1, number));
  };
  return !has_neighbour("8") && !has_neighbour("10");
}

}  // namespace

void add_loose_images(const Inputs& inputs, SheetTable& sheets, Assets& assets,
                      OpenAtlases& open_atlases, const Context& context) {
  std::vector<std::pair<OpenAtlas*, size_t>> nine_patches;
  for (const auto& entry : inputs.files) {
    const std::string& identity = entry.first;
    const Input& image = entry.second;
    if (image.role != FileRole::image || sheets.has(identity)) continue;
    context.diagnostics.attempt(image.path, 0, [&] {
      const size_t slash = image.from_root.rfind('/');
      const std::string atlas =
          slash == std::string::npos ? std::string(root_atlas) : image.from_root.substr(0, slash);
      const bool has_marks = is_nine_patch(identity, inputs);
      Sprite sprite;
      sprite.name = name_without_extension(std::string_view(image.from_root).substr(slash + 1));
      if (has_marks) sprite.name = name_without_extension(sprite.name);
      sprite.sheet = sheets.add_loose(identity, image, atlas);
      sprite.place = assets.sheets[sprite.sheet].named_at;
      sprite.may_be_numbered = true;
      OpenAtlas& open = open_atlases[atlas];
      if (has_marks) nine_patches.emplace_back(&open, open.sprites.size());
      open.sprites.push_back(std::move(sprite));
    });
  }
  context.workers.for_each(nine_patches.size(), [&](size_t i) {
    Sprite& sprite = nine_patches[i].first->sprites[nine_patches[i].second];
    const fs::path& file = assets.files[sprite.place.file];
    context.diagnostics.attempt(file, 0, [&] { read_nine_patch(read_image(file).image, sprite); });
  });
}

}  // namespace baker
