// The example's renderer: batching, tints, data pages, streaming, hot reload and its errors.
#include <EGL/egl.h>
#include <fmt/format.h>

#include <atomic>

#include "gpu/screen.hpp"
#include "support/hand_made.hpp"
#include "support/one_page.hpp"

namespace renderer_test {

/// What has reached the driver, as counted by the two functions below.
int draw_calls = 0;
size_t uploaded_bytes = 0;

template <class Function>
Function* from_driver(Function* /*replacement*/, const char* name) {
  return reinterpret_cast<Function*>(eglGetProcAddress(name));
}

}  // namespace renderer_test

// The linker prefers these to the driver's.
void glDrawArraysInstanced(GLenum mode, GLint first, GLsizei count, GLsizei instancecount) {
  ++renderer_test::draw_calls;
  renderer_test::from_driver(glDrawArraysInstanced, __func__)(mode, first, count, instancecount);
}

void glTexSubImage2D(GLenum target, GLint level, GLint xoffset, GLint yoffset, GLsizei width,
                     GLsizei height, GLenum format, GLenum type, const void* pixels) {
  renderer_test::uploaded_bytes += 4 * static_cast<size_t>(width * height);
  renderer_test::from_driver(glTexSubImage2D, __func__)(target, level, xoffset, yoffset, width,
                                                        height, format, type, pixels);
}

namespace renderer_test {

using namespace support;
using atlasbin::Patch;

constexpr uint32_t black = rgba(0, 0, 0);
constexpr size_t mebibyte = 1 << 20;

int draw_calls_of(const std::function<void()>& work) {
  draw_calls = 0;
  work();
  return draw_calls;
}

size_t uploads_of(const std::function<void()>& work) {
  uploaded_bytes = 0;
  work();
  return uploaded_bytes;
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    return error.what();
  }
  return "no error";
}

Patch patch_of(const atlasbin::File& file, std::string_view name, int x = 0, int y = 0) {
  BOOST_TEST_REQUIRE(file.find(name).status() == atlasbin::Status::ok, name);
  return *file.patch(*file.find(name), static_cast<float>(x), static_cast<float>(y));
}

/// What shows of the sprite's top left pixel, on black.
uint32_t colour_of(const Textures& textures, std::string_view name) {
  return textures.draw({patch_of(textures.file(), name)}, {1, 1}).at(0, 0);
}

/// A red hero in no group, and two levels. Each image is a page, and the snow's has several bands.
struct Levels : Project {
  static constexpr atlasbin::GroupId sand{"levels/sand"}, snow{"levels/snow"};
  static constexpr size_t dune_bytes = 16 * 16 * 4;

  Levels() {
    write("art/hero.png", Picture(8, 8, red));
    write("art/levels/sand/dune.png", Picture(16, 16, green));
    write("art/levels/snow/ice.png", Picture(1024, 768, blue));
    write("art/atlasbin.ini", "[*.png]\nkeep = yes\n[/levels/*]\ngroup = *\n");
  }
};

BOOST_FIXTURE_TEST_SUITE(renderer, Project)

BOOST_AUTO_TEST_CASE(a_run_of_patches_on_one_page_is_one_draw_call) {
  write("art/a.png", Picture(1, 1, red));
  write("art/b.png", Picture(1, 1, green));
  write("art/apart.png", Picture(1, 1, blue));
  const auto file = bake({"art", "--keep", "apart.png"});
  const Textures textures(file);

  // More patches than 16-bit indexes could reach, with an empty one of another page among them.
  Picture expected(200, 100);
  std::vector<Patch> patches;
  for (int i = 0; i < 200 * 100; ++i) {
    patches.push_back(patch_of(file, i % 3 == 0 ? "a" : "b", i % 200, i / 200));
    expected.at(i % 200, i / 200) = i % 3 == 0 ? red : green;
  }
  Patch empty;
  empty.page = file.find("apart")->page;
  patches.insert(patches.begin() + 50, empty);
  const auto check_picture = [&] { BOOST_TEST(textures.draw(patches, {200, 100}) == expected); };
  BOOST_TEST(draw_calls_of(check_picture) == 1);

  // Later patches cover earlier ones, whatever their pages.
  patches.insert(patches.end(), {patch_of(file, "apart", 1, 0), patch_of(file, "apart", 2, 0),
                                 patch_of(file, "a", 2, 0)});
  expected.fill(1, 0, 1, 1, blue).fill(2, 0, 1, 1, red);
  BOOST_TEST(draw_calls_of(check_picture) == 3);
  BOOST_TEST(draw_calls_of([&] { textures.draw({}, {1, 1}); }) == 0);
}

BOOST_AUTO_TEST_CASE(the_view_scrolls_and_zooms) {
  write("art/a.png", Picture(2, 1, red).fill(1, 0, 1, 1, green));
  const auto file = bake({"art"});
  const Textures textures(file);
  gles::Batch batch;
  const Picture drawn = render(8, 12, blue, [&] {
    batch.begin(textures, {-101, 50, 4, 4}, Filter::nearest);
    batch.draw(patch_of(file, "a", -100, 51));
    batch.end();
  });
  BOOST_TEST(drawn == Picture(8, 12, blue).fill(2, 3, 2, 3, red).fill(4, 3, 2, 3, green));
}

BOOST_AUTO_TEST_CASE(both_filters_use_mips) {
  Picture stripes(64, 64, black);
  for (int x = 0; x < 64; x += 4) stripes.fill(x, 0, 1, 64, red);
  write("art/stripes.png", stripes);
  const auto file = bake({"art", "--mips", "2", "--keep", "*"});
  // A quarter of the light is 137 in sRGB. Level 0 alone would give 0, between the stripes.
  for (const Filter filter : {Filter::linear, Filter::nearest}) {
    const Picture drawn =
        Textures(file).draw({patch_of(file, "stripes")}, {16, 16, filter, blue, 0.25F});
    BOOST_TEST(largest_difference(drawn, Picture(16, 16, rgba(137, 0, 0))) <= 1);
  }
}

BOOST_AUTO_TEST_CASE(tints_and_data_pages_come_out_the_same_in_both_alpha_modes) {
  const uint32_t texel = rgba(200, 100, 50, 102);  // Its alpha is 0.4.
  for (const char* name : {"art/glass.png", "art/glass_n.png", "art/mask.png"}) {
    write(name, Picture(1, 1, texel));
  }
  write("art/atlasbin.ini", "[glass.png]\ncompanion = _n\n[mask.png]\ndata = yes\n");
  for (const char* option : {"--strict", "--premultiply"}) {
    BOOST_TEST_INFO_SCOPE(option);
    const auto file = bake({"art", option});
    const Textures textures(file);
    BOOST_TEST(colour_of(textures, "glass") == rgba(80, 40, 20));
    BOOST_TEST(colour_of(textures, "mask") == rgba(80, 40, 20));
    const Picture tinted =
        textures.draw({patch_of(file, "glass")}, {1, 1, Filter::nearest, blue}, {255, 51, 0, 153});
    // The tint's alpha of 0.6 leaves 0.24 of the sprite, and 0.76 of the backdrop.
    BOOST_TEST(largest_difference(tinted, Picture(1, 1, rgba(48, 5, 194))) <= 1);

    const Patch glass = patch_of(file, "glass");
    const Picture normals = textures.texels(file.find_companion(glass.page, "_n")->id);
    BOOST_TEST(normals.at(glass.rect.x, glass.rect.y) == texel);
  }
}

BOOST_FIXTURE_TEST_CASE(a_group_streams_in_within_its_budget_and_shows_only_when_whole, Levels) {
  const auto file = bake({"art"});
  Textures textures(file);
  BOOST_TEST(textures.done());
  BOOST_TEST(colour_of(textures, "hero") == red);
  BOOST_TEST(uploads_of([&] { textures.load(snow); }) == 0U);

  size_t total = 0;
  for (float before = 0; !textures.done(); before = textures.progress()) {
    BOOST_TEST(draw_calls_of([&] { BOOST_TEST(colour_of(textures, "ice") == black); }) == 0);
    const size_t bytes = uploads_of([&] { textures.stream(mebibyte); });
    BOOST_TEST(bytes <= mebibyte);
    BOOST_TEST(textures.progress() >= before);
    total += bytes;
  }
  BOOST_TEST(total == 3 * mebibyte);
  BOOST_TEST(textures.progress() == 1);
  BOOST_TEST(textures.texels(file.find("ice")->page) == Picture(1024, 768, blue));
  BOOST_TEST(colour_of(textures, "dune") == black);

  const GLuint ice = textures[file.find("ice")->page];
  textures.unload(snow);
  BOOST_TEST(glIsTexture(ice) == GL_FALSE);
  BOOST_TEST(colour_of(textures, "ice") == black);
  BOOST_TEST(colour_of(textures, "hero") == red);
}

BOOST_FIXTURE_TEST_CASE(nothing_of_a_load_stays_in_main_memory_once_it_is_done, Levels) {
  const auto file = bake({"art"});
  static std::atomic<int> live = 0;
  const auto allocate = [](void* /*user*/, size_t size) {
    ++live;
    return std::malloc(size);
  };
  const auto deallocate = [](void* /*user*/, void* memory) {
    --live;
    std::free(memory);
  };
  BOOST_TEST_REQUIRE(atlasbin::set_allocator({allocate, deallocate}) == atlasbin::Status::ok);
  Textures textures(file);
  BOOST_TEST(live == 0);
  textures.load(snow);
  BOOST_TEST(live > 0);
  while (!textures.done()) textures.stream(mebibyte);
  BOOST_TEST(live == 0);
  BOOST_TEST(atlasbin::set_allocator({}) == atlasbin::Status::ok);
}

BOOST_FIXTURE_TEST_CASE(a_game_may_change_its_mind_in_the_middle_of_a_page, Levels) {
  const auto file = bake({"art"});
  for (const bool keeps_snow : {false, true}) {
    Textures textures(file);
    textures.load(snow);
    while (textures.progress() == 0) textures.stream(1);
    BOOST_TEST(!textures.done());
    textures.load(sand);
    if (!keeps_snow) textures.unload(snow);
    textures.finish();
    BOOST_TEST(colour_of(textures, "dune") == green);
    BOOST_TEST(colour_of(textures, "ice") == (keeps_snow ? blue : black));
  }
}

BOOST_AUTO_TEST_CASE(a_page_of_two_groups_stays_until_both_are_unloaded) {
  const auto file = snow_and_sand().open();  // Page 0 is in both, and page 1 only in the snow.
  Textures textures(file);
  textures.load(Levels::sand);
  textures.load(Levels::snow);
  textures.finish();
  BOOST_TEST(textures[1] != 0U);
  textures.unload(Levels::snow);
  BOOST_TEST(textures[0] != 0U);
  BOOST_TEST(textures[1] == 0U);
  textures.unload(Levels::sand);
  BOOST_TEST(textures[0] == 0U);
}

BOOST_FIXTURE_TEST_CASE(a_reload_uploads_only_what_changed_in_the_groups_that_are_held, Levels) {
  const auto old_file = bake({"art"});
  std::optional<Textures> older(old_file);
  older->load(sand);
  older->finish();
  const GLuint old_dune = (*older)[old_file.find("dune")->page];

  write("art/a_new_first_page.png", Picture(2, 2, green));
  write("art/levels/sand/dune.png", Picture(16, 16, magenta));
  write("art/levels/snow/ice.png", Picture(4, 4, magenta));
  const auto file = bake({"art"});
  BOOST_TEST(file.find("hero")->page != old_file.find("hero")->page);
  std::optional<Textures> newer;
  BOOST_TEST(uploads_of([&] { newer.emplace(file, *older); }) == 2 * 2 * 4 + dune_bytes);
  BOOST_TEST(colour_of(*older, "dune") == green);

  older.reset();
  BOOST_TEST(glIsTexture(old_dune) == GL_FALSE);
  BOOST_TEST(colour_of(*newer, "hero") == red);
  BOOST_TEST(colour_of(*newer, "dune") == magenta);
  BOOST_TEST(colour_of(*newer, "ice") == black);
}

BOOST_FIXTURE_TEST_CASE(a_damaged_page_is_named_and_spoils_nothing_else, Levels) {
  const auto whole = bake({"art"});
  const atlasbin::Page page = whole.pages()[whole.find("dune")->page];
  const std::span stored = whole.block(page.id, 0)->stored;
  std::string bytes = read("out.atlasbin");
  bytes.at(bytes.rfind({reinterpret_cast<const char*>(stored.data()), stored.size()})) ^= 1;
  write("damaged.atlasbin", bytes);

  const auto file = open("damaged.atlasbin");
  Textures textures(file);
  textures.load(sand);
  BOOST_TEST(error_of([&] {
               while (!textures.done()) textures.stream(mebibyte);
             }) ==
             fmt::format("page \"{}\": {}", page.name, message(atlasbin::Status::bad_checksum)));
  BOOST_TEST(colour_of(textures, "hero") == red);
  textures.unload(sand);
  textures.load(snow);
  textures.finish();
  BOOST_TEST(colour_of(textures, "ice") == blue);
  BOOST_TEST(error_of([&] { textures.load({"lava"}); }) == "there is no group \"lava\"");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_uploaded_says_why) {
  const Driver driver;
  const auto error_of_loading = [](const char* path, const gles::ImageDecoder& decode = {}) {
    const auto file = atlasbin::File::open(path);
    return error_of([&] { const gles::Textures textures(*file, decode); });
  };
  BOOST_TEST(error_of_loading("missing.atlasbin") == message(atlasbin::Status::cannot_open));

  one_page_file(atlasbin::PageFormat::original, {noise(4, 4)});
  BOOST_TEST(contains(error_of_loading("page.atlasbin"), "give gles::Textures an ImageDecoder"));
  const auto as_rgb = [](std::span<const std::byte>) { return std::vector<std::byte>(4 * 4 * 3); };
  BOOST_TEST(contains(error_of_loading("page.atlasbin", as_rgb), "four bytes for each"));

  GLint largest = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
  if (largest < 32768) {  // No page is larger.
    one_page_file(atlasbin::PageFormat::rgba8, {Picture(largest + 1, 1, red)});
    BOOST_TEST(contains(error_of_loading("page.atlasbin"), fmt::format("at most {} ", largest)));
    BOOST_TEST(glGetError() == GLenum{GL_INVALID_VALUE});
  }

  BOOST_TEST(contains(error_of([] { gles::link_program("void main() { oops; }", ""); }), "oops"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace renderer_test
