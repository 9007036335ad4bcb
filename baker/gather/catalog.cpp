#include "gather/catalog.hpp"

#include "import/fields.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

/// By the file's identity. Null for a file that is broken, or is no description.
using Documents = std::map<std::string, std::shared_ptr<Document>>;

std::shared_ptr<Document> read_document(const Input& input, Diagnostics& diagnostics) {
  constexpr size_t telling_bytes = 1 << 20;
  std::shared_ptr<Document> document;
  diagnostics.attempt(input.path, 1, [&] {
    try {
      std::string bytes = read_start(input.path, telling_bytes);
      if (input.named_directly) refuse_placeholder(bytes);
      const Importer& importer = importer_for(input.path, bytes);
      refuse_placeholder(bytes);
      if (bytes.size() == telling_bytes) bytes = read_file(input.path, importer.limit);
      document = std::make_shared<Document>(
          import_with(importer, {input.path, std::move(bytes), diagnostics}));
    } catch (const NotADescription&) {
      if (input.named_directly) throw;
    }
  });
  return document;
}

/// Adds to `documents` the files that it lacks, or has only glanced at.
void read_documents(const Inputs& inputs, Documents& documents, const Job& job) {
  std::vector<std::pair<const Input*, std::shared_ptr<Document>*>> unread;
  for (const auto& [identity, input] : inputs) {
    if (auto& document = documents[identity]; !document) unread.emplace_back(&input, &document);
  }
  job.workers.for_each(unread.size(), [&](size_t i) {
    *unread[i].second = read_document(*unread[i].first, job.diagnostics);
  });
}

/// The atlases, still without their documents, and the fonts that one list names.
void add_links(const Input& input, const Document& list, FileFinder& finder, Catalog& catalog,
               Diagnostics& diagnostics) {
  for (const Link& link : list.atlases) {
    diagnostics.attempt(input.path, link.path.line, [&] {
      const FoundFile found = finder.require(input.path, link.path.text);
      catalog.atlases.push_back({link.name,
                                 {input.path, link.path.line},
                                 {found.path, found.naming_root(input.root), nullptr}});
    });
  }
  for (const Link& link : list.fonts) {
    diagnostics.attempt(input.path, link.path.line, [&] {
      catalog.fonts.push_back({link.name,
                               {input.path, link.path.line},
                               finder.require(input.path, link.path.text).path});
    });
  }
}

void attach_documents(std::vector<NamedAtlas>& atlases, const Documents& documents, Disk& disk,
                      Diagnostics& diagnostics) {
  for (NamedAtlas& atlas : atlases) {
    const auto& document = documents.at(disk.identity_of(atlas.description.file));
    if (document && !document->is_atlas) {
      diagnostics.error(atlas.named_at,
                        "{} is another globalconfig; give it as an input of its own",
                        to_utf8(atlas.description.file));
    } else {
      atlas.description.document = document;
    }
  }
  std::erase_if(atlases, [](const NamedAtlas& atlas) { return !atlas.description.document; });
}

NamedAtlas named_by_path(const Input& input, std::shared_ptr<Document> document) {
  const std::string name = name_from(path_from(input.root, input.path).replace_extension());
  if (checked_name(name).empty()) throw Error("the file's name is blank; rename it");
  return {name, {input.path, 1}, {input.path, input.root, std::move(document)}};
}

const fs::path& file_of(const NamedAtlas& atlas) { return atlas.description.file; }
const fs::path& file_of(const NamedFont& font) { return font.file; }

bool is_same(const NamedAtlas& a, const NamedAtlas& b) {
  return a.description.document == b.description.document;
}

bool is_same(const NamedFont& a, const NamedFont& b) {
  return read_file(a.file, limits::font_file) == read_file(b.file, limits::font_file);
}

template <class Named>
void keep_one_of_each_name(std::vector<Named>& all, std::string_view kind,
                           Diagnostics& diagnostics) {
  drop_repeats(all, Winner::first, &Named::name, [&](const Named& second, const Named& first) {
    diagnostics.attempt(second.named_at.file, second.named_at.line, [&] {
      if (is_same(first, second)) return;
      throw Error(
          "the {} {} and {} both get the name {}; rename one, or tell atlases apart with --root",
          kind, to_utf8(file_of(first)), to_utf8(file_of(second)), excerpt(first.name));
    });
  });
}

}  // namespace

Catalog read_catalog(const Inputs& inputs, FileFinder& finder, const Job& job) {
  Diagnostics& diagnostics = job.diagnostics;
  Documents documents;
  read_documents(inputs, documents, job);

  Catalog catalog;
  for (const auto& [identity, input] : inputs) {
    if (const auto& list = documents.at(identity)) {
      add_links(input, *list, finder, catalog, diagnostics);
    }
  }
  Inputs linked;
  for (const NamedAtlas& atlas : catalog.atlases) {
    const auto& [file, root, document] = atlas.description;
    linked.try_emplace(finder.disk().identity_of(file), Input{file, root, true});
  }
  read_documents(linked, documents, job);
  attach_documents(catalog.atlases, documents, finder.disk(), diagnostics);

  for (const auto& entry : inputs) {
    const auto& document = documents.at(entry.first);
    if (!document || !document->is_atlas || linked.contains(entry.first)) continue;
    diagnostics.attempt(entry.second.path, 1,
                        [&] { catalog.atlases.push_back(named_by_path(entry.second, document)); });
  }
  keep_one_of_each_name(catalog.atlases, "atlases", diagnostics);
  keep_one_of_each_name(catalog.fonts, "fonts", diagnostics);
  return catalog;
}

}  // namespace baker
