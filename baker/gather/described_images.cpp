#include "gather/described_images.hpp"

#include "import/nine_patch.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// Whether the description could have been written for an image of that size.
bool suits(const Document& document, std::optional<Size> image) {
  if (!image || document.sheets[0].stated_size.value_or(*image) != *image) return false;
  return std::ranges::all_of(document.sprites, [&](const DescribedSprite& sprite) {
    const Rect rect = sprite.region.rect_in(*image);
    return rect.right() <= image->width && rect.bottom() <= image->height;
  });
}

/// A description that was copied or renamed with its sheet still names the old one. That is likely
/// if its own namesake suits it, while the `named` image does not, or has a description of its own.
/// Starling's loaders ignore the name, so there an equal size is enough.
std::optional<FoundFile> likelier_namesake(const Input& description, const Document& document,
                                           const FoundFile& named, const Gathering& gathering) {
  if (document.sheets[0].path.fallback != WrittenPath::Fallback::own_stem) return std::nullopt;
  const auto stem = [](const fs::path& path) { return fold_case(to_utf8(path.stem())); };
  if (stem(named.path) == stem(description.path)) return std::nullopt;
  auto own = gathering.finder.find(description, {"", 0, WrittenPath::Fallback::own_stem});
  if (!own || stem(own->path) == stem(named.path)) return std::nullopt;

  const std::optional<Size> own_size = gathering.probes.size_if_readable(own->path);
  const std::optional<Size> named_size = gathering.probes.size_if_readable(named.path);
  const fs::path extension = description.path.extension();
  const fs::path other = fs::path(named.path).replace_extension(extension);
  const bool is_stale = !suits(document, named_size) ||
                        gathering.disk().probe(other) == FileKind::file ||
                        (fold_case(to_utf8(extension)) == ".xml" && own_size == named_size);
  return is_stale && suits(document, own_size) ? own : std::nullopt;
}

/// Exporters get the size slightly wrong, and tools pad images to powers of two. Neither moves a
/// pixel, but resizing does.
void check_stated_size(Size stated, Size real, const fs::path& image, const Location& where,
                       Diagnostics& diagnostics) {
  if (stated.area() == 0) return;
  const auto factor = [](int32_t a, int32_t b) { return 1.0 * std::max(a, b) / std::min(a, b); };
  const auto is_multiple = [](int32_t a, int32_t b) {
    return a != b && std::max(a, b) % std::min(a, b) == 0;
  };
  const bool may_be_padded =
      real == Size{power_of_two_for(stated.width), power_of_two_for(stated.height)};
  // Rounding the smaller image's sides skews it by up to a pixel.
  const int64_t skew = int64_t{stated.width} * real.height - int64_t{stated.height} * real.width;
  const bool is_scaled =
      std::abs(skew) <= std::max({stated.width, stated.height, real.width, real.height}) &&
      std::min(factor(stated.width, real.width), factor(stated.height, real.height)) >= 1.2;
  if (!is_scaled && !is_multiple(stated.width, real.width) &&
      !is_multiple(stated.height, real.height)) {
    return;
  }
  const bool is_sure = is_scaled && !may_be_padded;
  const std::string problem = fmt::format(
      "the page is described as {}x{}, but {} is {}x{}, so the rects {} miss their sprites; export "
      "the two together, or correct the size",
      stated.width, stated.height, to_utf8(image), real.width, real.height,
      is_sure ? "would" : "may");
  if (is_sure) throw Error("{}", problem);
  diagnostics.warning(where, "{}", problem);
}

void read_borders(std::span<DescribedSprite* const> sprites, const fs::path& file,
                  const fs::path& description, const Gathering& gathering) {
  if (std::ranges::none_of(sprites, &DescribedSprite::has_nine_patch_border) ||
      !gathering.probes.size_if_readable(file)) {
    return;
  }
  const Image image = read_image(file).image;
  for (DescribedSprite* sprite : sprites) {
    if (!sprite->has_nine_patch_border) continue;
    std::vector<std::string> warnings;
    try {
      warnings = read_nine_patch(image, *sprite);
    } catch (const Error& problem) {
      warnings.emplace_back(problem.what());  // It is still a plain sprite.
    }
    for (const std::string& warning : warnings) {
      gathering.diagnostics.warning({description, sprite->line}, "in {}, {}", excerpt(sprite->name),
                                    warning);
    }
  }
}

}  // namespace

FoundFile find_described_image(const Input& description, const Document& document, uint32_t sheet,
                               const Gathering& gathering) {
  const DescribedSheet& described = document.sheets[sheet];
  const Location where{description.path, described.path.line};
  std::optional<FoundFile> found = gathering.finder.find(description, described.path);
  if (!found) {
    const fs::path wanted = likeliest_image(description.path, described.path);
    if (!gathering.options.pixels) return {description.path.parent_path() / wanted, {}};
    throw Error("cannot find the image {}{}; correct its name, or add its folder with -I",
                excerpt(to_utf8(wanted)),
                described.path.text.empty() ? " (or .bmp, .tga, .jpg)" : "");
  }
  if (const auto own = likelier_namesake(description, document, *found, gathering)) {
    gathering.diagnostics.warning(where,
                                  "the image is given as {}, which looks stale, so {} is used; "
                                  "correct the name, or rename that image",
                                  excerpt(described.path.text), to_utf8(own->path));
    found = own;
  }
  if (described.stated_size) {
    if (const auto real = gathering.probes.size_if_readable(found->path)) {
      check_stated_size(*described.stated_size, *real, found->path, where, gathering.diagnostics);
    }
  }
  return *found;
}

void complete_from_image(std::span<DescribedSprite* const> sprites, const fs::path& image,
                         const fs::path& description, const Gathering& gathering) {
  for (DescribedSprite* sprite : sprites) {
    if (sprite->region.rect) continue;
    if (gathering.disk().look_at(image).kind == FileKind::file) {
      sprite->region.rect = sprite->region.rect_in(gathering.probes.size_of(image));
      continue;
    }
    sprite->region.rect = Rect{};
    gathering.diagnostics.warning({description, sprite->line},
                                  "{} is all of {}, which is missing, so its size is 0; have the "
                                  "game take it from the texture, or add the image",
                                  excerpt(sprite->name), to_utf8(image));
  }
  read_borders(sprites, image, description, gathering);
}

}  // namespace baker
