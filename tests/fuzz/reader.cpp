// Repairs the checksums first, so that mutations reach the code behind them.
#include "tools/content.hpp"
#include "tools/forge.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  std::string file(data, data + size);
  support::reseal(file);
  static_cast<void>(support::content_of(file));
  return 0;
}
