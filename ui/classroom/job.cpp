#include "ui/classroom/job.h"

#include <QFileInfo>
#include <QThread>

#include <atomic>

namespace lab {

struct Job::State {
    std::atomic<bool> stopped = false;
    std::atomic<qsizetype> done = 0;
    std::atomic<qsizetype> total = 0;
    // The worker writes these two, and they are read once it has finished.
    std::function<void()> then;
    std::optional<Failure> failure;

    void attempt(const std::function<void()>& action) {
        try {
            action();
        } catch (const Error& error) {
            failure = error.failure();
        }
    }
    void report(qsizetype nowDone, qsizetype nowTotal) {
        done = nowDone;
        total = nowTotal;
        if (stopped)
            throw Error(Fault::Cancelled, {});
    }
};

Job::Job(const QString& name, QString database)
    : m_database(std::move(database)), m_banner(new Banner(name + "/banner")) {
    setObjectName(name + "/job");
    QPushButton* stop = makeButton(tr("Stop"), name + "/stop");
    m_bar->setTextVisible(false);
    m_working->setLayout(makeRow({m_bar, stop}));
    m_working->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_working);
    column->addWidget(m_banner);
    connect(stop, &QPushButton::clicked, this, [this] {
        if (m_state)
            m_state->stopped = true;
    });
    // A job that is over before the first poll never shows its bar.
    m_poll.setInterval(200);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        m_bar->setMaximum(int(m_state->total));
        m_bar->setValue(int(m_state->done));
        m_working->show();
    });
}

Job::~Job() {
    if (m_state)
        m_state->stopped = true;
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void Job::start(const std::function<std::function<void()>(Store&, const OnProgress&)>& work) {
    if (m_state)
        m_state->stopped = true;
    m_state = std::make_shared<State>();

    m_poll.start();
    m_banner->hide();
    for (QWidget* widget : m_blocked)
        widget->setEnabled(false);

    QThread* thread = QThread::create([state = m_state, database = m_database, work] {
        state->attempt([&] {
            if (!QFileInfo::exists(database)) // Opening it would make an empty class.
                failAsMoved(database);
            Store store(database, 10'000, Scan::HeaderOnly);
            state->then = work(store, std::bind_front(&State::report, state));
        });
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, this, [this, thread, state = m_state] {
        thread->deleteLater();
        if (state == m_state)
            finish();
    });
    thread->start();
}

void Job::finish() {
    const std::shared_ptr<State> state = std::exchange(m_state, nullptr);
    m_poll.stop();

    m_working->hide();
    for (QWidget* widget : m_blocked)
        widget->setEnabled(true);
    if (!state->failure)
        state->then();
    else if (state->failure->fault == Fault::Cancelled)
        m_banner->present(Mood::Info, {},
                          tr("Stopped. Any file that was finished by then stays imported or written."));
    else
        m_banner->present(*state->failure);
}

} // namespace lab
