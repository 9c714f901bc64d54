// marks, rerun and evidence: what lets an instructor stand behind a grade.
#include "db/actions/rerun.h"
#include "db/classroom/evidence.h"
#include "db/formats/marks_file.h"
#include "exercises/text/text.h"
#include "ui/cli/choice.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"
#include "ui/cli/waiting.h"
#include "ui/kit/preferences.h"

namespace lab {
namespace {

struct MarksFileArguments : Arguments {
    const QString& file = required("file", "Such as section-a.marks");
};

Output marksExportCommand(const MarksFileArguments& arguments) {
    const MarksWritten written = exportMarks(*openClass(arguments), arguments.file);
    Output output{
        Json{{"file", arguments.file}, {"marks", written.marks}, {"kept", textOrNull(written.kept)}},
        {QString("Wrote %1. Marks: %2.").arg(arguments.file, QString::number(written.marks))}};
    if (!written.kept.isEmpty())
        output.lines << keptText(written.kept);
    return output;
}

Output marksImportCommand(const MarksFileArguments& arguments) {
    const MarksOutcome outcome =
        importMarks(*openClass(arguments, IfMissing::Create), arguments.course(), arguments.file);
    Json disagreements = Json::array();
    for (const Disagreement& one : outcome.disagreements)
        disagreements.push_back({{"student", one.student.id},
                                 {"question", one.question},
                                 {"marks", {reviewJson(one.marks[0]), reviewJson(one.marks[1])}}});
    return {Json{{"added", outcome.added},
                 {"known", outcome.known},
                 {"waiting", outcome.waiting},
                 {"disagreements", disagreements}},
            outcome.lines()};
}

struct RerunArguments : Arguments {
    const Typed& assignment = option("--assignment ID", "Its challenges, in place of the course's");
    const bool& again = flag("--again", "Also the code that has been run already");
    const Typed& device = option("--device N", "The GPU's index, from doctor");
    const Typed& marker =
        option("--marker NAME", "Whose marks they are; by default the setting, or your login");
};

Output rerunCommand(const RerunArguments& arguments) {
    const int device = chosenDevice(arguments.device);
    const auto store = openClass(arguments);
    const Course course = shownCourse(arguments, *store, arguments.assignment);
    const Catalog catalog;
    Rerun rerun({*store, course, catalog});
    RerunOutcome outcome;
    QEventLoop loop;
    QObject::connect(&rerun, &Rerun::progressed, [](qsizetype done, qsizetype total, const QString& student) {
        printNotice(QString("%1 of %2: %3").arg(QString::number(done + 1), QString::number(total), student));
    });
    QObject::connect(&rerun, &Rerun::finished, [&](const RerunOutcome& finished) {
        outcome = finished;
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    waitOrCancel(loop, [&] {
        rerun.start(pendingReruns(*store, course, arguments.again), arguments.worker, device,
                    arguments.marker.value_or(markerName()).simplified());
    });
    if (outcome.failure && outcome.items.empty())
        throw Error(*outcome.failure);

    Json programs = Json::array();
    QList<QStringList> rows;
    for (const auto& [student, question, points, text] : outcome.items) {
        programs.push_back({{"student", student.id},
                            {"question", question},
                            {"points", jsonNumber(points)},
                            {"text", text}});
        rows << QStringList{student.id, question, points ? formatNumber(*points) : "–", text.simplified()};
    }
    Output output{Json{{"programs", programs}, {"left", outcome.left}}, alignColumns(rows) << outcome.text(),
                  outcome.failure};
    if (outcome.failure)
        output.json["error"] = *outcome.failure;
    return output;
}

struct EvidenceArguments : Arguments {
    const Typed& assignment = option("--assignment ID", "Of this one alone");
};

Output evidenceCommand(const EvidenceArguments& arguments) {
    const auto store = openClass(arguments);
    const QHash<QString, Evidence> all =
        classEvidence(*store, shownCourse(arguments, *store, arguments.assignment));
    Output output{Json::array()};
    QList<QStringList> rows{{"Id", "Attempts", "Solutions opened", "Runs"}};
    QStringList remarks;
    for (const Student& student : store->students()) {
        const Evidence evidence = all.value(student.id);
        Json runs = Json::object();
        for (const auto& [source, count] : evidence.runs)
            runs[sourceName(source)] = count;
        output.json.push_back({{"student", student.id},
                               {"attempts", evidence.attempts},
                               {"solutions_opened", evidence.solutionsOpened},
                               {"runs", runs},
                               {"remarks", evidence.remarks}});
        rows << QStringList{student.id, QString::number(evidence.attempts),
                            QString::number(evidence.solutionsOpened), evidence.runsText()};
        for (const QString& remark : evidence.remarks)
            remarks << student.id + ": " + remark;
    }
    output.lines = alignColumns(rows) << remarks;
    return output;
}

} // namespace

CommandSpecs gradingCommands() {
    return {{"marks", "Marks as a file, between markers"},
            command("marks export", "Write every mark, with the assignments", marksExportCommand),
            command("marks import", "Add another marker's marks, and show where they disagree",
                    marksImportCommand),
            command("rerun", "Mark the class's challenges by running their code in a sandbox", rerunCommand),
            command("evidence", "List attempts, solutions opened, sources of runs, and work that is alike",
                    evidenceCommand)};
}

} // namespace lab
