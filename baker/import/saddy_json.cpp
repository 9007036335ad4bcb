#include "import/saddy_json.hpp"

#include "import/fields.hpp"
#include "model/text.hpp"

namespace baker {

WrittenPath saddy_path(JsonValue value) {
  std::string path(trim(value.text()));
  if (path.empty()) {
    throw LocatedError(value.location(), "{} is empty; give a file's path", excerpt(value.key()));
  }
  if (path.starts_with("tar7z:")) {
    throw LocatedError(value.location(),
                       "{} lies in an archive; unpack it, and give the file's own path",
                       excerpt(path));
  }
  return {std::move(path), value.line(), WrittenPath::Fallback::folders_above};
}

std::optional<Pixel> saddy_key(JsonValue entry) {
  const std::optional<JsonValue> key = entry.find("transparent");
  if (!key) return std::nullopt;
  if (key->kind() != JsonKind::object) return parse_key(key->text());
  return parse_key(
      fmt::format("{};{};{}", (*key)["r"].whole(), (*key)["g"].whole(), (*key)["b"].whole()));
}

}  // namespace baker
