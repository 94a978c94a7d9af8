#include "generator/cli/period_certificate.h"

#include <filesystem>

#include "base/error.h"
#include "generator/verify/certificate.h"
#include "os/mapping.h"

namespace fg::gen {
namespace {

CheckShare parse_share(std::string_view text) {
  const size_t slash = std::min(text.find('/'), text.size());
  const CheckShare share{.index = parse_size(text.substr(0, slash)).value_or(0),
                         .count = parse_size(text.substr(std::min(slash + 1, text.size()))).value_or(0)};
  if (share.index >= 1 && share.index <= share.count) return share;
  fail(Fault::usage, "--part must be I/N, with I from 1 to N, not ", quote(text));
}

}  // namespace

std::optional<std::string> verify_if_certificate(const Arguments& arguments, const Job& job) {
  const CheckShare share = parse_share(arguments.text("part").value_or("1/1"));
  const std::string& path = arguments.operand;
  if (std::error_code missing; !arguments.has("part") && !std::filesystem::is_regular_file(path, missing)) {
    return {};
  }
  const Mapping file(path);
  if (!is_certificate(file.bytes())) {
    if (arguments.has("part")) fail(Fault::usage, "--part is for a certificate, and ", path, " is not one");
    return {};
  }
  if (arguments.has("rules")) fail(Fault::usage, "--rules is for a table, and ", path, " is a certificate");
  return verify_certificate(decode_certificate(file.bytes(), path), path, share, job);
}

}  // namespace fg::gen
