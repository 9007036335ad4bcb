#include "gather/read_document.hpp"

#include "import/importers.hpp"

namespace baker {
namespace {

constexpr size_t telling_bytes = 1 << 20;

/// Throws an Error for a file that has no content to go by, unless it is only named like many other
/// programs' files. That gets a warning.
std::optional<std::string> first_bytes_of(const Input& input, Diagnostics& diagnostics) {
  try {
    std::string bytes = read_start(input.path, telling_bytes);
    refuse_placeholder(bytes);
    return bytes;
  } catch (const Error& problem) {
    if (input.named_directly || is_claimed_by_name(input.path)) throw;
    diagnostics.warning({input.path, 1}, "this may have been a description, but {}",
                        problem.what());
    return std::nullopt;
  }
}

}  // namespace

std::shared_ptr<Document> read_document(const Input& input, const MeasureImage& measure,
                                        Diagnostics& diagnostics) {
  std::shared_ptr<Document> document;
  diagnostics.attempt(input.path, 1, [&] {
    std::optional<std::string> bytes = first_bytes_of(input, diagnostics);
    if (!bytes) return;
    try {
      const Importer& importer = importer_for(input.path, *bytes);
      if (bytes->size() == telling_bytes) bytes = read_file(input.path, importer.limit);
      document = std::make_shared<Document>(
          import_with(importer, {input.path, std::move(*bytes), measure, diagnostics}));
    } catch (const NotADescription&) {
      if (input.named_directly) throw;
    }
  });
  return document;
}

}  // namespace baker
