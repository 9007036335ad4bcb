#include "gather/loose_images.hpp"

#include "gather/densities.hpp"
#include "gather/loose_name.hpp"
#include "import/fields.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"
#include "system/output_marks.hpp"

namespace baker {
namespace {

std::string_view file_name_of(const LooseImage& image) {
  const std::string_view path = image.file->from_root;
  return path.substr(path.rfind('/') + 1);
}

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

LooseImage named_image(const std::string& identity, const Input& file, const Gathering& gathering) {
  LooseImage image;
  image.identity = &identity;
  image.file = &file;
  const size_t slash = file.from_root.rfind('/');
  image.atlas =
      slash == std::string::npos ? root_atlas : std::string_view(file.from_root).substr(0, slash);
  image.is_nine_patch = is_nine_patch(identity, gathering.inputs);
  const std::string stem = name_without_extension(file_name_of(image));
  const LooseName name = take_apart_stem(stem, image.is_nine_patch);
  image.name = name.name;
  image.matches = gathering.matches_of(file);
  image.settings = gathering.rules.resolve(image.matches);
  image.named_density = name.density.value_or(1);
  image.density = image.settings->density.value_or(image.named_density);
  image.file_size = gathering.disk().look_at(file.path).size;
  return image;
}

/// Reads its facts. Clears the `file` of an image that is to be left out: an output of atlasbin's,
/// or a GIF or WebP that cannot be read.
void probe(LooseImage& image, Diagnostics& diagnostics) {
  const Input& file = *image.file;
  try {
    image.facts = probe_image(file.path, Orientation::upright);
  } catch (const Error& problem) {
    std::error_code unreadable;
    if (fs::is_regular_file(file.path, unreadable) && output_kind_of(file.path)) {
      image.file = nullptr;
    } else if (!file.named_directly && is_preview_format(file_name_of(image))) {
      diagnostics.warning({file.path}, "this image is left out, as {}", problem.what());
      image.file = nullptr;
    }
  }
}

class LooseChooser {
 public:
  LooseChooser(CompanionFinder& companions, const IsDescribed& is_described,
               const Gathering& gathering)
      : companions_(companions), is_described_(is_described), gathering_(gathering) {}

  /// `namesakes` have one atlas and name, and come in order of preference. The first of each
  /// density stand for one sprite, and any other becomes a sprite that keeps its extension.
  void take(std::span<LooseImage* const> namesakes) {
    std::vector<LooseImage*> densities;
    const Input* previous = nullptr;
    for (LooseImage* image : namesakes) {
      if (companions_.has_found(*image->identity)) continue;
      if (is_spare_preview(*image, previous)) continue;
      previous = image->file;
      if (densities.empty() || is_next_density(*densities.back(), *image)) {
        densities.push_back(image);
        continue;
      }
      // Equal file names, from two input folders, are an error that comes later.
      if (file_name_of(*image) != file_name_of(*densities.back())) {
        keep_extension(*image, to_utf8(densities.back()->file->path));
      }
      choose({&image, 1});
    }
    if (densities.empty()) return;
    LooseImage& chosen = choose(densities);
    const bool has_indexes =
        chosen.settings->grid || (chosen.facts && chosen.facts->frame_count > 1);
    if (is_described_(chosen.atlas, chosen.name, has_indexes)) {
      keep_extension(chosen, "a description");
    }
  }

  std::vector<LooseImage*> finish() {
    std::ranges::stable_sort(
        chosen_, {}, [](const LooseImage* image) { return std::tie(image->atlas, image->name); });
    return std::move(chosen_);
  }

 private:
  static bool is_next_density(const LooseImage& last, const LooseImage& image) {
    return last.named_density != image.named_density &&
           is_preview_format(file_name_of(last)) == is_preview_format(file_name_of(image));
  }

  /// Such as the preview.gif of a second input folder.
  bool is_spare_preview(const LooseImage& image, const Input* previous) const {
    if (previous == nullptr || previous->from_root != image.file->from_root ||
        !is_preview_format(file_name_of(image))) {
      return false;
    }
    gathering_.diagnostics.warning(
        {image.file->path},
        "this image is left out, as {} has its name; tell them apart with --root",
        to_utf8(previous->path));
    return true;
  }

  void keep_extension(LooseImage& image, std::string_view other) const {
    gathering_.diagnostics.warning(
        {image.file->path},
        "{} already gives the sprite {}, so this one is named {}; rename "
        "one, or leave one out with --exclude",
        other, excerpt(image.name), excerpt(file_name_of(image)));
    image.name = checked_name(file_name_of(image));
  }

  /// A rule for any density of an image covers them all.
  LooseImage& choose(std::span<LooseImage* const> densities) {
    Matches matches;
    for (const LooseImage* image : densities) matches.add(image->matches);
    const SharedSettings settings =
        densities.size() == 1 ? densities[0]->settings : gathering_.rules.resolve(matches);
    for (LooseImage* image : densities) {
      image->companions = companions_.find(image->file->path, *image->identity, *settings);
    }
    LooseImage& chosen = densities.size() == 1
                             ? *densities[0]
                             : choose_density(densities, *settings, gathering_.diagnostics);
    chosen.matches = std::move(matches);
    for (const LooseImage* image : densities) {
      if (image != &chosen) chosen.other_densities.push_back(image->identity);
    }
    return *chosen_.emplace_back(&chosen);
  }

  CompanionFinder& companions_;
  const IsDescribed& is_described_;
  const Gathering& gathering_;
  std::vector<LooseImage*> chosen_;
};

}  // namespace

LooseImages choose_loose_images(std::span<const std::pair<const std::string, Input>* const> files,
                                CompanionFinder& companions, const IsDescribed& is_described,
                                const Gathering& gathering) {
  std::vector<LooseImage> images;
  images.reserve(files.size());
  for (const auto* file : files) {
    gathering.diagnostics.attempt(file->second.path, 0, [&] {
      images.push_back(named_image(file->first, file->second, gathering));
    });
  }
  gathering.workers.for_each(images.size(), [&](size_t i) {
    gathering.diagnostics.attempt(images[i].file->path, 0,
                                  [&] { probe(images[i], gathering.diagnostics); });
  });
  std::vector<LooseImage*> order;
  for (LooseImage& image : images) {
    if (image.file != nullptr) order.push_back(&image);
  }

  // Shorter names come first, so that each companion is known as one before its own turn.
  const auto sprite_of = [](const LooseImage* image) {
    return std::tuple(image->name.size(), image->atlas, std::string_view(image->name));
  };
  std::ranges::stable_sort(order, [&](const LooseImage* a, const LooseImage* b) {
    if (const auto by_sprite = sprite_of(a) <=> sprite_of(b); by_sprite != 0) return by_sprite < 0;
    const auto preference = [](const LooseImage& image) {
      return std::tuple(is_preview_format(file_name_of(image)), image.named_density,
                        rank_of_image(file_name_of(image)), file_name_of(image).size());
    };
    return preference(*a) < preference(*b);
  });
  LooseChooser chooser(companions, is_described, gathering);
  for (auto first = order.begin(); first != order.end();) {
    const auto end = std::find_if(first + 1, order.end(), [&](const LooseImage* image) {
      return sprite_of(image) != sprite_of(*first);
    });
    gathering.diagnostics.attempt((*first)->file->path, 0, [&] { chooser.take({first, end}); });
    first = end;
  }
  return {std::move(images), chooser.finish()};
}

}  // namespace baker
