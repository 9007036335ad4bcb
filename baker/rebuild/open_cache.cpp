#include "rebuild/open_cache.hpp"

#include <fstream>

#include "cache/key.hpp"
#include "model/diagnostics.hpp"
#include "system/file_state.hpp"
#include "system/files.hpp"
#include "system/loaded_code.hpp"
#include "system/paths.hpp"

namespace baker {
namespace {

/// In pieces, since touching fresh memory for all of them would take longer than reading does.
bool add_content(const fs::path& file, Key& key) {
  std::ifstream in(openable(file), std::ios::binary);
  std::vector<char> piece(128 << 10);
  while (in.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    key.add(digest_of(std::span(piece).first(static_cast<size_t>(in.gcount()))));
  }
  return in.eof();
}

/// Goes by the bytes of the baker and its libraries, since some of those tell no version, and so
/// that a cache outlives a fresh checkout of the same baker.
Digest digest_of_code() {
  Key key(ATLASBIN_VERSION);
  const std::vector<fs::path> files = loaded_code_files();
  if (files.empty()) key.add(program_state());
  for (const fs::path& file : files) {
    const FileState state = state_of(file);
    if (state.kind != FileKind::file) continue;  // The system itself provides some.
    // A program may be runnable without being readable.
    if (!add_content(file, key)) key.add(state);
  }
  return key.digest();
}

}  // namespace

std::unique_ptr<Cache> open_cache(const BakeOptions& options, Cache::Start start) {
  if (options.cache.empty() || !options.pixels) return nullptr;
  static const Digest code = digest_of_code();
  const uint64_t output = atlasbin::format::name_hash(comparable(real_path(options.output)));
  return std::make_unique<Cache>(
      options.cache / fmt::format(".atlasbin-cache-{:016x}", output),
      Key("maker").add(code, options.compression, options.alpha).digest(), start);
}

}  // namespace baker
