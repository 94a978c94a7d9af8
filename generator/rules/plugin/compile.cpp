#include "generator/rules/plugin/compile.h"

#include <filesystem>

#include "base/checksum.h"
#include "base/error.h"
#include "generator/rules/plugin/headers.h"
#include "os/child.h"
#include "os/crash_guard.h"
#include "os/environment.h"
#include "os/interruption.h"
#include "os/mapping.h"
#include "os/scratch_folder.h"
#include "os/shared_object.h"
#include "os/tool.h"

namespace fg::rules {
namespace {

// The object runs only here and now, so it may use all of this processor; but its floating point is the same
// on any. The libraries that it needs are in this process already, and linking them would take a quarter of
// the time. A call of exit() is made a crash, which is reported, as it could otherwise pass for success.
constexpr std::string_view kFlags =
    "-std=c++20 -O2 -march=native -ffp-contract=off -Werror=return-type -pipe -fPIC -fvisibility=hidden "
    "-shared -nodefaultlibs -Wl,--wrap=exit";

constexpr std::string_view kEntry =
    R"(extern "C" __attribute__((visibility("default"))) const foregone::abi::Game foregone_game =
    foregone::adapter::describe<Rules>();  // the file must define `struct Rules`
extern "C" void __wrap_exit() { __builtin_abort(); }
)";

uint64_t checksum_of(const RulesFile& file) {
  if (!is_regular_file(file.path)) fail(Fault::system, "there is no file of rules at ", file.path);
  std::vector<std::string> definitions = file.definitions;
  std::ranges::sort(definitions);
  return checksum(concat(Mapping(file.path).bytes(), '\0', joined(definitions, "\n")));
}

// Returns the path of the shared object.
std::string run_compiler(const RulesFile& file, const std::string& folder) {
  std::filesystem::create_directory(folder + "/foregone");
  for (const auto [path, text] : plugin_headers()) write_plain_file(concat(folder, '/', path), text);
  write_plain_file(folder + "/entry.cpp", kEntry);

  std::string object = folder + "/rules.so";
  std::vector<std::string> command = tool_command("CXX", "c++");
  for (const std::string_view flag : split(kFlags, " ")) command.emplace_back(flag);
  for (const std::string& definition : file.definitions) command.push_back("-D" + definition);
  // Our headers come first, out of the reach of the macros in the rules.
  command.insert(command.end(), {"-I", folder, "-include", folder + "/members.h", "-include", file.path,
                                 folder + "/entry.cpp", "-o", object, "-lgcc"});
  const std::optional<bool> succeeded = run_tool(command);
  if (!succeeded) {
    fail(Fault::system, "rules need a C++20 compiler, and ", quote(command[0]),
         " cannot be run; install g++, or name another in CXX");
  }
  if (!*succeeded) fail(Fault::bad_input, file.path, " does not compile");
  return object;
}

// Throws again what the rules have thrown, as an error that names them.
[[noreturn]] void blame_rules(const std::string& path, const MoveLister& lister) {
  try {
    throw;
  } catch (const Error&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    fail(Fault::bad_input, path, " threw an exception ", lister.place(), ": ", error.what());
  } catch (...) {
    fail(Fault::bad_input, path, " threw an exception ", lister.place());
  }
}

// One of the game's functions, as Rules holds it.
auto blaming(auto function, const std::string& path) {
  return [function, path](MoveLister& lister, auto... arguments) {
    try {
      return function(&lister, arguments...);
    } catch (...) {
      blame_rules(path, lister);
    }
  };
}

void fail_if_crashed(int signal, const std::string& path, const auto& place) {
  if (signal != 0) fail(Fault::bad_input, path, " crashed ", place(), ", with ", describe_signal(signal));
}

}  // namespace

Rules adopt(const abi::Game& game, const std::string& name) {
  Rules rules{.kind = static_cast<ValueKind>(game.values),
              .box = box_with_max({game.max, game.max + game.coordinates}),
              .ask = blaming(game.ask, name)};
  if (game.starts != nullptr) rules.starts = blaming(game.starts, name);
  return rules;
}

Rules compile(const RulesFile& file) {
  const uint64_t checksum = checksum_of(file);
  std::optional<DeferredInterruption> deferred(std::in_place);  // so that Ctrl-C leaves no folder behind
  const ScratchFolder folder;
  const std::string object = run_compiler(file, folder.path());
  DeferredInterruption::unwind_if_noted();
  deferred.reset();
  const auto crash_guard = std::make_shared<const CrashGuard>();
  const abi::Game* game = nullptr;
  const auto load = [&] {
    game = static_cast<const abi::Game*>(load_symbol(object, "foregone_game", file.path));
  };
  fail_if_crashed(CrashGuard::run(load), file.path, [] { return "as it was loaded"; });

  Rules rules = adopt(*game, file.path);
  rules.checksum = checksum;
  rules.guard = [crash_guard, path = file.path](const MoveLister& lister, const std::function<void()>& body) {
    fail_if_crashed(CrashGuard::run(body), path, [&lister] { return lister.place(); });
  };
  return rules;
}

}  // namespace fg::rules
