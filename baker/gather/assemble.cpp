#include "gather/assemble.hpp"

#include <utility>

#include "gather/atlas_builder.hpp"
#include "gather/bitmap_faces.hpp"
#include "gather/described_images.hpp"
#include "gather/loose_document.hpp"
#include "gather/rendered_faces.hpp"
#include "gather/sprite_rules.hpp"

namespace baker {
namespace {

class Assembly {
 public:
  Assembly(Assembled& result, const Gathering& gathering, ExplainedFile& explained)
      : result_(result),
        assets_(result.assets),
        gathering_(gathering),
        explained_(explained),
        sheets_(assets_, gathering),
        companions_(gathering),
        atlases_(assets_, gathering) {}

  void run(Catalog& catalog) {
    for (NamedAtlas& atlas : std::exchange(catalog.atlases, {})) {
      // One of several related packs may list the animations of all, and then none is numbered.
      const bool is_numbered = std::ranges::all_of(atlas.parts, [](const Description& part) {
        return part.document->has_numbered_animations;
      });
      for (Description& part : atlas.parts) {
        add_description(std::move(part), atlas.name, is_numbered);
      }
    }
    BitmapFaces bitmap_faces(assets_, sheets_, gathering_);
    for (const Description& font : catalog.bitmap_fonts) bitmap_faces.add_pages(font);
    sheets_.settle_described(companions_);
    add_loose_images();
    companions_.warn_of_idle_suffixes();
    atlases_.finish();

    FaceTable faces(assets_, atlases_, gathering_);
    bitmap_faces.add_faces(faces);
    for (const NamedFont& font : catalog.fonts) add_font(font, faces);
    faces.finish();
    atlases_.order_groups();
    sheets_.finish();
    for (const auto& [identity, input] : gathering_.inputs.files) {
      if (const Matches* matches = sheets_.matches_of(identity))
        explained_.note(identity, *matches);
      if (sheets_.has(identity) || companions_.has_found(identity)) {
        result_.used_inputs.insert(&identity);
      }
    }
  }

 private:
  void add_description(Description part, const std::string& atlas, bool is_numbered) {
    // A list may name one file twice, and then the first use has to leave it whole.
    Document document = part.document.use_count() == 1 ? std::move(*part.document) : *part.document;
    document.has_numbered_animations = is_numbered;
    const fs::path& path = part.input.path;
    const uint32_t file = assets_.add_file(path);
    std::vector<std::vector<DescribedSprite*>> sprites_on(document.sheets.size());
    for (DescribedSprite& sprite : document.sprites) sprites_on[sprite.sheet].push_back(&sprite);

    std::vector<std::optional<SheetUse>> uses(document.sheets.size());
    for (uint32_t i = 0; i < uses.size(); ++i) {
      gathering_.diagnostics.attempt(path, document.sheets[i].path.line, [&] {
        SheetUse use = sheets_.add(part.input, document, i, file, atlas);
        complete_from_image(sprites_on[i], assets_.files[assets_.sheets[use.id].file], path,
                            gathering_);
        for (DescribedSprite* sprite : sprites_on[i]) {
          if (use.settings->density) apply_density(*use.settings->density, *sprite);
        }
        uses[i] = std::move(use);
      });
    }
    atlases_.add(atlas, std::move(document), file, uses, false);
  }

  void add_font(const NamedFont& font, FaceTable& faces) {
    const FileRules rules{font.matches, gathering_.rules.resolve(font.matches)};
    const bool is_rendered = !rules.settings->glyph_sizes.empty();
    font.matches.note(font_file | (is_rendered ? rendered_font | has_glyphs : no_kind));
    explained_.note(font.identity, font.matches);
    const uint32_t file = assets_.add_file(font.file);
    if (!is_rendered || rules.settings->keep) {
      assets_.fonts.push_back(
          {font.name, file, {assets_.add_file(font.named_at.file), font.named_at.line}});
    }
    if (!is_rendered) return;
    gathering_.diagnostics.attempt(font.file, 0, [&] {
      add_rendered_faces(font, {file, 0}, rules, faces, gathering_);
    });
  }

  void add_loose_images() {
    std::vector<const std::pair<const std::string, Input>*> files;
    for (const auto& file : gathering_.inputs.files) {
      if (file.second.role != FileRole::image || sheets_.has(file.first)) continue;
      if (gathering_.options.pixels) {
        files.push_back(&file);
      } else {
        gathering_.matches_of(file.second).note(every_kind);
      }
    }
    const IsDescribed is_described = [&](std::string_view atlas, const std::string& name,
                                         bool any) {
      return atlases_.has_sprite(atlas, name, any);
    };
    const LooseImages loose = choose_loose_images(files, companions_, is_described, gathering_);
    result_.used_inputs.reserve(files.size());
    assets_.sheets.reserve(assets_.sheets.size() + loose.chosen.size());
    for (const auto* file : files) {
      if (companions_.has_found(file->first)) {
        gathering_.matches_of(file->second).note(companion_image);
      }
    }

    // A few at a time, since a Document is far larger than the sprite that it gives.
    constexpr size_t batch_size = 1024;
    for (std::span<LooseImage* const> rest = loose.chosen; !rest.empty();) {
      const auto batch = rest.first(std::min(batch_size, rest.size()));
      rest = rest.subspan(batch.size());
      std::vector<std::optional<Document>> documents(batch.size());
      gathering_.workers.for_each(batch.size(), [&](size_t i) {
        gathering_.diagnostics.attempt(batch[i]->file->path, 0, [&] {
          documents[i] = describe_loose_image(*batch[i], gathering_.diagnostics);
        });
      });
      for (size_t i = 0; i < batch.size(); ++i) add_loose(*batch[i], std::move(documents[i]));
    }
  }

  void add_loose(const LooseImage& image, std::optional<Document> document) {
    const fs::path& path = image.file->path;
    const auto use = [&](const std::string* identity) {
      result_.used_inputs.insert(identity);
      explained_.note(*identity, image.matches);
    };
    use(image.identity);
    std::ranges::for_each(image.other_densities, use);
    result_.loose_images.push_back(&path);
    // The rules of a file with an error need no second message.
    if (!document || !image.facts) image.matches.note(every_kind);
    if (!document) return;
    const bool is_plain = !image.is_nine_patch && !document->sheets[0].frames;
    // With `grid = none` too: taking a grid back must not turn its `margin` into an error.
    const bool has_grid_rule = is_plain && image.settings->set_by.contains("grid");
    image.matches.note(loose_image | (is_plain ? plain_image : no_kind) |
                       (has_grid_rule ? has_grid | has_indexes : no_kind));
    gathering_.diagnostics.attempt(path, 0, [&] {
      const uint32_t file = assets_.add_file(path);
      std::vector<std::optional<SheetUse>> uses;
      uses.reserve(document->sheets.size());
      for (const DescribedSheet& sheet : document->sheets) {
        uses.emplace_back(sheets_.add_loose(image, sheet, file));
      }
      atlases_.add(image.atlas, std::move(*document), file, uses, true);
    });
  }

  Assembled& result_;
  Assets& assets_;
  const Gathering& gathering_;
  ExplainedFile& explained_;
  SheetTable sheets_;
  CompanionFinder companions_;
  AtlasBuilder atlases_;
};

}  // namespace

Assembled assemble(Catalog& catalog, const Gathering& gathering, ExplainedFile& explained) {
  Assembled result;
  Assembly(result, gathering, explained).run(catalog);
  return result;
}

}  // namespace baker
