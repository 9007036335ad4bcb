#include <cmath>

#include "support/hand_made.hpp"
#include "tools/forge.hpp"

namespace groups_test {

using namespace support;
using atlasbin::Status;
namespace fb = atlasbin::fb;

Words names_in(const auto& pages) {
  Words names;
  for (const atlasbin::Page& page : pages) names.emplace_back(page.name);
  return names;
}

/// Opens snow_and_sand() with `value` written at `offset` of one of its arrays.
Status status_with(auto array, int offset, auto value) {
  std::string file = snow_and_sand().write();
  overwrite((index_of(file).*array)()->Data() + offset, 0, value);
  reseal(file);
  return atlasbin::File::from_bytes(std::as_bytes(std::span(file))).status();
}

BOOST_FIXTURE_TEST_SUITE(groups, Project)

BOOST_AUTO_TEST_CASE(a_group_is_found_by_name_or_id_and_lists_its_pages) {
  const auto file = snow_and_sand().open();
  BOOST_TEST(file.groups().size() == 2U);
  const atlasbin::Group snow = *file.find_group("levels/snow");
  BOOST_TEST(snow.id == 1U);
  BOOST_TEST(snow.page_count == 4U);
  BOOST_TEST(names_in(file.pages(snow)) == (Words{"p0", "p1", "p2", "p3"}));
  BOOST_TEST(file.get(atlasbin::GroupId{"levels/snow"})->id == 1U);
  BOOST_TEST(names_in(file.pages(atlasbin::GroupId{"levels/sand"})) == Words{"p0"});
}

BOOST_AUTO_TEST_CASE(a_missing_group_has_no_pages) {
  const auto file = snow_and_sand().open();
  BOOST_TEST(file.find_group("levels").status() == Status::not_found);
  BOOST_TEST(file.get(atlasbin::GroupId{"gone"}).status() == Status::stale_id);
  BOOST_TEST(file.pages(*file.find_group("levels")).empty());
  BOOST_TEST(file.pages(atlasbin::GroupId{"gone"}).empty());
  BOOST_TEST(atlasbin::File().pages(file.groups()[1]).empty());
  BOOST_TEST((*atlasbin::File::open("gone")).find_group("x").status() == Status::cannot_open);
}

BOOST_AUTO_TEST_CASE(a_page_leads_to_its_twins_and_an_atlas_loads_them) {
  const auto file = snow_and_sand().open();
  const uint32_t page = file.find("panel")->page;
  BOOST_TEST(file.find_companion(page, "_n")->name == "p2");
  BOOST_TEST(file.find_companion(page, "_n")->data);
  BOOST_TEST(!file.pages()[page].data);
  BOOST_TEST(file.companions(page).size() == 2U);
  BOOST_TEST(file.companions(page)[0].suffix == "_mask");
  BOOST_TEST(file.companions(page)[0].page == 3U);
  BOOST_TEST(file.find_companion(page, "_x").status() == Status::not_found);
  BOOST_TEST(file.find_companion(0, "_n").status() == Status::not_found);
  BOOST_TEST(file.companions(99).empty());
  BOOST_TEST(names_in(file.pages(*file.find_atlas("a"))) == Words{"p0"});
  BOOST_TEST(names_in(file.pages(*file.find_atlas("b"))) == (Words{"p1", "p2", "p3"}));
}

BOOST_AUTO_TEST_CASE(a_file_that_uses_nothing_of_format_3_gains_only_its_digests) {
  const std::string file = hero_and_ogre().write();
  const auto& root = reinterpret_cast<const flatbuffers::Table&>(index_of(file));
  for (unsigned field = fb::Index::VT_PAGE_SPECS; field <= fb::Index::VT_KERNING; field += 2) {
    BOOST_TEST(!root.CheckField(static_cast<flatbuffers::voffset_t>(field)), field);
  }
}

BOOST_AUTO_TEST_CASE(opening_checks_the_tables_of_format_3) {
  using fb::Index;
  BOOST_TEST(status_with(&Index::page_specs, 2, uint8_t{1}) == Status::ok);
  BOOST_TEST(status_with(&Index::page_specs, 0, uint8_t{8}) == Status::unsupported);
  BOOST_TEST(status_with(&Index::page_specs, 1, uint8_t{0}) == Status::malformed);
  BOOST_TEST(status_with(&Index::page_specs, 1, uint8_t{9}) == Status::malformed, "too few blocks");
  BOOST_TEST(status_with(&Index::page_specs, 0, fb::PageFormat::astc6x6) == Status::malformed,
             "32 rows are not whole texel blocks");
  BOOST_TEST(status_with(&Index::groups, 0, 9999U) == Status::malformed);
  BOOST_TEST(status_with(&Index::groups, 12, 6U) == Status::malformed);
  BOOST_TEST(status_with(&Index::group_pages, 0, 4U) == Status::malformed);
  BOOST_TEST(status_with(&Index::companions, 0, 2U) == Status::malformed, "out of order");
  BOOST_TEST(status_with(&Index::companions, 4, 9999U) == Status::malformed);
  BOOST_TEST(status_with(&Index::companions, 12, 4U) == Status::malformed);
  BOOST_TEST(
      status_with(&Index::pages, 2 * int{sizeof(fb::Page)} + 8, uint16_t{63}) == Status::malformed,
      "a twin of another size");
  BOOST_TEST(status_with(&Index::size_remainders, 0, std::nanf("")) == Status::malformed);

  // An array's length lies just before its elements.
  BOOST_TEST(status_with(&Index::page_specs, -4, 3U) == Status::malformed);
  BOOST_TEST(status_with(&Index::size_remainders, -4, 1U) == Status::malformed);
  BOOST_TEST(status_with(&Index::page_digests, -4, 3U) == Status::malformed);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace groups_test
