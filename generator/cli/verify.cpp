#include "generator/verify/verify.h"
#include "generator/cli/verbs.h"

namespace fg::gen {
namespace {

void run_verify(const Arguments& arguments, Output& out) {
  ProgressBar bar(kProgram);
  const Job job = job_for(arguments, bar);
  out.print(verify(*open_named(arguments.operand), job));
}

}  // namespace

Verb verify_verb() {
  return {
      "verify",
      "FILE",
      run_verify,
      "  foregone-gen verify FILE|GAME\n",
      "Checks a table's checksums, checks every value against its moves, and repeats its proof.\nFILE may "
      "be a game's name.",
      "  foregone-gen verify twofour.fgt\n",
      {kThreadsOption}};
}

}  // namespace fg::gen
