#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/pixel.hpp"

namespace baker {

enum class Compression { none, fast, standard, best };
enum class KeyOrder { rgb, rbg };
enum class AlphaTreatment { keep, bleed, premultiply };

inline Channels channels_of(bool is_data, AlphaTreatment alpha) {
  return is_data                                ? Channels::data
         : alpha == AlphaTreatment::premultiply ? Channels::premultiplied
                                                : Channels::straight;
}

struct PackOptions {
  int32_t max_size = 4096;
  bool max_size_is_given =
      false;  ///< Otherwise a kept page, or a loose image's own, may be larger.
  bool power_of_two = false;
  std::vector<std::string> given = {};  ///< The options about packing that the command line has.
};

/// An option that acts as a rule: `text` is a pattern for --exclude, --keep and --group, and the
/// value of every file for the others.
struct OptionRule {
  std::string key, text;
};

/// Paths that are not wanted are empty.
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
  /// Stands for the baker, the working folder and every option that can change an output.
  uint64_t recipe = 0;
  bool watch = false;

  std::optional<KeyOrder> key_order;  ///< Unset means rgb, unless the pixels say otherwise.
  Compression compression = Compression::standard;
  AlphaTreatment alpha = AlphaTreatment::keep;
  bool repack = false;
  PackOptions packing;
  bool pixels = true;
  bool strict = false;
  unsigned threads = 0;

  /// Whether anything will later ask what has changed since this bake.
  bool is_tracked() const { return watch || !stamp.empty() || !depfile.empty(); }
};

}  // namespace baker
