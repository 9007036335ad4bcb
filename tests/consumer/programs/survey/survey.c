/* Prints what survey.cpp prints, through the C API. */
#include <atlasbin/atlasbin.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { threads = 3, budget = 1 << 16 };

static void require(atlasbin_status status) {
  if (status == ATLASBIN_OK) return;
  printf("error: %s\n", atlasbin_message(status));
  exit(1);
}

/* A sum starts at 1. */
static uint32_t adler32(uint32_t sum, const unsigned char* bytes, size_t size) {
  uint32_t low = sum & 0xFFFF, high = sum >> 16;
  for (size_t i = 0; i < size; ++i) {
    low = (low + bytes[i]) % 65521;
    high = (high + low) % 65521;
  }
  return high << 16 | low;
}

static void add_band(void* user, const atlasbin_band* band) {
  uint32_t* sum = user;
  *sum = adler32(*sum, band->pixels, band->size);
}

static uint32_t polled(const atlasbin_file* file, const uint32_t* pages, uint32_t count,
                       unsigned thread_count) {
  atlasbin_loader* loader =
      atlasbin_loader_create(file, pages, count, thread_count, ATLASBIN_DEFAULT_READ_AHEAD);
  uint32_t sum = 1;
  while (!atlasbin_loader_done(loader)) atlasbin_loader_poll(loader, add_band, &sum, budget);
  require(atlasbin_loader_result(loader).status);
  atlasbin_loader_destroy(loader);
  return sum;
}

static void print_pages(const atlasbin_file* file) {
  const uint32_t count = atlasbin_get_info(file).page_count;
  atlasbin_decoder* decoder = atlasbin_decoder_create();
  uint32_t decoded = 1;
  for (uint32_t id = 0; id < count; ++id) {
    atlasbin_page page;
    atlasbin_page_spec spec;
    require(atlasbin_get_page(file, id, &page));
    require(atlasbin_get_page_spec(file, id, &spec));
    printf("page %s in format %d, digest %016" PRIx64 "\n", page.name, spec.format, spec.digest);
    for (int32_t number = 0; number < spec.levels; ++number) {
      atlasbin_level level;
      require(atlasbin_get_level(file, id, number, &level));
      unsigned char* bytes = malloc(level.byte_size);
      require(atlasbin_decode_level(decoder, file, id, number, bytes, level.byte_size, 0));
      decoded = adler32(decoded, bytes, level.byte_size);
      printf("  %dx%d %08x\n", level.width, level.height, adler32(1, bytes, level.byte_size));
      free(bytes);
    }
  }
  atlasbin_decoder_destroy(decoder);

  uint32_t loaded = 1;
  require(atlasbin_load_pages(file, NULL, count, threads, add_band, &loaded).status);
  printf("decoded %08x loaded %08x polled %08x polled alone %08x\n", decoded, loaded,
         polled(file, NULL, count, threads), polled(file, NULL, count, 1));

  atlasbin_loader* unwanted =
      atlasbin_loader_create(file, NULL, count, threads, ATLASBIN_DEFAULT_READ_AHEAD);
  atlasbin_loader_cancel(unwanted);
  printf("cancelling: %s\n", atlasbin_message(atlasbin_loader_result(unwanted).status));
  atlasbin_loader_destroy(unwanted);

  atlasbin_group group;
  for (uint32_t id = 0; atlasbin_get_group(file, id, &group) == ATLASBIN_OK; ++id) {
    printf("group %s of %u pages %08x\n", group.name, group.page_count,
           polled(file, atlasbin_group_page_ids(file, id), group.page_count, threads));
  }
}

static void print_patch(const char* name, const atlasbin_patch* patch) {
  printf("%s on page %u at %g,%g sized %gx%g\n", name, patch->page, patch->quad.x, patch->quad.y,
         patch->quad.width, patch->quad.height);
}

static void print_sprites(const atlasbin_file* file) {
  const atlasbin_flip upright = {0, 0};
  atlasbin_sprite sprite;
  for (uint32_t id = 0; atlasbin_get_sprite(file, id, &sprite) == ATLASBIN_OK; ++id) {
    atlasbin_patch patch;
    require(atlasbin_sprite_patch(file, &sprite, 100, 80, upright, &patch));
    print_patch(sprite.name, &patch);
  }
}

static void print_text(const atlasbin_file* file) {
  const char text[] = "A狐A AVA";
  const atlasbin_text_style style = {.width = 20};
  atlasbin_face face;
  for (uint32_t id = 0; atlasbin_get_face(file, id, &face) == ATLASBIN_OK; ++id) {
    atlasbin_patch glyphs[sizeof text];
    const size_t count =
        atlasbin_text(file, &face, text, sizeof text - 1, 0, 0, &style, glyphs, sizeof text);
    for (size_t i = 0; i < count; ++i) print_patch(face.name, &glyphs[i]);
  }
}

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    atlasbin_file* file = NULL;
    atlasbin_page first;
    require(atlasbin_open(argv[i], &file));
    printf("%s has format %u\n", argv[i], atlasbin_get_info(file).format_version);
    require(atlasbin_get_page(file, 0, &first));
    if (first.width != 0) print_pages(file);
    print_sprites(file);
    print_text(file);
    atlasbin_close(file);
  }
  return 0;
}
