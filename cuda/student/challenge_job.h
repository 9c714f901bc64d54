#pragma once

#include "cuda/student/code_job.h"
#include "cuda/student/sandbox.h"

namespace lab {

/// Builds a challenge's code with its harness. A run then tries it, and the worked solution after it.
CodeReport doChallengeJob(const CodeRequest& request, const ChallengeRequest& challenge,
                          const RunBuiltIn& runBuiltIn, const Sandbox* sandbox = nullptr);

} // namespace lab
