#include "gather/catalog.hpp"

#include <utility>

#include "gather/distinct_names.hpp"
#include "gather/read_document.hpp"
#include "import/aseprite/native_file.hpp"
#include "model/text.hpp"

namespace baker {
namespace {

class CatalogReader {
 public:
  explicit CatalogReader(const Gathering& gathering)
      : finder_(gathering.finder), gathering_(gathering) {}

  Catalog run(const Inputs& inputs) {
    for (const auto& [identity, input] : inputs.files) {
      if (input.role == FileRole::description) add(identity, input);
    }
    while (!unread_.empty()) read_unread();

    for (const NamedLink& link : links_) add_linked_atlas(link);
    for (const auto& [identity, file] : files_) {
      if (file->unparsed) catalog_.unparsed.push_back(std::move(*file->unparsed));
      const auto& document = file->description.document;
      if (document && document->face) catalog_.bitmap_fonts.push_back(file->description);
      if (!drawings_used_as_images_.contains(identity)) add_atlas_named_by_path(*file);
    }
    for (const auto& [identity, input] : inputs.files) {
      if (input.role == FileRole::font && !catalog_.used.contains(identity)) {
        add_loose_font(identity, input);
      }
    }
    give_distinct_names(catalog_.atlases, gathering_.diagnostics);
    give_distinct_names(catalog_.fonts, gathering_.diagnostics);
    return std::move(catalog_);
  }

 private:
  struct File {
    Description description;
    std::vector<File*> related;
    bool has_name = false;  ///< It is part of a NamedAtlas.
    std::optional<UnparsedFile> unparsed = {};
  };

  /// An entry of a list, which gives a name to the atlas of another file.
  struct NamedLink {
    std::string name;
    Location where;
    Input input;
    File* target;
  };

  /// A file that a search passed over as another program's is read again once something names it,
  /// so that it gets an error.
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
    gathering_.workers.for_each(batch.size(), [&](size_t i) {
      const Input& input = batch[i].second->description.input;
      const MeasureImage measure = [&](const WrittenPath& image) {
        return measure_image(input, image);
      };
      File& file = *batch[i].second;
      file.unparsed.reset();
      file.description.document =
          read_document(input, measure, gathering_.diagnostics, file.unparsed);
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
    return gathering_.probes.size_of(found->path);
  }

  void follow_links(const std::string& identity, File& file) {
    const Input& input = file.description.input;
    const Document& document = *file.description.document;
    const auto follow = [&](const WrittenPath& written, auto use) {
      gathering_.diagnostics.attempt(input.path, written.line, [&] {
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
        Matches matches = gathering_.matches_of(found);
        matches.add(gathering_.matches_of(input));
        catalog_.fonts.push_back({link.name,
                                  {input.path, link.path.line},
                                  found.path,
                                  target,
                                  std::move(matches),
                                  input.root});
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
    for (const DescribedSheet& sheet : document.sheets) {
      if (!is_aseprite_path(written_path(sheet.path.text))) continue;
      gathering_.diagnostics.attempt(input.path, sheet.path.line, [&] {
        if (const auto found = finder_.find(input, sheet.path)) {
          drawings_used_as_images_.insert(finder_.disk().identity_of(found->path));
        }
      });
    }
    if (document.is_atlas || document.face) catalog_.used.insert(identity);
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
      gathering_.diagnostics.error(link.where, "{} is {}; give it as an input of its own",
                                   to_utf8(link.input.path),
                                   document->face ? "a bitmap font" : "another globalconfig");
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
    gathering_.diagnostics.attempt(first.path, 1, [&] {
      std::string name = name_without_extension(first.from_root);
      catalog_.atlases.push_back(
          {std::move(name), {first.path, 1}, std::move(parts), first.from_root});
    });
  }

  void add_loose_font(const std::string& identity, const Input& input) {
    finder_.disk().look_at(input.path);
    catalog_.used.insert(identity);
    gathering_.diagnostics.attempt(input.path, 0, [&] {
      std::string name = name_without_extension(input.from_root);
      catalog_.fonts.push_back({std::move(name),
                                {input.path},
                                input.path,
                                identity,
                                gathering_.matches_of(input),
                                input.root,
                                input.from_root});
    });
  }

  FileFinder& finder_;
  std::mutex finder_mutex_;
  const Gathering& gathering_;
  std::map<std::string, std::unique_ptr<File>> files_;  ///< By identity, as is the next.
  std::map<std::string, File*> unread_;
  std::vector<NamedLink> links_;
  /// Aseprite files that a description names as its image. Like any such image, they give no
  /// sprites of their own.
  std::set<std::string> drawings_used_as_images_;
  Catalog catalog_;
};

}  // namespace

Catalog read_catalog(const Gathering& gathering) {
  return CatalogReader(gathering).run(gathering.inputs);
}

}  // namespace baker
