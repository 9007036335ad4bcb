// Opens a copy of assets.atlasbin, whose name no ANSI code page can spell, by each kind of path.
#include <atlasbin/atlasbin.hpp>
#include <cstdio>
#include <filesystem>
#include <string>

int main() {
  namespace fs = std::filesystem;
  const fs::path path = u8"ассеты 資産";
  fs::remove(path);
  fs::copy_file("assets.atlasbin", path);

  for (const atlasbin::Status status :
       {atlasbin::File::open(path).status(), atlasbin::File::open("ассеты 資産").status(),
        atlasbin::File::open(std::string("ассеты 資産")).status()}) {
    std::printf("opening: %s\n", atlasbin::message(status));
    if (status != atlasbin::Status::ok) return 1;
  }
}
