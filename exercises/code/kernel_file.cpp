#include "exercises/code/kernel_file.h"

#include "core/protocol/protocol.h"
#include "exercises/text/text.h"

#include <QDir>
#include <QRegularExpression>

namespace lab {
namespace {

/// Takes its size from what is `left`.
QByteArray readWithin(const QString& path, qint64& left) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        fail(Fault::BadInput, CodeText::tr("%1 is not a file that can be read.").arg(path));
    left -= file.size();
    if (left < 0)
        fail(Fault::BadInput,
             CodeText::tr("With %1, the code is over the limit of %2 MiB.")
                 .arg(path)
                 .arg(mostKernelFileBytes >> 20U),
             CodeText::tr("Give a file with only the kernels that you want explained."));
    return file.readAll();
}

QString sourceTextOf(const QByteArray& bytes, const QString& path) {
    const QString text = QTextStream(bytes).readAll().replace("\r\n", "\n").replace('\r', '\n');
    if (text.contains(QChar::Null))
        fail(Fault::BadInput, CodeText::tr("%1 is not text.").arg(path),
             CodeText::tr("Choose a .cu, .ptx or .cubin file."));
    return text;
}

/// They travel with the file, because the compiler may be on another machine.
void addHeaders(KernelRequest& request, const QDir& home, qint64& left) {
    static const QRegularExpression include(R"(^[ \t]*#[ \t]*include[ \t]*["<]([^">/\n][^">\n]*)[">])",
                                            QRegularExpression::MultilineOption);
    // Each is a text still to be searched, and its folder.
    for (QList<std::pair<QString, QString>> waiting{{qt(request.code), "."}}; !waiting.isEmpty();) {
        const auto [text, folder] = waiting.takeLast();
        for (const QRegularExpressionMatch& match : include.globalMatch(text)) {
            const QString beside = QDir::cleanPath(folder + "/" + match.captured(1));
            const QString name =
                QFileInfo(home.filePath(beside)).isFile() ? beside : QDir::cleanPath(match.captured(1));
            if (!QFileInfo(home.filePath(name)).isFile() || request.headers.contains(name.toStdString()))
                continue;
            if (request.headers.size() == mostKernelHeaders)
                fail(Fault::BadInput, CodeText::tr("The file includes more than %1 headers of its own.")
                                          .arg(mostKernelHeaders));
            const QString header = sourceTextOf(readWithin(home.filePath(name), left), name);
            request.headers[name.toStdString()] = header.toStdString();
            waiting.append({header, QFileInfo(name).path()});
        }
    }
}

QString withoutComments(const std::string& code) {
    static const QRegularExpression comment(R"(//[^\n]*+|/\*[^*]*+(?:\*(?!/)[^*]*+)*+(?:\*/)?)");
    return qt(code).replace(comment, " ");
}

} // namespace

KernelRequest readKernelFile(const QString& path) {
    qint64 left = mostKernelFileBytes;
    const QByteArray bytes = readWithin(path, left);
    if (path.endsWith(".cubin", Qt::CaseInsensitive)) {
        if (!bytes.startsWith("\177ELF"))
            fail(Fault::BadInput, CodeText::tr("%1 is not a cubin.").arg(path),
                 CodeText::tr("Make one with: nvcc --cubin -lineinfo -arch=native FILE.cu"));
        return {KernelFormat::Cubin, bytes.toHex().toStdString()};
    }
    KernelRequest request = kernelRequestFor(sourceTextOf(bytes, path));
    if (path.endsWith(".ptx", Qt::CaseInsensitive))
        request.format = KernelFormat::Ptx;
    addHeaders(request, QFileInfo(path).dir(), left);
    return request;
}

KernelRequest kernelRequestFor(const QString& text) {
    if (text.trimmed().isEmpty())
        fail(Fault::BadInput, CodeText::tr("There is no code to explain."),
             CodeText::tr("Write a __global__ function, or begin from an example."));
    const std::string code = text.toStdString();
    return {withoutComments(code).trimmed().startsWith(".version") ? KernelFormat::Ptx : KernelFormat::Cuda,
            code};
}

bool isWholeProgram(const KernelRequest& request) {
    static const QRegularExpression entry(R"(\bmain\s*\()");
    return request.format == KernelFormat::Cuda && withoutComments(request.code).contains(entry);
}

const std::vector<KernelExample>& kernelExamples() {
    static const std::vector<KernelExample> all = [] {
        std::vector<KernelExample> examples;
        for (const auto& [name, title] : {std::pair{"sum", listed("A sum")},
                                          {"add", listed("An unrolled addition")},
                                          {"field", listed("One field of a struct")},
                                          {"scale", listed("Small blocks")},
                                          {"polynomial", listed("A polynomial")},
                                          {"stencil", listed("A stencil")}})
            examples.push_back(
                {name, title, QString::fromUtf8(readResource(QString(":/kernels/%1.cu").arg(name)))});
        return examples;
    }();
    return all;
}

const KernelReport* findKernelRecording(const KernelRequest& request) {
    static const std::vector<KernelReport> recordings = [] {
        std::vector<KernelReport> all;
        for (const QByteArray& line : readResource(":/recordings/kernels.jsonl").split('\n')) {
            if (line.isEmpty())
                continue;
            KernelReport& report =
                all.emplace_back(std::get<KernelReport>(decodeMessage(line.toStdString())));
            report.source = Source::Recorded;
        }
        return all;
    }();
    const auto found = std::ranges::find_if(
        recordings, [&](const KernelReport& one) { return one.request.code == request.code; });
    return found == recordings.end() ? nullptr : &*found;
}

} // namespace lab
