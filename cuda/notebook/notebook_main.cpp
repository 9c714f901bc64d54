// The worker as a notebook builds it: without the argument parser's library, and beside its sources.
//     NAME [KEY=VALUE]...    or    code

#include "cuda/main/registry.h"
#include "cuda/nvram/host/log_file.h"
#include "cuda/student/code_job.h"
#include "cuda/student/toolchain.h"
#include "cuda/support/send.h"

#include <fstream>
#include <iostream>

std::string lab::carriedSource(const std::string& name) {
    std::ifstream file(std::filesystem::read_symlink("/proc/self/exe").parent_path() /
                       "cuda/student/carried" / name);
    return {std::istreambuf_iterator<char>(file), {}};
}

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    return lab::reportingFailure([&] {
        if (words.empty())
            throw lab::Error(lab::Fault::BadInput, "Name an experiment.");
        if (words.front() == "victim") // `kill` starts this program again, in these two roles.
            lab::nvram::runVictim(0);
        else if (words.front() == "recover")
            lab::nvram::printRecovery();
        else if (std::string line; words.front() == "code" && std::getline(std::cin, line))
            lab::send(lab::doCodeJob(line, lab::runExperiment));
        else
            lab::send(
                lab::runExperiment(words.front(), lab::parseSettings({words.begin() + 1, words.end()}), 0));
        return 0;
    });
}
