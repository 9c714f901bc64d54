// What explaining costs beyond CUDA's own tools, for the kernels of tests/cuda/accuracy, and the longest that
// the window goes without answering while it compiles, explains and shows the one in its editor.

#include "core/base/statistics.h"
#include "db/actions/kernel_trial.h"
#include "exercises/authoring/course_loader.h"
#include "exercises/code/kernel_file.h"
#include "ui/cli/waiting.h"
#include "ui/kit/theme.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListWidget>
#include <QTemporaryDir>
#include <QThread>

#include <benchmark/benchmark.h>

namespace lab {
namespace {

void explainEach(benchmark::State& state, Workspace& workspace) {
    KernelTrial trial(workspace.catalog());
    const KernelRequest request = readKernelFile(LAB_SOURCE_DIR "/tests/cuda/accuracy/kernels.cu");
    const auto study = waitFor<KernelStudy>(trial, [&] {
        trial.take({Source::Model}, workspace.workerSettings(), request, workspace.cardModel());
    });
    std::vector<double> times;
    while (state.KeepRunning()) {
        for (std::size_t index = 0; index < study.kernels.size(); ++index) {
            QElapsedTimer timer;
            timer.start();
            const KernelStudy afresh = studyOf(study.report, study.card);
            benchmark::DoNotOptimize(afresh.explained(afresh.kernels[index], {}));
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        }
    }
    state.counters["median_ms"] = spreadOf(times).median;
    state.counters["longest_ms"] = spreadOf(times).maximum;
}

void pressExplain(benchmark::State& state, MainWindow& window) {
    window.findChild<QPushButton*>("go/your-kernel")->click();
    QCoreApplication::processEvents();
    auto* said = window.findChild<QListWidget*>("kernel/why");
    qint64 longestNs = 0;
    while (state.KeepRunning()) {
        said->clear();
        QElapsedTimer turn;
        turn.start();
        window.findChild<QPushButton*>("kernel/explain")->click();
        for (int turnsLeft = 10; turnsLeft > 0; turnsLeft -= said->count() > 0 ? 1 : 0) {
            QCoreApplication::processEvents();
            longestNs = std::max(longestNs, turn.nsecsElapsed());
            QThread::msleep(1);
            turn.restart();
        }
    }
    state.counters["longest_stall_ms"] = static_cast<double>(longestNs) / 1e6;
}

} // namespace
} // namespace lab

int main(int argc, char** argv) {
    using namespace lab;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    applyTheme();
    const QTemporaryDir folder;
    Store store(folder.filePath("benchmark.sqlite"));
    Workspace workspace(store, loadCourse(), {"'" LAB_BUILD_DIR "/bin/latency-lab-gpu'"});
    MainWindow window(workspace);
    window.show();
    window.findChild<QLineEdit*>("profile/name")->setText("Benchmark");
    window.findChild<QPushButton*>("profile/create")->click();
    benchmark::RegisterBenchmark("each kernel",
                                 [&](benchmark::State& state) { explainEach(state, workspace); })
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("from the click",
                                 [&](benchmark::State& state) { pressExplain(state, window); })
        ->Iterations(5)
        ->UseRealTime()
        ->Unit(benchmark::kMillisecond);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
