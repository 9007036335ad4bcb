#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "measure.hpp"
#include "sections.hpp"
#include "support/temp_folder.hpp"

namespace {

using namespace bench;

const std::vector<std::pair<std::string_view, void (*)(const Set&)>> sections{
    {"--size", bench_size},
    {"--load", bench_loading},
    {"--stream", bench_streaming},
    {"--index", bench_index},
    {"--start-up", bench_start_up},
    {"--commands", bench_commands},
    {"--gpu", bench_gpu_pages},
    {"--formats", bench_formats},
    {"--resolution", bench_resolutions}};

void bench_folder(const std::string& name, const std::vector<std::string>& chosen) {
  const support::TempFolder scratch;
  const fs::path folder = name == "sparse" ? scratch.path() / name : fs::path(name);
  if (name == "sparse") make_sparse_sheets(folder);
  const Set set{folder, Sources(folder), scratch.path(), scratch.path() / "baked.atlasbin"};
  run_program({ATLASBIN_PROGRAM, "bake", set.folder, "-o", set.baked});

  for (const auto& [flag, run] : sections) {
    if (flag == "--index" && set.sources.texts.empty()) continue;  // There is no text to race.
    if (chosen.empty() || std::ranges::count(chosen, flag) != 0) run(set);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> chosen;
  std::vector<std::string> folders;
  for (const std::string word : std::span(argv + 1, argv + argc)) {
    const bool is_section =
        std::ranges::any_of(sections, [&](const auto& section) { return section.first == word; });
    (is_section ? chosen : folders).push_back(word);
  }
  if (folders.empty() || folders.front().starts_with('-')) {
    fmt::print(
        "Usage: atlasbin_bench [--size] [--load] [--stream] [--index] [--start-up] [--commands]\n"
        "                      [--gpu] [--formats] [--resolution] FOLDER...\n"
        "A folder holds loose PNGs and JPEGs, or atlases and their PNGs without colour keys.\n"
        "'sparse' stands for generated sheets, and 'many' for 10,000 and 100,000 icons.\n"
        "A font file in place of a folder times text.\n"
        "Each ratio is a row's figure over that of its table's first row.\n");
    return 2;
  }
  for (const std::string& folder : folders) {
    fmt::print("\n== {}\n", folder);
    if (fs::is_regular_file(folder)) {
      bench_text(folder);
    } else {
      folder == "many" ? bench_many_files() : bench_folder(folder, chosen);
    }
  }
} catch (const std::exception& problem) {
  std::fprintf(stderr, "error: %s\n", problem.what());
  return 1;
}
