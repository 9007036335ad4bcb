#include "atlasbin/loader.hpp"

#include <ranges>

#include "c/convert.hpp"
#include "platform/memory.hpp"

using namespace atlasbin;
using namespace atlasbin::c;

struct atlasbin_loader : Loader {};

static_assert(default_read_ahead == ATLASBIN_DEFAULT_READ_AHEAD);

namespace {

Loader loader_of(const File& file, const uint32_t* ids, uint32_t count, unsigned threads,
                 size_t read_ahead) {
  const auto page_at = [ids](uint32_t number) {
    return Page{.id = ids != nullptr ? ids[number] : number};
  };
  return {file, std::views::iota(0U, count) | std::views::transform(page_at), threads, read_ahead};
}

struct CallbackInC {
  atlasbin_band_callback use;
  void* user;

  void operator()(const Band& band) const {
    const atlasbin_band in_c{to_c(band.page),    spec_of(band.page), band.level,      band.width,
                             band.height,        band.first_row,     band.rows,       band.progress,
                             band.pixels.data(), band.pixels.size(), band.ends_page()};
    use(user, &in_c);
  }
};

atlasbin_load_result result_in_c(LoadResult result) { return {to_c(result.status), result.page}; }

}  // namespace

unsigned atlasbin_default_load_threads(void) { return default_load_threads(); }

atlasbin_load_result atlasbin_load_pages(const atlasbin_file* file, const uint32_t* pages,
                                         uint32_t count, unsigned threads,
                                         atlasbin_band_callback use, void* user) {
  atlasbin_loader loader{loader_of(*file, pages, count, threads, 0)};
  return atlasbin_loader_finish(&loader, use, user);
}

atlasbin_loader* atlasbin_loader_create(const atlasbin_file* file, const uint32_t* pages,
                                        uint32_t count, unsigned threads, size_t read_ahead) {
  return detail::create<atlasbin_loader>(loader_of(*file, pages, count, threads, read_ahead));
}

void atlasbin_loader_destroy(atlasbin_loader* loader) { detail::destroy(loader); }

size_t atlasbin_loader_poll(atlasbin_loader* loader, atlasbin_band_callback use, void* user,
                            size_t budget) {
  return loader->poll(CallbackInC{use, user}, budget);
}

atlasbin_load_result atlasbin_loader_finish(atlasbin_loader* loader, atlasbin_band_callback use,
                                            void* user) {
  return result_in_c(loader->finish(CallbackInC{use, user}));
}

void atlasbin_loader_cancel(atlasbin_loader* loader) { loader->cancel(); }

int atlasbin_loader_done(const atlasbin_loader* loader) { return loader->done() ? 1 : 0; }

float atlasbin_loader_progress(const atlasbin_loader* loader) { return loader->progress(); }

atlasbin_load_result atlasbin_loader_result(const atlasbin_loader* loader) {
  return result_in_c(loader->result());
}
