#pragma once

#include "codec/scratch.hpp"
#include "format.hpp"

namespace atlasbin::detail {

/// Decodes the streams of a `strokes` block in order. A malformed one comes out as zeros.
class StreamReader {
 public:
  /// At least 8 bytes of the block lie before `stored`.
  StreamReader(Workspace& workspace, Stream stored) : workspace_(workspace), rest_(stored) {}

  /// A batch of zeros follows the stream.
  Stream next(size_t size, Scratch& scratch);

  /// Whether every stream was sound, and nothing is left.
  bool finished() const { return sound_ && rest_.empty(); }

  size_t vector_size() const { return workspace_.vector_size; }

 private:
  /// A coding may hold another stream. `last_allowed` bounds how deep that goes.
  void read(std::span<uint8_t> out, Scratch scratch, format::Coding last_allowed);
  /// How much of `rest_` is still to be skipped, or nothing if it is malformed.
  std::optional<size_t> decode(format::Coding coding, std::span<uint8_t> out, Scratch scratch);

  Workspace& workspace_;
  Stream rest_;
  bool sound_ = true;
};

/// The sum of `term` over a StreamReader's stream. A term is at most 255. That of a zero must be 0,
/// as the sum runs on into the zeros that follow the stream.
template <class Term>
size_t total(Stream stream, Term term) {
  size_t sum = 0;
  for (size_t at = 0; at < stream.size(); at += batch) {
    const uint8_t* bytes = &stream[at];
    uint16_t part = 0;
    for (size_t i = 0; i < batch; ++i) part += static_cast<uint8_t>(term(bytes[i]));
    sum += part;
  }
  return sum;
}

}  // namespace atlasbin::detail
