#include "exercises/code/calls.h"

#include <QHash>
#include <QSet>

namespace lab {
namespace {

class CallReader {
public:
    void read(const QStringList& words) {
        const QString& kind = words.first();
        if (kind == "work" && words.size() == 8)
            readWork(words);
        else if (kind == "record")
            m_events[words.value(1)] = m_now;
        else if (kind == "elapsed" && m_events.contains(words.value(1)) && m_events.contains(words.value(2)))
            readElapsed(m_events[words[1]], m_events[words[2]], words.value(3).toDouble());
        else if (kind == "malloc")
            readAllocation(words.value(1).toDouble());
        else if (kind == "error" && !calls.firstFailure)
            calls.firstFailure = {words.value(1), words.value(2), m_capturing};
        else if (kind == "cut")
            calls.cut = true;
        m_now.captures += kind == "capture" ? 1 : 0;
        m_capturing = kind == "capture" || (m_capturing && kind != "captured");
    }

    Calls calls;

private:
    /// Running totals, of which each event keeps a copy.
    struct Totals {
        qint64 launches = 0;
        qint64 replays = 0;
        qint64 waits = 0;
        qint64 captures = 0;
        qsizetype shapes = 0;
        QString lastWork;
    };

    void readWork(const QStringList& words) {
        const qint64 launches = qint64{words[1].toInt()} + words[2].toInt();
        if (m_capturing) { // Written down, and not run.
            calls.defaultStreamInCapture |= launches > 0 && words[7] == "0";
            return;
        }
        m_now.replays += words[2].toInt();
        m_now.waits += words[3].toInt();
        calls.endsWithoutWaiting = words[4] == "0";
        if (launches == 0)
            return;
        calls.usesCreatedStream |= words[7] != "0";
        m_shapes << words[5] + " " + words[6];
        m_now.shapes = m_shapes.size();
        m_now.lastWork = words.mid(5).join(' ');
        calls.launches = m_now.launches += launches;
    }

    void readAllocation(double bytes) {
        if (bytes > calls.largestBufferBytes) {
            calls.largestBufferBytes = bytes;
            calls.largestAllocation = calls.allocations;
        }
        ++calls.allocations;
    }

    void readElapsed(const Totals& start, const Totals& stop, double milliseconds) {
        calls.timed.push_back(
            {.milliseconds = milliseconds,
             .launches = stop.launches - start.launches,
             .waits = stop.waits - start.waits,
             .captures = stop.captures > start.captures,
             .waitedFor = m_now.waits > stop.waits,
             .cold = (start.launches == 0 && stop.launches > 0) || (start.replays == 0 && stop.replays > 0),
             .newShape = stop.shapes > start.shapes,
             .work = stop.lastWork});
    }

    Totals m_now;
    QHash<QString, Totals> m_events;
    QSet<QString> m_shapes;
    bool m_capturing = false;
};

} // namespace

Calls readCalls(const QString& notes) {
    CallReader reader;
    for (const QString& line : notes.split('\n'))
        reader.read(line.split(' '));
    return reader.calls;
}

} // namespace lab
