// Prints what a game gets from each file that the arguments name: pages, groups, sprites and text.
// Bytes are shown as their Adler-32. survey.c prints the same through the C API.
#include <atlasbin/loader.hpp>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

namespace {

using atlasbin::File;
using atlasbin::Status;

constexpr unsigned threads = 3;
constexpr size_t budget = 1 << 16;

void require(Status status) {
  if (status == Status::ok) return;
  std::printf("error: %s\n", atlasbin::message(status));
  std::exit(1);
}

struct Adler32 {
  void add(std::span<const std::byte> bytes) {
    for (const std::byte byte : bytes) {
      low = (low + static_cast<uint32_t>(byte)) % 65521;
      high = (high + low) % 65521;
    }
  }
  void operator()(const atlasbin::Band& band) { add(band.pixels); }
  uint32_t value() const { return high << 16 | low; }

  uint32_t low = 1, high = 0;
};

uint32_t polled(atlasbin::Loader loader) {
  Adler32 sum;
  while (!loader.done()) loader.poll(sum, budget);
  require(loader.result().status);
  return sum.value();
}

void print_pages(const File& file) {
  atlasbin::Decoder decoder;
  Adler32 decoded;
  for (const atlasbin::Page& page : file.pages()) {
    std::printf("page %s in format %d, digest %016" PRIx64 "\n", page.name.data(),
                static_cast<int>(page.format), page.digest);
    for (int32_t level = 0; level < page.levels; ++level) {
      std::vector<std::byte> bytes(page.byte_size(level));
      require(decoder.decode_page(file, page.id, bytes, 0, level));
      Adler32 sum;
      sum.add(bytes);
      decoded.add(bytes);
      const auto [width, height] = page.level_size(level);
      std::printf("  %dx%d %08x\n", width, height, sum.value());
    }
  }

  Adler32 loaded;
  require(atlasbin::load_pages(file, std::ref(loaded), threads).status);
  std::printf("decoded %08x loaded %08x polled %08x polled alone %08x\n", decoded.value(),
              loaded.value(), polled(atlasbin::Loader(file, threads)),
              polled(atlasbin::Loader(file, 1)));

  atlasbin::Loader unwanted(file, threads);
  unwanted.cancel();
  std::printf("cancelling: %s\n", atlasbin::message(unwanted.result().status));

  for (const atlasbin::Group& group : file.groups()) {
    std::printf("group %s of %u pages %08x\n", group.name.data(), group.page_count,
                polled(atlasbin::Loader(file, file.pages(group), threads)));
  }
}

void print_patch(const char* name, const atlasbin::Patch& patch) {
  std::printf("%s on page %u at %g,%g sized %gx%g\n", name, patch.page, patch.quad.x, patch.quad.y,
              patch.quad.width, patch.quad.height);
}

}  // namespace

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    const auto file = File::open(argv[i]);
    require(file.status());
    std::printf("%s has format %u\n", argv[i], file->format_version());
    if (file->pages()[0].width != 0) print_pages(*file);
    for (const atlasbin::Sprite& sprite : file->sprites()) {
      print_patch(sprite.name.data(), *file->patch(sprite, 100, 80));
    }
    for (const atlasbin::Face& face : file->faces()) {
      for (const atlasbin::Patch& glyph : file->text(face, "A狐A AVA", 0, 0, {.width = 20})) {
        print_patch(face.name.data(), glyph);
      }
    }
  }
}
