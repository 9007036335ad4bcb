#include "write/source_guard.hpp"

#include "image/signatures.hpp"
#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

/// A crash, a merge or a checkout without Git LFS can leave anything there, except an image.
bool is_damaged_atlasbin(const fs::path& path) {
  return fold_case(to_utf8(real_path(path).extension())) == ".atlasbin" &&
         image_format_of(read_start(path, 256)).empty();
}

}  // namespace

void refuse_to_replace_source(const fs::path& path, OutputKind kind) try {
  const FileState existing = state_of(path);
  if (existing.kind != FileKind::file || existing.size == 0 || names_a_stream(path)) return;
  const std::optional<OutputKind> mark = output_kind_of(path);
  if (mark == kind || (kind == OutputKind::atlasbin && is_damaged_atlasbin(path))) return;
  throw Error("this is {}not an earlier output of this kind, so it is not replaced",
              mark == OutputKind::atlasbin ? "a baked file and " : "");
} catch (const Error& problem) {
  throw LocatedError({path}, "{}; choose another path, or delete the file", problem.what());
}

}  // namespace baker
