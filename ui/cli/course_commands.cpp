// course check and course remark.

#include "db/actions/runs.h"
#include "db/classroom/class_summary.h"
#include "db/classroom/remarking.h"
#include "exercises/code/challenge.h"
#include "exercises/model/scene.h"
#include "exercises/text/text.h"
#include "ui/cli/command_spec.h"
#include "ui/cli/gate.h"
#include "ui/cli/waiting.h"
#include <QRegularExpression>

namespace lab {
namespace {

struct CourseCheckArguments : Arguments {
    const Typed& file = option("folder", "By default the one in use");
};

/// Throws Error if nothing can be compiled here.
void compileChallenge(const CodeTask& task, const Challenge& challenge, const WorkerSettings& worker,
                      Mistakes& mistakes) {
    const CardModel card = cardModelOf({}, Catalog());
    for (const auto& [name, path] : challenge.files.asKeyValueRange()) {
        if (name == "problem")
            continue;
        CodeRequest request = requestFor(task, CodeAction::Build, task.example(name).code.toStdString());
        const int sm = std::max(90, challenge.trial.leastSm);
        request.computeCapability = QString("%1.%2").arg(sm / 10).arg(sm % 10).toStdString();
        try {
            CodeTrial trial(task);
            const auto report =
                waitFor<CodeReport>(trial, [&] { trial.take({}, worker, request, {}, card); });
            for (const CodeFinding& finding : judgeReport(task, report, card).outcome.findings) {
                if (finding.kind == CodeFinding::Kind::Error)
                    mistakes.push_back({{path, finding.line}, qt(finding.text)});
            }
        } catch (const Error& error) {
            if (error.failure().fault != Fault::BadInput)
                throw;
            static const QRegularExpression line(R"(problem\.cu\((\d+)\))");
            const QString said = qt(error.what()).simplified();
            return mistakes.push_back(
                {{challenge.files["problem"], line.match(said).captured(1).toInt()}, said});
        }
    }
}

/// Returns the names of the folder's own challenges that were compiled.
QStringList compileChallenges(CheckedCourse& checked, const WorkerSettings& worker) {
    const auto isOwn = [](const QString& path) { return !path.startsWith(':'); };
    QStringList names;
    try {
        for (const CodeTask& task : checked.course.tasks) {
            if (task.challenge && std::ranges::any_of(task.challenge->files, isOwn)) {
                compileChallenge(task, *task.challenge, worker, checked.mistakes);
                names << task.name;
            }
        }
    } catch (const Error& error) {
        printNotice("The challenges were not compiled. " + failureText(error.failure()));
    }
    return names;
}

Output courseCheckCommand(const CourseCheckArguments& arguments) {
    const QString folder = arguments.file.value_or(arguments.courseFolder);
    if (!arguments.file && folder.isEmpty())
        fail(Fault::BadInput, "No course folder is set.", "Name the folder to check.");
    CheckedCourse checked = checkCourse(folder);
    const QStringList compiled =
        checked.mistakes.isEmpty() ? compileChallenges(checked, arguments.worker) : QStringList();
    Output output{Json{{"folder", folder},
                       {"mistakes", Json::array()},
                       {"added", checked.added},
                       {"changed", checked.changed},
                       {"removed", checked.removed},
                       {"compiled", compiled}}};
    for (const Mistake& mistake : checked.mistakes) {
        output.json["mistakes"].push_back(
            {{"file", mistake.place.file}, {"line", mistake.place.line}, {"message", mistake.advice}});
        output.lines << mistake.text();
    }
    if (!checked.mistakes.isEmpty()) {
        output.failure =
            makeFailure(Fault::BadInput,
                        QString("Mistakes in the course folder %1: %2.")
                            .arg(folder)
                            .arg(checked.mistakes.size())
                            .toStdString(),
                        "Correct them and check again. A file that cannot be parsed may hide more.");
        return output;
    }
    const double possible = scoreOf(checked.course, {}).possible;
    output.json["out_of"] = jsonNumber(possible);
    output.lines << QString("No mistakes. The course is out of %1 points.").arg(formatNumber(possible))
                 << changesText(checked);
    if (!compiled.isEmpty())
        output.lines << "Challenges compiled: " + compiled.join(", ") + ".";
    return output;
}

struct RemarkArguments : Arguments {
    const bool& preview = flag("--preview", "Say what would change, and change nothing");
};

Output courseRemarkCommand(const RemarkArguments& arguments) {
    const Course course = arguments.course();
    Output output{Json{{"preview", arguments.preview}, {"marks", Json::array()}}};
    QList<QStringList> rows;
    const auto store = openClass(arguments);
    for (const Remark& remark :
         remarkClass(*store, course, arguments.preview ? Import::Preview : Import::Apply)) {
        output.json["marks"].push_back({{"student", remark.student.id},
                                        {"question", remark.question},
                                        {"before", jsonNumber(remark.before)},
                                        {"after", jsonNumber(remark.after)}});
        rows << QStringList{remark.student.id, remark.question,
                            formatNumber(remark.before) + " → " + formatNumber(remark.after)};
    }
    const QString count = QString("Answers marked again: %1").arg(rows.size());
    output.lines = alignColumns(rows)
                   << (arguments.preview ? QString("Preview: %1. Nothing was changed.").arg(count)
                                         : count + ".");
    const QString raised = raisedPointsNote(classRows(*store, course));
    output.json["note"] = textOrNull(raised);
    if (!raised.isEmpty())
        output.lines << raised;
    return output;
}

} // namespace

CommandSpecs courseCommands() {
    return {{"course", "Your own exercises, and changes to the built-in ones"},
            command("course check", "List a course folder's mistakes by file and line", courseCheckCommand),
            command("course remark", "Mark the automatic answers again, after a key has changed",
                    courseRemarkCommand)};
}

} // namespace lab
