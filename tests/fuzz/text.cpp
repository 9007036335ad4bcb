#include "import/importers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  const baker::MeasureImage measure = [](const auto& /*image*/) { return baker::Size{100, 60}; };
  // Some formats are claimed by their extension, when the content is too damaged to tell.
  for (const std::filesystem::path path : {"input.atlas", "input.ani", "input.xml"}) {
    baker::Diagnostics diagnostics;
    diagnostics.attempt(path, 0, [&] {
      baker::import_with(baker::importer_for(path, bytes), {path, bytes, measure, diagnostics});
    });
  }
  return 0;
}
