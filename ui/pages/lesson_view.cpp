#include "ui/pages/lesson_view.h"

#include "exercises/language/language.h"
#include "ui/markdown.h"
#include "ui/theme.h"

#include <QDir>
#include <QImageReader>
#include <QScrollBar>
#include <QTextBlock>

namespace lab {
namespace {

/// Only the last part of `name` counts, so a lesson cannot show a file from anywhere else.
QImage pictureIn(const QString& folder, const QString& name, double pixelRatio) {
    const QString path = translatedFile(QDir(folder).filePath(QFileInfo(name).fileName()));
    const QString sharper = QString(path).insert(path.lastIndexOf('.'), "@2x");
    const QSize size = QImageReader(path).size() * pixelRatio * currentTheme().textPercent / 100;
    QImage picture = QImage(QFile::exists(sharper) ? sharper : path)
                         .scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

/// Left to itself, Qt would load any file that the Markdown names. What is missing shows as its description.
void loadPictures(const QTextBlock& block, const QString& folder, double pixelRatio) {
    const QList<QTextLayout::FormatRange> ranges = block.textFormats();
    for (auto range = ranges.rbegin(); range != ranges.rend(); ++range) {
        if (!range->format.isImageFormat())
            continue;
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + range->start);
        cursor.setPosition(cursor.position() + range->length, QTextCursor::KeepAnchor);
        const QImage picture = pictureIn(folder, range->format.toImageFormat().name(), pixelRatio);
        if (picture.isNull())
            cursor.insertText(range->format.stringProperty(QTextFormat::ImageAltText), {});
        else
            cursor.insertImage(picture);
    }
}

void render(QTextBrowser* view, const QString& markdown, const QString& folder) {
    QTextDocument* document = markdownDocument(markdown, view);
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next())
        loadPictures(block, folder, view->devicePixelRatioF());
    view->setLayoutDirection(document->defaultTextOption().textDirection());
    const int scrolled = view->verticalScrollBar()->value();
    if (QTextDocument* old = view->document(); old->parent() == view)
        old->deleteLater();
    view->setDocument(document);
    view->verticalScrollBar()->setValue(scrolled);
}

} // namespace

QTextBrowser* makeLessonView(const QString& label, const QString& markdown, const QString& folder) {
    auto* view = new QTextBrowser;
    view->setAccessibleName(label);
    view->setOpenLinks(false);

    render(view, markdown, folder);
    onThemeChange(view, [=] { render(view, markdown, folder); });
    return view;
}

} // namespace lab
