#include "ui/cli/study_commands.h"

#include "ui/cli/command_spec.h"

namespace lab {
namespace {

OptionSpecs calcOptions() {
    using A = Arguments;
    return {{"--latency N", &A::latency, "In --latency-unit"},
            {"--throughput N", &A::throughput, "In --throughput-unit"},
            {"--in-flight N", &A::inFlight, "Operations or bytes, as the throughput is"},
            {"--latency-unit cycles|ns", &A::latencyUnit, "By default cycles"},
            {"--throughput-unit ops/cycle|ops/ns|B/cycle|GB/s", &A::throughputUnit, "By default ops/cycle"},
            {"--per thread|warp", &A::per, "Whose operation is counted; by default a thread's"},
            {"--ilp N", &A::ilp, "Independent operations in each thread (1)"},
            {"--bytes-per-thread N", &A::bytesPerThread, "The size of a load (4)"},
            {"--whole-gpu", &A::wholeGpu, "The throughput is all the SMs', not one SM's"},
            {"--card NAME", &A::card, "For the clock, SMs and warps (H100)"},
            {"--max-warps N", &A::maxWarps, "The warps that an SM holds (the card's)"}};
}

OptionSpecs runOptions() {
    using A = Arguments;
    return {{"experiment", &A::experiment, "Its name", true},
            {"--set KEY=VALUE", &A::settings, "A parameter; may be repeated"},
            {"--source gpu|recorded|model", &A::source, "By default gpu where there is one"},
            {"--calibration FILE", &A::calibration, "For the model: what run calibrate --json printed"},
            {"--device N", &A::deviceIndex, "The GPU's index, from doctor"},
            {"--student ID", &A::student, "Store the run; a new id makes a profile"},
            {"--predict TEXT", &A::prediction, "Store a prediction first", false, "--student"},
            {"--plot FILE", &A::plotFile, "Write a plot as .png, .pdf or .csv"},
            {"--with-model", &A::withModel, "Add the model and its error, in the plot too"},
            {"--plot-name NAME", &A::plotName, "Which plot, if not the first", false, "--plot"}};
}

} // namespace

CommandSpecs studyCommands() {
    using A = Arguments;
    const OptionSpecs answering{{"question", &A::question, "Its id", true},
                                {"text", &A::answer, "The answer"},
                                {"--run ID", &A::runId, "The run to mark against; by default the latest"}};
    return {
        {"calc", "Little's law: give two of latency, throughput and work in flight", calcCommand,
         calcOptions()},
        {"questions", "List the questions", questionsCommand},
        {"check", "Mark an answer without storing it: check QUESTION -- TEXT", checkCommand,
         joined({{"--student ID", &A::student, "Use their runs and earlier answers"}}, answering)},
        {"answer", "Mark an answer and store it: answer QUESTION -- TEXT", answerCommand,
         joined({{"--student ID", &A::student, "A new id makes a profile", true},
                 {"--name NAME", &A::name, "For a new profile"}},
                answering)},
        {"experiments", "List the experiments and their parameters", experimentsCommand},
        {"run", "Run an experiment", runCommand, runOptions()},
        {"occupancy",
         "How many blocks and warps of a kernel one SM holds",
         occupancyCommand,
         {{"--cc X.Y", &A::computeCapability,
           "The compute capability, 7.5 to 12.1; by default the live card's"},
          {"--device N", &A::liveDevice, "Which live card, from doctor (0)"},
          {"--threads N", &A::threads, "In a block", true},
          {"--registers N", &A::registers, "For each thread (32)"},
          {"--shared-bytes N", &A::sharedBytes, "For each block, static and dynamic (0)"},
          {"--need WARPS", &A::warpsNeeded, "The warps that calc asks for: can the kernel hold them?"},
          {"--what-if threads|registers|shared-bytes", &A::whatIf,
           "List the warps for every value of this"}}},
        {"model",
         "A chain's throughput with 1 to 64 warps, in the scheduler model",
         modelCommand,
         {{"file", &A::file, "The chain; by default the preset's"},
          {"--preset ID", &A::preset, "A preset of the Model tab, such as 2 or 4.dependent"},
          {"--ilp N", &A::ilp, "Copies of the chain in each thread"},
          {"--latency CYCLES", &A::latency, "Of a load, in cycles"},
          {"--bandwidth BYTES", &A::bandwidth, "Of one SM, in bytes a cycle"},
          {"--queueing on|off", &A::queueing, "Whether loads wait in queues"},
          {"--student ID", &A::student, "Use their calibration"},
          {"--calibration FILE", &A::calibration, "Use what run calibrate --json printed"}}},
        {"practice",
         "A paper question with fresh numbers; to answer it, add -- TEXT",
         practiceCommand,
         {{"question", &A::question, "Its id", true},
          {"text", &A::answer, "The answer"},
          {"--student ID", &A::student, "Their numbers, and their latest attempt; a new id makes a profile"},
          {"--next", &A::next, "Go on to the student's next attempt"},
          {"--attempt N", &A::attempt, "This attempt's numbers, from 1"},
          {"--solution", &A::solution, "Show the hints and the worked solution"}}},
        {"notebook", "Run the experiments in Google Colab"},
        {"notebook export",
         "Write a notebook that builds and runs them",
         notebookExportCommand,
         {{"file", &A::file, "Such as latency-lab.ipynb", true}}},
        {"notebook import",
         "Store the runs in the file that the notebook wrote",
         notebookImportCommand,
         {{"--student ID", &A::student, "A new id makes a profile", true},
          {"file", &A::file, "latency-lab-results.jsonl", true}}},
    };
}

} // namespace lab
