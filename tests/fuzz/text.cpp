#include "import/source_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  for (const char* path : {"input.atlas", "input.xml"}) {
    baker::Diagnostics diagnostics;
    baker::may_be_source(path, bytes);
    const baker::SourceFile source = baker::parse_source(path, bytes, diagnostics);
    // No file may be dropped without a word.
    if (std::holds_alternative<baker::BrokenFile>(source) && !diagnostics.failed()) std::abort();
  }
  return 0;
}
