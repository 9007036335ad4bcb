// Opens a baked file, decodes its pages and looks up some sprites.
#include <atlasbin/atlasbin.hpp>
#include <cstdio>
#include <vector>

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

  atlasbin::Decoder decoder;
  for (const atlasbin::Page& page : file->pages()) {
    std::vector<std::byte> rgba(page.byte_size());
    const atlasbin::Status status = decoder.decode_page(*file, page.id, rgba);
    if (status != atlasbin::Status::ok) return fail(status);

    int visible = 0;
    for (size_t alpha = 3; alpha < rgba.size(); alpha += 4) {
      visible += rgba[alpha] != std::byte{0} ? 1 : 0;
    }
    std::printf("page %s is %dx%d, with %d visible pixels\n", page.name.data(), page.width,
                page.height, visible);
  }

  const auto fox = file->frames("fox");
  if (!fox) return fail(fox.status());
  std::printf("the fox has %u frames\n", fox->size());

  const auto tree = file->get(assets::sprites::scenery::tree);
  if (!tree) return fail(tree.status());
  const atlasbin::Quad quad = tree->quad(100, 80);
  std::printf("a tree that stands at 100,80 draws its %dx%d pixels at %g,%g, sized %gx%g\n",
              tree->rect.width, tree->rect.height, quad.x, quad.y, quad.width, quad.height);
}
