#pragma once

#include <QList>
#include <QString>

#include <optional>

// The README and docs/, as compiled into the program. A path is from the repository's root.

namespace lab {

struct ManualPage {
    QString path;
    QString title;
};

struct ManualPlace {
    QString path;
    QString anchor;
};

/// The README, then the pages in the order of its table.
QList<ManualPage> manualPages();

QString manualResource(const QString& path);
QString manualMarkdown(const QString& path);

/// Where a link on the page `from` leads. Nothing, unless that is a file of the manual.
std::optional<ManualPlace> resolveManualLink(const QString& from, const QString& link);

/// The anchor that a repository's web view gives this heading, so that one link works in both.
QString headingAnchor(const QString& heading);

} // namespace lab
