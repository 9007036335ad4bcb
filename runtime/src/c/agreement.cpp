// What the C API casts rather than converts must mean the same in both languages.
#include <type_traits>

#include "atlasbin/atlasbin.h"
#include "atlasbin/atlasbin.hpp"

namespace atlasbin::c {

template <class Enum>
constexpr bool agree(Enum value, int in_c) {
  return static_cast<int>(value) == in_c;
}

static_assert(agree(Status::ok, ATLASBIN_OK));
static_assert(agree(Status::cannot_open, ATLASBIN_CANNOT_OPEN));
static_assert(agree(Status::not_atlasbin, ATLASBIN_NOT_ATLASBIN));
static_assert(agree(Status::newer_format, ATLASBIN_NEWER_FORMAT));
static_assert(agree(Status::truncated, ATLASBIN_TRUNCATED));
static_assert(agree(Status::bad_checksum, ATLASBIN_BAD_CHECKSUM));
static_assert(agree(Status::malformed, ATLASBIN_MALFORMED));
static_assert(agree(Status::unsupported, ATLASBIN_UNSUPPORTED));
static_assert(agree(Status::misaligned, ATLASBIN_MISALIGNED));
static_assert(agree(Status::out_of_memory, ATLASBIN_OUT_OF_MEMORY));
static_assert(agree(Status::not_found, ATLASBIN_NOT_FOUND));
static_assert(agree(Status::ambiguous, ATLASBIN_AMBIGUOUS));
static_assert(agree(Status::out_of_range, ATLASBIN_OUT_OF_RANGE));
static_assert(agree(Status::stale_id, ATLASBIN_STALE_ID));
static_assert(agree(Status::no_pixels, ATLASBIN_NO_PIXELS));
static_assert(agree(Status::compressed, ATLASBIN_COMPRESSED));
static_assert(agree(Status::buffer_too_small, ATLASBIN_BUFFER_TOO_SMALL));
static_assert(agree(Status::unknown_zstd, ATLASBIN_UNKNOWN_ZSTD));
static_assert(agree(Status::cancelled, ATLASBIN_CANCELLED));

static_assert(agree(AlphaMode::straight, ATLASBIN_ALPHA_STRAIGHT));
static_assert(agree(AlphaMode::premultiplied, ATLASBIN_ALPHA_PREMULTIPLIED));
static_assert(default_untimed_milliseconds == ATLASBIN_DEFAULT_UNTIMED_MILLISECONDS);

static_assert(agree(PageFormat::rgba8, ATLASBIN_FORMAT_RGBA8));
static_assert(agree(PageFormat::bc1, ATLASBIN_FORMAT_BC1));
static_assert(agree(PageFormat::bc3, ATLASBIN_FORMAT_BC3));
static_assert(agree(PageFormat::bc7, ATLASBIN_FORMAT_BC7));
static_assert(agree(PageFormat::astc4x4, ATLASBIN_FORMAT_ASTC4X4));
static_assert(agree(PageFormat::astc6x6, ATLASBIN_FORMAT_ASTC6X6));
static_assert(agree(PageFormat::astc8x8, ATLASBIN_FORMAT_ASTC8X8));
static_assert(agree(PageFormat::original, ATLASBIN_FORMAT_ORIGINAL));

// bit_cast itself compares the records' sizes.
#define SAME_FIELD(Record, CRecord, field)                \
  (offsetof(Record, field) == offsetof(CRecord, field) && \
   std::is_same_v<decltype(Record::field), decltype(CRecord::field)>)
#define SAME_PAIR(Record, CRecord, first, second) \
  (SAME_FIELD(Record, CRecord, first) && SAME_FIELD(Record, CRecord, second))

static_assert(SAME_PAIR(Point, atlasbin_point, x, y));
static_assert(SAME_PAIR(Size, atlasbin_size, width, height));
static_assert(SAME_PAIR(Rect, atlasbin_rect, x, y));
static_assert(SAME_PAIR(Rect, atlasbin_rect, width, height));
static_assert(SAME_PAIR(Quad, atlasbin_quad, x, y));
static_assert(SAME_PAIR(Quad, atlasbin_quad, width, height));
static_assert(SAME_PAIR(Trim, atlasbin_trim, left, top));
static_assert(SAME_PAIR(Trim, atlasbin_trim, full_width, full_height));
static_assert(SAME_PAIR(Uv, atlasbin_uv, u0, v0));
static_assert(SAME_PAIR(Uv, atlasbin_uv, u1, v1));
static_assert(SAME_PAIR(Insets, atlasbin_insets, left, top));
static_assert(SAME_PAIR(Insets, atlasbin_insets, right, bottom));
static_assert(SAME_PAIR(DrawnInsets, atlasbin_drawn_insets, left, top));
static_assert(SAME_PAIR(DrawnInsets, atlasbin_drawn_insets, right, bottom));

#undef SAME_PAIR
#undef SAME_FIELD

}  // namespace atlasbin::c
