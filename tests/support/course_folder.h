#pragma once

#include "tests/support/qt.h"

#include <QDir>

namespace lab {

constexpr auto exampleCourse = LAB_SOURCE_DIR "/examples/course";

/// Makes the folders above the file too.
inline void writeCourseFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, bytes);
}

} // namespace lab
