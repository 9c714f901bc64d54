#include "exercises/authoring/exercise_files.h"

#include "exercises/authoring/fields.h"
#include "exercises/authoring/overlay.h"
#include "exercises/authoring/text_checks.h"
#include "exercises/text/contexts.h"
#include "exercises/text/language.h"

#include <QDir>
#include <QRegularExpression>

namespace lab {
namespace {

constexpr qsizetype mostExerciseFolders = 100;
constexpr qint64 mostTextMegabytes = 4;
constexpr std::size_t mostValues = 30'000;
/// Well past what Fields accepts, so that it is the one to name a list that is only a little too long.
constexpr std::size_t mostChildren = 500;

/// Takes the node's values from `valuesLeft`. False, with a mistake, if it is too large to work on.
bool fitsLimits(const Node& node, std::size_t& valuesLeft, Mistakes& mistakes) {
    if (node.children.size() > mostChildren) {
        mistakes.push_back({node.place, Authoring::tr("\"%1\" is over the limit of %2 entries. Shorten it.")
                                            .arg(node.key.left(60), QString::number(longestList))});
        return false;
    }
    if (node.children.size() > valuesLeft) {
        mistakes.push_back(
            {node.place, Authoring::tr("Here the course folder passes the limit of %1 values in its exercise "
                                       "and practice files. Split it into several courses.")
                             .arg(mostValues)});
        return false;
    }
    valuesLeft -= node.children.size();
    return std::all_of(node.children.begin(), node.children.end(),
                       [&](const Node& child) { return fitsLimits(child, valuesLeft, mistakes); });
}

qint64 textBytesIn(const QFileInfoList& folders) {
    qint64 bytes = 0;
    for (const QFileInfo& folder : folders) {
        const QStringList read{"exercise.json", "practice.json", "??.json",   "???.json",
                               "lesson*.md",    "solution*.md",  "task.json", "task.cu"};
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList(read, QDir::Files))
            bytes += file.size();
    }
    return bytes;
}

/// An empty object if there is no such file.
std::optional<Node> courseFileIn(const QDir& folder, const QString& name, std::size_t& valuesLeft,
                                 Mistakes& mistakes) {
    if (!folder.exists(name))
        return Node{Node::Object, {folder.filePath(name)}};
    std::optional<Node> root = readTypedJson(folder.filePath(name), mistakes);
    if (!root || !fitsLimits(*root, valuesLeft, mistakes))
        return std::nullopt;
    tidyKeys(*root, mistakes);
    return root;
}

/// A file that would be passed over for its name alone, such as Exercise.json or lesson.md.txt.
void checkFileNames(const QDir& folder, Mistakes& mistakes) {
    const QStringList names{"exercise.json", "practice.json", "lesson.md", "solution.md"};
    for (const QString& name : folder.entryList(QDir::Files)) {
        const QString bare = name.endsWith(".txt") ? name.chopped(4) : name;
        // Too short a name to guess at: test.json is two slips from it.
        const QString meant = bare.toLower() == "task.json" ? bare.toLower() : nearestOf(bare, names);
        if (!meant.isEmpty() && !folder.exists(meant))
            mistakes.push_back({{folder.filePath(name)},
                                Authoring::tr("No file of this name is read. Rename it to %1.").arg(meant)});
    }
}

QFileInfoList exerciseFoldersIn(const QString& folder, Mistakes& mistakes) {
    const QDir directory(folder);
    QFileInfoList entries = directory.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    entries.removeIf([](const QFileInfo& entry) {
        return entry.isReadable() &&
               QDir(entry.filePath()).entryList({"*.json*", "*.md*", "task.cu"}, QDir::Files).isEmpty();
    });
    QString advice;
    if (!directory.exists() || !directory.isReadable())
        advice =
            Authoring::tr("This course folder is missing or cannot be read. Check its path, and that its "
                          "drive or share is mounted.");
    else if (directory.exists("exercise.json"))
        advice = Authoring::tr("This is one exercise's folder. Name the folder that holds it.");
    else if (entries.size() > mostExerciseFolders)
        advice = Authoring::tr("This is over the limit of %1 exercises. Check that it is the right folder.")
                     .arg(mostExerciseFolders);
    else if (textBytesIn(entries) > mostTextMegabytes * 1024 * 1024)
        advice =
            Authoring::tr("The JSON and Markdown files here are over the limit of %1 MB in all. Split the "
                          "folder into several courses.")
                .arg(mostTextMegabytes);
    else
        return entries;
    mistakes.push_back({{folder, 0}, advice});
    return {};
}

void addOwnFolder(std::vector<ExerciseFiles>& all, const QDir& folder, std::size_t& valuesLeft,
                  Mistakes& mistakes) {
    const auto refuse = [&](const Place& place, const QString& advice) {
        mistakes.push_back({place, advice});
    };
    if (!folder.isReadable())
        return refuse({folder.path(), 0},
                      Authoring::tr("This folder cannot be opened. Let every student's login read it."));
    const qsizetype before = mistakes.size();
    checkFileNames(folder, mistakes);
    const bool misnamed = mistakes.size() > before;
    checkTextsIn(folder.path(), mistakes);
    const std::optional<Node> exercise = courseFileIn(folder, "exercise.json", valuesLeft, mistakes);
    const std::optional<Node> practice = courseFileIn(folder, "practice.json", valuesLeft, mistakes);
    const std::optional<Node> task = courseFileIn(folder, "task.json", valuesLeft, mistakes);
    if (!exercise || (misnamed && exercise->children.empty()))
        return;

    const QString id = exercise->textAt("id");
    // These add nothing to what the course is out of, and a folder may have had a whole exercise of that id
    // before they came.
    if (folder.exists("lesson.md") && exercise->find("title") != nullptr &&
        exercise->find("summary") != nullptr && QStringList{"0", "tuning", "review"}.contains(id.toLower()))
        std::erase_if(all, [&](const ExerciseFiles& one) {
            return !one.isTouched() && one.exercise.textAt("id") == id.toLower();
        });
    const auto old = std::find_if(all.begin(), all.end(), [&](const ExerciseFiles& one) {
        return id.isEmpty() ? QDir(one.folders.first()).dirName() == folder.dirName()
                            : one.exercise.textAt("id").compare(id, Qt::CaseInsensitive) == 0;
    });
    const bool removes = exercise->textAt("remove") == "true";
    if (old != all.end() && old->isTouched())
        return refuse(exercise->at("id").place,
                      Authoring::tr("%1 is this exercise too. Join the two, or give one another id.")
                          .arg(old->folders.last()));
    if (old == all.end() && removes)
        return refuse(exercise->place,
                      Authoring::tr("There is no built-in \"%1\" here to remove. Check the id.").arg(id));
    if (old == all.end() && exercise->children.empty())
        return refuse(
            exercise->place,
            Authoring::tr(
                "This file is missing or empty. Write it, with the id of the exercise to add or change."));
    ExerciseFiles& files = old == all.end() ? all.emplace_back() : *old;
    files.folders << folder.path();
    files.removed = removes;
    layOver(files.exercise, *exercise, mistakes);
    if (practice && !practice->children.empty())
        layOver(files.practice, *practice, mistakes);
    if (task && !task->children.empty())
        layOver(files.task, *task, mistakes);
}

/// 9-first comes before 10-second, then names without a number, and the built-in review last.
std::tuple<qlonglong, bool, QString> orderOf(const ExerciseFiles& files) {
    static const QRegularExpression digits(R"(^\d{1,9})");
    const QString name = QDir(files.folders.first()).dirName();
    const QRegularExpressionMatch number = digits.match(name);
    return {number.hasMatch() ? number.captured().toLongLong() : std::numeric_limits<qlonglong>::max(),
            files.isBuiltIn() && !number.hasMatch(), name};
}

} // namespace

QString ExerciseFiles::pathOf(const QString& name) const {
    const QString own = translatedFile(folders.last() + "/" + name, language);
    return QFile::exists(own) ? own : translatedFile(folders.first() + "/" + name, language);
}

std::vector<ExerciseFiles> gatherExercises(const QString& folder, Mistakes& mistakes) {
    std::vector<ExerciseFiles> all;
    std::size_t valuesLeft = mostValues;
    for (const QFileInfo& entry : exerciseFoldersIn(":/course", mistakes)) {
        all.push_back({{entry.filePath()},
                       courseFileIn(entry.filePath(), "exercise.json", valuesLeft, mistakes).value_or(Node()),
                       courseFileIn(entry.filePath(), "practice.json", valuesLeft, mistakes).value_or(Node()),
                       courseFileIn(entry.filePath(), "task.json", valuesLeft, mistakes).value_or(Node())});
    }
    if (!folder.isEmpty()) {
        valuesLeft = mostValues;
        for (const QFileInfo& entry : exerciseFoldersIn(folder, mistakes))
            addOwnFolder(all, entry.filePath(), valuesLeft, mistakes);
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const ExerciseFiles& a, const ExerciseFiles& b) { return orderOf(a) < orderOf(b); });
    return all;
}

} // namespace lab
