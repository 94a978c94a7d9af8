// A claim is a shared lock on one byte of the folder, at an offset that follows from the purpose. A lock on
// any other byte is a claim for another purpose. On a file system without locks, no claim is ever contested.
#include "os/folder_claim.h"

#include <fcntl.h>
#include <sys/file.h>

#include "base/checksum.h"

namespace fg {
namespace {

// A length of 0 reaches to the end.
struct flock range(short type, off_t start, off_t length) {
  struct flock lock {};
  lock.l_type = type;
  lock.l_start = start;
  lock.l_len = length;
  return lock;
}

}  // namespace

FolderClaim::FolderClaim(const std::string& folder, std::string_view purpose) : folder_(folder) {
  const int descriptor = folder_.descriptor();
  const off_t own = static_cast<off_t>(checksum(purpose) >> 2) + 1;
  ::flock(descriptor, LOCK_EX);  // of two that start at once, one is first
  for (struct flock others : {range(F_WRLCK, 0, own), range(F_WRLCK, own + 1, 0)}) {
    contested_ |= ::fcntl(descriptor, F_OFD_GETLK, &others) == 0 && others.l_type != F_UNLCK;
  }
  struct flock claim = range(F_RDLCK, own, 1);
  if (!contested_) ::fcntl(descriptor, F_OFD_SETLK, &claim);
  ::flock(descriptor, LOCK_UN);
}

}  // namespace fg
