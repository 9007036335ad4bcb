#include "gather/gather.hpp"

#include "gather/inputs.hpp"
#include "import/fields.hpp"
#include "import/repeats.hpp"
#include "import/source_file.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

using Inputs = std::map<std::string, Input>;
using Sources = std::map<std::string, SourceFile>;
using AtlasSource = std::shared_ptr<const SourceAtlas>;

SourceFile read_source(const Input& input, Diagnostics& diagnostics) {
  constexpr size_t telling_bytes = 1 << 20;
  SourceFile source;
  diagnostics.attempt(input.path, 1, [&] {
    if (!input.named_directly &&
        !may_be_source(input.path, read_start(input.path, telling_bytes))) {
      source = ForeignXml();
      return;
    }
    source = parse_source(input.path, read_file(input.path, limits::text_file), diagnostics);
    const auto* foreign = std::get_if<ForeignXml>(&source);
    if (foreign != nullptr && input.named_directly) {
      diagnostics.error(
          {input.path, foreign->line},
          "the XML root is {}; an atlas needs <sprites>, and a list of them <globalconfig>",
          excerpt(foreign->root));
    }
  });
  return source;
}

/// Adds to `sources` the files that it lacks, or has only glanced at.
void read_sources(const Inputs& inputs, Sources& sources, Workers& workers,
                  Diagnostics& diagnostics) {
  std::vector<std::pair<const Input*, SourceFile*>> jobs;
  for (const auto& [identity, input] : inputs) {
    const auto [entry, is_new] = sources.try_emplace(identity);
    if (is_new || std::holds_alternative<ForeignXml>(entry->second)) {
      jobs.emplace_back(&input, &entry->second);
    }
  }
  workers.for_each(jobs.size(), [&](size_t job) {
    *jobs[job].second = read_source(*jobs[job].first, diagnostics);
  });
}

/// The atlases, still without their sources, and the fonts that one globalconfig names.
void add_links(const Input& input, const SourceConfig& config, FileFinder& finder, Catalog& catalog,
               Diagnostics& diagnostics) {
  for (const SourceLink& link : config.atlases) {
    diagnostics.attempt(input.path, link.line, [&] {
      const FoundFile found = finder.require(input.path, link.path);
      catalog.atlases.push_back(
          {link.name, {input.path, link.line}, found.path, found.naming_root(input.root), nullptr});
    });
  }
  for (const SourceLink& link : config.fonts) {
    diagnostics.attempt(input.path, link.line, [&] {
      const FoundFile found = finder.require(input.path, link.path);
      catalog.fonts.push_back({link.name, {input.path, link.line}, found.path});
    });
  }
}

void attach_sources(std::vector<NamedAtlas>& atlases, const Sources& sources, FileFinder& finder,
                    Diagnostics& diagnostics) {
  for (NamedAtlas& atlas : atlases) {
    const SourceFile& source = sources.at(finder.disk().identity_of(atlas.file));
    if (const auto* parsed = std::get_if<AtlasSource>(&source)) atlas.source = *parsed;
    if (std::holds_alternative<SourceConfig>(source)) {
      diagnostics.error(atlas.named_at,
                        "{} is another globalconfig; give it as an input of its own",
                        to_utf8(atlas.file));
    }
  }
  std::erase_if(atlases, [](const NamedAtlas& atlas) { return !atlas.source; });
}

NamedAtlas named_by_path(const Input& input, AtlasSource source) {
  const std::string name = name_from(path_from(input.root, input.path).replace_extension());
  if (checked_name(name).empty()) throw Error("the file's name is blank; rename it");
  return {name, {input.path, 1}, input.path, input.root, std::move(source)};
}

bool is_same(const NamedAtlas& a, const NamedAtlas& b) { return a.source == b.source; }

bool is_same(const NamedFont& a, const NamedFont& b) {
  return read_file(a.file, limits::font_file) == read_file(b.file, limits::font_file);
}

template <class Named>
std::vector<Named> one_of_each_name(std::vector<Named> all, std::string_view kind,
                                    Diagnostics& diagnostics) {
  return without_repeats(
      std::move(all), Winner::first,
      [](const Named& named) { return std::string_view(named.name); },
      [&](const Named& second, const Named& first) {
        diagnostics.attempt(second.named_at.file, second.named_at.line, [&] {
          if (is_same(first, second)) return;
          throw Error(
              "the {} {} and {} both get the name {}; rename one, or tell atlases apart with "
              "--root",
              kind, to_utf8(first.file), to_utf8(second.file), excerpt(first.name));
        });
      });
}

}  // namespace

size_t Catalog::sprite_count() const {
  size_t count = 0;
  for (const NamedAtlas& atlas : atlases) count += atlas.source->sprites.size();
  return count;
}

Catalog gather(const BakeOptions& options, FileFinder& finder, Workers& workers,
               Diagnostics& diagnostics) {
  const Inputs inputs = expand_inputs(options, finder.disk(), diagnostics);
  Sources sources;
  read_sources(inputs, sources, workers, diagnostics);

  Catalog catalog;
  for (const auto& [identity, input] : inputs) {
    const auto* config = std::get_if<SourceConfig>(&sources.at(identity));
    if (config != nullptr) add_links(input, *config, finder, catalog, diagnostics);
  }
  Inputs linked;
  for (const NamedAtlas& atlas : catalog.atlases) {
    linked.try_emplace(finder.disk().identity_of(atlas.file), Input{atlas.file, atlas.root, true});
  }
  read_sources(linked, sources, workers, diagnostics);
  attach_sources(catalog.atlases, sources, finder, diagnostics);

  for (const auto& entry : inputs) {
    const auto* source = std::get_if<AtlasSource>(&sources.at(entry.first));
    if (source == nullptr || linked.contains(entry.first)) continue;
    diagnostics.attempt(entry.second.path, 1,
                        [&] { catalog.atlases.push_back(named_by_path(entry.second, *source)); });
  }
  if (catalog.atlases.empty() && catalog.fonts.empty() && !diagnostics.failed()) {
    diagnostics.error({},
                      "there is no atlas or font in any input; give .atlas, <sprites> or "
                      "<globalconfig> files, or folders that hold them");
  }
  return {one_of_each_name(std::move(catalog.atlases), "atlases", diagnostics),
          one_of_each_name(std::move(catalog.fonts), "fonts", diagnostics)};
}

}  // namespace baker
