/* Uses the whole C API as C99. c_api_test.cpp bakes the files, and says what is in them. */
#include "runtime/c_api_checks.h"

#include <atlasbin/atlasbin.h>
#include <string.h>

#define CHECK(condition) c_check((condition) ? 1 : 0, #condition, __LINE__)

static void check_sprites(const atlasbin_file* file) {
  atlasbin_sprite sprite;
  atlasbin_range frames;
  atlasbin_atlas atlas;
  CHECK(atlasbin_find(file, NULL, "both", 0, &sprite) == ATLASBIN_AMBIGUOUS && sprite.name == NULL);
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
  CHECK(info.format_version == 1 && info.alpha_mode == ATLASBIN_ALPHA_STRAIGHT);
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
  CHECK(atlasbin_find(file, NULL, "tree", 0, &tree) == ATLASBIN_OK && tree.trim.left == 2 &&
        tree.trim.full_height == 8);
  quad = atlasbin_sprite_quad(&tree, 10, 20);
  CHECK(quad.x == 10 && quad.y == 17 && quad.width == 1 && quad.height == 2);
  atlasbin_close(file);
}
