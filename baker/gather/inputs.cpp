#include "gather/inputs.hpp"

#include <algorithm>

#include "gather/wildcards.hpp"
#include "import/fields.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

class Expansion {
 public:
  Expansion(const BakeOptions& options, Rules& rules, Disk& disk, Diagnostics& diagnostics)
      : options_(options), disk_(disk), diagnostics_(diagnostics), rules_(rules) {}

  Inputs run() {
    if (!options_.root.empty()) require_folder(options_.root, "--root");
    for (const fs::path& folder : options_.include_folders) require_folder(folder, "-I");
    for (const fs::path& file : options_.rules_files) {
      disk_.look_at(file);
      rules_.add_extra_file(file);
    }
    for (const fs::path& path : options_.inputs) {
      inputs_.reached.emplace_back();
      diagnostics_.attempt(path, 0, [&] {
        for (const fs::path& match : expand_wildcards(path, disk_)) {
          diagnostics_.attempt(match, 0, [&] { add_operand(match); });
        }
      });
    }
    if (rules_.has_unmatched_section()) match_excluded_files(excluded_folders_, rules_, disk_);
    return std::move(inputs_);
  }

 private:
  void require_folder(const fs::path& folder, std::string_view option) {
    if (disk_.probe(folder) == FileKind::folder) return;
    diagnostics_.error({folder}, "there is no such folder; correct the path after {}", option);
  }

  void add_operand(const fs::path& path) {
    const FileKind kind = disk_.probe(path);
    if (kind == FileKind::missing) {
      throw Error("cannot find the input: {}; correct the path", why_missing(path));
    }
    if (!options_.root.empty() && !is_inside(options_.root, path)) {
      throw Error("the input lies outside --root {}; choose a root that holds every input",
                  to_utf8(options_.root));
    }
    const fs::path root = !options_.root.empty()     ? options_.root
                          : kind == FileKind::folder ? path
                                                     : folder_of(path);
    std::string from_root = to_utf8(path_from(root, path));
    read_rules_above(path, from_root);
    if (kind != FileKind::folder) {
      if (disk_.is_own_output(path, to_utf8(path.filename()))) return;
      disk_.look_at(path);
      add({path, from_root, role_by_content(path), disk_.identity_of(path)}, root, true);
      return;
    }
    inputs_.folders.push_back(path);
    if (from_root == ".") {
      from_root.clear();
    } else if (!from_root.ends_with('/')) {
      from_root += '/';
    }
    FolderSearch found = search_folder(path, from_root, &rules_, disk_, diagnostics_);
    for (SearchResult& file : found.files) add(std::move(file), root, false);
    std::ranges::move(found.excluded_folders, std::back_inserter(excluded_folders_));
  }

  /// In the folders from the root down to the input, which no search visits.
  void read_rules_above(const fs::path& input, const std::string& from_root) {
    if (from_root == ".") return;
    fs::path folder = input.lexically_normal();
    for (size_t names = names_in(from_root).size(); names > 0; --names) {
      folder = (folder / "..").lexically_normal();
      if (!folder.has_filename()) folder = folder.parent_path();
      for (const FolderEntry& entry : disk_.entries_named(folder, rules_file_name)) {
        const fs::path file = (folder / to_path(entry.name)).lexically_normal();
        disk_.look_at(file);
        rules_.add_folder_file(file, false);
      }
    }
  }

  /// Ranks the routes to one file, so that the order of the inputs never matters.
  auto preference(const Input& input, const std::string& identity) {
    const ptrdiff_t depth = std::ranges::count(input.from_root, '/');
    fs::path root = full_path(input.path);
    for (ptrdiff_t i = 0; i <= depth; ++i) root = root.parent_path();
    const bool through_link =
        in_nfc(disk_.identity_of(root / "")) + input.from_root != in_nfc(identity);
    return std::tuple(through_link, -depth, to_path(input.from_root), input.path);
  }

  void add(SearchResult file, const fs::path& root, bool named_directly) {
    // A search gives most files in order, which makes the end a good hint.
    const size_t count = inputs_.files.size();
    auto& [identity, known] =
        *inputs_.files.try_emplace(inputs_.files.end(), std::move(file.identity));
    const bool is_new = inputs_.files.size() != count;
    inputs_.reached.back().push_back(&identity);
    Input input{std::move(file.path), in_nfc(file.from_root), file.role,
                file.role == FileRole::image ? fs::path() : root};
    named_directly = named_directly || known.named_directly;
    if (is_new || preference(input, identity) < preference(known, identity)) {
      known = std::move(input);
    }
    known.named_directly = named_directly;
  }

  const BakeOptions& options_;
  Disk& disk_;
  Diagnostics& diagnostics_;
  Rules& rules_;
  std::vector<SearchResult> excluded_folders_;
  Inputs inputs_;
};

}  // namespace

Inputs expand_inputs(const BakeOptions& options, Rules& rules, Disk& disk,
                     Diagnostics& diagnostics) {
  return Expansion(options, rules, disk, diagnostics).run();
}

std::string name_without_extension(std::string_view from_root) {
  const std::string_view file_name = from_root.substr(from_root.rfind('/') + 1);
  if (extension_of(file_name) == ".atlas.txt")
    from_root = from_root.substr(0, from_root.rfind('.'));
  if (!extension_of(file_name).empty()) from_root = from_root.substr(0, from_root.rfind('.'));
  if (checked_name(from_root).empty()) throw Error("the file's name is blank; rename it");
  return std::string(from_root);
}

}  // namespace baker
