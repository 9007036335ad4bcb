#pragma once

#include "gather/file_finder.hpp"
#include "gather/inputs.hpp"
#include "system/context.hpp"

namespace baker {

struct Description {
  Input input;
  std::shared_ptr<Document> document;
};

struct NamedAtlas {
  std::string name;
  Location named_at;
  std::vector<Description> parts;  ///< Several only where they name each other as related.
};

struct NamedFont {
  std::string name;
  Location named_at;
  fs::path file;
};

struct Catalog {
  std::vector<NamedAtlas> atlases;  ///< Ordered by name, with no repeats.
  std::vector<NamedFont> fonts;     ///< The same.
  /// The identities of the descriptions and fonts that gave something.
  std::set<std::string> used;
  size_t other_entries = 0;  ///< In lists, those that are not art.
};

/// Reads the descriptions among the inputs and all that those name, and names each atlas and font.
Catalog read_catalog(const Inputs& inputs, FileFinder& finder, const Context& context);

}  // namespace baker
