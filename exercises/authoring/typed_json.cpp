#include "exercises/authoring/typed_json.h"

#include "core/results/json.h"
#include "exercises/text/text.h"

#include <QFileInfo>
#include <QTextStream>

#include <cmath>

namespace lab {
namespace {

class TypedJsonReader {
public:
    TypedJsonReader(QString text, const QString& path, Mistakes& mistakes)
        : m_text(std::move(text)), m_place{path}, m_mistakes(mistakes) {}

    /// Throws the Mistake that it cannot read past.
    Node document() {
        if (!next().isNull() && next() != '{')
            stop(Authoring::tr("The file must start with {. Take out what comes before it."));
        Node root = value(0);
        if (!next().isNull())
            stop(Authoring::tr("There is more after the closing bracket. Look above for one too many."));
        return root;
    }

private:
    [[noreturn]] void stop(const QString& advice) const { throw Mistake{m_place, advice}; }

    QStringView rest() const { return QStringView(m_text).sliced(m_at); }

    QString take(qsizetype length) {
        const QString taken = m_text.mid(m_at, length);
        m_at += taken.size();
        m_place.line += int(taken.count('\n'));
        return taken;
    }

    /// The next character that is neither space nor comment; null at the end.
    QChar next() {
        while (!rest().isEmpty()) {
            if (rest().startsWith(u"//")) {
                take(rest().indexOf('\n'));
            } else if (rest().startsWith(u"/*")) {
                if (rest().indexOf(u"*/", 2) < 0)
                    stop(Authoring::tr("This comment never ends. Close it with */."));
                take(rest().indexOf(u"*/", 2) + 2);
            } else if (const QChar first = rest().front();
                       first.isSpace() || first.category() == QChar::Other_Format) {
                m_place.line += first == '\n' ? 1 : 0;
                ++m_at;
            } else {
                return first;
            }
        }
        return {};
    }

    Node value(int depth) {
        const QChar first = next();
        Node node{.place = m_place};
        if (first.isNull())
            stop(Authoring::tr("The file ends where a value should be. Check that all of it was saved."));
        if (depth > 16)
            stop(Authoring::tr("This is nested too deeply. Look above for brackets that are not closed."));
        if (first == '{' || first == '[') {
            node.type = first == '{' ? Node::Object : Node::List;
            readChildren(node, depth);
        } else if (first == '"') {
            node.type = Node::Text;
            node.text = quoted();
        } else {
            readWord(node);
        }
        return node;
    }

    void readChildren(Node& parent, int depth) {
        const QChar closer = take(1) == "{" ? '}' : ']';
        while (next() != closer) {
            if (next().isNull() || next() == '}' || next() == ']')
                stop(Authoring::tr("The bracket from line %1 is not closed. Add its %2.")
                         .arg(parent.place.line)
                         .arg(closer));
            const QString key = parent.type == Node::Object ? readKey() : QString();
            parent.children.push_back(value(depth + 1));
            parent.children.back().key = key;
            if (parent.type == Node::Object && parent.children.back().type == Node::Number &&
                rest().size() > 1 && rest()[0] == ',' && rest()[1].isDigit())
                stop(Authoring::tr(
                    "This number has a comma in it. Use a decimal point, and no separator for thousands."));
            const Place end = m_place;
            const QChar after = next();
            if (after == ',')
                take(1);
            else if (QStringView(u"\"{[").contains(after) && m_place.line > end.line)
                m_mistakes.push_back(
                    {end, Authoring::tr("A comma is missing at the end of this line. Add one.")});
            else if (!after.isNull() && after != '}' && after != ']')
                stop(Authoring::tr("A comma or a bracket should come before: %1. Inside a text, write a "
                                   "quotation mark as \\\".")
                         .arg(rest().left(20).toString().section('\n', 0, 0)));
        }
        take(1);
    }

    QString readKey() {
        refuseOtherMarks();
        if (next() != '"')
            stop(Authoring::tr("A key should come here. Write it in double quotes, after a single comma."));
        const QString key = quoted();
        if (next() != ':')
            stop(Authoring::tr("\"%1\" has no colon after it. Write \"key\": value.").arg(key.left(40)));
        take(1);
        return key;
    }

    void refuseOtherMarks() {
        if (QStringView(u"“”„‘’«»״'").contains(next()))
            stop(Authoring::tr(
                     "%1 is a curly or single quotation mark. Use the straight \", and a plain text editor.")
                     .arg(next()));
        if (next() == '#')
            stop(Authoring::tr("# does not start a comment here. Use //."));
    }

    QString quoted() {
        const QStringView text = rest();
        qsizetype end = 1;
        while (end < text.size() && text[end] != '"' && text[end] != '\n')
            end += text[end] == '\\' ? 2 : 1;
        if (end >= text.size() || text[end] != '"')
            stop(Authoring::tr("This text is not closed on its line. End it with a straight \", and write a "
                               "line break as \\n."));
        QString token = take(end + 1);
        if (token.contains('\\')) {
            const Json decoded = Json::parse(token.replace('\t', "\\t").toStdString(), nullptr, false);
            if (decoded.is_string())
                return qt(decoded.get<std::string>());
            m_mistakes.push_back(
                {m_place, Authoring::tr("This text has a lone backslash. Write it as \\\\.")});
        }
        return token.sliced(1).chopped(1);
    }

    void readWord(Node& node) {
        refuseOtherMarks();
        qsizetype end = 0;
        while (end < rest().size() && !QStringView(u",]}\n").contains(rest()[end]) &&
               !rest().sliced(end).startsWith(u"//") && !rest().sliced(end).startsWith(u"/*"))
            ++end;
        node.text = take(end).trimmed();
        bool isNumber = false;
        isNumber = std::isfinite(node.text.toDouble(&isNumber)) && isNumber;
        if (const QString word = node.text.toLower(); word == "true" || word == "false") {
            node.type = Node::Flag;
            node.text = word;
        } else if (isNumber) {
            node.type = Node::Number;
        } else if (word.isEmpty()) {
            stop(Authoring::tr("A value is missing here. Add it, or take out the comma."));
        } else if (word != "null") {
            stop(Authoring::tr(
                     "%1 is no number. Put text and arithmetic in double quotes, and commas between values.")
                     .arg(node.text.left(40)));
        }
    }

    QString m_text;
    qsizetype m_at = 0;
    Place m_place;
    Mistakes& m_mistakes;
};

} // namespace

const Node* Node::find(const QString& name) const {
    const auto found =
        std::find_if(children.begin(), children.end(), [&](const Node& child) { return child.key == name; });
    return found == children.end() ? nullptr : &*found;
}

QString Node::textAt(const QString& name) const {
    const Node* child = find(name);
    return child == nullptr ? QString() : child->text;
}

const Node& Node::at(const QString& name) const {
    const Node* child = find(name);
    return child == nullptr ? *this : *child;
}

const Node& Node::item(std::size_t index) const {
    return index < children.size() ? children[index] : *this;
}

std::optional<QString> readTypedText(const QString& path, Mistakes& mistakes) {
    const auto refuse = [&](const QString& advice, int line = 1) {
        mistakes.push_back({{path, line}, advice});
        return std::nullopt;
    };
    QFile file(path);
    if (!QFileInfo(path).isFile())
        return refuse(Authoring::tr("This file is missing. Write it, or correct its name."));
    if (file.size() > qint64{1024} * 1024)
        return refuse(Authoring::tr("This file is over the limit of 1 MB. Split the exercise."));
    if (!file.open(QIODevice::ReadOnly))
        return refuse(Authoring::tr("This file cannot be opened. Let every student's login read it."));
    QString text = QTextStream(file.readAll()).readAll().replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains(QChar::Null))
        return refuse(
            Authoring::tr("This is UTF-16 without a byte-order mark, or is not text. Save it as UTF-8."));
    if (const qsizetype bad = text.indexOf(QChar::ReplacementCharacter); bad >= 0)
        return refuse(Authoring::tr("This is in an old code page. Save the file as UTF-8."),
                      int(text.left(bad).count('\n')) + 1);
    return text;
}

std::optional<Node> readTypedJson(const QString& path, Mistakes& mistakes) {
    const std::optional<QString> text = readTypedText(path, mistakes);
    if (!text)
        return std::nullopt;
    try {
        return TypedJsonReader(*text, path, mistakes).document();
    } catch (const Mistake& mistake) {
        mistakes << mistake;
    }
    return std::nullopt;
}

} // namespace lab
