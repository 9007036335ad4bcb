#include "texels/bc7_trials.hpp"

#include <limits>

namespace baker {

const Effort& effort_for(Compression compression) {
  constexpr uint8_t r = 0, g = 1, b = 2, a = alpha_channel;
  // clang-format off
  static const Effort fast{
      .opaque = {{6}, {1, 100}, {2, 1000}},
      .translucent = {{5}, {4, 48}, {6, 48}, {4, 200, 0, a, true}},
      .least_error_to_polish = std::numeric_limits<float>::max()};
  static const Effort standard{
      .opaque = {{6}, {5, 12}, {1, 24}, {3, 24}, {2, 300}, {2, 2000, 1}, {0, 300},
                 {4, 2000, 0, r}, {4, 2000, 0, g}, {4, 2000, 0, b}},
      .translucent = {{5}, {6, 16}, {4, 24}, {4, 24, 0, a, true}, {7, 64}, {7, 500, 1}, {7, 2000, 2}},
      .least_error_to_polish = 1000};
  // Tiles that are all but exact are left alone here too: they repeat better as they are.
  static const Effort best{
      .opaque = {{6}, {5, 12}, {1, 24}, {3, 24}, {1, 32, 1}, {3, 32, 1}, {1, 48, 2}, {3, 48, 2}, {1, 48, 3},
                 {2, 48}, {2, 100, 1}, {0, 100}, {0, 100, 1},
                 {5, 32, 0, r}, {5, 32, 0, b},
                 {4, 48, 0, r, true}, {4, 48, 0, g, true}, {4, 48, 0, b, true},
                 {4, 100, 0, r}, {4, 100, 0, g}, {4, 100, 0, b}},
      .translucent = {{5}, {6, 16}, {4, 24}, {4, 24, 0, a, true}, {7, 32}, {7, 32, 1}, {7, 32, 2}, {7, 32, 3}},
      .least_error_to_polish = 32};
  // clang-format on
  return compression == Compression::fast   ? fast
         : compression == Compression::best ? best
                                            : standard;
}

}  // namespace baker
