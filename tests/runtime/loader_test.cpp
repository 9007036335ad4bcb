#include "atlasbin/loader.hpp"

#include <cstring>
#include <thread>

#include "support/project.hpp"
#include "tools/forge.hpp"

namespace loader_test {

using namespace support;
using atlasbin::Band;
using atlasbin::Status;

/// Enough pixels for several threads, in pages of one band and of several.
struct Pages : Project {
  Pages() {
    Random random(8);
    for (const auto& [width, height] :
         {std::pair(3, 2), {8000, 1000}, {64, 64}, {3000, 1500}, {1, 1}}) {
      const std::string stem = "art/" + std::to_string(pictures.size());
      write_sheet(stem, pictures.emplace_back(random_art(random, width, height, 9)), "s:0,0,1,1\n");
    }
  }

  std::vector<Picture> pictures;
};

BOOST_FIXTURE_TEST_SUITE(loader, Pages)

BOOST_AUTO_TEST_CASE(every_band_comes_in_order_on_the_calling_thread) {
  const auto file = bake({"art"});
  for (const unsigned threads : {0U, 1U, 2U, 50U}) {
    std::vector<Picture> loaded;
    float progress = 0;
    const auto upload = [&, caller = std::this_thread::get_id()](const Band& band) {
      BOOST_TEST_REQUIRE(std::this_thread::get_id() == caller);
      BOOST_TEST(reinterpret_cast<uintptr_t>(band.pixels.data()) % 64 == 0U);
      BOOST_TEST(band.progress >= std::exchange(progress, band.progress));
      if (band.first_row == 0) loaded.emplace_back(band.page.width, band.page.height, 0xDEADBEEF);
      BOOST_TEST_REQUIRE(band.page.id == loaded.size() - 1);
      BOOST_TEST_REQUIRE(band.pixels.size() ==
                         static_cast<size_t>(4 * band.rows * band.page.width));
      std::memcpy(&loaded.back().at(0, band.first_row), band.pixels.data(), band.pixels.size());
    };
    BOOST_TEST(atlasbin::load_pages(file, upload, threads).status == Status::ok);
    BOOST_CHECK(loaded == pictures);
    BOOST_TEST(progress == 1);
  }
}

BOOST_AUTO_TEST_CASE(an_atlas_loads_alone) {
  const auto file = bake({"art"});
  int rows = 0;
  const auto count = [&](const Band& band) { rows += band.rows; };
  BOOST_TEST(atlasbin::load_pages(file, file.pages(*file.find_atlas("3")), count).status ==
             Status::ok);
  BOOST_TEST(rows == 1500);
  BOOST_TEST(atlasbin::load_pages(file, std::vector<atlasbin::Page>(), count).status == Status::ok);
  BOOST_TEST(atlasbin::load_pages(bake({"art/0.atlas"}), file.pages(), count).status ==
             Status::out_of_range);
  BOOST_TEST(atlasbin::load_pages(bake({"art", "--no-pixels"}), count).status == Status::no_pixels);
  BOOST_TEST(rows == 1500);
}

BOOST_AUTO_TEST_CASE(the_first_failure_ends_the_load) {
  std::string bytes = bake_to("whole", {"art"});
  for (const uint32_t page : {2U, 3U}) {
    const auto* block =
        index_of(bytes).blocks()->Get(index_of(bytes).pages()->Get(page)->first_block());
    bytes[header_of(bytes).index_size + block->offset()] ^= 1;
  }
  write("damaged", bytes);
  int rows = 0;
  const atlasbin::LoadResult result = atlasbin::load_pages(
      open("damaged"), [&](const Band& band) { rows += band.rows; }, 4);
  BOOST_TEST(!result);
  BOOST_TEST(result.status == Status::bad_checksum);
  BOOST_TEST(result.page == 2U);
  BOOST_TEST(rows == 2 + 1000);
}

BOOST_FIXTURE_TEST_CASE(a_callback_may_be_any_function_and_return_anything, Project) {
  write_sheet("a", Picture(2, 2, red), "");
  const auto file = bake({"a.atlas"});
  static int calls = 0;
  const auto upload = [](const Band& /*band*/) {
    ++calls;
    return Status::out_of_memory;
  };
  BOOST_CHECK(atlasbin::load_pages(file, upload));
  BOOST_CHECK(atlasbin::load_pages(file, *+upload, 2));
  BOOST_CHECK(atlasbin::load_pages(file, file.pages(), std::function<void(const Band&)>(upload)));
  BOOST_TEST(atlasbin::Loader(file, 1).poll(upload, 0) == 16U);
  BOOST_TEST(calls == 4);
}

BOOST_AUTO_TEST_CASE(it_calls_a_copy_of_the_callback) {
  int last = 0;
  const auto count = [&last, bands = 0](const Band& /*band*/) mutable { last = ++bands; };
  BOOST_TEST(atlasbin::load_pages(bake({"art/0.atlas"}), count).status == Status::ok);
  BOOST_TEST(last == 1);
}

BOOST_AUTO_TEST_CASE(a_callback_may_throw) {
  const auto file = bake({"art"});
  const auto give_up = [](const Band& band) {
    if (band.first_row != 0) throw std::runtime_error("out of video memory");
  };
  BOOST_CHECK_THROW(static_cast<void>(atlasbin::load_pages(file, give_up, 4)), std::runtime_error);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace loader_test
