#include <utility>

#include "gather/unparsed_files.hpp"
#include "import/importers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string bytes(data, data + size);
  const baker::MeasureImage measure = [](const auto& /*image*/) { return baker::Size{100, 60}; };
  // Some formats are claimed by their extension, when the content is too damaged to tell.
  const baker::Importer* last = nullptr;
  for (const std::filesystem::path path : {"input.atlas", "input.atlas.txt", "input.ani",
                                           "input.fnt", "input.json", "input.tsx", "input.xml"}) {
    baker::examine_unclaimed(path, bytes);
    baker::Diagnostics diagnostics;
    diagnostics.attempt(path, 0, [&] {
      const baker::Importer& importer = baker::importer_for(path, bytes);
      if (std::exchange(last, &importer) == &importer) return;
      baker::import_with(importer, {path, bytes, measure, diagnostics});
    });
  }
  return 0;
}
