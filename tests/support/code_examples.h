#pragma once

#include "exercises/authoring/course_loader.h"
#include "exercises/code/challenge.h"
#include "exercises/model/scene.h"
#include "exercises/text/text.h"

namespace lab {

inline const Course& builtInCourse() {
    static const Course course = loadCourse();
    return course;
}

inline const Exercise& exerciseNamed(const Course& course, const QString& id) {
    return course.exercises.at(std::ranges::find(course.exercises, id, &Exercise::id) -
                               course.exercises.begin());
}

inline CodeReport recordedExample(const QString& experiment, const QString& name = "solution") {
    const CodeTask& task = builtInCourse().task(experiment);
    const CodeReport* report =
        findCodeRecording(requestFor(task, CodeAction::Run, programText(task.example(name).code)));
    if (report == nullptr)
        throw std::runtime_error("no recording of " + name.toStdString());
    return *report;
}

inline CodeOutcome judged(const CodeReport& report) {
    return judgeCode(builtInCourse().task(qt(report.request.experiment)), report);
}

inline CodeOutcome judgedChallenge(const QString& name, const CodeReport& report) {
    static const CardModel card = cardModelOf({}, Catalog());
    return judgeReport(builtInCourse().task(name), report, card).outcome;
}

/// A challenge's recording, as if it had just been run.
inline CodeReport liveExample(const QString& challenge, const QString& name) {
    CodeReport report = recordedExample(challenge, name);
    report.source = Source::Gpu;
    return report;
}

} // namespace lab
