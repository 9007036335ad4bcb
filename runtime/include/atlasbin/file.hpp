// An open file, and all that can be asked of its index.
#pragma once

#include <array>
#include <ranges>

#include "ids.hpp"
#include "list.hpp"
#include "result.hpp"
#include "text.hpp"

namespace atlasbin {

/// An open .atlasbin. Opening checks the whole index and makes one small allocation; nothing else
/// here allocates. A default-constructed or moved-from File is an empty one. So is one that
/// failed to open, and every call on it fails with the status of that failure.
class ATLASBIN_API File {
 public:
  /// Maps the file at a UTF-8 path. It may be replaced meanwhile, as the baker does, but must not
  /// be written to in place. Windows refuses the replacement: use from_bytes() to reload there.
  static Result<File> open(const char* path);
#ifdef _WIN32
  static Result<File> open(const wchar_t* path);
#endif
  /// For a std::string, which is UTF-8, or a std::filesystem::path.
  template <class Path>
    requires requires(const Path& path) { path.c_str(); }
  static Result<File> open(const Path& path) {
    return open(path.c_str());
  }

  /// Reads in place. `bytes` must start at a multiple of 8 and stay unchanged while the File lives.
  static Result<File> from_bytes(std::span<const std::byte> bytes);
  /// Keep the container in a variable: the File would outlive a temporary one.
  template <std::ranges::range Bytes>
    requires(!std::ranges::borrowed_range<Bytes>)
  static Result<File> from_bytes(Bytes&& bytes) = delete;

  File();
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  /// Why it failed to open, or `ok`.
  Status status() const { return status_; }
  uint32_t format_version() const;
  AlphaMode alpha_mode() const;

  /// Ordered by name.
  List<Atlas> atlases() const;
  List<Font> fonts() const;
  List<Group> groups() const;
  List<Page> pages() const;
  /// With their companions, by rising id.
  AtlasPages pages(const Atlas& atlas) const;
  List<Page> pages(const Group& group) const;
  /// Empty if the id is stale.
  List<Page> pages(GroupId group) const { return pages(*get(group)); }
  /// Ordered by suffix. `page` is an id, such as a sprite's or a patch's.
  List<Companion> companions(uint32_t page) const;
  /// Ordered by atlas, name and index.
  List<Sprite> sprites() const;
  List<Sprite> sprites(const Atlas& atlas) const;
  /// Ordered by atlas and name.
  List<Animation> animations() const;
  List<Animation> animations(const Atlas& atlas) const;
  List<Frame> frames(const Animation& animation) const;
  /// Ordered by name.
  List<Box> boxes(const Sprite& sprite) const;

  /// Without an atlas, the status is `ambiguous` when several atlases hold the name.
  Result<Sprite> find(std::string_view name, int32_t index = 0) const;
  Result<Sprite> find(std::string_view atlas, std::string_view name, int32_t index = 0) const;

  /// Every sprite of one name in one atlas, by rising index.
  Result<List<Sprite>> frames(std::string_view name) const;
  Result<List<Sprite>> frames(std::string_view atlas, std::string_view name) const;
  Result<List<Sprite>> frames(SpriteId any_frame) const;

  Result<Atlas> find_atlas(std::string_view name) const;
  Result<Page> find_page(std::string_view name) const;
  Result<Font> find_font(std::string_view name) const;
  Result<Group> find_group(std::string_view name) const;
  /// The twin of `page` that holds the files named with `suffix`, such as "_n".
  Result<Page> find_companion(uint32_t page, std::string_view suffix) const;
  /// Without an atlas, the status is `ambiguous` when several atlases hold the name.
  Result<Animation> find_animation(std::string_view name) const;
  Result<Animation> find_animation(std::string_view atlas, std::string_view name) const;
  Result<Box> find_box(const Sprite& sprite, std::string_view name) const;
  /// The status is `not_found` for a sprite that is no nine-slice.
  Result<Insets> slice(const Sprite& sprite) const;
  /// The same as nine_slice() draws them, which is alike at every resolution.
  Result<DrawnInsets> drawn_slice(const Sprite& sprite) const;

  /// The record that the id names, in this bake or any other. The status is `stale_id` if it is
  /// gone.
  Result<Sprite> get(SpriteId id) const;
  Result<Atlas> get(AtlasId id) const;
  Result<Font> get(FontId id) const;
  Result<Animation> get(AnimationId id) const;
  Result<Page> get(PageId id) const;
  Result<Group> get(GroupId id) const;

  /// What shows `milliseconds` after the animation began, following `next` as far as it leads. A
  /// frame shows from its start up to, but not at, its end. Frames of 0 ms last `untimed`, and so
  /// are skipped if that is 0; a loop that then takes no time at all rests on its first frame.
  Result<Moment> frame_at(const Animation& animation, uint64_t milliseconds,
                          uint32_t untimed = default_untimed_milliseconds) const;

  Result<Uv> uv(const Sprite& sprite) const;

  /// Puts the origin at (x, y). `turn` mirrors about the origin, to face the other way.
  Result<Patch> patch(const Sprite& sprite, float x, float y, Flip turn = {}) const;
  Result<Patch> patch(const Frame& frame, float x, float y, Flip turn = {}) const;

  /// Where a box lies, in drawn units, when patch() draws the frame with the same arguments.
  Result<Quad> box_quad(const Frame& frame, std::string_view name, float x, float y,
                        Flip turn = {}) const;

  /// Fills `target` with the sprite, row by row from the top left. The insets keep their drawn
  /// size, and shrink in proportion where the target is too small for them. A part with nothing to
  /// draw has an empty quad. A sprite without insets is all centre.
  Result<std::array<Patch, 9>> nine_slice(const Sprite& sprite, Quad target) const;

  /// Ordered by name and size.
  List<Face> faces() const;
  /// Without a size, the status is `ambiguous` when the name has several.
  Result<Face> find_face(std::string_view name, int32_t size = 0) const;
  Result<Face> get(FaceId id) const;
  /// By rising code.
  List<Glyph> glyphs(const Face& face) const;
  Result<Glyph> find_glyph(const Face& face, char32_t code) const;
  /// The pairs that start with `first`, by rising code.
  List<Kerning> kerning(const Face& face, char32_t first) const;
  float kerning(const Face& face, char32_t first, char32_t second) const;

  /// A patch for each glyph of the UTF-8 `text` that is not blank, with the top left of the first
  /// line at (x, y). Lines end at \n. A character that the face lacks, or broken UTF-8, draws
  /// U+FFFD, or else '?'. Any bytes are safe, and the time is linear.
  Text text(const Face& face, std::string_view text, float x, float y,
            const TextStyle& style = {}) const;
  /// Keep the string in a variable: the Text would outlive a temporary one.
  template <std::ranges::range String>
    requires(!std::ranges::borrowed_range<String>)
  Text text(const Face& face, String&& text, float x, float y, TextStyle style = {}) const = delete;
  /// The room that its lines take at (0, 0), going by advances and line heights.
  Quad measure(const Face& face, std::string_view text, const TextStyle& style = {}) const;

  /// `block` counts from 0 to the page's block_count.
  Result<Block> block(uint32_t page, uint32_t block) const;
  /// Checks a block's checksum without decoding it.
  Status check_block(uint32_t page, uint32_t block) const;

  /// The bytes in the file itself, after a pass that checks their checksums. The status is
  /// `compressed` unless the file was baked with --compress none, or the page is `original`.
  Result<std::span<const std::byte>> view_page(uint32_t page, int32_t level = 0) const;
  Result<std::span<const std::byte>> view_font(uint32_t font) const;

 protected:
  const detail::Index& index() const { return *index_; }

 private:
  friend class Decoder;
  friend class Loader;
  friend class Result<File>;

  /// What to report when a call fails for `reason`.
  Status failure(Status reason) const { return status_ != Status::ok ? status_ : reason; }

  const detail::Index* index_;
  Status status_ = Status::ok;
};

}  // namespace atlasbin
