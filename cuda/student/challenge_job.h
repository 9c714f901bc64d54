#pragma once

#include "cuda/student/code_job.h"

namespace lab {

/// Builds a challenge's code with its harness. A run then tries it, and the worked solution after it.
CodeReport doChallengeJob(const CodeRequest& request, const ChallengeRequest& challenge,
                          const RunBuiltIn& runBuiltIn);

} // namespace lab
