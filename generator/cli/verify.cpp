#include "generator/verify/verify.h"
#include "base/error.h"
#include "generator/cli/period_certificate.h"
#include "generator/cli/rules_file.h"
#include "generator/cli/verbs.h"

namespace fg::gen {
namespace {

// The walk goes all over the table, and a block takes memory only once it is read.
constexpr uint64_t kCacheForAll = uint64_t{1} << 44;

std::string verify_by_rules(const Arguments& arguments, const std::string& rules_path, const Job& job) {
  const auto table = names_a_file(arguments.operand) ? open_table(arguments.operand, kCacheForAll)
                                                     : open_named(arguments.operand);
  const rules::Rules rules = compile_rules(rules_path, arguments);
  warn_of_other_rules(*table, rules, rules_path);
  return verify(*table, job, &rules);
}

void run_verify(const Arguments& arguments, Output& out) {
  ProgressBar bar(kProgram);
  const Job job = job_for(arguments, bar);
  const std::optional<std::string> rules_path = arguments.text("rules");
  if (!rules_path && arguments.has("define")) fail(Fault::usage, "-D goes with --rules");
  if (const auto report = verify_if_certificate(arguments, job)) return out.print(*report);
  out.print(rules_path ? verify_by_rules(arguments, *rules_path, job)
                       : verify(*open_named(arguments.operand), job));
}

}  // namespace

Verb verify_verb() {
  return {
      "verify",
      "FILE",
      run_verify,
      "  foregone-gen verify FILE|GAME [--rules RULES.cpp] [-DNAME=VALUE]...\n"
      "  foregone-gen verify CERTIFICATE [--part I/N]\n",
      "Checks a table's checksums, checks every value against its moves, and repeats its proof.\nFILE may "
      "be a game's name, or a certificate that period wrote.",
      "  foregone-gen verify twofour.fgt\n  foregone-gen verify wythoff.fgt --rules wythoff.cpp\n",
      {{"rules", "RULES.cpp", "the rules that the table was built from, which it does not hold"},
       kDefineOption,
       kPartOption,
       kThreadsOption}};
}

}  // namespace fg::gen
