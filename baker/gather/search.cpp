#include "gather/search.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "model/text.hpp"

namespace baker {
namespace {

class Search {
 public:
  Search(Patterns& excluded, Disk& disk, Diagnostics& diagnostics)
      : excluded_(excluded), disk_(disk), diagnostics_(diagnostics) {}

  std::vector<SearchResult> run(const fs::path& top, const std::string& from_root) {
    visit(top, from_root);
    while (!links_.empty()) {
      std::ranges::sort(links_);
      for (const Link& link : std::exchange(links_, {}))
        visit_unless_built(link.path, link.from_root);
    }
    return std::move(found_);
  }

 private:
  struct Link {
    /// Of two links to the same files, the one that gives them longer paths comes first.
    ptrdiff_t shortening;
    fs::path path;
    std::string from_root;
    auto operator<=>(const Link&) const = default;
  };

  void visit(const fs::path& folder, const std::string& from_root) {
    if (!visited_.insert(disk_.identity_of(folder / "")).second) return;
    diagnostics_.attempt(folder, 0, [&] {
      for (const FolderEntry& entry : disk_.search(folder))
        take(folder, entry, from_root + entry.name);
    });
  }

  void visit_unless_built(const fs::path& folder, const std::string& from_root) {
    if (disk_.probe(folder / "CMakeCache.txt") != FileKind::file) visit(folder, from_root + '/');
  }

  void take(const fs::path& folder, const FolderEntry& entry, std::string from_root) {
    fs::path path = folder / to_path(entry.name);
    const bool is_hidden = entry.name.starts_with('.');
    const bool is_link = entry.kind == FolderEntry::Kind::link && !is_hidden;
    const FileKind kind = is_link                                   ? disk_.probe(path)
                          : entry.kind == FolderEntry::Kind::folder ? FileKind::folder
                                                                    : FileKind::file;
    // A link that leads nowhere may be meant as a folder.
    const bool may_be_folder = kind == FileKind::folder || kind == FileKind::missing;
    if (excluded_.selects(excluded_.match_entry(from_root, may_be_folder)) || is_hidden) return;

    if (kind == FileKind::folder && is_link) {
      const auto depth = [](const std::string& text) { return std::ranges::count(text, '/'); };
      links_.push_back({depth(disk_.identity_of(path / "")) - depth(from_root), path, from_root});
    } else if (kind == FileKind::folder) {
      visit_unless_built(path, from_root);
    } else if (const FileRole role = role_by_name(entry.name); role != FileRole::unrelated) {
      found_.push_back({std::move(path), std::move(from_root), role});
    } else if (kind == FileKind::missing) {
      diagnostics_.warning(
          {path},
          "the link leads nowhere ({}), so any art behind it is left out; repair or remove it",
          why_missing(path));
    }
  }

  Patterns& excluded_;
  Disk& disk_;
  Diagnostics& diagnostics_;
  std::unordered_set<std::string> visited_;
  std::vector<Link> links_;
  std::vector<SearchResult> found_;
};

}  // namespace

std::vector<SearchResult> search_folder(const fs::path& folder, const std::string& from_root,
                                        Patterns& excluded, Disk& disk, Diagnostics& diagnostics) {
  return Search(excluded, disk, diagnostics).run(folder, from_root);
}

}  // namespace baker
