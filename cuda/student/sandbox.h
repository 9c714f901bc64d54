#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lab {

/// Bubblewrap, for someone else's code. A program in it sees the system's programs, the CUDA toolkit, the
/// GPUs and one folder. It has no network, no home folder, and sees no other process.
class Sandbox {
public:
    /// Throws Error(NoSandbox) if there is no bwrap, or if the toolkit cannot be shown without the home
    /// folder.
    Sandbox();

    /// What goes before a command. With `writes`, those files of the folder are all that it can change, and
    /// it cannot put links in their place.
    std::vector<std::string> words(const std::filesystem::path& folder,
                                   const std::vector<std::string>& writes) const;

    /// For the child, before it starts bwrap: forgets the environment, and limits memory and files.
    static void restrictThisProcess();

    /// Whether the processes under `top` have passed their limits between them, which no rlimit can say.
    static bool isOverLimits(pid_t top);

private:
    std::vector<std::string> m_words;
};

} // namespace lab
