// Aseprite's own file: a sprite for each frame, rendered when it is wanted.
#include "import/aseprite/native_file.hpp"

#include "import/aseprite/chunks.hpp"
#include "import/aseprite/compositor.hpp"
#include "import/importers.hpp"
#include "model/text.hpp"
#include "system/files.hpp"

namespace baker::aseprite {
namespace {

class Frames final : public FrameSource {
 public:
  Frames(std::string bytes, Timeline& timeline) : bytes_(std::move(bytes)) {
    timeline = read_chunks(bytes_, drawing_);
    prepare_compositing(drawing_);
  }

  Size canvas() const { return drawing_.canvas; }

  bool follows_from_file() const override { return true; }

  DecodedImage render(uint32_t frame) const override {
    return {composite(drawing_, drawing_.frames.at(frame))};
  }

 private:
  std::string bytes_;
  Drawing drawing_;
};

bool claims_aseprite_file(const Glance& glance) {
  // The signature is also the start of some letters in UTF-8, but text has no zero byte.
  return glance.extension == ".aseprite" || glance.extension == ".ase" ||
         (has_signature(glance.bytes) && glance.bytes.find('\0') <= 13);
}

/// Other programs' files also end in .ase.
void refuse_other_formats(const Source& source) {
  if (has_signature(source.bytes)) return;
  const bool has_swatches = source.bytes.starts_with("ASEF");
  if (has_swatches || source.bytes.starts_with("*3DSMAX")) {
    throw NotADescription({source.path}, "this is {}, not an Aseprite file; leave it out",
                          has_swatches ? "a set of Adobe swatches" : "a 3ds Max scene");
  }
}

Document describe_frames(Source& source) {
  Timeline timeline;
  const auto frames = std::make_shared<const Frames>(std::move(source.bytes), timeline);
  const std::string name = source.stem();
  Document document;
  for (uint32_t frame = 0; frame < timeline.milliseconds.size(); ++frame) {
    document.sheets.push_back({.path = {}, .frames = frames, .frame = frame});
    DescribedSprite& sprite = document.sprites.emplace_back();
    sprite.name = name;
    sprite.index = static_cast<int32_t>(frame);
    sprite.sheet = frame;
    sprite.region.rect = {0, 0, frames->canvas().width, frames->canvas().height};
  }
  tag_whole_if_untagged(timeline, source);
  add_animations(timeline, document, source);
  add_slices(std::move(timeline), document, source);
  return document;
}

Document read_aseprite_file(Source& source) {
  refuse_other_formats(source);
  try {
    return describe_frames(source);
  } catch (const Error& problem) {
    throw LocatedError({source.path}, "{}", problem.what());  // The file has no lines.
  }
}

}  // namespace
}  // namespace baker::aseprite

bool baker::is_aseprite_path(const std::filesystem::path& path) {
  return has_word(aseprite_file.extensions, extension_of(to_utf8(path.filename())));
}

baker::AnimatedImage baker::read_aseprite_image(const std::filesystem::path& path) {
  aseprite::Timeline timeline;
  const auto frames =
      std::make_shared<const aseprite::Frames>(read_file(path, limits::aseprite_file), timeline);
  return {frames, frames->canvas(), std::move(timeline.milliseconds)};
}

const baker::Importer baker::aseprite_file{".aseprite .ase", aseprite::claims_aseprite_file,
                                           aseprite::read_aseprite_file, limits::aseprite_file};
