#pragma once

#include "db/store/files.h"
#include "ui/kit/widgets.h"

#include <QProgressBar>
#include <QTimer>

#include <memory>

namespace lab {

/// Runs a page's long work without stalling the window, and shows its progress and its failure.
/// Starting one job abandons the one before.
class Job : public QWidget {
    Q_OBJECT

public:
    Job(const QString& name, QString database);
    /// Stops the work at its next step, and waits for that.
    ~Job() override;

    /// `work(store, progress)` runs on another thread, with a connection of its own, and must not touch
    /// widgets. `then` gets what it returns, unless it fails or is stopped.
    template <typename Task, typename Then>
    void run(const Task& work, const Then& then) {
        start([work, then](Store& store, const OnProgress& progress) -> std::function<void()> {
            return [then = then, result = work(store, progress)]() mutable { then(std::move(result)); };
        });
    }

    bool isBusy() const { return m_state != nullptr; }
    /// Disables the widget while a job runs.
    void blocks(QWidget* widget) { m_blocked << widget; }
    /// A job that blocks something was asked for, and is not just filling a page.
    bool isBlocking() const { return isBusy() && !m_blocked.isEmpty(); }
    Banner* banner() const { return m_banner; }

private:
    struct State;

    void start(const std::function<std::function<void()>(Store&, const OnProgress&)>& work);

    void finish();

    QString m_database;
    std::shared_ptr<State> m_state;
    QList<QWidget*> m_blocked;
    QTimer m_poll;

    QWidget* m_working = new QWidget;
    QProgressBar* m_bar = new QProgressBar;
    Banner* m_banner;
};

} // namespace lab
