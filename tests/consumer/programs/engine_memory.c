/* Reads all of the file argv[1], and prints whether that called malloc. With a second argument it
 * first gives the runtime an arena. It replaces glibc's malloc, so it sees zstd's calls too. */
#include <atlasbin/atlasbin.h>
#include <stdio.h>

void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* memory, size_t size);

static int mallocs;

void* malloc(size_t size) { return ++mallocs, __libc_malloc(size); }
void* calloc(size_t count, size_t size) { return ++mallocs, __libc_calloc(count, size); }
void* realloc(void* memory, size_t size) { return ++mallocs, __libc_realloc(memory, size); }

#ifdef PRETENDED_ZSTD
unsigned ZSTD_versionNumber(void) { return PRETENDED_ZSTD; }
#endif

static void* allocate(void* user, size_t size) {
  static max_align_t arena[1 << 20];
  size_t* used = user;
  void* memory = arena + *used;
  *used += size / sizeof *arena + 1;
  return *used <= sizeof arena / sizeof *arena ? memory : NULL;
}

static void deallocate(void* user, void* memory) { (void)user, (void)memory; }

int main(int argc, char** argv) {
  static char out[1 << 22];
  size_t used = 0;
  const atlasbin_allocator arena = {allocate, deallocate, &used};
  const int before = mallocs;
  atlasbin_status status = atlasbin_set_allocator(argc > 2 ? &arena : NULL);

  atlasbin_file* file = NULL;
  atlasbin_decoder* decoder = atlasbin_decoder_create();
  if (status == ATLASBIN_OK) status = atlasbin_open(argv[1], &file);
  for (uint32_t page = 0; status == ATLASBIN_OK && page < atlasbin_get_info(file).page_count;
       ++page) {
    status = atlasbin_decode_page(decoder, file, page, out, sizeof out, 0);
  }
  if (status == ATLASBIN_OK) status = atlasbin_decode_font(decoder, file, 0, out, sizeof out);
  atlasbin_decoder_destroy(decoder);
  atlasbin_close(file);
  printf("%s, %s\n", atlasbin_message(status), mallocs == before ? "no malloc" : "malloc");
  return 0;
}
