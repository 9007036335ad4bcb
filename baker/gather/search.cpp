#include "gather/search.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "model/text.hpp"

namespace baker {
namespace {

class Search {
 public:
  Search(Rules* rules, Disk& disk, Diagnostics& diagnostics)
      : rules_(rules), disk_(disk), diagnostics_(diagnostics) {}

  FolderSearch run(const fs::path& top, const std::string& from_root) {
    top_length_ = from_root.size();
    visit({top, from_root});
    while (!links_.empty()) {
      std::ranges::sort(links_, {},
                        [](const auto& link) { return std::tie(link.first, link.second.path); });
      for (const auto& [shortening, link] : std::exchange(links_, {})) visit_unless_built(link);
    }
    return std::move(found_);
  }

 private:
  struct Folder {
    fs::path path;
    std::string from_root;
    /// An excluded folder is entered if a rule may take something back, but its own rules file is
    /// not read.
    Exclusion exclusion = {};
  };

  void visit(const Folder& folder) {
    const std::string identity = disk_.identity_of(folder.path / "");
    if (!visited_.insert(identity).second) return;
    diagnostics_.attempt(folder.path, 0, [&] {
      const Listing& listing = disk_.search(folder.path);
      if (rules_ != nullptr && !folder.exclusion.is_excluded) read_rules_in(folder, listing);
      for (const FolderEntry& entry : listing) {
        if (entry.folded_name != rules_file_name) take(folder, identity, entry);
      }
    });
  }

  void read_rules_in(const Folder& folder, const Listing& listing) {
    for (const FolderEntry& entry :
         std::ranges::equal_range(listing, rules_file_name, {}, &FolderEntry::folded_name)) {
      const fs::path file = folder.path / to_path(entry.name);
      disk_.look_at(file);
      rules_->add_folder_file(file, true);
    }
  }

  void visit_unless_built(const Folder& folder) {
    if (disk_.probe(folder.path / "CMakeCache.txt") != FileKind::file) visit(folder);
  }

  void take(const Folder& folder, const std::string& folder_identity, const FolderEntry& entry) {
    fs::path path = folder.path / to_path(entry.name);
    std::string from_root = folder.from_root + entry.name;
    const bool is_hidden = entry.name.starts_with('.');
    const bool is_link = entry.kind == EntryKind::link && !is_hidden;
    const FileKind kind = is_link                           ? disk_.probe(path)
                          : entry.kind == EntryKind::folder ? FileKind::folder
                                                            : FileKind::file;
    // A link that leads nowhere may be meant as a folder.
    const bool may_be_folder = kind == FileKind::folder || kind == FileKind::missing;
    const Matches matches = rules_ ? rules_->match(path, from_root, may_be_folder) : Matches();
    const Exclusion exclusion =
        rules_ ? rules_->exclusion_of(matches, folder.exclusion) : Exclusion();
    const bool is_excluded = exclusion.is_excluded;
    if (!matches.entries().empty() && !entry.is_noticed()) {
      disk_.depend_on_entry(folder.path, entry.name);
    }
    matches.note(is_excluded ? every_kind : any_file);
    if (is_hidden) return;

    if (kind == FileKind::folder && is_excluded && !rules_->can_include_again()) {
      found_.excluded_folders.push_back({std::move(path), from_root + '/'});
    } else if (kind == FileKind::folder) {
      enter({std::move(path), from_root + '/', exclusion}, is_link);
    } else if (!is_excluded) {
      take_file({std::move(path), std::move(from_root), role_by_name(entry.name),
                 folder_identity + entry.name},
                kind);
    }
  }

  void enter(const Folder& folder, bool is_link) {
    if (!is_link) return visit_unless_built(folder);
    const auto depth = [](const std::string& text) { return std::ranges::count(text, '/'); };
    links_.emplace_back(depth(disk_.identity_of(folder.path / "")) - depth(folder.from_root),
                        folder);
  }

  void take_file(SearchResult file, FileKind kind) {
    if (file.role != FileRole::unrelated) {
      const std::string_view below_top = std::string_view(file.from_root).substr(top_length_);
      if (!disk_.is_own_output(file.path, below_top)) found_.files.push_back(std::move(file));
    } else if (kind == FileKind::missing) {
      diagnostics_.warning(
          {file.path},
          "the link leads nowhere ({}), so any art behind it is left out; repair or remove it",
          why_missing(file.path));
    }
  }

  Rules* rules_;
  Disk& disk_;
  Diagnostics& diagnostics_;
  size_t top_length_ = 0;  ///< Of the start of each `from_root` that leads to the top folder.
  std::unordered_set<std::string> visited_;
  /// Links to folders, which wait until every real folder has been visited. The number puts first,
  /// of two links to one folder, the one that gives its files longer paths.
  std::vector<std::pair<ptrdiff_t, Folder>> links_;
  FolderSearch found_;
};

}  // namespace

FolderSearch search_folder(const fs::path& folder, const std::string& from_root, Rules* rules,
                           Disk& disk, Diagnostics& diagnostics) {
  return Search(rules, disk, diagnostics).run(folder, from_root);
}

void match_excluded_files(std::span<const SearchResult> folders, Rules& rules, Disk& disk) {
  Diagnostics ignored;
  for (const SearchResult& folder : folders) {
    for (const SearchResult& file :
         search_folder(folder.path, folder.from_root, nullptr, disk, ignored).files) {
      rules.match(file.path, file.from_root).note(every_kind);
    }
  }
}

}  // namespace baker
