#include "gather/sheets.hpp"

#include "import/fields.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

std::vector<fs::path> spellings_by_stem(const fs::path& description) {
  std::vector<fs::path> spellings;
  for (const char* extension : {".png", ".bmp", ".tga", ".jpg", ".jpeg"}) {
    spellings.push_back(description.stem() += extension);
  }
  return spellings;
}

bool is_absolute_on_any_system(std::string_view written) {
  return written.starts_with('/') || written.starts_with('\\') || written.find(":\\") == 1 ||
         written.find(":/") == 1;
}

/// A name must not tell where the art or an include folder happens to lie.
fs::path page_path(const fs::path& root, std::string_view written, const FoundFile& found) {
  if (!is_absolute_on_any_system(written)) return path_from(found.naming_root(root), found.path);
  const fs::path path = written_path(written);
  return path.is_absolute() && is_inside(root, path) ? path_from(root, found.path)
                                                     : found.path.filename();
}

}  // namespace

FoundFile SheetTable::find(const WrittenPath& written, const Description& description) {
  const bool by_stem = written.text.empty();
  const std::vector<fs::path> spellings =
      by_stem ? spellings_by_stem(description.file) : std::vector{written_path(written.text)};
  if (auto found = finder_.find(description.file, spellings)) return *found;
  if (!job_.options.pixels) return {description.file.parent_path() / spellings.front(), {}};
  throw Error("cannot find the image {}{}; correct its name, or add its folder with -I",
              excerpt(to_utf8(spellings.front())), by_stem ? " (or .bmp, .tga, .jpg)" : "");
}

uint32_t SheetTable::add(const DescribedSheet& described, const Description& description,
                         uint32_t file, const std::string& atlas) {
  const FoundFile found = find(described.path, description);
  std::string name = name_from(page_path(description.root, described.path.text, found));
  checked_name(name);
  const auto [entry, is_new] =
      by_identity_.try_emplace(finder_.disk().identity_of(found.path), assets_.sheets.size());
  if (is_new) {
    Sheet& sheet = assets_.sheets.emplace_back();
    sheet.name = std::move(name);
    sheet.file = assets_.add_file(found.path);
    sheet.file_size = finder_.disk().look_at(found.path).size;
    sheet.named_at = {file, described.path.line};
    sheet.packed = job_.options.repack;
    first_atlases_.push_back(atlas);
  }
  Sheet& sheet = assets_.sheets[entry->second];
  sheet.premultiplied |= described.premultiplied;
  sheet.drawn_without_sprites |= described.drawn_without_sprites;
  return entry->second;
}

void SheetTable::make_names_distinct() {
  std::unordered_map<std::string, std::vector<size_t>> by_name;
  for (size_t id = 0; id < assets_.sheets.size(); ++id) {
    by_name[assets_.sheets[id].name].push_back(id);
  }
  for (const auto& [name, ids] : by_name) {
    if (ids.size() == 1) continue;
    for (const size_t id : ids) assets_.sheets[id].name += '#' + first_atlases_[id];
    if (job_.options.pixels) continue;
    // Without pixels a page's name is the file that the game loads, so a suffix is no help.
    const Sheet& first = assets_.sheets[ids[0]];
    const Sheet& second = assets_.sheets[ids[1]];
    job_.diagnostics.error(
        assets_.locate(second.named_at),
        "the images {} and {} both get the name {}, by which a game without baked "
        "pixels loads them; give a --root that holds both, or rename one",
        to_utf8(assets_.files[first.file]), to_utf8(assets_.files[second.file]), excerpt(name));
  }
}

}  // namespace baker
