#include "cuda/student/sandbox.h"

#include "cuda/student/toolchain.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <map>
#include <sstream>
#include <sys/resource.h>
#include <unistd.h>

namespace lab {
namespace {

namespace fs = std::filesystem;

constexpr rlim_t mostConfinedBytes = rlim_t{mostConfinedGibibytes} << 30U;

/// Where a toolkit or a compiler is installed: the folder above its bin/.
fs::path installationOf(const std::string& tool) {
    fs::path root = fs::canonical(tool).parent_path().parent_path();
    const char* home = std::getenv("HOME");
    const fs::path own = fs::weakly_canonical(home == nullptr ? "/home" : home);
    if (std::mismatch(root.begin(), root.end(), own.begin(), own.end()).first == root.end())
        throw Error(Fault::NoSandbox,
                    phrase("To reach %1, the code would see all of %2.", tool, root.string()),
                    phrase("Put a toolkit that has a folder of its own first on the PATH."));
    return root;
}

struct ProcessUse {
    pid_t id = 0;
    rlim_t bytes = 0;
};

/// By parent.
std::multimap<pid_t, ProcessUse> allProcesses() {
    std::multimap<pid_t, ProcessUse> all;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator("/proc", error)) {
        ProcessUse use;
        if (!(std::istringstream(entry.path().filename()) >> use.id))
            continue;
        // The name, in brackets, is the program's to choose.
        std::ostringstream text;
        text << std::ifstream(entry.path() / "stat").rdbuf();
        std::istringstream rest(text.str().substr(text.str().rfind(')') + 1));
        const std::vector<std::string> fields{std::istream_iterator<std::string>(rest), {}};
        constexpr std::size_t parent = 1, residentPages = 21;
        if (fields.size() > residentPages) {
            use.bytes = std::stoull(fields[residentPages]) * getpagesize();
            all.emplace(std::stoi(fields[parent]), use);
        }
    }
    return all;
}

} // namespace

Sandbox::Sandbox() : m_words{findTool("bwrap"), "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"} {
    if (m_words.front().empty())
        throw Error(Fault::NoSandbox, phrase("There is no bwrap on the PATH."));
    std::vector<fs::path> shown{
        "/usr", "/bin", "/lib", "/lib64", "/sys", "/etc/alternatives", "/etc/ld.so.cache"};
    for (const std::string& tool : {requireTool("nvcc"), findTool("nvdisasm"), findTool("gcc")}) {
        if (!tool.empty())
            shown.push_back(installationOf(tool));
    }
    for (const fs::path& path : shown)
        m_words.insert(m_words.end(), {"--ro-bind-try", path, path});
    m_words.insert(m_words.end(), {"--proc", "/proc", "--dev", "/dev"});
    for (const fs::directory_entry& entry : fs::directory_iterator("/dev")) {
        // The second is WSL2's.
        if (const std::string name = entry.path().filename(); name.starts_with("nvidia") || name == "dxg")
            m_words.insert(m_words.end(), {"--dev-bind", entry.path(), entry.path()});
    }
}

std::vector<std::string> Sandbox::words(const fs::path& folder,
                                        const std::vector<std::string>& writes) const {
    std::vector<std::string> all = m_words;
    all.insert(all.end(), {writes.empty() ? "--bind" : "--ro-bind", folder, folder});
    for (const std::string& name : writes)
        all.insert(all.end(), {"--bind", folder / name, folder / name});
    // These two are in memory that no limit counts.
    all.insert(all.end(), {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", folder, "--"});
    return all;
}

void Sandbox::restrictThisProcess() {
    std::map<const char*, std::string> kept;
    for (const char* name : {"PATH", "LD_LIBRARY_PATH"}) {
        if (const char* value = std::getenv(name))
            kept[name] = value;
    }
    clearenv();
    for (const auto& [name, value] : kept)
        setenv(name, value.c_str(), 1);
    // Not RLIMIT_AS: CUDA reserves far more addresses than it uses.
    constexpr rlimit data{mostConfinedBytes, mostConfinedBytes};
    constexpr rlimit file{rlim_t{256} << 20U, rlim_t{256} << 20U};
    setrlimit(RLIMIT_DATA, &data);
    setrlimit(RLIMIT_FSIZE, &file);
}

bool Sandbox::isOverLimits(pid_t top) {
    // An orphan in the sandbox passes to its first process, and so stays in this tree.
    const std::multimap<pid_t, ProcessUse> all = allProcesses();
    std::vector<pid_t> found{top};
    rlim_t bytes = 0;
    for (std::size_t next = 0; next < found.size() && found.size() <= mostConfinedProcesses; ++next) {
        for (auto [child, end] = all.equal_range(found[next]); child != end; ++child) {
            found.push_back(child->second.id);
            bytes += child->second.bytes;
        }
    }
    return found.size() > mostConfinedProcesses || bytes > mostConfinedBytes;
}

} // namespace lab
