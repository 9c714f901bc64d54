#pragma once

#include "db/classroom/class_summary.h"
#include "db/classroom/roster.h"
#include "db/formats/handin.h"
#include "tests/support/fault.h"
#include "tests/support/qt.h"
#include "tests/support/sample_class.h"

#include <rapidcheck/gtest.h>

namespace lab {

/// An instructor's database, and ways to make others.
class Classroom : public ScratchTest, public SampleClass {
protected:
    /// Waiting for the disk is tested elsewhere, and would make property tests slow.
    std::unique_ptr<Store> newStore() {
        static const QByteArray empty = readResource(Store(path("empty.sqlite")).path());
        const QString file = path(QString("other-%1.sqlite").arg(++m_files));
        writeFile(file, empty);
        auto made = std::make_unique<Store>(file);
        made->connection().query("PRAGMA synchronous = OFF");
        return made;
    }

    QString fileOf(const QByteArray& bytes) {
        const QString file = path(QString("file-%1").arg(++m_files));
        writeFile(file, bytes);
        return file;
    }

    QString handInOf(Store& from, const Student& student) {
        const QString file = fileOf({});
        exportHandIn(from, course, student, file);
        return file;
    }

    QString edited(const QString& file, const std::function<void(Json&)>& edit) {
        Json json = Json::parse(readResource(file).toStdString());
        edit(json);
        return fileOf(QByteArray::fromStdString(json.dump()));
    }

    RosterOutcome roster(const QByteArray& bytes) {
        return importRoster(store, fileOf(bytes), Import::Apply);
    }
    HandInOutcome take(const QString& file) {
        return importHandIns(store, course, {file}, Import::Apply).front();
    }

    Verdict answer(Store& in, const Student& student, const QString& question, const QString& text) const {
        return in.submit(student, course.question(question), text).mark.verdict;
    }

    void mark(const Student& student, const QString& question, std::optional<double> points,
              const QString& comment = {}) {
        Submission submission = submissionOf(store, course, student, course.question(question));
        markSubmission(store, course.question(question), submission, {.points = points, .comment = comment});
    }

    ClassRow rowOf(const QString& id) const { return classRow(store, course, requireEnrolment(store, id)); }
    /// -1 for no work.
    double totalOf(const QString& id) const { return rowOf(id).total.value_or(Score{.earned = -1}).earned; }

    /// Every row of the tables, in an order that does not depend on how they got there.
    static QStringList dump(const Store& of, const QStringList& tables) {
        QStringList lines;
        for (const QString& table : tables) {
            const QString columns = table == "students"
                                        ? "key, id, name, section, login, email, named_by, handed_in_at, pin"
                                        : "*";
            for (const Row& row : of.connection().query("SELECT " + columns + " FROM " + table))
                lines << table + "|" + QVariant(row).toStringList().join('|');
        }
        lines.sort();
        return lines;
    }
    static QStringList workTables() {
        return {"attempts", "code_runs", "hints", "predictions", "runs", "self_checks"};
    }
    static QStringList everything(const Store& of) {
        return dump(of, workTables() << "students"
                                     << "aliases"
                                     << "reviews"
                                     << "drafts");
    }

    Store store{database()};
    const Student ada{"0012345", "Ada Example"};
    const Student ben{"0012346", "Ben Example"};

private:
    int m_files = 0;
};

} // namespace lab
