#include "generator/store/table_writer.h"

#include <gmock/gmock.h>

#include "base/random.h"
#include "tests/support/fixtures.h"
#include "tests/support/shell.h"

namespace fg {
namespace {

class TableWriter : public testing::Test {
 protected:
  // More than two batches for one thread, and a short last block.
  TableWriter() : content_((4 << 20) + 12'345, '\0') {
    PortableRandom random;
    for (size_t i = 0; i < content_.size(); i += 50) content_[i] = static_cast<char>(random.between(0, 9));
    table_.header = {HeapContent{.rules = {}, .longest_heap = content_.size() - 1, .largest_value = 9}};
    table_.block = [this](uint64_t index) { return content_.substr(index << kBlockShift, 1 << kBlockShift); };
  }

  std::string content_;
  NewTable table_;
  Shell shell_;
};

TEST_F(TableWriter, ThreadsWriteTheSameBytesToAFileAsToMemory) {
  const std::string alone = encode_table(table_);
  EXPECT_TRUE(content_of(alone) == content_);
  table_.threads = 3;
  EXPECT_EQ(save_table(table_, shell_.path("table")).file_bytes, alone.size());
  EXPECT_TRUE(read_file(shell_.path("table")) == alone);
  table_.level = -5;
  EXPECT_GT(encode_table(table_).size(), alone.size());
}

TEST_F(TableWriter, AFailedBlockLeavesNoFile) {
  table_.block = [](uint64_t) -> std::string { fail(Fault::system, "no block"); };
  EXPECT_EQ(attempt([&] { save_table(table_, shell_.path("table")); }).error, "no block");
  EXPECT_EQ(shell_.run("ls -A").out, "");
}

}  // namespace
}  // namespace fg
