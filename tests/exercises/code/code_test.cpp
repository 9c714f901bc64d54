// What students are told about their programs. The reports are an H100's, changed where a test says so.

#include "exercises/code/code_text.h"
#include "exercises/code/compiler_output.h"
#include "exercises/code/listing.h"
#include "tests/support/code_examples.h"
#include "tests/support/fault.h"
#include "tests/support/qt.h"

#include <QRegularExpression>

#include <rapidcheck/gtest.h>

namespace lab {
namespace {

/// The codes, with "?" after those that are only likely.
QString foundIn(const CodeReport& report) {
    QStringList codes;
    for (const CodeFinding& finding : judged(report).findings) {
        codes << finding.code + (finding.likely ? "?" : "");
        EXPECT_EQ(finding.likely, qt(finding.text).startsWith("Likely"));
        EXPECT_GT(qt(finding.text).size(), 20) << finding.code.toStdString();
    }
    return codes.join(' ');
}

} // namespace

TEST(Diagnosis, EachExampleIsToldItsOwnMistakeAtItsLine) {
    const QHash<QString, std::pair<QString, QString>> expected{
        {"solution", {"agrees", ""}},
        {"no-warm-up", {"no_warm_up", "cudaEventRecord(start"}},
        {"no-sync", {"no_sync", "cudaEventElapsedTime"}},
        {"milliseconds", {"milliseconds?", "cudaEventElapsedTime"}},
        {"not-divided", {"not_divided?", "cudaEventElapsedTime"}},
        {"wait-in-loop", {"wait_in_loop", "cudaStreamSynchronize"}},
        {"sync-in-capture", {"blocking_in_capture", "cudaStreamSynchronize"}},
        {"default-stream", {"default_stream_in_capture", "<<<1, 1>>>"}},
        {"build-timed", {"capture_timed", "cudaStreamBeginCapture"}},
        {"unused-result", {"chase_removed", "void chase("}},
        {"small-buffer", {"buffer_in_cache?", "cudaMalloc(&data"}},
        {"same-rows", {"cached_walk?", "chase<<<"}},
        {"out-of-bounds", {"illegal_access", "cudaEventSynchronize"}}};
    for (const char* name : {"launch", "graph", "chase"}) {
        const CodeTask& task = builtInCourse().task(name);
        for (const CodeExample& example : task.examples) {
            const CodeReport report = recordedExample(task.exercise, example.name);
            const CodeFinding first = judged(report).findings.at(0);
            EXPECT_EQ(foundIn(report).remove(" close").remove(" differs"), expected[example.name].first);
            EXPECT_EQ(first.code, example.finding);
            EXPECT_THAT(example.code.split('\n').value(first.line - 1), Says(expected[example.name].second));
        }
    }
}

TEST(Diagnosis, ComparesWhatWasPrinted) {
    CodeReport report = recordedExample("graph");
    Result builtIn = report.result.value_or(Result());
    builtIn.summary["loop_us"] = 2048;
    builtIn.summary["replay_us"] = 512;
    report.result = builtIn;
    const auto printing = [&](const char* output) {
        report.program = Exit{.output = output};
        return foundIn(report);
    };
    EXPECT_EQ(printing("loop_us = 1\nloop_us: 2.048e3 us, replay_us=576"), "agrees");
    const Result compared = judged(report).result.value_or(Result());
    EXPECT_EQ(compared.figure("difference_percent"), 12.5);
    EXPECT_EQ(compared.figure("built_in_replay_us"), 512);
    EXPECT_EQ(compared.source, Source::Recorded);
    EXPECT_EQ(printing("loop_us = 2048 replay_us = 600"), "differs unexplained");
    EXPECT_EQ(printing("loop_us = 2.048 replay_us = 0.512"), "milliseconds? differs");
    EXPECT_EQ(printing("loop_us = 4 replay_us = 1"), "per_launch? differs") << "Divided by 512, not by 1000.";
    for (const char* output :
         {"", "loop_us = 2048", "loop_us = 0 replay_us = 0", "loop_us = nan replay_us = -3"})
        EXPECT_EQ(printing(output), "no_figures") << output;

    report.calls = "work 512 0 0 0 1 1 7\n";
    EXPECT_EQ(printing("loop_us = 2048 replay_us = 2"), "no_sync? differs") << "Timed on the host's clock.";
    report.calls = "record a\nrecord b\nwork 0 0 1 1 0 0 0\nelapsed a b 0.002\n";
    EXPECT_EQ(printing("loop_us = 2 replay_us = 2"), "nothing_timed nothing_launched");
    report.calls = "record a\nwork 1 0 0 0 1 1 7\nrecord b\nerror cudaEventElapsedTime "
                   "cudaErrorNotReady\nelapsed a b 0\n";
    EXPECT_EQ(printing(""), "no_sync");
}

TEST(Diagnosis, DoesNotPassHalfAMeasurement) {
    CodeReport chase = recordedExample("chase");
    chase.program = Exit{.output = "warps = 1, gb_per_s = 0.35\nwarps = 32, gb_per_s = -4"};
    EXPECT_EQ(foundIn(chase), "missing_points close");
    CodeReport launch = recordedExample("launch");
    launch.calls =
        qt(launch.calls).replace(QRegularExpression(R"((work( \S+){6}) \S+)"), "\\1 0").toStdString();
    EXPECT_EQ(foundIn(launch), "no_created_stream close");
}

TEST(Diagnosis, AsksForAWarmUpOnlyWhereOneIsMissing) {
    CodeReport report = recordedExample("chase");
    const auto launch = [](int threads) { return "work 1 0 0 0 1 " + std::to_string(threads) + " 0\n"; };
    const auto timed = [](const std::string& work) {
        return "record a\n" + work + "record b\nwork 0 0 1 1 0 0 0\nelapsed a b 1\n";
    };
    for (const auto& [calls, found] : {std::pair{timed(launch(32)) + timed(launch(64)), "no_warm_up close"},
                                       {timed(launch(32)) + timed(launch(32)), "agrees"},
                                       {launch(32) + timed(launch(32)) + timed(launch(64)), "agrees"},
                                       {launch(256) + timed(launch(32)), "no_warm_up? close"},
                                       {launch(1) + timed("work 0 1 0 0 0 0 7\n"), "no_warm_up close"},
                                       {launch(32) + timed("work 0 0 1 1 0 0 0\n"), "agrees"}}) {
        report.calls = calls;
        EXPECT_EQ(foundIn(report), found) << calls;
    }
    Result busy = report.result.value_or(Result());
    busy.warnings = {makeFailure(Fault::Busy, "Shared.")};
    report.result = busy;
    EXPECT_EQ(foundIn(report), "disturbed agrees");
}

TEST(Diagnosis, SaysHowAProgramEnded) {
    CodeReport report = recordedExample("launch");
    report.result.reset();
    for (const auto& [how, code] : {std::pair{Exit::How::OutOfTime, "out_of_time"},
                                    {Exit::How::TooMuchOutput, "too_much_output"},
                                    {Exit::How::Signalled, "crashed"},
                                    {Exit::How::Exited, "failed"}}) {
        report.program = Exit{how, 11, "program.cu(7): error: %1 %2\n"};
        EXPECT_EQ(foundIn(report), code);
    }
    EXPECT_EQ(findingText(judged(report).findings.at(0)), "Line 7: The program exited with status 11. %1 %2");
    report.request.code = programText(builtInCourse().task("launch").starter);
    EXPECT_EQ(foundIn(report), "starter");
    report.compiler = Exit{.status = 1, .output = "undefined reference to `main'\n"};
    EXPECT_EQ(foundIn(report), "not_built");
}

RC_GTEST_PROP(Diagnosis, WhateverAProgramDoesIsToldSomethingThatCanBeStored, ()) {
    const auto rubbish = rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
        "\n", " ", "work 1 0 2 0 1 1 0", "record a", "elapsed a a 1", "capture", "error ", "cut",
        "stream_us=", "1e300", "default_stream_us=", "3", "-", "\xff",
        "program.cu(9): error: ", "program.cu(99999999999): warning: "));
    const auto text = [&] {
        const std::vector<std::string> parts = *rubbish;
        return std::accumulate(parts.begin(), parts.end(), std::string());
    };
    CodeReport report = recordedExample("launch");
    report.calls = text();
    report.program = Exit{.status = *rc::gen::element(0, 1), .output = text()};
    const CodeOutcome outcome = judged(report);
    RC_ASSERT(!outcome.findings.empty());
    RC_ASSERT(parseJson(jsonText(outcome)).get<CodeOutcome>() == outcome);
}

TEST(CompilerOutput, GivesLinesRegistersAndOccupancy) {
    const QString output =
        "program.cu(12): warning #177-D: unused\nprogram.cu(12): warning #177-D: unused\n"
        "program.cu:3:10: fatal error: x.h: No such file\n/usr/include/y.h(9): error: theirs\n"
        "ptxas info    : Compiling entry function '_Z5chaseILi4EEvPj' for 'sm_90'\n"
        "ptxas info    : Used 64 registers, used 1 barriers, 4096 bytes smem, 368 bytes cmem[0]\n";
    QStringList said;
    for (const CodeFinding& finding : messagesWithLines(output))
        said << finding.code + " " + findingText(finding);
    EXPECT_EQ(said.join('|'), "compile_warning Line 12: unused|compile_error Line 3: x.h: No such file");
    EXPECT_EQ(kernelTable({.kernels = compiledKernels(output), .computeCapability = "9.0"})
                  .at(1)
                  .mid(0, 5)
                  .join('|'),
              "chase<4>|64|4096|50%, limited by registers|50%, limited by registers");
}

TEST(Listing, MarksOnlyLoadsThatWaitForALoad) {
    const auto marked = [](const QString& lines) { return readListing(lines).dependentLoads; };
    const QString loop =
        "ld.param.u64 %rd1, [p];\n$L1:\nld.global.u32 %r1, [%rd1];\nadd.s64 %rd1, %rd1, %1;\n@%p1 bra $L1;";
    EXPECT_EQ(marked(QString(loop).replace("%1", "4")), QList<int>());
    EXPECT_EQ(marked(QString(loop).replace("%1", "%r1")), QList<int>{3}) << "By way of the branch.";
    const QString reused =
        "/*0000*/ LDG.E R3, [R4.64] ;\n/*0010*/ %1MOV R3, R8 ;\n/*0020*/ LDG.E R0, desc[UR4][R2.64] ;";
    EXPECT_EQ(marked(reused.arg("")), QList<int>());
    EXPECT_EQ(marked(reused.arg("@P0 ")), QList<int>{3});

    QString unrolled;
    for (int i = 0; i < 20'000; ++i)
        unrolled += "ld.global.u32 %r" + QString::number(i + 1) + ", [%r" + QString::number(i) + "];\n";
    EXPECT_EQ(marked(unrolled).size(), 19'999);

    const CodeReport chase = recordedExample("chase");
    for (const std::string& assembly : {chase.ptx, chase.sass}) {
        const Listing listing = readListing(qt(assembly));
        EXPECT_GT(listing.loads, 0);
        EXPECT_GE(listing.dependentLoads.size(), listing.loads - 1) << "Only a first load is not.";
        EXPECT_EQ(listing.markedText().count("dependent load"), listing.dependentLoads.size());
    }
}

using ProgramFile = ScratchTest;

TEST_F(ProgramFile, ReadsAsEditorsSaveIt) {
    for (const QByteArray& bytes :
         {QByteArray("µ\nb\n"), QByteArray("\xEF\xBB\xBFµ\r\nb\r\n"), QByteArray("µ\rb\r"),
          QByteArray::fromHex("fffe b500 0d00 0a00 6200 0a00")}) {
        writeFile(path("a.cu"), bytes);
        EXPECT_EQ(readProgram(path("a.cu")), "µ\nb\n");
    }
    for (const QByteArray& bytes : {QByteArray(65'537, 'x'), QByteArray::fromHex("7f454c460200")}) {
        writeFile(path("a.cu"), bytes);
        EXPECT_EQ(faultOf([&] { readProgram(path("a.cu")); }), "bad_input");
    }
    EXPECT_EQ(faultOf([&] { readProgram(path(".")); }), "bad_input");
}

} // namespace lab
