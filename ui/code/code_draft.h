#pragma once

#include "db/actions/workspace.h"
#include "exercises/code/program.h"
#include "ui/kit/widgets.h"

#include <QFileSystemWatcher>

namespace lab {

class CodeEditor;

/// What a draft is of.
struct DraftSubject {
    QString fileName;
    QString starter;
    QString draftKey;
    QString followedFileKey;
    QString fileFilter;
    std::function<QString(const QString& path)> read = readProgram;
    /// Puts text that is being replaced into the student's history, if such text has a place there.
    std::function<void(const QString& code)> keep;
};

/// Keeps the editor's text: saved as it is typed, or following a file from the student's own editor.
/// It is the bar that says so, and has the menu for it.
class CodeDraft : public QWidget {
    Q_OBJECT

public:
    CodeDraft(Workspace& workspace, DraftSubject subject, CodeEditor* editor, Banner* banner);

    QMenu* menu() const { return m_menu; }
    /// The code as it is this moment. Throws Error(BadInput) if a followed file cannot be read.
    QString current();
    /// Says `what` has happened, and offers to undo it.
    void replace(const QString& code, const QString& what);
    /// Empty if none is followed.
    const QString& followedFile() const { return m_path; }

signals:
    /// The editor's whole text has been swapped for another.
    void replaced();
    /// The followed file has been saved again.
    void saved();

private:
    void startFollowing(const QString& path);
    void setFollowed(const QString& path);
    void offerUndo(const QString& what, const QString& former);
    void reload();

    Workspace& m_workspace;
    DraftSubject m_subject;
    CodeEditor* m_editor;
    Banner* m_banner;
    QMenu* m_menu;
    QLabel* m_label = makeLabel({}, "muted");
    QString m_path;
    bool m_unreadable = false;
    QDateTime m_savedAt;
    QFileSystemWatcher m_watcher;
    QTimer m_settle;
};

} // namespace lab
