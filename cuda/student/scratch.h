#pragma once

#include "core/protocol/report.h"
#include "cuda/student/sandbox.h"

#include <filesystem>
#include <functional>

namespace lab {

struct ChildCommand {
    std::vector<std::string> words;       ///< The program's path, then its arguments. No shell reads them.
    std::vector<std::string> environment; ///< NAME=VALUE, over the worker's own.
    int seconds = usualProgramSeconds;
    std::size_t mostOutputBytes = mostProgramOutputBytes;
    std::vector<std::string> writes; ///< In a sandbox, the only files that it may change; empty for any.
};

/// A private folder, and the programs that run in it. Neither outlives the worker, even if that is killed.
/// Without a sandbox it limits mistakes, not malice: the programs can do whatever the user can.
class Scratch {
public:
    explicit Scratch(const Sandbox* sandbox = nullptr);
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& folder() const { return m_folder; }
    /// Throws Error(CannotWrite).
    void write(const std::string& name, std::string_view text) const;
    /// The first 4 MB; empty if there is no such file.
    std::string read(const std::string& name) const;

    /// Ends the program, and all that it started, at the command's limits. Calls `tick` about twice a second.
    Exit run(const ChildCommand& command, const std::function<void()>& tick) const;

private:
    const Sandbox* m_sandbox;
    std::filesystem::path m_folder;
    pid_t m_janitor = 0;
    int m_toJanitor = -1;
};

/// Looks where the build looks for nvcc. Empty if it is not there.
std::string findTool(const std::string& name);

} // namespace lab
