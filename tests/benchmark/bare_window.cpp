// What startup_benchmark.py compares with: a window of the same size that holds one plot and nothing else.

#include <qcustomplot.h>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCustomPlot plot;
    QCPGraph* graph = plot.addGraph();
    for (int warps = 1; warps <= 64; ++warps)
        graph->addData(warps, std::min(warps, 16));
    plot.rescaleAxes();
    plot.resize(QSize(1366, 700).boundedTo(plot.screen()->availableSize()));
    plot.show();
    return QCoreApplication::exec();
}
