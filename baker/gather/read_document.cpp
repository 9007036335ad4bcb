#include "gather/read_document.hpp"

#include "import/importers.hpp"
#include "model/text.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

/// How much of a file is read to tell its format.
constexpr size_t telling_bytes = 1 << 20;

/// An empty, unfetched or unreadable file is an Error if it is surely a description. One with an
/// extension that other programs use too, such as .json, gets a warning instead.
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

/// Whether what tells the format may lie anywhere in the file, which is small enough to be read.
bool may_tell_late(const fs::path& path) {
  return has_word(".json .xml .plist .tsx", extension_of(to_utf8(path.filename()))) &&
         size_of_file(path) <= limits::text_file.bytes;
}

/// Most files are told by their first `bytes`. These become the whole file if it takes that.
const Importer& importer_of(const fs::path& path, std::string& bytes) {
  try {
    return importer_for(path, bytes);
  } catch (const NotADescription&) {
    if (bytes.size() < telling_bytes || !may_tell_late(path)) throw;
  }
  bytes = read_file(path, limits::text_file);
  return importer_for(path, bytes);
}

}  // namespace

std::shared_ptr<Document> read_document(const Input& input, const MeasureImage& measure,
                                        Diagnostics& diagnostics,
                                        std::optional<UnparsedFile>& unparsed) {
  std::shared_ptr<Document> document;
  diagnostics.attempt(input.path, 1, [&] {
    std::optional<std::string> bytes = first_bytes_of(input, diagnostics);
    if (!bytes) return;
    const Importer* importer = nullptr;
    try {
      importer = &importer_of(input.path, *bytes);
      if (bytes->size() == telling_bytes) bytes = read_file(input.path, importer->limit);
      document = std::make_shared<Document>(
          import_with(*importer, {input.path, std::move(*bytes), measure, diagnostics}));
    } catch (const NotADescription&) {
      if (input.named_directly) throw;
      // An importer turns down only a file that it could parse.
      if (importer == nullptr && bytes->size() == size_of_file(input.path)) {
        unparsed = examine_unclaimed(input.path, std::move(*bytes));
      }
    }
  });
  return document;
}

}  // namespace baker
