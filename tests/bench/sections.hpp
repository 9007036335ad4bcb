#pragma once

#include "baseline.hpp"

namespace bench {

/// One folder of sources, and what has been baked from it.
struct Set {
  fs::path folder;
  Sources sources;
  fs::path scratch;
  fs::path baked;
};

void bench_size(const Set& set);
/// Throws unless every contender gives the same pixels.
void bench_loading(const Set& set);
void bench_streaming(const Set& set);
void bench_index(const Set& set);
void bench_start_up(const Set& set);
void bench_commands(const Set& set);
/// These pack the set themselves.
void bench_gpu_pages(const Set& set);
void bench_formats(const Set& set);
void bench_resolutions(const Set& set);

/// Makes its own images.
void bench_many_files();
/// For a TrueType or OpenType file.
void bench_text(const fs::path& font);

/// Writes sheets of few colours with wide empty areas, the most common kind in small games.
void make_sparse_sheets(const fs::path& folder);

}  // namespace bench
