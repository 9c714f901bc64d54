#pragma once

#include "db/sqlite/connection.h"
#include "exercises/marking/work.h"

#include <QSet>

#include <functional>

namespace lab {

struct CodeOutcome;
struct CodeRun;

/// Ids are compared by this: without case, outer spaces or invisible marks.
QString studentKey(const QString& id);

/// Tidies an id and a name as typed. Throws Error(BadInput) if either cannot be used.
Student checkedStudent(const QString& id, const QString& name = {});

enum class Marks {
    GivenHere, ///< What grades are made of.
    All,       ///< With those from feedback files: what the student sees.
};

/// Text that has not been submitted, by question id.
using Drafts = QHash<QString, QString>;

/// Where a draft is kept once another has won its place.
QString setAsideKey(const QString& question);

/// Every student's work, in one SQLite file. What a function has returned from is on the disk.
/// Functions throw Error, and then have changed nothing. A Student under a former id is followed.
class Store {
public:
    explicit Store(const QString& path, int waitMs = 60'000, Scan scan = Scan::WholeFile);

    /// In the user's data folder.
    static QString defaultPath();
    const QString& path() const { return m_connection.path(); }

    /// How long to wait for another program's lock. Returns the wait that it replaces.
    int setWaitMs(int waitMs) { return m_connection.setWaitMs(waitMs); }

    /// What the times of new entries are read from, in place of the machine's clock.
    void setClock(std::function<QDateTime()> clock) { m_clock = std::move(clock); }
    QDateTime now() const { return m_clock(); }
    /// Changes whenever another program has written to the file.
    int outsideChanges() const { return m_connection.scalar("PRAGMA data_version").toInt(); }

    /// A value that belongs to the file; empty if it is not set. An empty one removes it.
    QString setting(const QString& name) const;
    void setSetting(const QString& name, const QString& value) const;
    /// An archive cannot be written.
    bool isArchive() const { return !setting("archived_at").isEmpty(); }

    std::vector<Student> students() const;
    /// By id, or else by a login, email or former id that only one student has.
    std::optional<Student> findStudent(const QString& id) const;
    /// Under the id and name that they have now. Throws Error(BadInput) if they have been deleted.
    Student current(const Student& student) const;
    /// Throws Error(BadInput) if the id is taken.
    void addStudent(const Student& student);

    /// The page that the student last had open.
    QString place(const Student& student) const;
    void setPlace(const Student& student, const QString& place);

    Drafts drafts(const Student& student) const;
    /// With `lastRead`, a stored draft that has changed since then stays, and the one given is set aside.
    /// Returns those that stayed.
    Drafts saveDrafts(const Student& student, const Drafts& drafts,
                      const std::optional<Drafts>& lastRead = {});

    std::vector<HintOpened> hints(const Student& student) const;
    void openHint(const Student& student, const QString& subject, int step);

    /// At one question, or at all.
    std::vector<Attempt> attempts(const Student& student, const QString& question = {}) const;
    /// Marks an answer as submit() would, and stores nothing. A measured question is marked against the
    /// student's run `runId`, or their latest of its experiment. Throws Error(Denied) for a question that a
    /// graded assignment holds.
    Attempt assess(const Student& student, const Question& question, const QString& typed,
                   const QString& runId = {}) const;
    /// Marks and stores an answer; an unreadable one costs no attempt. Makes the profile if it is new.
    Attempt submit(const Student& student, const Question& question, const QString& typed,
                   const QString& runId = {});

    /// The rubric's items that the student ticked for a written answer.
    QSet<int> selfChecks(const QString& attemptId) const;
    void setSelfCheck(const QString& attemptId, int item, bool ticked);

    /// The student's latest attempt at a question with fresh numbers; 0 if there was none.
    int practiceAttempt(const Student& student, const QString& question) const;
    /// Goes on to the next, and returns it. Makes the profile if it is new.
    int nextPracticeAttempt(const Student& student, const QString& question);

    std::vector<Prediction> predictions(const Student& student) const;
    /// Makes the profile if it is new.
    Prediction addPrediction(const Student& student, Prediction prediction);

    std::vector<Run> runs(const Student& student) const;
    Result storedResult(const QString& runId) const;
    /// Ties the run to the prediction that it answers. Makes the profile if it is new.
    Run addRun(const Student& student, const Result& result);

    std::vector<CodeRun> codeRuns(const Student& student) const;
    /// With what each editor holds, where that is new: a student without a GPU can run nothing.
    std::vector<CodeRun> codeWithDrafts(const Student& student, const Course& course) const;
    /// Adds those to the history, so that each hand-in holds all that the one before it did.
    void keepCodeDrafts(const Student& student, const Course& course);
    CodeOutcome storedOutcome(const QString& id) const;
    /// Makes the profile if it is new. A challenge that a GPU has checked also answers its `question`, in an
    /// attempt with the run's id.
    CodeRun addCodeRun(const Student& student, const CodeOutcome& outcome,
                       const Question* question = nullptr);

    Work work(const Student& student) const;

    std::vector<Review> reviews(const Student& student, Marks which) const;
    /// Throws Error(BadInput) for points out of range, or for overriding an automatic mark without a reason.
    /// With `lastRead`, the id of the question's latest mark or "" for none, stores nothing if there is a
    /// newer.
    std::optional<Review> addReview(const Student& student, const Question& question, Review review,
                                    const std::optional<QString>& lastRead = {});

    /// For the rest of db/, which holds all SQL.
    const Connection& connection() const { return m_connection; }
    /// What the student's rows are stored under.
    QString keyOf(const Student& student) const;
    /// Store rows as they are, under keyOf() their student, inside the caller's transaction.
    void insert(const QString& key, const Attempt& attempt);
    void insert(const QString& key, const Prediction& prediction);
    void insert(const QString& key, const Run& run);
    void insert(const QString& key, const Review& review);
    void insert(const QString& key, const CodeRun& run);
    void insert(const QString& key, const HintOpened& hint);
    /// With the JSON of its result, which is slow to make.
    void insert(const QString& key, const Run& run, const QByteArray& resultJson);
    /// The same, with a new id and a time after that of their other marks. Unless it says which marks it
    /// replaces, it replaces all of its question's.
    Review insertLatest(const Student& student, Review review);
    void ensureStudent(const Student& student);

private:
    /// The clock in milliseconds, or one more than the student's highest if that is later. Work on two
    /// machines then falls in order of time as far as their clocks allow, and work on one always does.
    qint64 nextSequence(const Student& student) const;
    /// `condition` follows "WHERE student = ?".
    std::vector<Run> selectRuns(const Student& student, const QString& condition,
                                const QVariantList& values) const;

    Connection m_connection;
    std::function<QDateTime()> m_clock = [] { return QDateTime::currentDateTimeUtc(); };
};

} // namespace lab
