#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/pixel.hpp"

namespace baker {

enum class Compression { none, fast, standard, best };
/// The order in which Saddy XML writes the channels of a colour key.
enum class KeyOrder { rgb, rbg };
enum class AlphaTreatment { keep, bleed, premultiply };

inline Channels channels_of(bool is_data, AlphaTreatment alpha) {
  return is_data                                ? Channels::data
         : alpha == AlphaTreatment::premultiply ? Channels::premultiplied
                                                : Channels::straight;
}

struct PackOptions {
  int32_t max_size = 4096;
  /// Without --max-size, a page may be larger if it is a kept sheet or holds one large image.
  bool max_size_is_given = false;
  bool power_of_two = false;
  std::vector<std::string> given = {};  ///< The packing options on the command line, by name.
};

/// An option that acts as a rule: `text` is a pattern for --exclude, --keep and --group, and the
/// value of every file for the others.
struct OptionRule {
  std::string key, text;
};

/// The command line of `bake`. The path of an option that is not given is empty.
struct BakeOptions {
  std::vector<std::filesystem::path> inputs;
  std::vector<std::filesystem::path> include_folders;
  std::filesystem::path root;
  std::vector<OptionRule> rules;
  std::vector<std::filesystem::path> rules_files;
  std::filesystem::path explain;
  std::filesystem::path layout_from;

  std::filesystem::path output;
  std::filesystem::path depfile;
  std::filesystem::path header, c_header;
  std::string header_namespace, c_header_namespace;
  std::filesystem::path stamp;
  std::filesystem::path cache;
  /// A hash of the baker, the working folder and every option that can change an output.
  uint64_t recipe = 0;
  bool watch = false;

  std::optional<KeyOrder> key_order;  ///< Unset is rgb, and an error if only rbg would match.
  Compression compression = Compression::standard;
  AlphaTreatment alpha = AlphaTreatment::keep;
  bool repack = false;
  PackOptions packing;
  bool pixels = true;
  bool strict = false;
  unsigned threads = 0;  ///< 0 is one for each core.

  /// Whether anything will later ask what has changed since this bake.
  bool is_tracked() const { return watch || !stamp.empty() || !depfile.empty(); }
};

}  // namespace baker
