#pragma once

#include "gather/file_finder.hpp"
#include "gather/inputs.hpp"
#include "import/document.hpp"
#include "system/job.hpp"

namespace baker {

/// A description that has been read.
struct Description {
  fs::path file;
  fs::path root;  ///< The folder that its pages' names are measured from.
  std::shared_ptr<Document> document;
};

struct NamedAtlas {
  std::string name;
  Location named_at;
  Description description;
};

struct NamedFont {
  std::string name;
  Location named_at;
  fs::path file;
};

/// Ordered by name, with no repeats.
struct Catalog {
  std::vector<NamedAtlas> atlases;
  std::vector<NamedFont> fonts;
};

/// Reads the descriptions among the inputs and all that those name, and names each atlas and font.
Catalog read_catalog(const Inputs& inputs, FileFinder& finder, const Job& job);

}  // namespace baker
