#include "gather/catalog.hpp"

#include <utility>

#include "gather/read_document.hpp"
#include "image/decode.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

const fs::path& file_of(const NamedAtlas& atlas) { return atlas.parts.front().input.path; }
const fs::path& file_of(const NamedFont& font) { return font.file; }

bool is_same(const NamedAtlas& a, const NamedAtlas& b) {
  return a.parts.front().document == b.parts.front().document;
}

bool is_same(const NamedFont& a, const NamedFont& b) {
  return read_file(a.file, limits::font_file) == read_file(b.file, limits::font_file);
}

bool is_drawing(const Description& description) {
  return !description.document->sheets.empty() && description.document->sheets.front().frames;
}

/// Of a drawing and its export, it is the export that can go out of date. But only the export has
/// an image for a game that loads its own.
std::string remedy(const NamedAtlas& first, const NamedAtlas& second, const BakeOptions& options) {
  const Description& a = first.parts.front();
  const Description& b = second.parts.front();
  if (a.input.from_root == b.input.from_root) return "rename one, or tell them apart with --root";
  const Description& spare = is_drawing(options.pixels ? b : a) ? a : b;
  std::string text =
      fmt::format("rename one, or leave one out with --exclude '/{}'", spare.input.from_root);
  // The export's sheet would otherwise become a loose image.
  for (const DescribedSheet& sheet : spare.document->sheets) {
    if (!options.pixels || is_drawing(a) == is_drawing(b)) break;
    const fs::path image = to_path(spare.input.from_root)
                               .replace_filename(likeliest_image(spare.input.path, sheet.path));
    text += fmt::format(" --exclude '/{}'", to_utf8(image.lexically_normal()));
  }
  return text;
}

std::string remedy(const NamedFont& /*first*/, const NamedFont& /*second*/,
                   const BakeOptions& /*options*/) {
  return "rename one";
}

template <class Named>
void keep_one_of_each_name(std::vector<Named>& all, std::string_view kind, const Context& context) {
  drop_repeats(all, Winner::first, &Named::name, [&](const Named& second, const Named& first) {
    context.diagnostics.attempt(second.named_at.file, second.named_at.line, [&] {
      if (is_same(first, second)) return;
      throw Error("the {} {} and {} both get the name {}; {}", kind, to_utf8(file_of(first)),
                  to_utf8(file_of(second)), excerpt(first.name),
                  remedy(first, second, context.options));
    });
  });
}

class CatalogReader {
 public:
  CatalogReader(FileFinder& finder, const Context& context) : finder_(finder), context_(context) {}

  Catalog run(const Inputs& inputs) {
    for (const auto& [identity, input] : inputs.files) {
      if (input.role == FileRole::description) add(identity, input);
    }
    while (!unread_.empty()) read_unread();

    for (const NamedLink& link : links_) add_linked_atlas(link);
    for (const auto& [identity, file] : files_) add_atlas_named_by_path(*file);
    for (const auto& [identity, input] : inputs.files) {
      if (input.role == FileRole::font && !catalog_.used.contains(identity)) {
        add_loose_font(identity, input);
      }
    }
    keep_one_of_each_name(catalog_.atlases, "atlases", context_);
    keep_one_of_each_name(catalog_.fonts, "fonts", context_);
    return std::move(catalog_);
  }

 private:
  struct File {
    Description description;
    std::vector<File*> related;
    bool has_name = false;
  };

  struct NamedLink {
    std::string name;
    Location where;
    Input input;
    File* target;
  };

  /// A file that was only glanced at is read again once something names it.
  File& add(const std::string& identity, const Input& input) {
    std::unique_ptr<File>& file = files_[identity];
    if (!file) {
      file = std::make_unique<File>(File{{input, nullptr}, {}});
      finder_.disk().look_at(input.path);
      unread_.emplace(identity, file.get());
    } else if (!std::exchange(file->description.input.named_directly, true) &&
               !file->description.document) {
      unread_.emplace(identity, file.get());
    }
    return *file;
  }

  void read_unread() {
    const std::vector<std::pair<std::string, File*>> batch(unread_.begin(), unread_.end());
    unread_.clear();
    context_.workers.for_each(batch.size(), [&](size_t i) {
      const Input& input = batch[i].second->description.input;
      const MeasureImage measure = [&](const WrittenPath& image) {
        return measure_image(input, image);
      };
      batch[i].second->description.document = read_document(input, measure, context_.diagnostics);
    });
    for (const auto& [identity, file] : batch) {
      if (file->description.document) follow_links(identity, *file);
    }
  }

  std::optional<Size> measure_image(const Input& naming, const WrittenPath& image) {
    std::unique_lock lock(finder_mutex_);
    const std::optional<FoundFile> found = finder_.find(naming, image);
    lock.unlock();
    if (!found) return std::nullopt;
    try {
      return read_image(found->path).image.size();
    } catch (const Error& problem) {
      throw Error("{}: {}", to_utf8(found->path), problem.what());
    }
  }

  void follow_links(const std::string& identity, File& file) {
    const Input& input = file.description.input;
    const Document& document = *file.description.document;
    const auto follow = [&](const WrittenPath& written, auto use) {
      context_.diagnostics.attempt(input.path, written.line, [&] {
        const FoundFile found = finder_.require(input, written);
        const fs::path root = found.naming_root(input.root);
        catalog_.used.insert(identity);
        use(finder_.disk().identity_of(found.path),
            Input{found.path, name_from(path_from(root, found.path)), FileRole::description, root,
                  true});
      });
    };
    for (const Link& link : document.atlases) {
      follow(link.path, [&](const std::string& target, const Input& found) {
        links_.push_back({link.name, {input.path, link.path.line}, found, &add(target, found)});
      });
    }
    for (const Link& link : document.fonts) {
      follow(link.path, [&](const std::string& target, const Input& found) {
        catalog_.used.insert(target);
        catalog_.fonts.push_back({link.name, {input.path, link.path.line}, found.path});
      });
    }
    for (const WrittenPath& path : document.listed) {
      follow(path, [&](const std::string& target, const Input& found) { add(target, found); });
    }
    for (const WrittenPath& path : document.related) {
      follow(path, [&](const std::string& target, const Input& found) {
        file.related.push_back(&add(target, found));
        file.related.back()->related.push_back(&file);
      });
    }
    if (document.is_atlas) catalog_.used.insert(identity);
    catalog_.other_entries += document.other_entries;
  }

  /// The file and all that are related to it, in the order of their names.
  static std::vector<Description> claim_family(File& first) {
    std::vector<Description> parts;
    std::set<File*> seen{&first};
    for (std::vector<File*> waiting{&first}; !waiting.empty();) {
      File& file = *waiting.back();
      waiting.pop_back();
      file.has_name = true;
      if (file.description.document) parts.push_back(file.description);
      std::ranges::copy_if(file.related, std::back_inserter(waiting),
                           [&](File* other) { return seen.insert(other).second; });
    }
    std::ranges::sort(parts, {}, [](const Description& part) {
      return std::pair(to_utf8(to_path(part.input.from_root).replace_extension()), part.input.path);
    });
    return parts;
  }

  void add_linked_atlas(const NamedLink& link) {
    const auto& document = link.target->description.document;
    if (document && !document->is_atlas) {
      context_.diagnostics.error(link.where,
                                 "{} is another globalconfig; give it as an input of its own",
                                 to_utf8(link.input.path));
    } else if (document) {
      // Its pages are named from the root of the list that names it.
      link.target->description.input = link.input;
      catalog_.atlases.push_back({link.name, link.where, claim_family(*link.target)});
    }
  }

  void add_atlas_named_by_path(File& file) {
    if (file.has_name || !file.description.document || !file.description.document->is_atlas) return;
    std::vector<Description> parts = claim_family(file);
    const Input first = parts.front().input;
    context_.diagnostics.attempt(first.path, 1, [&] {
      std::string name = name_without_extension(first.from_root);
      catalog_.atlases.push_back({std::move(name), {first.path, 1}, std::move(parts)});
    });
  }

  void add_loose_font(const std::string& identity, const Input& input) {
    finder_.disk().look_at(input.path);
    catalog_.used.insert(identity);
    context_.diagnostics.attempt(input.path, 0, [&] {
      std::string name = name_without_extension(input.from_root);
      catalog_.fonts.push_back({std::move(name), {input.path}, input.path});
    });
  }

  FileFinder& finder_;
  std::mutex finder_mutex_;
  const Context& context_;
  std::map<std::string, std::unique_ptr<File>> files_;  ///< By identity, as is the next.
  std::map<std::string, File*> unread_;
  std::vector<NamedLink> links_;
  Catalog catalog_;
};

}  // namespace

Catalog read_catalog(const Inputs& inputs, FileFinder& finder, const Context& context) {
  return CatalogReader(finder, context).run(inputs);
}

}  // namespace baker
