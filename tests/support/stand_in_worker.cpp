// Plays the worker's part from the recordings, well or badly: stand_in_worker MODE ARGUMENT...
// Each process appends its id to the file that STAND_IN_PIDS names.

#include "core/protocol/protocol.h"
#include "core/protocol/report_json.h"
#include "cuda/support/tether.h"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <unistd.h>

namespace lab {
namespace {

void say(const Message& message) {
    std::cout << encodeMessage(message) << '\n' << std::flush;
}

void notePid() {
    if (const char* path = std::getenv("STAND_IN_PIDS"))
        std::ofstream(path, std::ios::app) << getpid() << '\n';
}

Result resultFor(const std::vector<std::string>& words) {
    Parameters asked;
    int device = 0;
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        const std::string& next = words[i + 1];
        if (words[i] == "--set")
            asked[next.substr(0, next.find('='))] = parseValue(next.substr(next.find('=') + 1));
        if (words[i] == "--device")
            device = std::stoi(next);
    }
    std::ifstream file(LAB_SOURCE_DIR "/resources/recordings/" + (words[1] == "run" ? words[2] : "launch") +
                       ".jsonl");
    Result result;
    for (std::string line; std::getline(file, line) && (result.series.empty() || result.parameters != asked);)
        result = std::get<Result>(decodeMessage(line));
    result.parameters = asked;
    result.device.index = device;
    result.device.name = "Stand-in " + std::to_string(device);
    return result;
}

/// The recording of the program on standard input, or else of its exercise's first.
CodeReport reportForInput() {
    std::string line;
    std::getline(std::cin, line);
    const auto request = parseJson(line).get<CodeRequest>();
    std::vector<std::filesystem::path> paths{LAB_SOURCE_DIR "/resources/recordings/code.jsonl"};
    if (request.challenge)
        paths = {std::filesystem::directory_iterator(LAB_SOURCE_DIR "/resources/recordings/challenges"), {}};
    CodeReport chosen;
    for (const std::filesystem::path& path : paths) {
        for (std::ifstream file(path); std::getline(file, line);) {
            const auto report = std::get<CodeReport>(decodeMessage(line));
            const CodeRequest& made = report.request;
            if (made.experiment == request.experiment && made.action == request.action &&
                made.challenge == request.challenge && (!chosen.device || made.code == request.code))
                chosen = report;
        }
    }
    chosen.request = request;
    if (!request.challenge) // Its explanation is for the card that it was calibrated on.
        chosen.device = Device{.name = "Stand-in 0", .computeCapability = "9.0", .l2Mib = 50};
    return chosen;
}

/// Has the real worker make a dry run of it in the real sandbox. Only the GPU's timing is then the
/// recording's.
void tryInSandbox(CodeReport& report) {
    CodeRequest dry = report.request;
    dry.dryKernelUs = 1;
    dry.computeCapability = "9.0";
    dry.seconds = 3;
    const char* pids = std::getenv("STAND_IN_PIDS"); // It is in the test's own folder.
    const std::string path = std::string(pids == nullptr ? "" : pids) + ".request";
    std::ofstream(path) << jsonText(dry) << '\n';
    // NOLINTNEXTLINE(bugprone-command-processor): the tests choose these paths themselves.
    if (std::system(("'" LAB_BUILD_DIR "/bin/latency-lab-gpu' confined <'" + path + "' | tail -n 1 >'" +
                     path + ".answer'")
                        .c_str()) != 0)
        std::exit(1);
    std::string line;
    std::getline(std::ifstream(path + ".answer"), line);
    const Message answer = decodeMessage(line);
    if (const auto* failure = std::get_if<Failure>(&answer)) {
        say(*failure);
        std::exit(3);
    }
    const auto& tried = std::get<CodeReport>(answer);
    if (!tried.program.value_or(Exit{.status = 1}).succeeded() && report.challenge) {
        report.compiler = tried.compiler;
        report.program = tried.program;
        report.challenge->notes = tried.challenge.value_or(ChallengeReport()).notes;
    }
}

/// With a child of its own, as under ssh or a wrapper script, and deaf to a polite request to stop.
[[noreturn]] void hang() {
    std::signal(SIGTERM, SIG_IGN);
    if (fork() == 0)
        notePid();
    sleep(100);
    _exit(0);
}

void misbehave(const std::string& mode) {
    if (mode == "crash")
        std::raise(SIGKILL);
    if (mode == "hang")
        hang();
    if (mode == "rubbish")
        std::cout << "Welcome to <b>gpu1</b>\xff!" << '\n' << std::flush;
    if (mode == "deep")
        std::cout << std::string(100'000, '[') << std::string(100'000, ']') << '\n' << std::flush;
    for (int i = 0; mode == "flood" && i < 200; ++i)
        std::cout << std::string(1'000'000, 'x');
    if (mode == "newer")
        std::cout << "\r\n{\"type\":\"weather\"}\r\n";
}

int play(const std::vector<std::string>& words) {
    const std::string& mode = words.at(0);
    notePid();
    if (mode.starts_with("error:")) {
        say(makeFailure(faultFromCode(mode.substr(6)), "The stand-in says so."));
        return 3;
    }
    if (mode.starts_with("file:")) { // Whatever a test has written there.
        std::cout << std::ifstream(mode.substr(5)).rdbuf();
        return 0;
    }
    if (words[1] == "code" || words[1] == "confined") {
        CodeReport report = reportForInput();
        say(Progress{0.5, "Half way"});
        misbehave(mode);
        if (mode == "sandboxed")
            tryInSandbox(report);
        if (mode == "older")
            report.request.challenge.reset();
        report.request.code += mode == "other-parameters" ? " " : "";
        say(report);
        return 0;
    }
    Result result = resultFor(words);
    if (words[1] == "devices") {
        Device second = result.device;
        second.index = 1;
        second.name = "Stand-in 1";
        say(DeviceList{result.device, second});
        return 0;
    }

    say(Progress{0.5, "Half way"});
    say(SeriesPoint{result.series.front().name, result.series.front().points.front()});
    misbehave(mode);
    if (mode.starts_with("warning:"))
        result.warnings.push_back(makeFailure(faultFromCode(mode.substr(8)), "The stand-in says so."));
    if (mode == "incomplete")
        result.summary.erase(result.summary.begin());
    if (mode == "other-parameters")
        result.parameters.begin()->second = 7.0;
    if (mode == "formula")
        result.device.name = "=1+1, \"<b>x</b>\"";
    if (mode == "doubled") {
        for (auto& [name, value] : result.summary)
            value = value ? std::optional(*value * 2) : std::nullopt;
    }
    if (mode != "no-result")
        say(result);
    return mode == "late-failure" ? 1 : 0;
}

} // namespace
} // namespace lab

int main(int argc, char** argv) {
    if (argc > 2 && std::string_view(argv[2]) == "tether")
        return lab::runTether(argv + 3);
    return lab::play({argv + 1, argv + argc});
}
