#include "model/text.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"

namespace baker {

fs::path full_path(const fs::path& path) { return fs::absolute(path).lexically_normal(); }

fs::path real_path(const fs::path& path) {
  std::error_code unreachable;
  const fs::path real = fs::weakly_canonical(fs::absolute(path), unreachable);
  return unreachable ? fs::absolute(path) : real;
}

fs::path openable(const fs::path& path) { return path; }

std::string comparable(const fs::path& path) { return to_utf8(path); }

/// Goes link by link, as real_path() would end at the file that the stream goes to, such as a log.
bool names_a_stream(const fs::path& path) {
  constexpr int most_links = 40;
  fs::path link = path;
  std::error_code no_link;
  for (int links = 0; links < most_links && !no_link; ++links) {
    const fs::path folder = real_path(fs::absolute(link).parent_path());
    if (folder == "/dev/fd" || to_utf8(folder).starts_with("/proc/")) return true;
    link = folder / fs::read_symlink(link, no_link);
  }
  return false;
}

void refuse_misquoted(std::string_view /*word*/) {}

}  // namespace baker
