// Only what is written here leaves the instructor's machine.

#include "exercises/assignment/assignment.h"

#include "exercises/assignment/drafting.h"
#include "exercises/text/text.h"

#include <QRegularExpression>

namespace lab {
namespace {

void requireThat(bool sound, const char* key) {
    if (!sound)
        fail(Fault::BadInput, Assigning::tr("\"%1\" is out of range.").arg(key));
}

QString wordsAt(const Json& json, const char* key, std::size_t mostBytes = 200) {
    const auto& text = json.at(key).get_ref<const std::string&>();
    requireThat(text.size() <= mostBytes, key);
    return qt(text);
}

const Json& fewAt(const Json& json, const char* key, std::size_t most) {
    requireThat(json.at(key).is_structured() && json.at(key).size() <= most, key);
    return json.at(key);
}

Json timeJson(const QDateTime& time) {
    return time.isValid() ? Json(time.toUTC().toString(Qt::ISODateWithMs).toStdString()) : Json();
}

QDateTime timeIn(const Json& json, const char* key) {
    const QDateTime time = QDateTime::fromString(qt(json.get<std::string>()), Qt::ISODateWithMs).toUTC();
    requireThat(time.isValid() && time.date().year() >= 1970 && time.date().year() <= 9000, key);
    return time;
}

Json assignedJson(const AssignedQuestion& assigned) {
    const Question& asked = assigned.asked;
    Json json{{"id", asked.id.toStdString()},
              {"kind", asked.traits().name.toStdString()},
              {"points", jsonNumber(asked.points)},
              {"prompt", asked.prompt.toStdString()},
              {"unit", asked.unit.toStdString()},
              {"experiment", asked.experiment.toStdString()},
              {"task", assigned.task.toStdString()},
              {"may_be_none", !asked.noneFeedback.isEmpty()},
              {"options", Json::array()},
              {"variants", Json::array()}};
    for (const Option& option : asked.options) {
        Json aliases = Json::array();
        for (const QString& alias : option.aliases)
            aliases.push_back(alias.toStdString());
        json["options"].push_back(
            {{"id", option.id.toStdString()}, {"label", option.label.toStdString()}, {"aliases", aliases}});
    }
    for (const Variant& variant : assigned.variants) {
        Json numbers = Json::object();
        for (const auto& [name, value] : variant.shown.asKeyValueRange())
            numbers[name.toStdString()] = jsonNumber(value);
        json["variants"].push_back({{"draw", unsigned(variant.draw)}, {"numbers", numbers}});
    }
    return json;
}

AssignedQuestion assignedFrom(const Json& json) {
    const qsizetype kind = kindNames().indexOf(wordsAt(json, "kind"));
    requireThat(kind >= 0, "kind");
    AssignedQuestion assigned{{.id = wordsAt(json, "id"),
                               .kind = static_cast<QuestionKind>(kind),
                               .points = json.at("points"),
                               .prompt = wordsAt(json, "prompt", 40'000),
                               .experiment = wordsAt(json, "experiment"),
                               .unit = wordsAt(json, "unit"),
                               .noneFeedback = json.at("may_be_none").get<bool>() ? "-" : ""},
                              wordsAt(json, "task")};
    requireThat(isAssignmentId(assigned.asked.id), "id");
    requireThat(assigned.asked.points > 0 && assigned.asked.points <= mostPoints, "points");
    for (const Json& one : fewAt(json, "options", 100)) {
        Option& option =
            assigned.asked.options.emplace_back(Option{wordsAt(one, "id"), wordsAt(one, "label", 4000)});
        for (const Json& alias : fewAt(one, "aliases", 100))
            option.aliases << qt(alias.get<std::string>());
    }
    for (const Json& one : fewAt(json, "variants", mostVariants)) {
        requireThat(one.at("draw").is_number_unsigned() && one["draw"] <= 2'000'000'000, "draw");
        Variant& variant = assigned.variants.emplace_back(Variant{one["draw"]});
        for (const auto& [name, value] : fewAt(one, "numbers", 100).items())
            variant.shown[qt(name)] = value.get<double>();
    }
    return assigned;
}

} // namespace

void to_json(Json& json, const Assignment& assignment) {
    json = {{"id", assignment.id.toStdString()},
            {"tag", assignment.tag.toStdString()},
            {"graded", assignment.graded},
            {"needs_gpu", assignment.needsGpu},
            {"due", timeJson(assignment.due)},
            {"late_percent", jsonNumber(assignment.latePercent)},
            {"changed_at", timeJson(assignment.changedAt)},
            {"extensions", Json::object()},
            {"questions", Json::array()}};
    for (const auto& [key, due] : assignment.extensions.asKeyValueRange())
        json["extensions"][key.toStdString()] = timeJson(due);
    for (const AssignedQuestion& question : assignment.questions)
        json["questions"].push_back(assignedJson(question));
}

void from_json(const Json& json, Assignment& assignment) {
    static const QRegularExpression hex(R"(\A[0-9a-f]{12}\z)");
    assignment = {.id = wordsAt(json, "id"),
                  .tag = wordsAt(json, "tag"),
                  .graded = json.at("graded"),
                  .needsGpu = json.at("needs_gpu"),
                  .due = json.at("due").is_null() ? QDateTime() : timeIn(json["due"], "due"),
                  .latePercent = json.at("late_percent"),
                  .changedAt = timeIn(json.at("changed_at"), "changed_at")};
    requireThat(isAssignmentId(assignment.id), "id");
    requireThat(assignment.tag.contains(hex), "tag");
    requireThat(assignment.latePercent >= 0 && assignment.latePercent <= 100, "late_percent");
    for (const auto& [key, due] : fewAt(json, "extensions", 10'000).items())
        assignment.extensions[qt(key)] = timeIn(due, "extensions");
    QSet<QString> ids;
    for (const Json& question : fewAt(json, "questions", mostAssignedQuestions))
        ids << assignment.questions.emplace_back(assignedFrom(question)).asked.id.toCaseFolded();
    requireThat(!ids.isEmpty() && ids.size() == std::ssize(assignment.questions), "questions");
}

} // namespace lab
