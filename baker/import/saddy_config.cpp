#include "import/saddy_config.hpp"

#include "import/fields.hpp"
#include "import/repeats.hpp"
#include "model/text.hpp"

namespace baker {

SourceConfig parse_saddy_config(const XmlDocument& document, Diagnostics& diagnostics) {
  SourceConfig config;
  document.for_each_entry(diagnostics, [&](const XmlEntry& entry) {
    const std::string kind = fold_case(entry.name());
    if (kind != "config" && kind != "font") {
      diagnostics.warning({document.path(), entry.line()},
                          "the unknown element {} is ignored; use <config> or <font>",
                          excerpt(entry.name()));
      return;
    }
    entry.warn_of_others({"name", "file"}, document.path(), diagnostics);
    std::string name = checked_name(entry.required("name"));
    std::string path(entry.required("file"));
    (kind == "font" ? config.fonts : config.atlases)
        .push_back({std::move(name), std::move(path), entry.line()});
  });

  return {first_of_each_name(std::move(config.atlases), document.path(), diagnostics),
          first_of_each_name(std::move(config.fonts), document.path(), diagnostics)};
}

}  // namespace baker
