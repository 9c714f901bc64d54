// startup_benchmark.py preloads this into an unchanged Qt program. It prints the monotonic clock once the
// window is painted, and the peak memory a second later, and then ends the program.
// With PROBE_PLOT set, it signs in at the first paint, opens exercise 6's run, and waits for that plot
// instead.

#include <qcustomplot.h>

#include <chrono>
#include <iostream>

namespace {

template <typename Widget>
Widget* probedChild(QWidget* window, const char* name) {
    auto* found = window->findChild<Widget*>(name);
    if (found == nullptr)
        qFatal("The window has no %s.", name);
    return found;
}

class PaintProbe : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Paint || !watched->isWidgetType())
            return false;
        const auto* plot = qobject_cast<QCustomPlot*>(watched);
        // A timer of zero fires when the whole window has been painted and flushed.
        if (!m_wantsPlot || (plot != nullptr && plot->plottableCount() > 0 && m_signedIn)) {
            qApp->removeEventFilter(this);
            QTimer::singleShot(0, this, &PaintProbe::report);
        } else if (!std::exchange(m_signedIn, true)) {
            QTimer::singleShot(0, this,
                               [window = static_cast<QWidget*>(watched)->window()] { openPlot(window); });
        }
        return false;
    }

private:
    static void openPlot(QWidget* window) {
        probedChild<QPushButton>(window, "profile/open")->click();
        probedChild<QPushButton>(window, "go/6")->click();
        probedChild<QTabWidget>(window, "tabs/6")
            ->setCurrentWidget(probedChild<QWidget>(window, "lab/chase"));
    }

    void report() const {
        std::cout << std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count()
                  << '\n';
        // The second takes in whatever the program puts off until after its first paint.
        QTimer::singleShot(1000, this, [] {
            QFile status("/proc/self/status");
            if (!status.open(QIODevice::ReadOnly))
                qFatal("The process's status cannot be read.");
            const QRegularExpression peakKib(R"(VmHWM:\s*(\d+))");
            std::cout << peakKib.match(status.readAll()).captured(1).toLongLong() << '\n';
            QCoreApplication::exit(0);
        });
    }

    bool m_wantsPlot = qEnvironmentVariableIsSet("PROBE_PLOT");
    bool m_signedIn = false;
};

void installPaintProbe() {
    qunsetenv("LD_PRELOAD"); // Not for the worker.
    QCoreApplication::instance()->installEventFilter(new PaintProbe(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installPaintProbe)
