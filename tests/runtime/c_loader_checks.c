/* The loader, from C99. */
#include <atlasbin/atlasbin.h>
#include <string.h>

#include "c_api_checks.h"

typedef struct Uploads {
  atlasbin_loader* to_cancel;
  size_t bytes;
  int bands, whole_pages;
  atlasbin_band last;
  unsigned char last_pixel[4];
} Uploads;

static void upload(void* user, const atlasbin_band* band) {
  Uploads* uploads = user;
  uploads->bytes += band->size;
  uploads->bands += 1;
  uploads->whole_pages += band->ends_page;
  uploads->last = *band;
  for (size_t i = 0; i < 4; ++i) {
    uploads->last_pixel[i] = ((const unsigned char*)band->pixels)[band->size - 4 + i];
  }
  if (uploads->to_cancel != NULL) atlasbin_loader_cancel(uploads->to_cancel);
}

static void check_load_pages(const atlasbin_file* file) {
  Uploads all = {0};
  const unsigned threads = atlasbin_default_load_threads();
  CHECK(atlasbin_load_pages(file, NULL, 2, threads, upload, &all).status == ATLASBIN_OK);
  CHECK(all.bands == 4 && all.whole_pages == 2);
  CHECK(all.bytes == (size_t)4 * (1024 * 512 + 4 * 2 + 2 * 1));
  CHECK(strcmp(all.last.page.name, "b.png") == 0 && all.last.page.width == 4);
  CHECK(all.last.spec.levels == 2 && all.last.spec.format == ATLASBIN_FORMAT_RGBA8);
  CHECK(all.last.level == 1 && all.last.width == 2 && all.last.height == 1);
  CHECK(all.last.first_row == 0 && all.last.rows == 1 && all.last.progress == 1);
  CHECK(memcmp(all.last_pixel, "\1\2\3\377", 4) == 0);

  const atlasbin_load_result too_many = atlasbin_load_pages(file, NULL, 3, 1, upload, &all);
  CHECK(too_many.status == ATLASBIN_OUT_OF_RANGE && too_many.page == 2 && all.bands == 4);

  Uploads small = {0};
  atlasbin_group group;
  CHECK(atlasbin_find_group(file, "small", &group) == ATLASBIN_OK);
  const uint32_t* ids = atlasbin_group_page_ids(file, group.id);
  CHECK(atlasbin_load_pages(file, ids, group.page_count, 1, upload, &small).status == ATLASBIN_OK);
  CHECK(small.bands == 2 && small.last.page.id == 1);
  CHECK(atlasbin_group_page_ids(file, 1) == NULL);
}

static void check_streaming(const atlasbin_file* file, unsigned threads) {
  Uploads uploads = {0};
  atlasbin_loader* loader =
      atlasbin_loader_create(file, NULL, 2, threads, ATLASBIN_DEFAULT_READ_AHEAD);
  CHECK(atlasbin_loader_progress(loader) == 0 && !atlasbin_loader_done(loader));
  size_t bytes = 0;
  while (bytes == 0 && !atlasbin_loader_done(loader)) {
    bytes = atlasbin_loader_poll(loader, upload, &uploads, 1);
  }
  CHECK(bytes == (size_t)1 << 20 && uploads.bands == 1 && uploads.whole_pages == 0);
  CHECK(atlasbin_loader_progress(loader) == uploads.last.progress);
  CHECK(atlasbin_loader_finish(loader, upload, &uploads).status == ATLASBIN_OK);
  CHECK(uploads.bands == 4 && atlasbin_loader_done(loader));
  atlasbin_loader_destroy(loader);

  Uploads cut_short = {0};
  cut_short.to_cancel = loader = atlasbin_loader_create(file, NULL, 2, threads, 1);
  CHECK(atlasbin_loader_finish(loader, upload, &cut_short).status == ATLASBIN_CANCELLED);
  CHECK(cut_short.bands == 1 && atlasbin_loader_result(loader).status == ATLASBIN_CANCELLED);
  atlasbin_loader_destroy(loader);
}

void c_check_loader(const char* path) {
  atlasbin_file* file = NULL;
  CHECK(atlasbin_open(path, &file) == ATLASBIN_OK);
  check_load_pages(file);
  check_streaming(file, 1);
  check_streaming(file, 2);
  atlasbin_loader_destroy(NULL);
  atlasbin_close(file);
}
