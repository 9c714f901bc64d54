#include "ui/classroom/rerun_bar.h"

#include "exercises/text/language.h"
#include "ui/kit/preferences.h"

namespace lab {

RerunBar::RerunBar(const Desk& desk, WorkerSettings worker, int device)
    : m_course(desk.course), m_worker(std::move(worker)), m_device(device), m_rerun(desk),
      m_job(new Job("rerun", desk.store.path())) {
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(fontMetrics().height() * 8);
    m_bar->setAccessibleName(tr("Progress"));
    QHBoxLayout* row = makeRow({m_start, m_stop, m_bar, m_text});
    row->setStretchFactor(m_text, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_job);
    showRunning(false);

    connect(m_start, &QPushButton::clicked, this, [this] { findWork(false); });
    connect(m_stop, &QPushButton::clicked, &m_rerun, &Rerun::cancel);
    connect(&m_rerun, &Rerun::progressed, this, [this](qsizetype done, qsizetype total) {
        m_bar->setMaximum(int(total));
        m_bar->setValue(int(done));
        m_text->setText(tr("Running program %1 of %2").arg(done + 1).arg(total));
    });
    connect(&m_rerun, &Rerun::finished, this, [this](const RerunOutcome& outcome) {
        showRunning(false);
        QStringList lines{outcome.text()};
        for (const RerunOutcome::Item& item : outcome.items) {
            if (!item.points && lines.size() < 4)
                lines << item.student.id + ": " + item.text.left(300);
        }
        const bool failed = outcome.failure && outcome.failure->fault != Fault::Cancelled;
        if (failed)
            m_job->banner()->present(Mood::Bad, translated(headline(outcome.failure->fault)),
                                     (lines << translated(*outcome.failure)).join('\n'));
        else
            m_job->banner()->present(lines.size() > 1 || outcome.left > 0 ? Mood::Caution : Mood::Good, {},
                                     lines.join('\n'));
        emit marked();
    });
}

void RerunBar::findWork(bool again) {
    m_job->run(
        [&course = m_course, again](Store& store, const OnProgress& progress) {
            return pendingReruns(store, course, again, progress);
        },
        [this, again](std::vector<PendingRerun> pending) {
            if (!pending.empty()) {
                showRunning(true);
                return m_rerun.start(std::move(pending), m_worker, m_device, markerName());
            }
            m_job->banner()->present(Mood::Info, {}, tr("No code is waiting to be run."));
            if (!again)
                m_job->banner()->offer(tr("Run all of it once more"), [this] { findWork(true); });
        });
}

void RerunBar::showRunning(bool running) {
    m_start->setVisible(!running);
    m_stop->setVisible(running);
    m_bar->setVisible(running);
    m_text->setText(tr("This marks every challenge on the GPU that Settings names, inside a sandbox."));
}

} // namespace lab
