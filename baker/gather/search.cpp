#include "gather/search.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "import/importers.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

class Search {
 public:
  Search(Disk& disk, Diagnostics& diagnostics) : disk_(disk), diagnostics_(diagnostics) {}

  std::vector<fs::path> run(const fs::path& top) {
    visit(top);
    while (!links_.empty()) {
      std::ranges::sort(links_);
      for (const Link& link : std::exchange(links_, {})) visit_unless_built(link.path);
    }
    return std::move(found_);
  }

 private:
  struct Link {
    /// Of two links to the same files, the one that gives them longer paths comes first.
    ptrdiff_t shortening;
    fs::path path;
    auto operator<=>(const Link&) const = default;
  };

  void visit(const fs::path& folder) {
    if (!visited_.insert(disk_.identity_of(folder / "")).second) return;
    diagnostics_.attempt(folder, 0, [&] {
      for (const FolderEntry& entry : disk_.search(folder)) {
        if (!entry.is_searched()) continue;
        fs::path path = folder / to_path(entry.name);
        if (entry.kind == FolderEntry::Kind::file) {
          found_.push_back(std::move(path));
        } else if (entry.kind == FolderEntry::Kind::folder) {
          visit_unless_built(path);
        } else {
          follow(path);
        }
      }
    });
  }

  void visit_unless_built(const fs::path& folder) {
    if (disk_.probe(folder / "CMakeCache.txt") != FileKind::file) visit(folder);
  }

  void follow(const fs::path& link) {
    const FileKind target = disk_.probe(link);
    if (target == FileKind::folder) {
      const auto depth = [](const std::string& path) { return std::ranges::count(path, '/'); };
      links_.push_back({depth(disk_.identity_of(link / "")) - depth(to_utf8(link)), link});
    } else if (is_description_extension(extension_of(to_utf8(link.filename())))) {
      found_.push_back(link);
    } else if (target == FileKind::missing) {
      diagnostics_.warning(
          {link},
          "the link leads nowhere ({}), so any art behind it is left out; repair or remove it",
          why_missing(link));
    }
  }

  Disk& disk_;
  Diagnostics& diagnostics_;
  std::unordered_set<std::string> visited_;
  std::vector<Link> links_;
  std::vector<fs::path> found_;
};

}  // namespace

std::vector<fs::path> search_folder(const fs::path& folder, Disk& disk, Diagnostics& diagnostics) {
  return Search(disk, diagnostics).run(folder);
}

}  // namespace baker
