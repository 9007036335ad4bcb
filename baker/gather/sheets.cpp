#include "gather/sheets.hpp"

#include "gather/choose_packing.hpp"
#include "gather/described_images.hpp"
#include "import/aseprite/native_file.hpp"
#include "import/fields.hpp"
#include "model/text.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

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

std::string frame_suffix(const DescribedSheet& described) {
  return described.frames ? fmt::format("#{}", described.frame) : "";
}

}  // namespace

Sheet& SheetTable::new_sheet(std::string name, uint32_t file, const DescribedSheet& described) {
  checked_name(name);
  Sheet& sheet = assets_.sheets.emplace_back();
  sheet.name = std::move(name);
  sheet.file = file;
  sheet.named_at = {file, described.path.line};
  sheet.frames = described.frames;
  sheet.frame = described.frame;
  sheet.loose = described.frames != nullptr;
  return sheet;
}

SheetUse SheetTable::add(const Input& description, const Document& document, uint32_t position,
                         uint32_t file, const std::string& atlas) {
  const DescribedSheet& described = document.sheets[position];
  Disk& disk = gathering_.disk();
  SheetUse use{{gathering_.matches_of(description)}};
  fs::path image;
  std::string identity = disk.identity_of(description.path) + '/' + frame_suffix(described);
  std::string name = description.from_root + frame_suffix(described);
  if (!described.frames) {
    const FoundFile found = find_described_image(description, document, position, gathering_);
    image = found.path;
    identity = disk.identity_of(image);
    name = name_from(page_path(description.root, described.path.text, found));
    use.matches.add(gathering_.rules.match(image, name));
    if (std::error_code gone; fs::is_symlink(image, gone)) {
      claimed_.insert(disk.identity_of(real_path(image)));
    }
  }

  if (!by_identity_.contains(identity)) {
    const auto drawing = gathering_.options.pixels && is_aseprite_path(image)
                             ? read_aseprite_image(image).frames
                             : nullptr;
    Sheet& sheet = new_sheet(std::move(name), file, described);
    if (!image.empty()) {
      sheet.file = assets_.add_file(image);
      sheet.file_size = disk.look_at(image).size;
      sheet.frames = drawing;
    }
    by_identity_.emplace(identity, described_.size());
    described_.push_back({identity, atlas, {}});
  }
  use.id = by_identity_.at(identity);
  use.settings = gathering_.rules.resolve(use.matches);
  described_[use.id].matches.add(use.matches);
  assets_.sheets[use.id].premultiplied |= described.premultiplied;
  assets_.sheets[use.id].drawn_without_sprites |= described.drawn_without_sprites;
  return use;
}

void SheetTable::settle_described(CompanionFinder& companions) {
  for (size_t id = 0; id < described_.size(); ++id) {
    Sheet& sheet = assets_.sheets[id];
    const SharedSettings settings = gathering_.rules.resolve(described_[id].matches);
    sheet.settings = settings;
    if (sheet.frames) continue;
    const fs::path image = assets_.files[sheet.file];
    gathering_.diagnostics.attempt(image, 0, [&] {
      add_companions(sheet, companions.find(image, described_[id].identity, *settings));
    });
  }
}

SheetUse SheetTable::add_loose(const LooseImage& image, const DescribedSheet& described,
                               uint32_t file) {
  Sheet& sheet = new_sheet(image.file->from_root + frame_suffix(described), file, described);
  sheet.file_size = image.file_size;
  sheet.loose = true;
  sheet.settings = image.settings;
  if (!described.frames) {
    add_companions(sheet, image.companions);
  } else if (!image.companions.empty()) {
    throw Error("an animated image cannot have the companion {}; export both as grids",
                to_utf8(image.companions.front().path));
  }
  return {{image.matches, image.settings}, static_cast<uint32_t>(assets_.sheets.size() - 1)};
}

void SheetTable::add_companions(Sheet& sheet, std::span<const FoundCompanion> companions) {
  for (const auto& [suffix, path] : companions) {
    std::string name = sheet.name.substr(0, sheet.name.rfind('/') + 1) + name_from(path.filename());
    // A description may also name it, as a sheet of its own.
    if (has(gathering_.disk().identity_of(path))) name += "#data";
    sheet.companions.push_back({suffix, assets_.add_file(path), checked_name(name)});
  }
}

const Matches* SheetTable::matches_of(const std::string& identity) const {
  const auto found = by_identity_.find(identity);
  return found != by_identity_.end() ? &described_[found->second].matches : nullptr;
}

void SheetTable::finish() {
  if (!gathering_.options.pixels) return check_sheets_as_files(assets_, gathering_.diagnostics);
  for (Sheet& sheet : assets_.sheets) sheet.packed = must_be_packed(sheet, assets_, gathering_);
  make_names_distinct();
}

void SheetTable::make_names_distinct() {
  std::unordered_map<std::string, std::vector<size_t>> by_name;
  for (size_t id = 0; id < assets_.sheets.size(); ++id) {
    if (!assets_.sheets[id].packed) by_name[assets_.sheets[id].name].push_back(id);
  }
  const auto first_atlas = [&](size_t id) {
    if (id < described_.size()) return described_[id].first_atlas;
    const std::vector<uint32_t>& sprites = assets_.sheets[id].sprites;
    return sprites.empty() ? "" : assets_.atlases[assets_.sprites[sprites[0]].atlas].name;
  };
  for (const auto& [name, ids] : by_name) {
    if (ids.size() == 1) continue;
    for (const size_t id : ids) {
      Sheet& sheet = assets_.sheets[id];
      sheet.name += '#' + first_atlas(id);
      for (CompanionImage& companion : sheet.companions) companion.name += '#' + first_atlas(id);
    }
  }
}

}  // namespace baker
