#include "gather/distinct_names.hpp"

#include "import/importers.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// A drawing comes before its export, which can go out of date.
constexpr auto preferred_extensions =
    std::to_array<std::string_view>({".aseprite", ".ase", ".atlas", ".atlas.txt", ".pack", ".json",
                                     ".xml", ".plist", ".tsx", ".ani", ".ttf", ".otf", ".ttc"});

const fs::path& file_of(const NamedAtlas& atlas) { return atlas.parts.front().input.path; }
const fs::path& file_of(const NamedFont& font) { return font.file; }

bool is_same(const NamedAtlas& a, const NamedAtlas& b) {
  return a.parts.front().document == b.parts.front().document;
}

bool is_same(const NamedFont& a, const NamedFont& b) {
  return read_file(a.file, limits::font_file) == read_file(b.file, limits::font_file);
}

template <class Named>
void settle_names(std::vector<Named>& all, std::string_view kind, std::string_view kinds,
                  Diagnostics& diagnostics) {
  // A name that a list gives comes before any from a path.
  std::ranges::stable_sort(all, {}, [](const Named& named) {
    return std::tuple(std::string_view(named.name), !named.from_root.empty(),
                      std::ranges::find(preferred_extensions, extension_of(named.from_root)));
  });
  for (size_t first = 0, i = 1; i < all.size(); ++i) {
    Named& other = all[i];
    if (other.name != all[first].name) first = i;
    if (other.from_root.empty() || other.from_root == all[first].from_root) continue;
    diagnostics.attempt(other.named_at.file, other.named_at.line, [&] {
      if (is_same(all[first], other)) return;
      diagnostics.warning(
          other.named_at,
          "{} already gives the {} {}, so this one is named {}; rename one, or leave "
          "one out with --exclude",
          to_utf8(file_of(all[first])), kind, excerpt(other.name), excerpt(other.from_root));
      other.name = other.from_root;
    });
  }

  drop_repeats(all, Winner::first, &Named::name, [&](const Named& second, const Named& first) {
    diagnostics.attempt(second.named_at.file, second.named_at.line, [&] {
      if (is_same(first, second)) return;
      throw Error("the {} {} and {} both get the name {}; rename one{}", kinds,
                  to_utf8(file_of(first)), to_utf8(file_of(second)), excerpt(first.name),
                  first.from_root.empty() ? "" : ", or tell them apart with --root");
    });
  });
}

}  // namespace

void give_distinct_names(std::vector<NamedAtlas>& atlases, Diagnostics& diagnostics) {
  settle_names(atlases, "atlas", "atlases", diagnostics);
}

void give_distinct_names(std::vector<NamedFont>& fonts, Diagnostics& diagnostics) {
  settle_names(fonts, "font", "fonts", diagnostics);
}

}  // namespace baker
