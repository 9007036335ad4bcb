/* Loads pages on several threads, and hands them over a band at a time. loader.hpp has the details.
 * This is the only part that starts threads. */
#ifndef ATLASBIN_C_LOADER_H
#define ATLASBIN_C_LOADER_H

#include "page_format.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ATLASBIN_DEFAULT_READ_AHEAD (8 << 20)

typedef struct atlasbin_loader atlasbin_loader;

/* Some whole rows of one level of a page. Make the texture when `level` and `first_row` are 0. */
typedef struct atlasbin_band {
  atlasbin_page page;
  atlasbin_page_spec spec;
  int32_t level, width, height, first_row, rows; /* All four lengths are in the level's pixels. */
  float progress;     /* The share of all bytes handed over, with these. */
  const void* pixels; /* With no gap between rows. Reused once the callback returns. */
  size_t size;
  uint8_t ends_page; /* With this band, the page is whole and may be drawn. */
} atlasbin_band;

typedef struct atlasbin_load_result {
  atlasbin_status status;
  uint32_t page; /* Where the load stopped, unless the status is ATLASBIN_OK. */
} atlasbin_load_result;

/* Runs on the thread that polls. It may cancel its loader, but not poll, finish or destroy it. */
typedef void (*atlasbin_band_callback)(void* user, const atlasbin_band* band);

/* One for each core, up to 8. */
ATLASBIN_API unsigned atlasbin_default_load_threads(void);

/* Calls `use` with each band of the `count` pages whose ids are at `pages`. If that is null, they
 * are the file's first `count`. `threads` counts the calling one. */
ATLASBIN_API atlasbin_load_result atlasbin_load_pages(const atlasbin_file* file,
                                                      const uint32_t* pages, uint32_t count,
                                                      unsigned threads, atlasbin_band_callback use,
                                                      void* user);

/* The same in the background, by up to about `read_ahead` bytes. It returns at once, and keeps a
 * copy of the ids. The file must outlive the loader. Null when out of memory. */
ATLASBIN_API atlasbin_loader* atlasbin_loader_create(const atlasbin_file* file,
                                                     const uint32_t* pages, uint32_t count,
                                                     unsigned threads, size_t read_ahead);
/* Cancels, and waits for each thread to end the band that it is at. Accepts null. */
ATLASBIN_API void atlasbin_loader_destroy(atlasbin_loader* loader);

/* Calls `use` with the bands that are ready, as many as fit `budget` bytes, and returns their
 * bytes. The first need not fit. It never waits for a thread. */
ATLASBIN_API size_t atlasbin_loader_poll(atlasbin_loader* loader, atlasbin_band_callback use,
                                         void* user, size_t budget);
/* Calls `use` with every band that is left. */
ATLASBIN_API atlasbin_load_result atlasbin_loader_finish(atlasbin_loader* loader,
                                                         atlasbin_band_callback use, void* user);
/* Ends a load that is not done, with ATLASBIN_CANCELLED. It does not wait. */
ATLASBIN_API void atlasbin_loader_cancel(atlasbin_loader* loader);

/* 1 when no more bands will come: all were handed over, one failed, or it was cancelled. */
ATLASBIN_API int atlasbin_loader_done(const atlasbin_loader* loader);
ATLASBIN_API float atlasbin_loader_progress(const atlasbin_loader* loader);
ATLASBIN_API atlasbin_load_result atlasbin_loader_result(const atlasbin_loader* loader);

#ifdef __cplusplus
}
#endif

#endif
