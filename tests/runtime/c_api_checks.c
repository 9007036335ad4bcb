/* Uses the whole C API as C99. c_api_test.cpp bakes the files, and says what is in them. */
#include "runtime/c_api_checks.h"

#include <atlasbin/atlasbin.h>
#include <string.h>

static void check_sprites(const atlasbin_file* file) {
  atlasbin_sprite sprite;
  atlasbin_range frames;
  atlasbin_atlas atlas;
  CHECK(atlasbin_find(file, NULL, "both", 0, &sprite) == ATLASBIN_AMBIGUOUS &&
        strcmp(sprite.name, "") == 0);
  CHECK(atlasbin_find(file, "a", "both", 0, &sprite) == ATLASBIN_OK && sprite.atlas == 0 &&
        !sprite.has_key);
  CHECK(atlasbin_find(file, "a", "walk", 0, &sprite) == ATLASBIN_NOT_FOUND);
  CHECK(atlasbin_find(file, NULL, "walk", 5, &sprite) == ATLASBIN_OK &&
        strcmp(sprite.name, "walk") == 0);
  CHECK(sprite.has_key && sprite.key[0] == 1 && sprite.key[1] == 2 && sprite.key[2] == 3);

  CHECK(atlasbin_frames(file, "s", "walk", &frames) == ATLASBIN_OK && frames.first == 3 &&
        frames.count == 2);
  CHECK(atlasbin_get_sprite(file, frames.first + 1, &sprite) == ATLASBIN_OK && sprite.index == 5);
  CHECK(atlasbin_get_sprite(file, 5, &sprite) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_find_atlas(file, "s", &atlas) == ATLASBIN_OK && atlas.sprites.first == 2 &&
        atlas.sprites.count == 3);
  CHECK(atlasbin_get_atlas(file, 0, &atlas) == ATLASBIN_OK && strcmp(atlas.name, "a") == 0);
}

static void check_pixels(const atlasbin_file* file, atlasbin_decoder* decoder) {
  uint32_t pixels[8][20] = {{0}};
  atlasbin_page page;
  atlasbin_block block;
  atlasbin_view view;
  CHECK(atlasbin_find_page(file, "a.png", &page) == ATLASBIN_OK && page.width == 16 &&
        page.height == 8);
  CHECK(atlasbin_get_page(file, 0, &page) == ATLASBIN_OK && page.block_count == 1);
  CHECK(atlasbin_get_block(file, 0, 0, &block) == ATLASBIN_OK && block.first_row == 0 &&
        block.rows == 8);
  CHECK(atlasbin_decode_page(decoder, file, 0, pixels, 100, 0) == ATLASBIN_BUFFER_TOO_SMALL);
  CHECK(atlasbin_decode_page(decoder, file, 0, pixels, sizeof pixels, sizeof pixels[0]) ==
        ATLASBIN_OK);
  CHECK(pixels[2][4] == 0xFF0000FF && pixels[1][4] == 0);
  pixels[2][4] = 0;
  CHECK(atlasbin_decode_block(decoder, file, 0, 0, pixels, sizeof pixels, sizeof pixels[0]) ==
        ATLASBIN_OK);
  CHECK(pixels[2][4] == 0xFF0000FF);
  CHECK(atlasbin_view_page(file, 0, &view) == ATLASBIN_OK && view.size == 512);
}

static void check_font(const atlasbin_file* file, atlasbin_decoder* decoder) {
  char bytes[34];
  atlasbin_font font;
  atlasbin_view view;
  CHECK(atlasbin_find_font(file, "f", &font) == ATLASBIN_OK && font.byte_size == sizeof bytes);
  CHECK(atlasbin_get_font(file, 1, &font) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_decode_font(decoder, file, 0, bytes, sizeof bytes) == ATLASBIN_OK &&
        memcmp(bytes + 28, "glyphs", 6) == 0);
  CHECK(atlasbin_view_font(file, 0, &view) == ATLASBIN_OK &&
        memcmp(view.data, bytes, sizeof bytes) == 0);
}

void c_check_plain_file(const char* path) {
  atlasbin_file* file = NULL;
  atlasbin_decoder* decoder = atlasbin_decoder_create();
  atlasbin_info info;
  atlasbin_sprite sprite;
  atlasbin_uv uv;
  CHECK(atlasbin_open("gone", &file) == ATLASBIN_CANNOT_OPEN && file == NULL);
  CHECK(strstr(atlasbin_message(ATLASBIN_STALE_ID), "header") != NULL);
  CHECK(atlasbin_open(path, &file) == ATLASBIN_OK);

  info = atlasbin_get_info(file);
  CHECK(info.format_version == 3 && info.alpha_mode == ATLASBIN_ALPHA_STRAIGHT);
  CHECK(info.atlas_count == 2 && info.sprite_count == 5 && info.page_count == 1 &&
        info.font_count == 1);
  CHECK(atlasbin_find(file, NULL, "tree", 0, &sprite) == ATLASBIN_OK && sprite.scale == 2);
  CHECK(atlasbin_sprite_uv(file, &sprite, &uv) == ATLASBIN_OK && uv.u0 == 0.125F && uv.u1 == 0.5F &&
        uv.v1 == 1);
  check_sprites(file);
  check_pixels(file, decoder);
  check_font(file, decoder);
  atlasbin_decoder_destroy(decoder);
  atlasbin_close(file);
  atlasbin_close(NULL);
}

void c_check_packed_file(const void* bytes, size_t size) {
  atlasbin_file* file = NULL;
  atlasbin_sprite tree;
  atlasbin_quad quad;
  CHECK(atlasbin_from_bytes(bytes, size - 1, &file) == ATLASBIN_TRUNCATED);
  CHECK(atlasbin_from_bytes(bytes, size, &file) == ATLASBIN_OK);
  CHECK(atlasbin_get_info(file).alpha_mode == ATLASBIN_ALPHA_PREMULTIPLIED);
  CHECK(atlasbin_find(file, NULL, "tree", 0, &tree) == ATLASBIN_OK && tree.trim.left == 1 &&
        tree.trim.full_height == 8);
  quad = atlasbin_sprite_quad(&tree, 10, 20);
  CHECK(quad.x == 9.5F && quad.y == 16.5F && quad.width == 2 && quad.height == 3);
  atlasbin_close(file);
}

static void check_animations(const atlasbin_file* file) {
  atlasbin_animation animation;
  atlasbin_range range;
  atlasbin_frame frame;
  atlasbin_moment moment;
  CHECK(atlasbin_animation_count(file) == 3);
  CHECK(atlasbin_atlas_animations(file, 1, &range) == ATLASBIN_OK && range.first == 2 &&
        range.count == 1);
  CHECK(atlasbin_atlas_animations(file, 2, &range) == ATLASBIN_OUT_OF_RANGE && range.count == 0);
  CHECK(atlasbin_find_animation(file, NULL, "idle", &animation) == ATLASBIN_AMBIGUOUS);
  CHECK(atlasbin_frame_at(file, &animation, 0, 100, &moment) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_get_animation(file, 1, &animation) == ATLASBIN_OK && animation.numbered &&
        !animation.has_next);

  CHECK(atlasbin_find_animation(file, "ogre", "idle", &animation) == ATLASBIN_OK &&
        animation.atlas == 1);
  CHECK(atlasbin_frame_at(file, &animation, 50, 0, &moment) == ATLASBIN_OK && moment.ended &&
        moment.frame.sprite == 3);

  CHECK(atlasbin_find_animation(file, NULL, "hit", &animation) == ATLASBIN_OK &&
        strcmp(animation.name, "hit") == 0);
  CHECK(animation.frame_count == 2 && animation.passes == 2 && animation.has_next &&
        animation.next == 1);
  CHECK(atlasbin_get_frame(file, &animation, 0, &frame) == ATLASBIN_OK && frame.sprite == 2 &&
        frame.milliseconds == 30);
  CHECK(atlasbin_get_frame(file, &animation, 2, &frame) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_frame_at(file, &animation, 30, 10, &moment) == ATLASBIN_OK &&
        moment.frame.flip.horizontal && !moment.frame.flip.vertical);
  CHECK(atlasbin_frame_at(file, &animation, 100, 10, &moment) == ATLASBIN_OK &&
        moment.animation == 1 && moment.number == 2 && !moment.ended);
}

static void check_drawing(const atlasbin_file* file) {
  const atlasbin_flip horizontal = {1, 0};
  const atlasbin_frame flipped = {0, {1, 0}, 0};
  const atlasbin_quad target = {0, 0, 20, 20};
  atlasbin_sprite sprite;
  atlasbin_patch patch, patches[9];
  atlasbin_insets insets;
  atlasbin_box box;
  atlasbin_quad quad;
  CHECK(atlasbin_get_sprite(file, 0, &sprite) == ATLASBIN_OK);
  CHECK(atlasbin_sprite_patch(file, &sprite, 100, 50, horizontal, &patch) == ATLASBIN_OK &&
        patch.page == 2 && patch.quad.x == 97 && patch.uv.u0 == 0.1875F && patch.flip.horizontal);
  CHECK(atlasbin_frame_patch(file, &flipped, 100, 50, horizontal, &patch) == ATLASBIN_OK &&
        patch.quad.x == 95 && patch.rect.x == 8 && !patch.flip.horizontal);
  CHECK(atlasbin_get_slice(file, &sprite, &insets) == ATLASBIN_OK && insets.left == 2 &&
        insets.top == 4);
  CHECK(atlasbin_nine_slice(file, &sprite, target, patches) == ATLASBIN_OK &&
        patches[2].quad.x == 16 && patches[2].quad.width == 1);
  CHECK(atlasbin_find_box(file, &sprite, "hit", &box) == ATLASBIN_OK && box.rect.x == -1);
  CHECK(atlasbin_box_quad(file, &flipped, "hit", 100, 50, horizontal, &quad) == ATLASBIN_OK &&
        quad.x == 93);

  CHECK(atlasbin_get_sprite(file, 3, &sprite) == ATLASBIN_OK);
  CHECK(atlasbin_get_slice(file, &sprite, &insets) == ATLASBIN_NOT_FOUND);
  CHECK(atlasbin_get_box(file, &sprite, 0, &box) == ATLASBIN_OK && strcmp(box.name, "club") == 0);
  CHECK(atlasbin_get_box(file, &sprite, 1, &box) == ATLASBIN_OUT_OF_RANGE);
}

void c_check_hero_and_ogre(const char* path) {
  atlasbin_file* file;
  atlasbin_page page;
  CHECK(atlasbin_open(path, &file) == ATLASBIN_OK);
  check_animations(file);
  check_drawing(file);
  CHECK(atlasbin_next_page(file, 0, 0, &page) == ATLASBIN_OK && page.id == 0);
  CHECK(atlasbin_next_page(file, 0, 1, &page) == ATLASBIN_OK && page.id == 2);
  CHECK(atlasbin_next_page(file, 0, 3, &page) == ATLASBIN_NOT_FOUND);
  CHECK(atlasbin_next_page(file, 2, 0, &page) == ATLASBIN_OUT_OF_RANGE);
  atlasbin_close(file);
}

static void check_groups(const atlasbin_file* file) {
  static const atlasbin_group_id sand = {"levels/sand"};
  static const atlasbin_group_id gone = {"gone"};
  atlasbin_group group;
  atlasbin_page page;
  CHECK(atlasbin_group_count(file) == 2);
  CHECK(atlasbin_find_group(file, "levels/snow", &group) == ATLASBIN_OK && group.page_count == 4);
  CHECK(atlasbin_group_page(file, group.id, 3, &page) == ATLASBIN_OK &&
        strcmp(page.name, "p3") == 0);
  CHECK(atlasbin_group_page(file, group.id, 4, &page) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_group_page(file, 2, 0, &page) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_get_group(file, 0, &group) == ATLASBIN_OK && strcmp(group.name, sand.name) == 0);
  CHECK(atlasbin_resolve_group(file, &sand, &group) == ATLASBIN_OK && group.page_count == 1);
  CHECK(atlasbin_resolve_group(file, &gone, &group) == ATLASBIN_STALE_ID && group.name[0] == 0);
}

static void check_companions(const atlasbin_file* file) {
  atlasbin_companion twin;
  atlasbin_page page;
  atlasbin_page_spec spec;
  CHECK(atlasbin_get_companion(file, 1, 1, &twin) == ATLASBIN_OK && twin.page == 2 &&
        strcmp(twin.suffix, "_n") == 0);
  CHECK(atlasbin_get_companion(file, 1, 2, &twin) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_find_companion(file, 1, "_mask", &page) == ATLASBIN_OK && page.id == 3);
  CHECK(atlasbin_find_companion(file, 0, "_mask", &page) == ATLASBIN_NOT_FOUND);
  CHECK(atlasbin_next_page(file, 1, 2, &page) == ATLASBIN_OK && page.id == 2);
  CHECK(atlasbin_get_page_spec(file, 2, &spec) == ATLASBIN_OK && spec.data && spec.packed);
  CHECK(atlasbin_get_page_spec(file, 0, &spec) == ATLASBIN_OK && !spec.data && !spec.packed);
  CHECK(spec.format == ATLASBIN_FORMAT_RGBA8 && spec.levels == 1 && spec.video_bytes == 8192);
  CHECK(atlasbin_get_page_spec(file, 4, &spec) == ATLASBIN_OUT_OF_RANGE);
}

static int is_about(float value, float expected) {
  return value > expected - 1e-4F && value < expected + 1e-4F;
}

void c_check_snow_and_sand(const char* path) {
  const atlasbin_quad target = {0, 0, 100, 50};
  atlasbin_file* file = NULL;
  atlasbin_sprite panel;
  atlasbin_drawn_insets insets;
  atlasbin_patch parts[9];
  CHECK(atlasbin_open(path, &file) == ATLASBIN_OK);
  check_groups(file);
  check_companions(file);
  CHECK(atlasbin_find(file, NULL, "panel", 0, &panel) == ATLASBIN_OK && panel.size.width == 8);
  CHECK(atlasbin_sprite_quad(&panel, 0, 0).width == 7.5F);
  CHECK(atlasbin_get_drawn_slice(file, &panel, &insets) == ATLASBIN_OK &&
        is_about(insets.bottom, 3.5F));
  CHECK(atlasbin_nine_slice(file, &panel, target, parts) == ATLASBIN_OK &&
        is_about(parts[4].quad.x, 1.5F));
  atlasbin_close(file);
}

void c_check_levels(const char* path) {
  atlasbin_file* file = NULL;
  atlasbin_decoder* decoder = atlasbin_decoder_create();
  atlasbin_page_spec spec;
  atlasbin_level level;
  atlasbin_block_spec block;
  atlasbin_view stored;
  atlasbin_view band;
  unsigned char texels[96];
  CHECK(atlasbin_open(path, &file) == ATLASBIN_OK);
  CHECK(atlasbin_get_page_spec(file, 0, &spec) == ATLASBIN_OK &&
        spec.format == ATLASBIN_FORMAT_BC7);
  CHECK(spec.levels == 2 && spec.video_bytes == 240 + 96);
  CHECK(atlasbin_get_level(file, 0, 1, &level) == ATLASBIN_OK && level.width == 10 &&
        level.height == 6);
  CHECK(level.row_bytes == 48 && level.byte_size == 96);
  CHECK(atlasbin_get_level(file, 0, 2, &level) == ATLASBIN_OUT_OF_RANGE);
  CHECK(atlasbin_get_block_spec(file, 0, 1, &block) == ATLASBIN_OK && block.level == 1);
  CHECK(block.width == 10 && block.first_row == 0 && block.rows == 6 && block.byte_size == 96);

  CHECK(atlasbin_view_level(file, 0, 1, &stored) == ATLASBIN_OK && stored.size == 96);
  CHECK(atlasbin_decode_level(decoder, file, 0, 1, texels, sizeof texels, 0) == ATLASBIN_OK);
  CHECK(memcmp(texels, stored.data, sizeof texels) == 0);
  CHECK(atlasbin_view_block(decoder, file, 0, 1, &band) == ATLASBIN_OK && band.data == stored.data);
  CHECK(atlasbin_view_level(file, 0, 2, &stored) == ATLASBIN_OUT_OF_RANGE);
  atlasbin_decoder_destroy(decoder);
  atlasbin_close(file);
}
