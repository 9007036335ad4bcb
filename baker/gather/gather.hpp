#pragma once

#include <map>
#include <memory>

#include "gather/file_finder.hpp"
#include "model/diagnostics.hpp"
#include "model/options.hpp"
#include "model/source.hpp"
#include "system/workers.hpp"

namespace baker {

struct NamedAtlas {
  std::string name;
  Location named_at;
  fs::path file;
  fs::path root;  ///< The folder that its pages' names are measured from.
  std::shared_ptr<const SourceAtlas> source;
};

struct NamedFont {
  std::string name;
  Location named_at;
  fs::path file;
};

/// All that goes into the file, ordered by name. A sprite's id is its position in this order.
struct Catalog {
  std::vector<NamedAtlas> atlases;
  std::vector<NamedFont> fonts;

  size_t sprite_count() const;
};

/// Finds, parses and names every atlas and font that the inputs reach.
Catalog gather(const BakeOptions& options, FileFinder& finder, Workers& workers,
               Diagnostics& diagnostics);

}  // namespace baker
