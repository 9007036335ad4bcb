#pragma once

#include <map>

#include "gather/search.hpp"
#include "model/options.hpp"

namespace baker {

/// A file that the command line names, or that lies in a folder it names.
struct Input {
  fs::path path;
  std::string from_root;  ///< In NFC.
  FileRole role = FileRole::description;
  fs::path root;                ///< The folder that names are measured from. An image has none.
  bool named_directly = false;  ///< By the command line or a list, and not only found by a search.
};

struct Inputs {
  /// By the file's identity. One that several inputs reach takes the outermost root.
  std::map<std::string, Input> files;
  /// For each of the options' inputs, the identities of the files that it reaches.
  std::vector<std::vector<const std::string*>> reached;
  std::vector<fs::path> folders;
};

/// Finds the files that the options' inputs stand for, and adds the rules files on the way to
/// `rules`.
Inputs expand_inputs(const BakeOptions& options, Rules& rules, Disk& disk,
                     Diagnostics& diagnostics);

/// The path without its extension, as the name of an atlas, sprite or font. Throws an Error if
/// that leaves no valid name.
std::string name_without_extension(std::string_view from_root);

}  // namespace baker
