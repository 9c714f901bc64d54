#include "cuda/main/registry.h"
#include "cuda/nvram/host/log_file.h"
#include "cuda/student/code_job.h"
#include "cuda/student/kernel_job.h"
#include "cuda/support/devices.h"
#include "cuda/support/send.h"
#include "cuda/support/tether.h"

#include <CLI/CLI.hpp>

namespace lab {
namespace {

int runWorker(int argc, char** argv) {
    if (argc > 1 && std::string_view(argv[1]) == "tether")
        return runTether(argv + 2); // What follows is another program's command line.
    CLI::App app("Runs one Latency Lab experiment on a GPU and prints JSON lines.", "latency-lab-gpu");
    app.set_version_flag("--version", LAB_VERSION);
    app.require_subcommand(1);
    app.footer("tether SECONDS COMMAND... runs a command until its input ends, or is silent for that long.");
    app.add_subcommand("describe", "List the experiments; needs no GPU")->callback([] {
        send(describeAll());
    });
    app.add_subcommand("devices", "List the GPUs")->callback([] { send(listDevices()); });

    std::string name;
    std::vector<std::string> settings;
    int deviceIndex = 0;
    CLI::App* run = app.add_subcommand("run", "Run one experiment");
    run->add_option("experiment", name)->required();
    run->add_option("--set", settings, "KEY=VALUE")->allow_extra_args(false);
    run->add_option("--device", deviceIndex, "Index from `devices`");
    run->callback([&] { send(runExperiment(name, parseSettings(settings), deviceIndex)); });

    const auto requestLine = [] {
        std::string line;
        std::getline(std::cin, line);
        return line;
    };
    app.add_subcommand("code", "Build, run or profile the program in a JSON line on stdin")->callback([&] {
        send(doCodeJob(requestLine(), runExperiment));
    });
    app.add_subcommand("confined", "The same for a challenge, inside bubblewrap")->callback([&] {
        send(doConfinedJob(requestLine()));
    });
    app.add_subcommand("kernels", "Disassemble and time the kernels in a JSON line on stdin")->callback([&] {
        send(doKernelJob(requestLine(), runExperiment));
    });

    CLI::App* victim =
        app.add_subcommand("victim", "For `run kill`: transfer money, logging to the file on stdin");
    victim->add_option("--device", deviceIndex, "Index from `devices`");
    victim->callback([&] { nvram::runVictim(deviceIndex); });
    app.add_subcommand("recover", "For `run kill`: recover from the file on stdin; needs no GPU")
        ->callback(nvram::printRecovery);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        throw Error(Fault::BadInput, error.what(), "See latency-lab-gpu --help.");
    }
    return 0;
}

} // namespace
} // namespace lab

int main(int argc, char** argv) {
    return lab::reportingFailure([&] { return lab::runWorker(argc, argv); });
}
