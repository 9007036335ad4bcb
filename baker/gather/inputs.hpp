#pragma once

#include <map>

#include "gather/disk.hpp"
#include "model/diagnostics.hpp"
#include "model/options.hpp"

namespace baker {

/// A text file that the command line names, or that lies in a folder it names.
struct Input {
  fs::path path;
  fs::path root;  ///< The folder that names are measured from.
  bool named_directly = false;
};

/// By the file's identity. One that several inputs reach takes the outermost root.
using Inputs = std::map<std::string, Input>;

Inputs expand_inputs(const BakeOptions& options, Disk& disk, Diagnostics& diagnostics);

}  // namespace baker
