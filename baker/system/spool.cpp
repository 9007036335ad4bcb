#include "system/spool.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include "model/diagnostics.hpp"

namespace baker {
namespace {

[[noreturn]] void fail() {
  throw LocatedError(
      {}, "cannot use a file in the system's temporary folder: {}; check that it has room",
      std::generic_category().message(errno));
}

}  // namespace

Spool::Spool() : file_(std::tmpfile()) {
  if (!file_ || std::setvbuf(file_.get(), nullptr, _IONBF, 0) != 0) fail();
}

uint64_t Spool::append(std::span<const std::byte> bytes) {
  const std::scoped_lock lock(mutex_);
  if (bytes.empty()) return size_;
  if (!seek(size_) || std::fwrite(bytes.data(), bytes.size(), 1, file_.get()) != 1) fail();
  return std::exchange(size_, size_ + bytes.size());
}

void Spool::read(uint64_t offset, std::span<std::byte> bytes) const {
  const std::scoped_lock lock(mutex_);
  if (bytes.empty()) return;
  if (!seek(offset) || std::fread(bytes.data(), bytes.size(), 1, file_.get()) != 1) fail();
}

bool Spool::seek(uint64_t offset) const {
#ifdef _WIN32
  return _fseeki64(file_.get(), static_cast<int64_t>(offset), SEEK_SET) == 0;
#else
  return fseeko(file_.get(), static_cast<off_t>(offset), SEEK_SET) == 0;
#endif
}

}  // namespace baker
