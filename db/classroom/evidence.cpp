#include "db/classroom/evidence.h"

#include "db/classroom/counted_work.h"
#include "db/store/receipts.h"
#include "db/store/students.h"
#include "db/store/terms.h"
#include "exercises/code/outcome.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <set>

namespace lab {
namespace {

/// Letters and digits alone, so that case, spacing and punctuation hide nothing.
QString bareProse(const QString& text) {
    static const QRegularExpression other(R"([^\p{L}\p{N}]+)");
    return text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(other);
}

QString bareCode(QString code) {
    static const QRegularExpression layout(R"(//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?|\s++)");
    return code.remove(layout);
}

class EvidenceGatherer {
public:
    EvidenceGatherer(const Store& store, const Course& course) : m_store(store), m_course(course) {}

    void add(const Student& student) {
        m_id = student.id;
        const Work work = countedWork(m_store, m_course, student);
        Evidence& evidence = m_all[m_id];
        std::set<std::string> experiments;
        for (const Exercise& exercise : m_course.exercises) {
            evidence.solutionsOpened += int(std::ranges::count_if(work.hints, [&](const HintOpened& hint) {
                return hint.subject == exercise.id && hint.step == HintOpened::workedSolution;
            }));
            for (const Lab& lab : exercise.labs)
                experiments.insert(lab.experiment);
            for (const Question& question : exercise.questions)
                addAnswers(question, work.attempts);
        }
        for (const Run& run : work.runs) {
            if (experiments.contains(run.result.experiment))
                addRun(run.result);
        }
        addCode(m_store.codeRuns(student));
        const QDateTime start = classStart(m_store);
        const auto old = std::ranges::count_if(work.attempts, [&](const Attempt& one) {
            return one.at < start && m_course.findQuestion(one.question) != nullptr;
        });
        if (old > 0)
            remark(ClassText::tr("Answers that are dated before this class was started: %1.").arg(old));
    }

    QHash<QString, Evidence> finish() {
        for (const auto& [what, shared] : m_shared.asKeyValueRange()) {
            for (const QString& id : shared.told) {
                QStringList others = shared.holders.mid(0, mostNamed + 1);
                const qsizetype count = shared.holders.size() - (shared.holders.contains(id) ? 1 : 0);
                others.removeAll(id);
                if (count > 0)
                    m_all[id].remarks << what.first.arg(others.mid(0, mostNamed).join(", ") +
                                                        (count > mostNamed ? ", …" : ""));
            }
        }
        for (const Claim& claim : openClaims(m_store)) {
            m_all[claim.student.id].remarks << claim.text();
            if (const std::optional<Student> claimant = m_store.findStudent(claim.claimant))
                m_all[claimant->id].remarks << claim.text();
        }
        for (Evidence& evidence : m_all)
            evidence.remarks.removeDuplicates();
        return m_all;
    }

private:
    static constexpr qsizetype mostNamed = 5;
    /// Two people may well write the same few words.
    static constexpr qsizetype leastProse = 40;

    struct Shared {
        QStringList holders;
        QStringList told; ///< Those who get the remark if anyone else is a holder.
    };

    void remark(const QString& text) { m_all[m_id].remarks << text; }

    /// `sentence` gets the classmates' ids.
    void share(const QString& sentence, const QString& content, bool holds = true, bool told = true) {
        Shared& shared =
            m_shared[{sentence, QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha256)}];
        if (holds && !shared.holders.endsWith(m_id))
            shared.holders << m_id;
        if (told && !shared.told.endsWith(m_id))
            shared.told << m_id;
    }

    void addAnswers(const Question& question, const std::vector<Attempt>& attempts) {
        m_all[m_id].attempts += int(std::ranges::count(attempts, question.id, &Attempt::question));
        const Attempt* last = standingOf(question, attempts, {}).last;
        if (last == nullptr)
            return;
        const QString text = bareProse(last->text);
        const QString model = bareProse(question.explanation);
        if (question.isWritten() && text.size() >= leastProse) {
            if (model.contains(text) || (model.size() >= leastProse && text.contains(model)))
                remark(ClassText::tr("The answer to %1 has the words of the model answer.")
                           .arg(question.name()));
            else
                share(ClassText::tr("The answer to %1 is the same as that of %2.").arg(question.name(), "%1"),
                      text);
        }
        // Where all have the same numbers, the same answer says nothing.
        if (last->mark.value && isGradedId(question.id) &&
            !m_course.part->assignment.question(question.id).variants.empty()) {
            const bool right = last->mark.verdict == Verdict::Correct;
            share(
                ClassText::tr("The answer to %1 is wrong for their own numbers, and is the right one of %2.")
                    .arg(question.name(), "%1"),
                QString::number(*last->mark.value, 'g', 6), right, !right);
        }
    }

    void addRun(const Result& result) {
        ++m_all[m_id].runs[result.source];
        if (!isMeasured(result.source) || result.summary.empty())
            return;
        QString figures = qt(result.measuredAt);
        for (const auto& [name, value] : result.summary)
            figures += " " + QString::number(value.value_or(0), 'g', 17);
        share(ClassText::tr("A run of %1 has the very same time and figures as one of %2.")
                  .arg(qt(result.experiment), "%1"),
              figures);
    }

    void addCode(const std::vector<CodeRun>& runs) {
        // The code shares a process with the harness, and could write the harness's notes.
        static const QRegularExpression reachesOut(
            R"(trial\.txt|/proc/|(fopen|freopen|\bopen|dlsym|mprotect|\bsystem|\b_?exit|atexit)\(|fstream)");
        for (const CodeTask& task : m_course.tasks) {
            QSet<QString> versions;
            for (const CodeRun& run : runs) {
                if (run.outcome.task == task.name && !run.outcome.code.isEmpty())
                    versions << bareCode(run.outcome.code);
                if (run.outcome.task == task.name && run.outcome.action == CodeAction::Run)
                    ++m_all[m_id].runs[run.outcome.source];
            }
            if (versions.isEmpty())
                continue;
            versions.remove(bareCode(task.starter));
            for (const CodeExample& example : task.examples) {
                if (versions.remove(bareCode(example.code)))
                    remark(ClassText::tr("Their code for %1 is the course's example \"%2\".")
                               .arg(task.name, example.name));
            }
            for (const QString& code : versions) {
                share(ClassText::tr("Their code for %1 is the same as that of %2.").arg(task.name, "%1"),
                      code);
                if (task.challenge && code.contains(reachesOut))
                    remark(ClassText::tr("Their code for %1 opens files or ends the program, which a kernel "
                                         "has no need to do. Read it.")
                               .arg(task.name));
            }
        }
    }

    const Store& m_store;
    const Course& m_course;
    QString m_id;
    QHash<QString, Evidence> m_all;
    QMap<std::pair<QString, QByteArray>, Shared> m_shared; ///< By the sentence and a hash of what is shared.
};

} // namespace

QString Evidence::runsText() const {
    QStringList parts;
    for (const auto& [source, count] : runs) {
        parts << (source == Source::Gpu        ? ClassText::tr("GPU: %1")
                  : source == Source::Imported ? ClassText::tr("imported: %1")
                  : source == Source::Recorded ? ClassText::tr("recorded: %1")
                                               : ClassText::tr("model: %1"))
                     .arg(count);
    }
    return parts.join(" · ");
}

QHash<QString, Evidence> classEvidence(const Store& store, const Course& course, const OnProgress& progress) {
    EvidenceGatherer gatherer(store, course);
    forEachStudent(store, progress, [&](const Enrolment& enrolment) { gatherer.add(enrolment.student); });
    return gatherer.finish();
}

} // namespace lab
