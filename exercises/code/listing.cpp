#include "exercises/code/listing.h"

#include "core/code/sass.h"
#include "exercises/text/contexts.h"
#include "exercises/text/text.h"

#include <QRegularExpression>
#include <QSet>

namespace lab {
namespace {

struct AssemblyLine {
    int line = 0;
    bool conditional = false;
    bool loads = false;
    bool leaves = false; ///< A branch or the end.
    QString target;
    QSet<QString> written;
    QSet<QString> read; ///< Of a load, its address.
    QSet<QString> guard;
    bool hasEffect = false; ///< The assembler keeps it even if no register that it writes is read.
    bool unfollowed = false;
    bool dependent = false;
};

/// In SASS a 64-bit value takes the register that is named and the next one.
QSet<QString> registersIn(const QString& operands, int width) {
    static const QRegularExpression name(R"((%\w+)|\b(U?R)(\d+)(\.64)?)");
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : name.globalMatch(operands)) {
        if (match.hasCaptured(1))
            names << match.captured(1);
        for (int i = 0; match.hasCaptured(2) && i < (match.hasCaptured(4) ? 2 : width); ++i)
            names << match.captured(2) + QString::number(match.captured(3).toLong() + i);
    }
    return names;
}

/// A register that holds what a dependent load gave is followed under a second name too.
QSet<QString> chasedNames(const QSet<QString>& registers) {
    QSet<QString> names;
    for (const QString& name : registers)
        names << name + "'";
    return names;
}

AssemblyLine assemblyLineFrom(int line, const QString& guard, const QString& operation,
                              const QString& operands) {
    static const QRegularExpression load(R"(^(LDG?(\.|$)|ldu?\.(?!.*(param|shared|local|const))))");
    static const QRegularExpression fetch(R"(^(tex|TEX|TLD)\b)");
    // A call, a spilled register, or a register that inline assembly has named for itself.
    static const QRegularExpression unfollowed(R"(^(call|CALL|LDL)\b|^(?!bra)[a-z]\S* [A-Za-z_])");
    static const QRegularExpression effect(R"(^atom|\.(volatile|relaxed|acquire|mmio|cv)\b)");
    static const QRegularExpression leaving(R"(^(BRA|EXIT|bra|ret|exit)\b)");
    static const QRegularExpression destination(R"(^(\{[^}]*\}|%\w+|(U?P[T\d], )?U?R\d+))");
    static const QRegularExpression label(R"(0x0*([\da-f]+)$|(\$\w+)$)");
    AssemblyLine one{line, !guard.isEmpty(), operation.contains(load), operation.contains(leaving)};
    one.guard = registersIn(guard, 1);
    one.loads |= operation.contains(fetch);
    one.unfollowed = operation.contains(fetch) || (operation + " " + operands).contains(unfollowed);
    one.hasEffect = one.leaves || operation.contains(effect);
    if (one.leaves) {
        const QRegularExpressionMatch to = label.match(operands);
        one.target = to.captured(1) + to.captured(2);
        one.conditional |= operands.contains(',');
        return one;
    }
    const QString first = destination.match(operands).captured();
    const bool wide = operation.contains(".64") || operation.contains(".WIDE");
    one.written = registersIn(first, operation.contains(".128") ? 4 : wide ? 2 : 1);
    one.read = registersIn(operands.mid(first.size()), 1);
    one.hasEffect |= first.isEmpty();
    return one;
}

class AssemblyRoutine {
public:
    explicit AssemblyRoutine(const QString& name = {}) : m_routine{name} {}

    void addLabel(const QString& name) { m_labels[name] = m_code.size(); }
    void add(const AssemblyLine& one) { m_code << one; }

    /// `steps` is what the whole listing may still spend, as many branches make the work quadratic.
    void markLoads(Listing& listing, qsizetype& steps) {
        while (spread(steps)) {
        }
        m_routine.unfollowed = steps < 0;
        for (const AssemblyLine& one : m_code) {
            listing.loads += one.loads ? 1 : 0;
            if (one.dependent && !listing.dependentLoads.endsWith(one.line))
                listing.dependentLoads << one.line;
            m_routine.loads |= one.loads;
            m_routine.chases |= one.dependent;
            m_routine.unfollowed |= one.unfollowed;
        }
        if (!m_code.isEmpty())
            listing.routines << m_routine;
    }

private:
    /// Carries the set of registers that hold something loaded through the code once. Returns whether a
    /// branch took something new backwards, which calls for another pass.
    bool spread(qsizetype& steps) {
        bool again = false;
        QSet<QString> loaded;
        for (qsizetype at = 0; at < m_code.size(); ++at) {
            AssemblyLine& one = m_code[at];
            steps -= 1 + m_arriving.value(at).size() + (one.target.isEmpty() ? 0 : loaded.size());
            if (steps < 0)
                return false;
            loaded += m_arriving.value(at);
            const bool usesLoaded = loaded.intersects(one.read);
            one.dependent = one.loads && usesLoaded;
            const QSet<QString> chased = chasedNames(one.written);
            const bool usesChased = one.dependent || loaded.intersects(chasedNames(one.read));
            m_routine.usesChase |= (one.hasEffect && usesChased) || loaded.intersects(chasedNames(one.guard));
            if (!one.conditional)
                loaded -= one.written + chased;
            if (one.loads || usesLoaded)
                loaded += one.written;
            if (usesChased)
                loaded += chased;
            if (const qsizetype to = m_labels.value(one.target, -1);
                to >= 0 && !m_arriving[to].contains(loaded)) {
                m_arriving[to] += loaded;
                again |= to <= at;
            }
            if (one.leaves && !one.conditional)
                loaded.clear();
        }
        return again;
    }

    Routine m_routine;
    QList<AssemblyLine> m_code;
    QHash<QString, qsizetype> m_labels;
    QHash<qsizetype, QSet<QString>>
        m_arriving; ///< By branches. A set for every instruction would be quadratic.
};

QString kernelName(const QRegularExpressionMatch& match) {
    return qt(plainKernelName(match.captured(1).toStdString()));
}

} // namespace

QString Listing::markedText() const {
    QStringList marked = lines;
    for (const int line : dependentLoads)
        marked[line - 1] = marked[line - 1].leftJustified(52) + " // " + CodeText::tr("dependent load");
    return marked.join('\n');
}

Listing readListing(const QString& assembly) {
    static const QRegularExpression heading(
        R"(^(?:Function : |(?:\.\w+ )*\.(?:entry|func) +(?:\(.*\) )?)([\w$]+))");
    static const QRegularExpression label(R"(^(\$\w+):|^/\*0*([\da-f]+)\*/)");
    static const QRegularExpression instruction(
        R"((?:^|(?<=;))(?:/\*\w+\*/)?[ {}]*+(@\S+ +)?([A-Za-z][\w.:]*+) *+([^;]*+)(?:;|$))");
    static const QRegularExpression noise(R"(^ *(//|$))");
    Listing listing;
    AssemblyRoutine routine;
    qsizetype steps = 2'000'000;
    for (QString line : assembly.split('\n')) {
        if (line.replace('\t', "  ").contains(noise))
            continue;
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch()) {
            std::exchange(routine, AssemblyRoutine(kernelName(match))).markLoads(listing, steps);
            if (!listing.lines.isEmpty())
                listing.lines << "";
            listing.lines << "// " + kernelName(match);
        }
        listing.lines << line;
        if (const QRegularExpressionMatch match = label.match(line); match.hasMatch())
            routine.addLabel(match.captured(1) + match.captured(2));
        // Inline assembly may put several on a line.
        for (const QRegularExpressionMatch& match : instruction.globalMatch(line))
            routine.add(assemblyLineFrom(int(listing.lines.size()), match.captured(1), match.captured(2),
                                         match.captured(3).trimmed()));
    }
    routine.markLoads(listing, steps);
    return listing;
}

} // namespace lab
