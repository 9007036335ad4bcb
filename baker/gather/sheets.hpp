#pragma once

#include "gather/catalog.hpp"

namespace baker {

/// Fills Assets::sheets: one for each image file, however many descriptions name it.
class SheetTable {
 public:
  SheetTable(Assets& assets, FileFinder& finder, const Job& job)
      : assets_(assets), finder_(finder), job_(job) {}

  /// Finds the image, and returns its sheet. `file` is the description's position in Assets::files.
  /// Throws an Error if there is no such image.
  uint32_t add(const DescribedSheet& described, const Description& description, uint32_t file,
               const std::string& atlas);

  /// Different images that would share a page's name each get their first atlas as a suffix.
  void make_names_distinct();

 private:
  FoundFile find(const WrittenPath& written, const Description& description);

  Assets& assets_;
  FileFinder& finder_;
  const Job& job_;
  std::unordered_map<std::string, uint32_t> by_identity_;
  std::vector<std::string> first_atlases_;
};

}  // namespace baker
