// A FrameDecoder gives frames only in order, while threads ask for them nearly in order. So a
// request for frame 5, when 3 is next, also decodes 3 and 4 and sets them aside for the threads
// that are about to ask. A request for a frame that has gone by starts the file again.
#include "image/animated_image.hpp"

#include <deque>
#include <map>
#include <mutex>
#include <optional>

#include "image/frame_decoder.hpp"
#include "system/files.hpp"

namespace baker {
namespace {

std::unique_ptr<FrameDecoder> open_animation(const fs::path& path) {
  std::unique_ptr<FrameDecoder> decoder = open_frames(read_file(path, limits::image_file));
  if (!decoder) throw Error("the image is not animated");
  const Playlist& playlist = decoder->playlist();
  const size_t count = playlist.milliseconds.size();
  if (count * playlist.size.area() + playlist.pixels_off_canvas > limits::animated_image_pixels) {
    throw ImageTooLarge(
        "the image's {} frames of {}x{} are over the limit of 2^30 pixels in all; crop it or split "
        "it",
        count, playlist.size.width, playlist.size.height);
  }
  return decoder;
}

/// One pass through a file.
struct Playback {
  std::unique_ptr<FrameDecoder> decoder;
  uint32_t next = 0;
  std::map<uint32_t, DecodedImage> set_aside;
};

/// Owns the passes that are under way. It drops the oldest, so that memory does not grow with the
/// number of files whose last frames nobody asks for.
class Playbacks {
 public:
  static Playbacks& all() {
    static Playbacks playbacks;
    return playbacks;
  }

  void add(std::shared_ptr<Playback> playback) {
    constexpr size_t most = 8;
    const std::lock_guard lock(mutex_);
    if (open_.size() == most) open_.pop_front();
    open_.push_back(std::move(playback));
  }

  void remove(const std::shared_ptr<Playback>& playback) {
    const std::lock_guard lock(mutex_);
    std::erase(open_, playback);
  }

 private:
  std::mutex mutex_;
  std::deque<std::shared_ptr<Playback>> open_;
};

class PlayedFrames final : public FrameSource {
 public:
  PlayedFrames(fs::path path, ImageFacts facts) : path_(std::move(path)), facts_(facts) {}
  PlayedFrames(const PlayedFrames&) = delete;
  PlayedFrames& operator=(const PlayedFrames&) = delete;
  ~PlayedFrames() override { Playbacks::all().remove(playback_.lock()); }

  bool follows_from_file() const override { return true; }

  DecodedImage render(uint32_t frame) const override {
    const std::lock_guard lock(mutex_);
    if (damage_ && frame >= damage_->frame) throw Error("{}", damage_->cause);
    std::shared_ptr<Playback> playback = playback_.lock();
    if (!playback || (frame < playback->next && !playback->set_aside.contains(frame))) {
      Playbacks::all().remove(playback);
      playback = start();
    }
    decode_through(frame, *playback);
    DecodedImage image = std::move(playback->set_aside.extract(frame).mapped());
    if (playback->next == facts_.frame_count && playback->set_aside.empty()) {
      Playbacks::all().remove(playback);
    }
    return image;
  }

 private:
  /// Remembered, so that each later frame fails at once instead of decoding up to the damage again.
  struct Damage {
    uint32_t frame = 0;
    std::string cause;
  };

  std::shared_ptr<Playback> start() const {
    auto playback = std::make_shared<Playback>();
    playback->decoder = open_animation(path_);
    const ImageFacts now = playback->decoder->playlist().facts();
    if (now.size != facts_.size || now.frame_count != facts_.frame_count) {
      throw Error("the image changed during the bake; bake again");
    }
    Playbacks::all().add(playback);
    playback_ = playback;
    return playback;
  }

  void decode_through(uint32_t frame, Playback& playback) const {
    constexpr size_t most_pixels_aside = 1 << 26;
    const size_t most_aside = std::clamp<size_t>(most_pixels_aside / facts_.size.area(), 4, 256);
    for (; playback.next <= frame; ++playback.next) {
      if (playback.set_aside.size() == most_aside) {
        playback.set_aside.erase(playback.set_aside.begin());
      }
      try {
        playback.set_aside.emplace(playback.next, playback.decoder->next());
      } catch (const Error& problem) {
        damage_ = Damage{playback.next, problem.what()};
        throw;
      }
    }
  }

  fs::path path_;
  ImageFacts facts_;
  mutable std::mutex mutex_;
  mutable std::weak_ptr<Playback> playback_;
  mutable std::optional<Damage> damage_;
};

}  // namespace

AnimatedImage read_animated_image(const fs::path& path) {
  Playlist playlist = open_animation(path)->playlist();
  // Browsers slow such frames down, and files are made to look right in them.
  std::ranges::replace_if(
      playlist.milliseconds, [](uint32_t written) { return written <= 10; }, 100U);
  return {std::make_shared<PlayedFrames>(path, playlist.facts()), playlist.size,
          std::move(playlist.milliseconds), playlist.passes};
}

}  // namespace baker
