#include "gather/assemble.hpp"

#include "gather/animations.hpp"
#include "gather/loose_images.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

template <class T>
void append(std::vector<T>& all, std::vector<T> more) {
  if (all.capacity() == 0) {
    all = std::move(more);
  } else {
    std::ranges::move(more, std::back_inserter(all));
  }
}

class Assembly {
 public:
  Assembly(SheetTable& sheets, Assets& assets, const Context& context)
      : sheets_(sheets),
        assets_(assets),
        context_(context),
        groups_("--group", context.options.groups) {}

  void run(std::vector<NamedAtlas> atlases, const Inputs& inputs) {
    for (NamedAtlas& atlas : atlases) {
      // One of several related packs may list the animations of all.
      const bool is_numbered = std::ranges::all_of(atlas.parts, [](const Description& part) {
        return part.document->has_numbered_animations;
      });
      for (Description& part : atlas.parts) {
        add_description(std::move(part), atlas.name, is_numbered);
      }
    }
    if (context_.options.pixels)
      add_loose_images(inputs, sheets_, assets_, open_atlases_, context_);

    size_t sprite_count = 0;
    for (const auto& [name, open] : open_atlases_) sprite_count += open.sprites.size();
    if (open_atlases_.size() > 1) assets_.sprites.reserve(sprite_count);
    for (auto& [name, open] : open_atlases_) add_atlas(name, std::move(open));
    if (!context_.options.groups.empty()) assign_groups();
    sheets_.finish();
  }

 private:
  void add_description(Description part, const std::string& atlas, bool is_numbered) {
    // A list may name one file twice.
    Document document = part.document.use_count() == 1 ? std::move(*part.document) : *part.document;
    const uint32_t file = assets_.add_file(part.input.path);
    group_of_description_[file] = groups_.match_file(part.input.from_root);
    std::vector<std::optional<uint32_t>> sheet_ids(document.sheets.size());
    for (size_t i = 0; i < sheet_ids.size(); ++i) {
      context_.diagnostics.attempt(part.input.path, document.sheets[i].path.line, [&] {
        sheet_ids[i] = sheets_.add(document.sheets[i], part.input, file, atlas);
      });
    }
    // Without their sprites, animations would only repeat the error.
    if (std::erase_if(document.sprites, [&](const DescribedSprite& sprite) {
          return !sheet_ids[sprite.sheet];
        }) != 0) {
      document.animations.clear();
    }
    const bool swaps_keys = context_.options.key_order == KeyOrder::rbg;
    for (DescribedSprite& described : document.sprites) {
      Sprite& sprite = open_atlases_[atlas].sprites.emplace_back(
          resolved(std::move(described), *sheet_ids[described.sheet], file));
      sprite.may_be_numbered = is_numbered;
      if (sprite.key && sprite.obeys_key_order && swaps_keys) {
        sprite.key = swap_green_and_blue(*sprite.key);
      }
    }
    for (DescribedAnimation& animation : document.animations) animation.place.file = file;
    append(open_atlases_[atlas].animations, std::move(document.animations));
  }

  void add_atlas(const std::string& name, OpenAtlas open) {
    drop_repeats(open.sprites, Winner::first, name_and_index,
                 [&](const Sprite& second, const Sprite& first) {
                   const fs::path& a = assets_.files[first.place.file];
                   const fs::path& b = assets_.files[second.place.file];
                   context_.diagnostics.error(
                       assets_.locate(second.place),
                       "{} and {} both give the atlas {} the sprite {}; rename "
                       "one, or {}",
                       to_utf8(a), to_utf8(b), excerpt(name),
                       excerpt(with_index(first.name, first.index)),
                       name == root_atlas && a.parent_path() != b.parent_path()
                           ? "tell them apart with --root"
                           : "leave it out with --exclude");
                 });
    auto id = static_cast<uint32_t>(assets_.sprites.size());
    assets_.atlases.push_back({name, id, static_cast<uint32_t>(open.sprites.size())});
    for (Sprite& sprite : open.sprites) {
      sprite.atlas = static_cast<uint32_t>(assets_.atlases.size() - 1);
      assets_.sheets[sprite.sheet].sprites.push_back(id++);
    }
    append(assets_.sprites, std::move(open.sprites));
    add_animations(std::move(open.animations), assets_, context_.diagnostics);
  }

  /// A pattern may match a sprite's image or its description.
  void assign_groups() {
    for (const Sheet& sheet : assets_.sheets) {
      const std::optional<size_t> of_sheet = groups_.match_file(sheet.name);
      for (const uint32_t id : sheet.sprites) {
        Sprite& sprite = assets_.sprites[id];
        const auto match = std::max(of_sheet, group_of_description_[sprite.place.file]);
        if (groups_.selects(match)) sprite.group = static_cast<uint32_t>(*match + 1);
      }
    }
    groups_.warn_of_unmatched(context_.diagnostics);
  }

  SheetTable& sheets_;
  Assets& assets_;
  const Context& context_;
  Patterns groups_;
  std::unordered_map<uint32_t, std::optional<size_t>> group_of_description_;  ///< By file.
  OpenAtlases open_atlases_;
};

}  // namespace

void assemble(std::vector<NamedAtlas> atlases, const std::vector<NamedFont>& fonts,
              const Inputs& inputs, SheetTable& sheets, Assets& assets, const Context& context) {
  Assembly(sheets, assets, context).run(std::move(atlases), inputs);
  for (const NamedFont& font : fonts) {
    const uint32_t file = assets.add_file(font.file);
    assets.fonts.push_back(
        {font.name, file, {assets.add_file(font.named_at.file), font.named_at.line}});
  }
}

}  // namespace baker
