#include "gather/read_document.hpp"
#include "support/project.hpp"

namespace unparsed_test {

using namespace support;
using namespace std::string_literals;

const std::string conflict = "<<<<<<< HEAD\n<tileset/>\n=======\n<tileset/>\n>>>>>>> theirs\n";

/// What is said of a file in a folder in which only art/Sheet.png is loose.
std::string said_of(const std::string& path, const std::string& text) {
  Project::write(path, text);
  baker::Input input;
  input.path = path;
  baker::Diagnostics diagnostics;
  std::optional<baker::UnparsedFile> unparsed;
  BOOST_TEST(!baker::read_document(input, {}, diagnostics, unparsed));
  const fs::path image = "art/Sheet.png";
  const std::array loose{&image};
  if (unparsed) baker::warn_of_unparsed_files({&*unparsed, 1}, loose, diagnostics);
  std::string said;
  for (const baker::Diagnostic& diagnostic : diagnostics.sorted()) said += to_string(diagnostic);
  return said;
}

BOOST_FIXTURE_TEST_SUITE(unparsed, Project)

BOOST_AUTO_TEST_CASE(a_damaged_file_beside_its_image_gets_a_warning) {
  const std::string zeros(100, '\0');
  for (const auto& [extension, text] :
       std::vector<std::pair<std::string, std::string>>{{".json", R"({"frames": {"a: b": {"fra)"},
                                                        {".json", zeros},
                                                        {".json", zeros + R"("w": 1}})"},
                                                        {".xml", "<?xml version='1.0'?><TextureAt"},
                                                        {".tsx", "<?xml version='1.0'?>"},
                                                        {".tsx", zeros},
                                                        {".plist", "<plist><dict><key>fra"},
                                                        {".plist", zeros},
                                                        {".pack", zeros},
                                                        {".atlas", "sheet.pn"}}) {
    BOOST_TEST(contains(said_of("art/sheet" + extension, text),
                        ":1: warning: this may have been the description of 'Sheet.png'"));
    BOOST_TEST(said_of("art/other" + extension, text) == "");
    BOOST_TEST(said_of("elsewhere/sheet" + extension, text) == "");
  }
}

BOOST_AUTO_TEST_CASE(so_does_one_that_names_a_loose_image) {
  BOOST_TEST(
      contains(said_of("a.json", "{\"meta\": {\"image\": \"..\\\\art\\\\SHEET.PNG\"},\n\"fr"),
               "a.json:2: warning: this may have been the description of 'Sheet.png', which "
               "is now a loose image, but it cannot be read: malformed JSON"));
  BOOST_TEST(said_of("a.plist", "<plist><string>sheet.png</string>") != "");
  BOOST_TEST(said_of("a.json", R"({"meta": {"image": "my sheet.png"}, "fr)") == "");
}

BOOST_AUTO_TEST_CASE(conflict_marks_are_always_named) {
  for (const char* path : {"a.json", "a.xml", "a.tsx", "a.plist", "a.atlas", "a.pack"}) {
    BOOST_TEST(
        contains(said_of(path, "\xEF\xBB\xBF" + conflict),
                 ":1: warning: this may have been a description, but the file has merge-conflict"));
  }
  BOOST_TEST(contains(said_of("a.tsx", "<tileset>\r\n" + conflict),
                      "a.tsx:2: error: the file has merge-conflict marks"));
}

BOOST_AUTO_TEST_CASE(other_programs_files_stay_quiet) {
  std::string deep_xml = "<b src='sheet.png'/>";
  for (int i = 0; i < 40; ++i) deep_xml.insert(0, "<a>").append("</a>");
  for (const auto& [extension, text] : std::vector<std::pair<std::string, std::string>>{
           {".json", "{\ncom.badlogic.gdx.Font: { default-font: { file: sheet.png } },\n}"},
           {".json", R"({"Font": {"a": {file : "sheet.png"}}})"},
           {".json", "{\"image\": \"sheet.png\", \"by\": \"Ren\xE9\"} // Latin-1"},
           {".json", "\xFF\xFE[\0]\0"s},
           {".json", std::string(99, '[') + std::string(99, ']')},
           {".json", '[' + std::string(1 << 20, ' ') + ']'},
           {".xml", "<!DOCTYPE map><map><image source='sheet.png'>&own;</image></map>"},
           {".xml", deep_xml},
           {".tsx", "import sheet from './sheet.png';\nexport const A = () => <img src={sheet}>;"},
           {".tsx", "<<<<<<< HEAD\nconst a = 1;\n=======\n>>>>>>> theirs\n"},
           {".plist", "{ image = sheet.png; }"},
           {".plist", "bplist00\0sheet.png"s},
           {".pack", "PACK\0\0\0\2"s},
           {".ani", "RIFF\0\0\0\0ACON"s}}) {
    BOOST_TEST(said_of("art/sheet" + extension, text) == "", text.substr(0, 60));
  }
  BOOST_TEST(said_of("all.atlas", "images {\n  image: \"/art/sheet.png\"\n}\nmargin: 0\n") == "");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace unparsed_test
