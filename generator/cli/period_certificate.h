// What `verify` does with the certificate of a period.
#pragma once

#include "generator/cli/verbs.h"

namespace fg::gen {

constexpr Option kPartOption = {"part", "I/N",
                                "check only share I of N of a certificate; all N are the full check"};

/// The report on the operand if it is a certificate, and otherwise nothing.
std::optional<std::string> verify_if_certificate(const Arguments& arguments, const Job& job);

}  // namespace fg::gen
