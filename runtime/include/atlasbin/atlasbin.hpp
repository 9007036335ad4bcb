// The C++ reader for .atlasbin files.
//
// Nothing here throws or starts a thread, and no file content can make it crash. A File never
// changes once open, so any number of threads may share it. Names, lists and views point into the
// File and stay valid until it is destroyed; moving it is fine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace atlasbin {

/// message() says what each of these means.
enum class [[nodiscard]] Status {
  ok,
  cannot_open,
  not_atlasbin,
  newer_format,
  truncated,
  bad_checksum,
  malformed,
  unsupported,
  misaligned,
  out_of_memory,
  not_found,
  ambiguous,
  out_of_range,
  stale_id,
  no_pixels,
  compressed,
  buffer_too_small,
};

/// A static sentence for a log or a user.
const char* message(Status status);

/// A value, or the reason there is none. A failed result holds an empty value, so reading it
/// unchecked is harmless.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Status status) : value_(), status_(status) {}

  explicit operator bool() const { return status_ == Status::ok; }
  Status status() const { return status_; }

  T& operator*() & { return value_; }
  const T& operator*() const& { return value_; }
  T operator*() && { return std::move(value_); }
  T* operator->() { return &value_; }
  const T* operator->() const { return &value_; }

 private:
  T value_;
  Status status_ = Status::ok;
};

enum class AlphaMode { straight, premultiplied };

/// In page pixels, with y pointing down.
struct Rect {
  int32_t x = 0, y = 0, width = 0, height = 0;
  bool operator==(const Rect&) const = default;
};

struct Size {
  int32_t width = 0, height = 0;
  bool operator==(const Size&) const = default;
};

struct Point {
  float x = 0, y = 0;
  bool operator==(const Point&) const = default;
};

struct Rgb {
  uint8_t red = 0, green = 0, blue = 0;
  bool operator==(const Rgb&) const = default;
};

/// Where a sprite's rect sits in the untrimmed sprite, in page pixels.
struct Trim {
  int32_t left = 0, top = 0, full_width = 0, full_height = 0;
  bool operator==(const Trim&) const = default;
};

/// Where to draw a sprite's rect, in drawn units.
struct Quad {
  float x = 0, y = 0, width = 0, height = 0;
  bool operator==(const Quad&) const = default;
};

/// The edges of a sprite's rect as fractions of its page. v is 0 at the top.
struct Uv {
  float u0 = 0, v0 = 0, u1 = 0, v1 = 0;
  bool operator==(const Uv&) const = default;
};

// Each record's `id` is its position in the file's list of such records.
// Every name is UTF-8 and is followed by a zero byte.

struct Sprite {
  std::string_view name;
  int32_t index = 0;
  uint32_t id = 0;
  uint32_t atlas = 0;
  uint32_t page = 0;
  Rect rect;
  Size size;     ///< Of the untrimmed sprite, in drawn units.
  Point origin;  ///< In page pixels, from the untrimmed sprite's top left corner.
  Trim trim;     ///< {0, 0, rect.width, rect.height} when nothing was trimmed.
  uint32_t scale = 1;
  std::optional<Rgb> key;  ///< Already applied, unless the file has no pixels.

  bool trimmed() const { return trim != Trim{0, 0, rect.width, rect.height}; }

  /// The quad that puts the sprite's origin at (x, y). Accounts for scale, size and trim.
  Quad quad(float x, float y) const;
};

struct Atlas {
  std::string_view name;
  uint32_t id = 0;
  uint32_t first_sprite = 0;
  uint32_t sprite_count = 0;
};

/// An RGBA8 image, top row first. Its size is 0 in a file baked with --no-pixels.
struct Page {
  std::string_view name;
  uint32_t id = 0;
  int32_t width = 0, height = 0;
  uint32_t block_count = 0;

  size_t row_bytes() const { return static_cast<size_t>(width) * 4; }
  size_t byte_size() const { return row_bytes() * static_cast<size_t>(height); }
};

/// A band of a page's rows that decodes on its own.
struct Block {
  int32_t first_row = 0;
  int32_t rows = 0;
  /// For tools. Bands of one size with equal `transform` and `stored` hold equal pixels.
  uint8_t transform = 0;
  std::span<const std::byte> stored;
};

/// A TrueType or OpenType file.
struct Font {
  std::string_view name;
  uint32_t id = 0;
  size_t byte_size = 0;
};

/// A constant from a header made by `atlasbin bake --header`.
template <class T>
struct Id {
  uint32_t position = 0;
  uint64_t fingerprint = 0;
  bool operator==(const Id&) const = default;
};
using SpriteId = Id<Sprite>;
using AtlasId = Id<Atlas>;
using FontId = Id<Font>;

namespace detail {
struct Index;
struct Workspace;

template <class T>
T read(const Index& index, uint32_t id);
template <>
Sprite read(const Index& index, uint32_t id);
template <>
Atlas read(const Index& index, uint32_t id);
template <>
Page read(const Index& index, uint32_t id);
template <>
Font read(const Index& index, uint32_t id);
}  // namespace detail

/// Consecutive records of a File, read on demand and returned by value.
template <class T>
class List {
 public:
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = T;

    Iterator() = default;
    Iterator(const detail::Index* index, uint32_t id) : index_(index), id_(id) {}
    T operator*() const { return detail::read<T>(*index_, id_); }
    Iterator& operator++() { return *this = {index_, id_ + 1}; }
    Iterator operator++(int) { return {index_, id_++}; }
    bool operator==(const Iterator&) const = default;

   private:
    const detail::Index* index_ = nullptr;
    uint32_t id_ = 0;
  };

  List() = default;
  List(const detail::Index* index, uint32_t first, uint32_t count)
      : index_(index), first_(first), count_(count) {}

  uint32_t size() const { return count_; }
  bool empty() const { return count_ == 0; }
  Iterator begin() const { return {index_, first_}; }
  Iterator end() const { return {index_, first_ + count_}; }

  /// An empty record past the end.
  T operator[](size_t position) const {
    if (position >= count_) return T();
    return detail::read<T>(*index_, first_ + static_cast<uint32_t>(position));
  }

 private:
  const detail::Index* index_ = nullptr;
  uint32_t first_ = 0;
  uint32_t count_ = 0;
};

/// An open .atlasbin. Opening checks the whole index and makes one small allocation; nothing else
/// here allocates. A default-constructed or moved-from File is an empty one.
class File {
 public:
  /// Maps the file at a UTF-8 path. It may be replaced meanwhile, as the baker does, but must not
  /// be written to in place. Windows refuses the replacement: use from_bytes() to reload there.
  static Result<File> open(const char* path);

  /// Reads in place. `bytes` must start at a multiple of 8 and stay unchanged while the File lives.
  static Result<File> from_bytes(std::span<const std::byte> bytes);

  File();
  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  uint32_t format_version() const;
  AlphaMode alpha_mode() const;

  /// Ordered by name.
  List<Atlas> atlases() const;
  List<Font> fonts() const;
  List<Page> pages() const;
  /// Ordered by atlas, name and index.
  List<Sprite> sprites() const;
  List<Sprite> sprites(const Atlas& atlas) const;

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

  /// An array access. The status is `stale_id` when the header was made for other names.
  Result<Sprite> get(SpriteId id) const;
  Result<Atlas> get(AtlasId id) const;
  Result<Font> get(FontId id) const;

  Result<Uv> uv(const Sprite& sprite) const;

  /// `block` counts from 0 to the page's block_count.
  Result<Block> block(uint32_t page, uint32_t block) const;
  /// Checks a block's checksum without decoding it.
  Status check_block(uint32_t page, uint32_t block) const;

  /// The bytes in the file itself, after a pass that checks their checksums. The status is
  /// `compressed` unless the file was baked with --compress none.
  Result<std::span<const std::byte>> view_page(uint32_t page) const;
  Result<std::span<const std::byte>> view_font(uint32_t font) const;

 protected:
  const detail::Index& index() const { return *index_; }

 private:
  friend class Decoder;
  static Result<File> adopt(std::span<const std::byte> bytes, bool mapped);
  const detail::Index* index_;
};

/// Decodes pixels and fonts, and checks their checksums. It keeps a zstd context and up to 8 MiB of
/// scratch memory between calls, so make one for each thread and reuse it, with any File.
/// After a failure the output may be partly written.
class Decoder {
 public:
  Decoder() = default;
  Decoder(Decoder&& other) noexcept;
  Decoder& operator=(Decoder&& other) noexcept;
  ~Decoder();

  /// Writes RGBA8 rows that start `stride` bytes apart; 0 means no gap. `out` may have any
  /// alignment and is never read. Bytes between rows are left alone.
  Status decode_page(const File& file, uint32_t page, std::span<std::byte> out, size_t stride = 0);

  /// The same for one block. Its first row goes to the start of `out`.
  Status decode_block(const File& file, uint32_t page, uint32_t block, std::span<std::byte> out,
                      size_t stride = 0);

  /// Writes the font's byte_size bytes.
  Status decode_font(const File& file, uint32_t font, std::span<std::byte> out);

 private:
  detail::Workspace* workspace_ = nullptr;
};

}  // namespace atlasbin
