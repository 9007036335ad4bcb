// The descriptions and fonts of a bake, read and named, before their images are looked for.
#pragma once

#include "gather/gathering.hpp"
#include "gather/unparsed_files.hpp"

namespace baker {

struct Description {
  Input input;
  std::shared_ptr<Document> document;
};

struct NamedAtlas {
  std::string name;
  Location named_at;
  std::vector<Description> parts;  ///< Several only where they name each other as related.
  std::string from_root = {};      ///< Of its file, if that is what it is named after.
};

struct NamedFont {
  std::string name;
  Location named_at;
  fs::path file;
  std::string identity;
  Matches matches;             ///< Those of its file, and of the list that names it.
  fs::path root;               ///< Where the names of `characters` files may start.
  std::string from_root = {};  ///< Of its file, if that is what it is named after.
};

struct Catalog {
  std::vector<NamedAtlas> atlases;  ///< Ordered by name, with no repeats.
  std::vector<NamedFont> fonts;     ///< The same.
  std::vector<Description> bitmap_fonts;
  /// The identities of the descriptions and fonts that gave something.
  std::set<std::string> used;
  std::vector<UnparsedFile> unparsed;
  size_t other_entries = 0;  ///< In lists, those that are not art.
};

/// Reads the descriptions among the inputs and all that those name, and names each atlas and font.
Catalog read_catalog(const Gathering& gathering);

}  // namespace baker
