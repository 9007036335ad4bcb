#include "system/file_state.hpp"

#include <chrono>
#include <thread>

#include "system/loaded_code.hpp"

namespace baker {

void wait_until_settled(const FileState& state) {
  using namespace std::chrono_literals;
  const std::chrono::nanoseconds last(state.changed);
  // FAT counts in two seconds, and some others in one. The rest follow the system's timer.
  const std::chrono::nanoseconds tick = last % 1s == 0s ? 2020ms : 20ms;
  const auto age = std::chrono::system_clock::now().time_since_epoch() - last;
  // A time that lies further ahead comes from another machine's clock, and waiting would not help.
  if (age > -tick && age < tick) std::this_thread::sleep_for(tick - age);
}

FileState program_state() { return state_of(program_file()); }

}  // namespace baker
