#include "measure.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

namespace bench {

double wall_milliseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

double thread_milliseconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

std::vector<double> race(const std::vector<Contender>& contenders, int least_rounds,
                         double clock()) {
  std::vector<double> best(contenders.size(), 1e30);
  const double enough = wall_milliseconds() + 2000;
  for (int round = 0; round < least_rounds || wall_milliseconds() < enough; ++round) {
    for (size_t i = 0; i < contenders.size(); ++i) {
      contenders[i].prepare();
      const double start = clock();
      contenders[i].run();
      best[i] = std::min(best[i], clock() - start);
    }
  }
  return best;
}

void run_program(const std::vector<std::string>& words, int worst_code) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (const std::string& word : words) argv.push_back(const_cast<char*>(word.c_str()));
  argv.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = 0;
  const bool ran = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ) == 0 &&
                   waitpid(child, &status, 0) == child;
  posix_spawn_file_actions_destroy(&actions);
  if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) > worst_code) {
    throw std::runtime_error(words[0] + " " + words[1] + " failed");
  }
}

double peak_memory(std::vector<std::string> words, const fs::path& scratch) {
  // A direct child would start out with this program's own peak, so GNU time stands in between.
  const fs::path report = scratch / "memory";
  words.insert(words.begin(), {"time", "-f", "%M", "-o", report});
  run_program(words);
  double kibibytes = 0;
  std::ifstream(report) >> kibibytes;
  return kibibytes * 1024 / 1e6;
}

void evict_from_cache(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) {
    const int descriptor = open(file.c_str(), O_RDONLY);
    const bool evicted =
        fdatasync(descriptor) == 0 && posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED) == 0;
    close(descriptor);
    if (!evicted) throw std::runtime_error("cannot evict " + file.string());
  }
}

void print_heading(std::string_view title) { fmt::print("{}\n", title); }

void print_row(std::string_view name, double value, std::string_view unit,
               std::string_view remark) {
  fmt::print("  {:40}{:10.2f} {:3} {}\n", name, value, unit, remark);
  std::fflush(stdout);
}

void print_race(const std::vector<Contender>& contenders, const std::vector<double>& figures,
                double factor, std::string_view unit) {
  for (size_t i = 0; i < contenders.size(); ++i) {
    print_row(contenders[i].name, figures[i] * factor, unit,
              i == 0 ? "" : fmt::format("{:6.2f}x", figures[i] / figures[0]));
  }
}

}  // namespace bench
