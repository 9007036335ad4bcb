#pragma once

#include <boost/test/unit_test.hpp>
#include <string>
#include <vector>

#include "atlasbin/atlasbin.hpp"
#include "support/picture.hpp"
#include "support/temp_folder.hpp"

namespace atlasbin {
inline std::ostream& operator<<(std::ostream& out, Status status) { return out << message(status); }
}  // namespace atlasbin

namespace support {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

struct Outcome {
  int code = 0;
  std::string out, err;
};

/// For BOOST_TEST, which then shows the whole text on failure.
boost::test_tools::assertion_result contains(std::string_view text, std::string_view part);

/// A fixture: an empty working folder in which to write files and run the command line.
class Project {
 public:
  Project();
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;
  ~Project();

  const fs::path& folder() const { return folder_.path(); }
  static void write(const fs::path& path, std::string_view content);
  static void write(const fs::path& path, const Picture& picture) {
    write(path, png_file(picture));
  }
  static std::string read(const fs::path& path);
  /// `stem`.png, and `stem`.atlas with these entries at scale 1.
  static void write_sheet(const std::string& stem, const Picture& picture,
                          const std::string& entries);

  /// In this process.
  static Outcome run(const Words& words);
  /// In a shell, with standard error merged into `out`.
  static Outcome shell(const std::string& command);
  /// The same for a command that must succeed. Returns its output.
  static std::string must(const std::string& command);

  /// A bake that must succeed without a warning. Returns the file's bytes.
  static std::string bake_to(const std::string& output, Words arguments);
  /// The same, to out.atlasbin, and opened.
  static atlasbin::File bake(Words arguments);
  /// A bake that must succeed. Returns its warnings.
  static std::string warnings_of(Words arguments);
  /// A bake that must fail and write nothing. Returns its messages.
  static std::string errors_of(Words arguments);

 private:
  TempFolder folder_;
  fs::path former_folder_ = fs::current_path();
};

atlasbin::File open(const fs::path& path);
Picture page_of(const atlasbin::File& file, uint32_t page);
/// With any trimmed border put back.
Picture picture_of(const atlasbin::File& file, const atlasbin::Sprite& sprite);
Picture picture_of(const atlasbin::File& file, std::string_view name);
Words page_names(const atlasbin::File& file);
Words atlas_names(const atlasbin::File& file);

/// The animation's frames as "name[index]", with ":ms" and " H" or " V" for flips where there are
/// any.
Words frames_of(const atlasbin::File& file, std::string_view animation);

/// One entry of a <sprites> file, drawn at 8 by 8.
std::string entry(std::string_view name, std::string_view rect, std::string_view more = "",
                  std::string_view texture = "a.png");
std::string sprites_xml(const Words& entries);

}  // namespace support
