// What a lower resolution saves, and what mips cost.
#include <fmt/format.h>
#include <sys/resource.h>

#include "baked_pages.hpp"
#include "measure.hpp"
#include "sections.hpp"

namespace bench {
namespace {

/// The processor time of the programs that have been run.
double programs_milliseconds() {
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

struct VideoMemory {
  double full_levels = 0, all_levels = 0;  ///< In MiB.
};

VideoMemory video_memory_of(const fs::path& path) {
  const atlasbin::File file = open_baked(path);
  VideoMemory memory;
  for (const atlasbin::Page& page : file.pages()) {
    memory.full_levels += static_cast<double>(page.byte_size()) / (1 << 20);
    memory.all_levels += static_cast<double>(page.video_bytes()) / (1 << 20);
  }
  return memory;
}

}  // namespace

void bench_resolutions(const Set& set) {
  std::vector<Contender> bakes;
  for (const char* option : {"--resolution=1", "--resolution=0.5", "--mips=3"}) {
    bakes.push_back({option, [&set, option] {
                       run_program({ATLASBIN_PROGRAM, "bake", set.folder, "--repack", option, "-o",
                                    set.scratch / option});
                     }});
  }
  print_heading("Packed bakes, in processor time");
  print_race(bakes, race(bakes, 3, programs_milliseconds));

  print_heading("Their video memory");
  const VideoMemory plain = video_memory_of(set.scratch / bakes[0].name);
  for (const Contender& bake : bakes) {
    const VideoMemory memory = video_memory_of(set.scratch / bake.name);
    print_row(
        bake.name, memory.all_levels, "MiB",
        fmt::format("{:.3f} times, and {:.3f} for level 0", memory.all_levels / plain.all_levels,
                    memory.full_levels / plain.all_levels));
  }
}

}  // namespace bench
