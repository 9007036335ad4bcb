#include <set>

#include "atlasbin/atlasbin.h"
#include "atlasbin/loader.hpp"
#include "support/project.hpp"

namespace allocator_test {

using namespace support;
using atlasbin::Status;

/// An engine's allocator, which can be told to fail one request.
struct Heap {
  std::set<void*> live;
  size_t requests = 0;
  size_t failing = SIZE_MAX;

  static void* allocate(void* user, size_t size) {
    Heap& heap = *static_cast<Heap*>(user);
    return heap.requests++ == heap.failing ? nullptr : *heap.live.insert(std::malloc(size)).first;
  }
  static void deallocate(void* user, void* memory) {
    BOOST_TEST_REQUIRE(static_cast<Heap*>(user)->live.erase(memory) == 1U);
    std::free(memory);
  }

  Heap() { BOOST_TEST(atlasbin::set_allocator({allocate, deallocate, this}) == Status::ok); }
  Heap(const Heap&) = delete;
  ~Heap() { static_cast<void>(atlasbin::set_allocator({})); }
};

struct Baked : Project {
  Random random{1};
  Picture picture = random_art(random, 300, 200, 0);
  std::string font = font_file(std::string(5000, 'g'));

  Baked() {
    write_sheet("a", picture, "");
    write("f.ttf", font);
    bake_to("art", {"."});
  }

  Status decode(atlasbin::Decoder& decoder, const atlasbin::File& file) const {
    Picture page(picture.width, picture.height);
    std::string bytes(font.size(), ' ');
    Status status = decoder.decode_page(file, 0, std::as_writable_bytes(std::span(page.pixels)));
    if (status != Status::ok) return status;
    status = decoder.decode_font(file, 0, std::as_writable_bytes(std::span(bytes)));
    if (status == Status::ok) BOOST_TEST((page == picture && bytes == font));
    return status;
  }
};

BOOST_FIXTURE_TEST_SUITE(allocator, Baked)

BOOST_AUTO_TEST_CASE(any_failed_allocation_is_out_of_memory_and_leaks_nothing) {
  size_t failing = 0;
  for (bool reached = true; reached; ++failing) {
    Heap heap;
    heap.failing = failing;
    {
      atlasbin::Decoder decoder;
      const auto file = atlasbin::File::open("art");
      const Status status = decode(decoder, *file);
      reached = heap.requests > failing;
      BOOST_TEST(status == (reached ? Status::out_of_memory : Status::ok));
      if (file) BOOST_TEST(decode(decoder, *file) == Status::ok);
    }
    BOOST_TEST(heap.live.empty());
  }
  BOOST_TEST(failing > 3U);
}

BOOST_AUTO_TEST_CASE(so_is_any_that_a_loader_makes) {
  const auto file = open("art");
  const std::vector<atlasbin::Page> pages(3, file.pages()[0]);
  size_t failing = 0;
  for (bool reached = true; reached; ++failing) {
    Heap heap;
    heap.failing = failing;
    const auto loaded = atlasbin::load_pages(
        file, pages, [](const atlasbin::Band&) {}, 1);
    reached = heap.requests > failing;
    BOOST_TEST(loaded.status == (reached ? Status::out_of_memory : Status::ok));
    BOOST_TEST(heap.live.empty());
  }
  BOOST_TEST(failing > 5U);
}

BOOST_AUTO_TEST_CASE(memory_goes_back_to_the_allocator_that_gave_it) {
  atlasbin::Decoder from_malloc;
  atlasbin::File file = open("art");
  BOOST_TEST(decode(from_malloc, file) == Status::ok);

  Heap first;
  atlasbin::Decoder from_first;
  BOOST_TEST(decode(from_first, file) == Status::ok);
  Heap second;
  from_malloc = {};
  from_first = {};
  file = {};
  BOOST_TEST(first.requests > 0U);
  BOOST_TEST(first.live.empty());
  BOOST_TEST(second.requests == 0U);
}

BOOST_AUTO_TEST_CASE(c_sets_it_and_its_handles_come_from_it) {
  Heap heap;
  BOOST_TEST(atlasbin_set_allocator(nullptr) == ATLASBIN_OK);
  atlasbin_decoder_destroy(atlasbin_decoder_create());
  BOOST_TEST(heap.requests == 0U);

  const atlasbin_allocator allocator{Heap::allocate, Heap::deallocate, &heap};
  BOOST_TEST(atlasbin_set_allocator(&allocator) == ATLASBIN_OK);
  heap.failing = 0;
  BOOST_TEST(atlasbin_decoder_create() == nullptr);
  for (const size_t later : {0U, 1U}) {
    heap.failing = heap.requests + later;
    atlasbin_file* file = nullptr;
    BOOST_TEST(atlasbin_open("art", &file) == ATLASBIN_OUT_OF_MEMORY);
    BOOST_TEST(heap.live.empty());
  }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace allocator_test
