#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace bench {

namespace fs = std::filesystem;

struct Contender {
  std::string name;
  std::function<void()> run;
  std::function<void()> prepare = [] {};  ///< Runs before each turn, off the clock.
};

double wall_milliseconds();
/// The processor time of this thread, which other programs hardly disturb.
double thread_milliseconds();

/// Each one's best time in milliseconds. They take turns, so a busy spell on the machine hits all.
std::vector<double> race(const std::vector<Contender>& contenders, int least_rounds = 5,
                         double clock() = wall_milliseconds);

/// Runs a program with its output discarded. Throws if it exits with more than `worst_code`.
void run_program(const std::vector<std::string>& words, int worst_code = 0);

/// The most memory that the program held, in MB.
double peak_memory(std::vector<std::string> words, const fs::path& scratch);

/// Asks the system to forget its cached copy of each file.
void evict_from_cache(const std::vector<fs::path>& files);

void print_heading(std::string_view title);
void print_row(std::string_view name, double value, std::string_view unit,
               std::string_view remark = "");
/// A row for each contender, with its figure times `factor`, and its ratio to the first one's.
void print_race(const std::vector<Contender>& contenders, const std::vector<double>& figures,
                double factor = 1, std::string_view unit = "ms");

}  // namespace bench
