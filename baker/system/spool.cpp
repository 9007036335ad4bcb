#include "system/spool.hpp"

#include "model/diagnostics.hpp"
#include "model/text.hpp"
#include "system/temporary_file.hpp"

namespace baker {
namespace {

[[noreturn]] void fail(std::error_code cause = temporary_file_error()) {
  throw LocatedError({},
                     "cannot use a file in the temporary folder {}: {}; set {} to a folder that "
                     "you can write to and that has room",
                     to_utf8(temporary_folder()), cause.message(), temporary_folder_variable());
}

/// Repeats write_some() or read_some() until all the bytes have moved.
void transfer(auto transfer_some, std::FILE* file, uint64_t offset, auto bytes) {
  for (size_t done = 0; done < bytes.size();) {
    const size_t count = transfer_some(file, offset + done, bytes.subspan(done));
    if (count == 0) fail();
    done += count;
  }
}

}  // namespace

Spool::Spool() : file_(create_self_deleting(temporary_folder())) {
  if (!file_) fail();
}

uint64_t Spool::append(std::span<const std::byte> bytes) {
  const uint64_t offset = size_.fetch_add(bytes.size());
  transfer(write_some, file_.get(), offset, bytes);
  return offset;
}

void Spool::read(uint64_t offset, std::span<std::byte> bytes) const {
  transfer(read_some, file_.get(), offset, bytes);
}

}  // namespace baker
