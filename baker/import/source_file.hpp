// The one place that knows which text formats exist.
#pragma once

#include <memory>
#include <variant>

#include "model/diagnostics.hpp"
#include "model/source.hpp"

namespace baker {

/// A file with errors, which have been reported.
struct BrokenFile {};
/// Well-formed XML that is meant for some other program.
struct ForeignXml {
  std::string root;
  uint32_t line = 0;
};
using SourceFile =
    std::variant<BrokenFile, ForeignXml, std::shared_ptr<const SourceAtlas>, SourceConfig>;

/// Whether a folder search should look at the file.
bool has_source_extension(const std::filesystem::path& path);

/// Whether a file found in a folder may be ours, going by its first bytes. Other programs' XML is
/// then left alone, even if it is huge, malformed or in another encoding.
bool may_be_source(const std::filesystem::path& path, std::string_view first_bytes);

/// An .atlas is told by its extension, and anything else is read as XML.
SourceFile parse_source(const std::filesystem::path& path, std::string bytes,
                        Diagnostics& diagnostics);

}  // namespace baker
