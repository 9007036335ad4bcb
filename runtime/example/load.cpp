// Opens a baked file, decodes its pages and looks up some sprites. It needs no display.
#include <atlasbin/loader.hpp>
#include <cstdio>

#include "assets.h"

namespace {

int fail(atlasbin::Status status) {
  std::fprintf(stderr, "error: %s\n", atlasbin::message(status));
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  const auto file = atlasbin::File::open(argc > 1 ? argv[1] : "assets.atlasbin");
  if (!file) return fail(file.status());

  // A game would upload each band of rows here, as renderer/textures.cpp does.
  unsigned long long sum = 0;
  const auto loaded = atlasbin::load_pages(*file, [&](const atlasbin::Band& band) {
    for (const std::byte byte : band.pixels) sum += std::to_integer<unsigned>(byte);
    if (!band.ends_page()) return;
    std::printf("page %s is %dx%d, and its bytes add up to %llu\n", band.page.name.data(),
                band.page.width, band.page.height, sum);
    sum = 0;
  });
  if (!loaded) return fail(loaded.status);

  const auto fox = file->frames("fox");
  if (!fox) return fail(fox.status());
  std::printf("the fox has %u frames\n", fox->size());

  const auto tree = file->get(assets::sprites::scenery::tree);
  if (!tree) return fail(tree.status());
  const atlasbin::Quad quad = tree->quad(100, 80);
  std::printf("a tree that stands at 100,80 draws its %dx%d pixels at %g,%g, sized %gx%g\n",
              tree->rect.width, tree->rect.height, quad.x, quad.y, quad.width, quad.height);
}
