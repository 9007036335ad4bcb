#include "atlasbin/atlasbin.hpp"

namespace atlasbin {

const char* message(Status status) {
  switch (status) {
    case Status::ok:
      return "success";
    case Status::cannot_open:
      return "cannot open the file: check that it exists and can be read";
    case Status::not_atlasbin:
      return "not an .atlasbin file";
    case Status::newer_format:
      return "the file has a newer format version than this reader knows: update atlasbin";
    case Status::truncated:
      return "the file is cut short: copy or bake it again";
    case Status::bad_checksum:
      return "the file is damaged, as a checksum does not match: copy or bake it again";
    case Status::malformed:
      return "the file holds an impossible offset, count or size: bake it again";
    case Status::unsupported:
      return "the file uses a format or transform that this reader does not know: update atlasbin";
    case Status::misaligned:
      return "the bytes must start at an address that is a multiple of 8";
    case Status::out_of_memory:
      return "out of memory";
    case Status::not_found:
      return "nothing in the file has this name and index";
    case Status::ambiguous:
      return "the name is ambiguous, as several atlases or sizes have it: say which";
    case Status::out_of_range:
      return "the file has no record at this position";
    case Status::stale_id:
      return "what the id names is gone from the file: rebuild with this file's header";
    case Status::no_pixels:
      return "the file was baked with --no-pixels, so it has no pixels, page sizes or UVs";
    case Status::compressed:
      return "compressed data has no view: decode it, or bake with --compress none";
    case Status::buffer_too_small:
      return "the buffer or its stride is too small";
    case Status::unknown_zstd:
      return "this release of zstd is not known to take an allocator: build atlasbin against it";
    case Status::cancelled:
      return "the load was cancelled";
  }
  return "unknown status";
}

}  // namespace atlasbin
