#include "core/json.h"
#include "exercises/course.h"
#include "exercises/language/course_translation.h"
#include "exercises/language/language.h"
#include "exercises/model/scene_loader.h"
#include "exercises/text.h"

#include <QDir>

namespace lab {
namespace {

QString required(const Json& json, const char* key) {
    return qt(json.at(key).get<std::string>());
}

QString optional(const Json& json, const char* key) {
    return qt(json.value(key, ""));
}

template <typename Read>
auto listOf(const Json& json, const char* key, Read read) {
    std::vector<decltype(read(json))> items;
    for (const Json& item : json.value(key, Json::array()))
        items.push_back(read(item));
    return items;
}

QStringList texts(const Json& json, const char* key) {
    const auto items = listOf(json, key, [](const Json& item) { return qt(item.get<std::string>()); });
    return {items.begin(), items.end()};
}

QuestionKind kindFrom(const QString& name) {
    for (const QuestionKind kind :
         {QuestionKind::Number, QuestionKind::Measured, QuestionKind::Choice, QuestionKind::Text}) {
        if (kindName(kind) == name)
            return kind;
    }
    throw std::invalid_argument("unknown kind of question: " + name.toStdString());
}

Expected expectedFrom(const Json& json) {
    return {required(json, "value"), optional(json, "feedback"), optional(json, "unless")};
}

Option optionFrom(const Json& json) {
    return {required(json, "id"), required(json, "label"), texts(json, "aliases"), optional(json, "right"),
            optional(json, "feedback")};
}

Question questionFrom(const Json& json) {
    Question question{.id = required(json, "id"),
                      .kind = kindFrom(required(json, "kind")),
                      .points = json.at("points"),
                      .optional = json.value("optional", false),
                      .prompt = required(json, "prompt"),
                      .hints = texts(json, "hints"),
                      .explanation = required(json, "explanation"),
                      .experiment = optional(json, "experiment"),
                      .unit = optional(json, "unit"),
                      .tolerance = json.value("tolerance", 0.0),
                      .relativeTolerance = json.value("relative_tolerance", 0.0),
                      .roundsUp = json.value("rounds_up", false),
                      .noneFeedback = optional(json, "none_feedback"),
                      .keys = listOf(json, "keys", expectedFrom),
                      .follows = listOf(json, "follows", expectedFrom),
                      .slips = listOf(json, "slips", expectedFrom),
                      .options = listOf(json, "options", optionFrom),
                      .rubric = texts(json, "rubric")};
    if (question.kind != QuestionKind::Text && question.keys.empty() && question.options.empty())
        throw std::invalid_argument(question.id.toStdString() + " has neither keys nor options");
    return question;
}

Setting settingFrom(const Json& json) {
    return {required(json, "label"), parametersFromJson(json.at("parameters"))};
}

Lab labFrom(const Json& json) {
    const Json& prediction = json.at("prediction");
    return {json.at("experiment"),
            {required(prediction, "prompt"), prediction.at("figure"), prediction.at("plot"),
             prediction.at("axis") == "x", prediction.value("may_be_none", false)},
            listOf(json, "settings", settingFrom),
            optional(json, "button")};
}

Exercise loadExercise(const QDir& folder) {
    const QString path = folder.filePath("exercise.json");
    const QByteArray text = readResource(path);
    const QString lesson = QString::fromUtf8(readResource(translatedFile(folder.filePath("lesson.md"))));
    const QString solution = QString::fromUtf8(readResource(translatedFile(folder.filePath("solution.md"))));
    addTranslations(folder.path());
    try {
        const Json json = parseJson(text.toStdString());
        return {.id = required(json, "id"),
                .title = required(json, "title"),
                .summary = required(json, "summary"),
                .bonus = json.value("bonus", false),
                .folder = folder.path(),
                .lessonMarkdown = lesson,
                .solutionMarkdown = solution,
                .labs = listOf(json, "labs", labFrom),
                .questions = listOf(json, "questions", questionFrom),
                .scenes = listOf(json, "scenes", sceneFrom)};
    } catch (const std::exception& error) {
        fail(Fault::BadInput, path + ": " + qt(error.what()));
    }
}

} // namespace

Course loadCourse(const QString& folder) {
    Course course;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        course.exercises.push_back(loadExercise(QDir(entry.filePath())));
    translateCourse(course);
    return course;
}

} // namespace lab
