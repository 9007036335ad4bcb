#include "gather/densities.hpp"

#include <cmath>

#include "model/text.hpp"

namespace baker {
namespace {

struct ScaledSettings {
  ResolvedSettings settings;
  bool is_exact = true;  ///< No length had to be rounded.
};

/// The file in whose pixels the rule measures.
const LooseImage& least_dense_under(const Rule& rule, std::span<LooseImage* const> images) {
  return **std::ranges::find_if(
      images, [&](const LooseImage* image) { return image->matches.entry_for(rule); });
}

/// The `shared` settings, with each length in the pixels of `target`.
ScaledSettings settings_for(const LooseImage& target, std::span<LooseImage* const> images,
                            const ResolvedSettings& shared) {
  ScaledSettings scaled{shared};
  const auto scale = [&](const std::string& key, auto&... lengths) {
    const auto rule = shared.set_by.find(key);
    if (rule == shared.set_by.end()) return;
    const LooseImage& measured = least_dense_under(*rule->second, images);
    for (int32_t* length : {&lengths...}) {
      const double exact = *length * target.named_density / measured.named_density;
      *length = static_cast<int32_t>(std::clamp(std::round(exact), -1e9, 1e9));
      scaled.is_exact = scaled.is_exact && std::abs(*length - exact) < 1e-6;
    }
  };
  SheetSettings& own = scaled.settings;
  if (own.grid && !own.grid->counts_cells)
    scale("grid", own.grid->size.width, own.grid->size.height);
  scale("margin", own.margin);
  scale("spacing", own.spacing);
  if (auto& slice = own.slice) scale("slice", slice->left, slice->top, slice->right, slice->bottom);
  for (auto& [name, box] : own.boxes) {
    if (box) scale("box." + name, box->x, box->y, box->width, box->height);
  }
  return scaled;
}

/// How many of its own pixels `image` is off from the densest one's drawn size.
double size_error(const LooseImage& image, const LooseImage& densest) {
  const auto error = [&](int32_t Size::*side) {
    const auto inside = [&](const LooseImage& one) {
      return one.facts->size.*side - (one.is_nine_patch ? 2 : 0);
    };
    return std::abs(inside(image) - inside(densest) * image.named_density / densest.named_density);
  };
  return std::max(error(&Size::width), error(&Size::height));
}

bool has_same_parts(const LooseImage& a, const LooseImage& b) {
  return a.facts->frame_count == b.facts->frame_count && a.is_nine_patch == b.is_nine_patch &&
         std::ranges::equal(a.companions, b.companions, {}, &FoundCompanion::suffix,
                            &FoundCompanion::suffix);
}

}  // namespace

LooseImage& choose_density(std::span<LooseImage* const> images, const ResolvedSettings& settings,
                           Diagnostics& diagnostics) {
  LooseImage& densest = *images.back();
  // A rule's density is that of the least dense file that it covers, and the others follow.
  const double factor =
      settings.density ? *settings.density /
                             least_dense_under(*settings.set_by.at("density"), images).named_density
                       : 1;
  for (LooseImage* image : images) image->density = image->named_density * factor;

  LooseImage* chosen = &densest;
  for (LooseImage* candidate : images.first(images.size() - 1)) {
    LooseImage& image = *candidate;
    if (!image.facts || !densest.facts) continue;
    const double error = size_error(image, densest);
    if (error > 1) {
      diagnostics.warning({image.file->path},
                          "this image is left out, as {} gives its sprite, and has another drawn "
                          "size; export the two from one source, or rename one",
                          to_utf8(densest.file->path));
    }
    const bool is_enough = settings.resolution && image.density >= *settings.resolution;
    if (chosen == &densest && is_enough && error < 1e-6 && has_same_parts(image, densest) &&
        settings_for(image, images, settings).is_exact) {
      chosen = &image;
    }
  }
  for (const LooseImage* image : images) {
    for (const FoundCompanion& companion : image->companions) {
      if (std::ranges::count(chosen->companions, companion.suffix, &FoundCompanion::suffix) != 0)
        continue;
      diagnostics.warning(
          {companion.path},
          "this companion is left out, as {} gives the sprite; add one at that density",
          to_utf8(chosen->file->path));
    }
  }
  chosen->settings =
      std::make_shared<const ResolvedSettings>(settings_for(*chosen, images, settings).settings);
  return *chosen;
}

}  // namespace baker
