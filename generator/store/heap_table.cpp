#include "generator/store/heap_table.h"

#include "generator/store/block_writer.h"
#include "os/atomic_file.h"

namespace fg {
namespace {

using WriteAt = std::function<void(uint64_t offset, std::string_view bytes)>;

HeapContent as_format_1(HeapContent content) {
  content.stored_heaps = content.longest_heap + 1;
  content.sparse.reset();
  if (content.proof && heap_to_prove(content.rules, content.proof->period) > content.longest_heap) {
    content.proof.reset();
  }
  return content;
}

// The front of the file comes last, as it has the frames' sizes and checksums.
Header write_table(const SolvedHeaps& solved, uint32_t format, const WriteAt& write_at) {
  const HeapContent content = format == 1 ? as_format_1(solved.content) : solved.content;
  const Header header{.content = content, .format = format};
  const uint64_t block_heaps = (uint64_t{1} << header.block_shift) / content.value_bytes();
  std::vector<FrameNote> notes(blocks_for(content_bytes(content), header.block_shift));
  uint64_t offset = encode_front(header, notes).size();
  Compressor compressor;
  std::vector<Grundy> values;
  for (uint64_t heap = 0; FrameNote & note : notes) {
    values.resize(std::min(block_heaps, content.stored_heaps - heap));
    for (Grundy& value : values) {
      value =
          solved.values[heap < solved.values.size() ? heap : solved.content.proof.value().period.fold(heap)];
      ++heap;
    }
    const std::string frame = compressor.compress(pack_values(values, content.value_bytes()));
    write_at(offset, frame);
    note = note_of(frame);
    offset += frame.size();
  }
  const std::string front = encode_front(header, notes);
  write_at(0, front);
  return decode_header(front, "the new table");
}

}  // namespace

Header save_heaps(const SolvedHeaps& solved, const std::string& path, uint32_t format) {
  const Replacement file(path);
  Header header = write_table(
      solved, format, [&file](uint64_t offset, std::string_view bytes) { file.write_at(offset, bytes); });
  file.commit();
  return header;
}

std::string encode_heaps(const SolvedHeaps& solved, uint32_t format) {
  std::string file;
  write_table(solved, format, [&file](uint64_t offset, std::string_view bytes) {
    file.resize(std::max<uint64_t>(file.size(), offset + bytes.size()));
    bytes.copy(&file[offset], bytes.size());
  });
  return file;
}

}  // namespace fg
