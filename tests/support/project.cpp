#include "support/project.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <fstream>
#include <sstream>

#include "cli/run.hpp"
#include "windows/wine.hpp"

namespace support {
namespace {

Outcome run_bake(const std::string& output, Words arguments) {
  arguments.insert(arguments.begin(), {"bake", "-o", output});
  Outcome outcome = Project::run(arguments);
  if (outcome.code == 0) wine::repeat_bake(output, arguments);
  return outcome;
}

template <class Record>
Words names_in(const atlasbin::List<Record>& records) {
  Words names;
  for (const Record& record : records) names.emplace_back(record.name);
  return names;
}

}  // namespace

boost::test_tools::assertion_result contains(std::string_view text, std::string_view part) {
  boost::test_tools::assertion_result result = text.find(part) != std::string_view::npos;
  result.message() << "looked for \"" << part << "\" in:\n" << text.substr(0, 4000);
  return result;
}

Project::Project() { fs::current_path(folder()); }

Project::~Project() {
  std::error_code ignored;
  fs::current_path(former_folder_, ignored);
}

void Project::write(const fs::path& path, std::string_view content) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  std::ofstream out(path, std::ios::binary);
  BOOST_REQUIRE(out << content << std::flush);
}

std::string Project::read(const fs::path& path) {
  std::string content(fs::file_size(path), '\0');
  std::ifstream(path, std::ios::binary).read(content.data(), std::ssize(content));
  return content;
}

void Project::write_sheet(const std::string& stem, const Picture& picture,
                          const std::string& entries) {
  write(stem + ".png", picture);
  write(stem + ".atlas", "1\n1\n" + entries);
}

Outcome Project::run(const Words& words) {
  std::ostringstream out;
  std::ostringstream err;
  const int code = baker::run_command_line(words, {out, err});
  return {code, out.str(), err.str()};
}

Outcome Project::shell(const std::string& command) {
  std::FILE* pipe = popen(("exec 2>&1 </dev/null; " + command).c_str(), "r");
  BOOST_REQUIRE(pipe != nullptr);
  Outcome outcome;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) {
    outcome.out += static_cast<char>(c);
  }
  const int status = pclose(pipe);
  outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return outcome;
}

std::string Project::must(const std::string& command) {
  const Outcome outcome = shell(command);
  BOOST_TEST_REQUIRE(outcome.code == 0, command << "\n" << outcome.out);
  return outcome.out;
}

std::string Project::bake_to(const std::string& output, Words arguments) {
  const Outcome outcome = run_bake(output, std::move(arguments));
  BOOST_TEST_REQUIRE(outcome.err == "");
  BOOST_TEST_REQUIRE(outcome.code == 0);
  return read(output);
}

atlasbin::File Project::bake(Words arguments) {
  bake_to("out.atlasbin", std::move(arguments));
  return open("out.atlasbin");
}

std::string Project::warnings_of(Words arguments) {
  const Outcome outcome = run_bake("out.atlasbin", std::move(arguments));
  BOOST_TEST_REQUIRE(outcome.code == 0, outcome.err);
  return outcome.err;
}

std::string Project::errors_of(Words arguments) {
  const Outcome outcome = run_bake("never.atlasbin", std::move(arguments));
  BOOST_TEST(outcome.code == 2);
  BOOST_TEST(outcome.out == "");
  BOOST_TEST(!fs::remove("never.atlasbin"));
  return outcome.err;
}

atlasbin::File open(const fs::path& path) {
  auto file = atlasbin::File::open(path.c_str());
  BOOST_TEST_REQUIRE(file.status() == atlasbin::Status::ok);
  return std::move(*file);
}

Picture page_of(const atlasbin::File& file, uint32_t page) {
  Picture picture(file.pages()[page].width, file.pages()[page].height, 0xDEADBEEF);
  const auto status = atlasbin::Decoder().decode_page(
      file, page, std::as_writable_bytes(std::span(picture.pixels)));
  BOOST_TEST_REQUIRE(status == atlasbin::Status::ok);
  return picture;
}

Picture picture_of(const atlasbin::File& file, const atlasbin::Sprite& sprite) {
  const auto [x, y, width, height] = sprite.rect;
  return Picture(sprite.trim.full_width, sprite.trim.full_height)
      .paste(page_of(file, sprite.page).crop(x, y, width, height), sprite.trim.left,
             sprite.trim.top);
}

Picture picture_of(const atlasbin::File& file, std::string_view name) {
  BOOST_TEST_REQUIRE(file.find(name).status() == atlasbin::Status::ok);
  return picture_of(file, *file.find(name));
}

Words page_names(const atlasbin::File& file) { return names_in(file.pages()); }
Words atlas_names(const atlasbin::File& file) { return names_in(file.atlases()); }

Words frames_of(const atlasbin::File& file, std::string_view animation) {
  BOOST_TEST_REQUIRE(file.find_animation(animation).status() == atlasbin::Status::ok, animation);
  Words frames;
  for (const auto& [id, flip, milliseconds] : file.frames(*file.find_animation(animation))) {
    const atlasbin::Sprite sprite = file.sprites()[id];
    frames.push_back(fmt::format("{}[{}]{}{}{}", sprite.name, sprite.index,
                                 milliseconds != 0 ? fmt::format(":{}", milliseconds) : "",
                                 flip.horizontal ? " H" : "", flip.vertical ? " V" : ""));
  }
  return frames;
}

std::string entry(std::string_view name, std::string_view rect, std::string_view more,
                  std::string_view texture) {
  return fmt::format("<{} texture='{}' size='8;8' texrect='{}' {}/>", name, texture, rect, more);
}

std::string sprites_xml(const Words& entries) {
  std::string xml = "<sprites>\n";
  for (const std::string& line : entries) xml += line + '\n';
  return xml + "</sprites>\n";
}

}  // namespace support
