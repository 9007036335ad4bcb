// Tests that start from a clean description, and change one thing in it at a time.
#pragma once

#include <boost/algorithm/string/replace.hpp>

#include "import/importers.hpp"
#include "support/project.hpp"

namespace support {

/// A project with an image for descriptions to name.
struct WithSheet : Project {
  WithSheet() { write("art/a.png", page); }
  Picture page = noise(32, 16);
};

/// What a sound description says, before any rule applies. Every image measures 32 by 16.
inline baker::Document document_of(const fs::path& path, const std::string& text) {
  baker::Diagnostics diagnostics;
  const baker::MeasureImage measure = [](const auto& /*image*/) { return baker::Size{32, 16}; };
  baker::Document document =
      baker::import_with(baker::importer_for(path, text), {path, text, measure, diagnostics});
  BOOST_TEST(diagnostics.sorted().empty());
  return document;
}

struct Edit {
  std::string from, to;
  std::string message = {};  ///< Part of what the baker must then say.
};

struct Description {
  std::string path, text;

  void write() const { Project::write(path, text); }

  void write(const Edit& edit) const {
    BOOST_TEST_REQUIRE(contains(text, edit.from));
    Project::write(path, boost::replace_all_copy(text, edit.from, edit.to));
  }

  /// Each edit bakes the same bytes, and so do a BOM and other line ends.
  void check_harmless(std::vector<Edit> edits) const {
    write();
    const std::string clean = Project::bake_to("clean", {path});
    edits.insert(edits.end(), {{text, "\xEF\xBB\xBF" + text}, {"\n", "\r\n"}, {"\n", "\r"}});
    for (const Edit& edit : edits) {
      write(edit);
      BOOST_TEST((Project::bake_to("edited", {path}) == clean), edit.from << " -> " << edit.to);
    }
  }

  /// In a folder search, where a damaged file must not pass for an unrelated one.
  void check_errors(const std::vector<Edit>& edits) const {
    for (const Edit& edit : edits) {
      write(edit);
      BOOST_TEST_CONTEXT(edit.from << " -> " << edit.to) {
        BOOST_TEST(contains(Project::errors_of({"."}), path + edit.message));
      }
    }
  }

  /// Returns the baked file.
  atlasbin::File check_warning(const Edit& edit) const {
    write(edit);
    BOOST_TEST(contains(Project::warnings_of({path}), path + edit.message));
    return open("out.atlasbin");
  }
};

inline atlasbin::Point origin_of(const atlasbin::File& file, std::string_view name, int index = 0) {
  BOOST_TEST_REQUIRE(file.find(name, index).status() == atlasbin::Status::ok, name);
  return file.find(name, index)->origin;
}

}  // namespace support
