#include "exercises/course/course.h"

#include "exercises/text/text.h"

namespace lab {

const Question* Course::findQuestion(const QString& id) const {
    const QString wanted = visibleText(id);
    for (const Exercise& exercise : exercises) {
        for (const Question& one : exercise.questions) {
            if (one.id.compare(wanted, Qt::CaseInsensitive) == 0 ||
                (part && one.name().compare(wanted, Qt::CaseInsensitive) == 0))
                return &one;
        }
    }
    return nullptr;
}

const Question& Course::question(const QString& id) const {
    if (const Question* found = findQuestion(id))
        return *found;
    const QString wanted = visibleText(id);
    QStringList parts;
    for (const Exercise& exercise : exercises) {
        for (const Question& one : exercise.questions) {
            if (one.id.startsWith(wanted + ".", Qt::CaseInsensitive))
                parts << one.id;
        }
    }
    fail(Fault::BadInput, General::tr("There is no question \"%1\".").arg(wanted),
         parts.isEmpty() ? General::tr("latency-lab questions lists them.")
                         : General::tr("Choose one of: %1.").arg(parts.join(", ")));
}

QString Exercise::heading() const {
    return number.isEmpty() ? title : General::tr("%1. %2").arg(number, title);
}

int Exercise::numberOf(const Question& question) const {
    QStringList placed;
    for (const Step& step : steps)
        placed << step.questions;
    return int(placed.indexOf(question.id)) + 1;
}

QString Course::questionName(const QString& id) const {
    if (isGradedId(id))
        return General::tr("%1, question %2").arg(id.section(':', 1).section('/', 0, 0), id.section('/', -1));
    const Question* wanted = findQuestion(id);
    for (const Exercise& exercise : exercises) {
        if (const int number = wanted == nullptr ? 0 : exercise.numberOf(*wanted); number > 0)
            return General::tr("Exercise %1, question %2").arg(exercise.label(), QString::number(number));
    }
    return id;
}

const Lab* Course::labOf(const std::string& experiment) const {
    for (const Exercise& exercise : exercises) {
        for (const Lab& lab : exercise.labs) {
            if (lab.experiment == experiment)
                return &lab;
        }
    }
    return nullptr;
}

const CodeTask* Course::findTask(const QString& name) const {
    const auto found =
        std::find_if(tasks.begin(), tasks.end(), [key = visibleText(name).toLower()](const CodeTask& one) {
            return one.name == key || (!one.challenge && one.exercise.toLower() == key);
        });
    return found == tasks.end() ? nullptr : &*found;
}

const CodeTask& Course::task(const QString& name) const {
    if (const CodeTask* found = findTask(name))
        return *found;
    QStringList names;
    for (const CodeTask& one : tasks)
        names << one.name;
    fail(Fault::BadInput, General::tr("There is no program to write for \"%1\".").arg(name),
         General::tr("Choose one of: %1.").arg(names.join(", ")));
}

std::vector<const CodeTask*> Course::tasksOf(const Exercise& exercise) const {
    std::vector<const CodeTask*> own;
    for (const CodeTask& one : tasks) {
        if (one.exercise == exercise.id)
            own.push_back(&one);
    }
    return own;
}

const CodeTask* Course::taskOf(const Question& question) const {
    const auto found = std::find_if(tasks.begin(), tasks.end(), [&](const CodeTask& one) {
        return one.challenge && one.challenge->question == question.id;
    });
    return found == tasks.end() ? nullptr : &*found;
}

const Question* Course::questionOf(const QString& task) const {
    const CodeTask* found = findTask(task);
    return found != nullptr && found->challenge ? findQuestion(found->challenge->question) : nullptr;
}

} // namespace lab
