#include "import/source_file.hpp"

#include "import/projectz.hpp"
#include "import/saddy_config.hpp"
#include "import/saddy_sprites.hpp"
#include "import/xml_nesting.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

bool has_extension(const std::filesystem::path& path, std::string_view extension) {
  return fold_case(to_utf8(path.extension())) == extension;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Whether case-folded XML has half of the root <globalconfig>, and then an entry of one.
bool resembles_config(std::string_view text) {
  const std::string_view root = first_tag(text);
  if (!contains(root, "glob") && !contains(root, "conf")) return false;
  const std::string_view entry = first_tag({root.data(), text.data() + text.size()});
  if (entry != "config" && entry != "font") return false;
  const std::string_view rest(entry.data(), text.data() + text.size());
  return contains(rest.substr(0, rest.find('>')), "file");
}

SourceFile parse_xml(const TextFile& file, Diagnostics& diagnostics) {
  if (!trim(file.text).starts_with('<')) {
    throw LocatedError({file.path, 1},
                       "this is neither XML nor a file named .atlas; give an .atlas, "
                       "a <sprites> or <globalconfig> file, or a folder");
  }
  const XmlDocument document(file);
  const std::string root = fold_case(document.root_name());
  if (root == "globalconfig") return parse_saddy_config(document, diagnostics);
  if (root == "sprites") {
    return std::make_shared<const SourceAtlas>(parse_saddy_sprites(document, diagnostics));
  }
  if (document.any_entry_has("texrect")) {
    throw LocatedError({file.path, document.root_line()},
                       "the root is {}, but its entries have texrect; rename the root to <sprites>",
                       excerpt(document.root_name()));
  }
  if (resembles_config(fold_case(file.text))) {
    throw LocatedError(
        {file.path, document.root_line()},
        "the root is {}, but its entries name files; rename the root to <globalconfig>",
        excerpt(document.root_name()));
  }
  return ForeignXml{document.root_name(), document.root_line()};
}

}  // namespace

bool has_source_extension(const std::filesystem::path& path) {
  return has_extension(path, ".atlas") || has_extension(path, ".xml");
}

bool may_be_source(const std::filesystem::path& path, std::string_view first_bytes) {
  if (has_extension(path, ".atlas")) return true;
  // The ASCII that is left reads the same in UTF-8, UTF-16 and any code page.
  std::string text(first_bytes);
  std::erase_if(text, [](char byte) { return static_cast<signed char>(byte) <= 0; });
  text = fold_case(text);
  // Without a tag to go by, it may be an atlas that was emptied or never fetched.
  const std::string_view root = first_tag(text);
  return root.empty() || root == "sprites" || root == "globalconfig" || contains(text, "texrect") ||
         resembles_config(text);
}

SourceFile parse_source(const std::filesystem::path& path, std::string bytes,
                        Diagnostics& diagnostics) {
  SourceFile source;
  diagnostics.attempt(path, 0, [&] {
    const TextFile file = decode_text(path, std::move(bytes));
    source = has_extension(path, ".atlas")
                 ? std::make_shared<const SourceAtlas>(parse_projectz(file, diagnostics))
                 : parse_xml(file, diagnostics);
  });
  return source;
}

}  // namespace baker
