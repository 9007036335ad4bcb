#include "read/unpacked_folder.hpp"

#include <set>

#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/output_file.hpp"
#include "system/paths.hpp"
#include "system/unpacked_files.hpp"
#include "write/source_guard.hpp"

namespace baker {
namespace {

bool really_lies_in(const fs::path& folder, const fs::path& path) {
  return is_inside(real_path(folder), real_path(path));
}

void refuse_to_leave(const fs::path& folder, const fs::path& path) {
  if (really_lies_in(folder, path)) return;
  throw LocatedError({path}, "a link leads this path out of the folder; unpack into an empty one");
}

void refuse_to_replace_work(const fs::path& folder, const FileToUnpack& file,
                            const UnpackedFiles& earlier) {
  const fs::path path = folder / to_path(file.path);
  refuse_to_leave(folder, path);
  const FileState existing = state_of(path);
  if (existing.kind != FileKind::file || existing.size == 0 ||
      earlier.is_unedited(file.path, path) || read_start(path, SIZE_MAX) == file.content()) {
    return;
  }
  throw LocatedError(
      {path}, "this file {}, so it is not replaced; move it, or unpack into another folder",
      earlier.files().contains(fold_case(file.path)) ? "has been edited since it was unpacked"
                                                     : "is not known to be from an earlier unpack");
}

/// The folders that this empties go too.
void remove_leftovers(const fs::path& folder, std::span<const FileToUnpack> files,
                      const UnpackedFiles& earlier) {
  std::set<std::string_view> wanted;
  for (const FileToUnpack& file : files) wanted.insert(file.path);
  for (const auto& [folded_path, file] : earlier.files()) {
    fs::path relative = to_path(file.path).lexically_normal();
    if (wanted.contains(file.path) || !really_lies_in(folder, folder / relative) ||
        !earlier.is_unedited(file.path, folder / relative)) {
      continue;
    }
    std::error_code not_empty;
    while (relative.has_filename() && !fs::is_symlink(folder / relative, not_empty) &&
           fs::remove(openable(folder / relative), not_empty)) {
      relative = relative.parent_path();
    }
  }
}

}  // namespace

void write_unpacked(const fs::path& folder, std::span<const FileToUnpack> files, std::string json,
                    Workers& workers) {
  const fs::path list = folder / UnpackedFiles::list_name;
  refuse_to_leave(folder, list);
  refuse_to_replace_source(list, OutputKind::unpacked_list);
  const UnpackedFiles earlier(folder);
  workers.for_each(files.size(),
                   [&](size_t i) { refuse_to_replace_work(folder, files[i], earlier); });

  remove_leftovers(folder, files, earlier);
  std::vector<UnpackedFiles::File> records(files.size());
  workers.for_each(files.size(), [&](size_t i) {
    const std::string content = files[i].content();
    write_file(folder / to_path(files[i].path), content);
    records[i] = UnpackedFiles::record_of(files[i].path, content);
  });
  UnpackedFiles written;
  for (const UnpackedFiles::File& record : records) written.add(record);
  write_file(list, written.recorded_in(std::move(json)));
}

}  // namespace baker
