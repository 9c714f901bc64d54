// The limits of a chain, a calibration, a program, a worker's output and a notebook's results, under the cap.

#include "core/protocol/protocol.h"
#include "exercises/course/catalog.h"
#include "tests/support/code_examples.h"
#include "tests/ui/cli/capped_fixture.h"

namespace lab {

class LabLimits : public Capped {
protected:
    QString saved(const QByteArray& bytes) const {
        writeFile(path("input"), bytes);
        return path("input");
    }
    QStringList printing(const QByteArray& bytes) const { return worker("file:" + saved(bytes)); }
    QString stopped(const QString& command, const QByteArray& bytes) const {
        const Json error = capped(command, printing(bytes), 3)["error"];
        EXPECT_EQ(error["code"], "bad_output");
        return qt(error["message"].get<std::string>());
    }
    static QByteArray lineOf(const Message& message) {
        return QByteArray::fromStdString(encodeMessage(message)) + '\n';
    }
    /// As a GPU gave it, with the default settings.
    static Result measured(const QString& experiment) {
        const Catalog catalog;
        const ExperimentSpec& spec = catalog.experiment(experiment);
        Result result = *catalog.findRecording(spec, resolveParameters(spec, {}));
        result.source = Source::Gpu;
        return result;
    }
    /// Fills one series until the result has that many points.
    static Result jagged(std::size_t series, std::size_t points) {
        Result result = measured("chase");
        result.series.at(series).points.clear();
        for (const Series& one : result.series)
            points -= one.points.size();
        for (std::size_t i = 0; i < points; ++i) {
            const double y = 1 + double(i % 2) * 9 + double(i % 7) / 10;
            result.series[series].points.push_back({1 + 31.0 * double(i) / double(points), y, y / 2, y + 1});
        }
        return result;
    }
};

TEST_F(LabLimits, AChainIsTheSameWhateverEndsItsLines) {
    const QStringList lines{"a = LDG, 300 cycles # first", "b = LDG a, 200 cycles // second", "",
                            "FMA b, 5 cycles, 3 times"};
    for (const QString end : {"\n", "\r\n", "\r", "\u2028", "\u0085"}) {
        EXPECT_EQ(capped("model", {saved(lines.join(end).toUtf8())})["latency_cycles"], 300 + 200 + 3 * 5);
    }
    EXPECT_THAT(refusal("model", {saved("LDG\r\r\nJUMP\r")}), Says("Line 3"));
}

TEST_F(LabLimits, AChainHas256InstructionsAnd16KiB) {
    const QByteArray longest = QByteArray("LDG 10000 cycles\r\n").repeated(256);
    EXPECT_EQ(capped("model --queueing off", {saved(longest)})["latency_cycles"], 256 * 10'000);
    EXPECT_THAT(refusal("model", {saved(longest + "FMA")}), Says("more than 256"));
    const QByteArray full = QByteArray("FMA 7 cycles #").leftJustified(16'384, '.');
    EXPECT_EQ(capped("model", {saved(full)})["latency_cycles"], 7);
    EXPECT_THAT(refusal("model", {saved(full + ".")}), Says("16384 bytes"));
    EXPECT_THAT(refusal("model", {saved(QByteArray(1 << 20, '\r'))}), Says("16384 bytes"));
}

TEST_F(LabLimits, ACalibrationHasOneMegabyte) {
    Result card = measured("calibrate");
    card.device.name = "Padded";
    card.series.front().points.resize(25'000);
    const QByteArray full = lineOf(card).leftJustified(1 << 20, ' ');
    EXPECT_EQ(capped("model --preset 2 --queueing on", {"--calibration", saved(full)})["card"], "Padded");
    card.series.clear();
    EXPECT_EQ(capped("model --preset 2 --queueing on", {"--calibration", saved(lineOf(card))})["card"],
              "Padded");
    EXPECT_THAT(refusal("model --preset 2", {"--calibration", saved(full + " ")}), Says("limit of 1 MB"));
    EXPECT_THAT(refusal("model --preset 2", {"--calibration", saved(QByteArray(1 << 20, '['))}),
                Says("is not a calibration"));
}

TEST_F(LabLimits, AProgramHas64KiB) {
    // The notes are of a loop that waits, so the text is searched for that loop.
    CodeReport report = recordedExample("launch", "wait-in-loop");
    for (const QByteArray filling : {"for(", "do{", "<<<(", "/*", "\n}", "\"\\", "cudaEventRecord "}) {
        const QByteArray code = filling.repeated(65'536).left(65'536);
        writeFile(path("a.cu"), code);
        report.request.code = code.toStdString();
        EXPECT_EQ(capped("code run launch", printing(lineOf(report)) << path("a.cu"))["findings"][0]["code"],
                  "wait_in_loop");
    }
    EXPECT_THAT(refusal("code run launch", {saved(QByteArray(65'537, 'x'))}), Says("limit of 64 KiB"));
}

TEST_F(LabLimits, EachPartOfAProgramsReportHasFourMebibytes) {
    constexpr int most = 4 << 20;
    const auto numbered = [](const QByteArray& pattern) {
        QByteArray text;
        for (int i = 1; text.size() < most; ++i)
            text += QByteArray(pattern).replace("N", QByteArray::number(i));
        return text.left(most).toStdString();
    };
    const CodeReport plain = recordedExample("chase");
    const QString command = "code run chase --example solution";
    CodeReport report = plain;
    report.ptx = numbered("ld.global.u32 %rN, [%rd1];                     \n@%p1 bra $L1;\n$L1:\n");
    EXPECT_EQ(capped(command, printing(lineOf(report)))["findings"][0]["code"], "agrees");
    report.ptx += ' ';
    EXPECT_THAT(stopped(command, lineOf(report)), Says("limit of 4 MiB"));

    report = plain;
    report.calls = numbered("stream N 1\nclock 1 N\nrecord N N 0\nwork N 0 0 0 1 N N\nelapsed 1 N 1\n");
    report.compiler = Exit{.output = numbered("program.cu(N): warning: this variable is never used\n")};
    EXPECT_EQ(capped(command, printing(lineOf(report)))["findings"][0]["code"], "no_sync");
}

TEST_F(LabLimits, AWorkerMaySend20000JaggedPoints) {
    const std::size_t guide = measured("chase").series.size() - 1;
    // The last is about the longest that is still drawn as a wide line.
    for (const Result& result : {jagged(0, 20'000), jagged(guide, 20'000), jagged(0, 300)}) {
        QFile::remove(path("plot.png"));
        const Json run =
            capped("run chase", QStringList{"--plot", path("plot.png")} + printing(lineOf(result)));
        EXPECT_EQ(run["series"][0]["points"].size(), result.series[0].points.size());
        EXPECT_TRUE(QFile::exists(path("plot.png")));
    }
    EXPECT_THAT(stopped("run chase", lineOf(jagged(0, 20'001))), Says("more than 20000 points"));
}

TEST_F(LabLimits, AWorkersLinesAndTextAreLimited) {
    Result result = measured("chase");
    const QByteArray most = lineOf(Progress{0.5, "On"}).repeated(99'999) + lineOf(result);
    EXPECT_EQ(capped("run chase", printing(most))["experiment"], "chase");
    EXPECT_THAT(stopped("run chase", "\n" + most), Says("more than 100000 lines"));

    const QByteArray widest = lineOf(result).rightJustified((4 << 20) + 1, ' ');
    EXPECT_EQ(capped("run chase", printing(widest))["experiment"], "chase");
    EXPECT_THAT(stopped("run chase", " " + widest), Says("more than 4 MiB"));

    result.notes = {std::string(48'000, 'a')};
    EXPECT_EQ(capped("run chase", printing(lineOf(result)))["notes"][0], result.notes[0].english);
    result.notes.emplace_back(std::string(2'000, 'a'));
    EXPECT_THAT(stopped("run chase", lineOf(result)), Says("more than 50000 bytes"));
}

TEST_F(LabLimits, ANotebooksResultsHave1000LinesAnd16Megabytes) {
    Result result = measured("kill");
    QByteArray most;
    for (int i = 0; i < 1000; ++i) {
        result.notes = {std::to_string(i)}; // The last thing to be compared.
        most += lineOf(result).replace('\n', '\r');
    }
    const QString command = "notebook import --student s1";
    EXPECT_THAT(refusal(command, {saved(most + "\r")}), Says("limit of 1000"));
    most = most.rightJustified(16 << 20, ' ');
    EXPECT_THAT(refusal(command, {saved(" " + most)}), Says("limit of 16 MB"));
    EXPECT_EQ(capped(command, {saved(most)})["imported"], 1000);
    EXPECT_THAT(refusal(command, {saved("[" + QByteArray("{},").repeated(5'000'000))}), Says("line 1"));
}

} // namespace lab
