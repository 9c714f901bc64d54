#pragma once

#include <QTextBrowser>

#include <optional>

namespace lab {

/// One page of the manual. It follows no link itself: it only emits anchorClicked.
class ManualView : public QTextBrowser {
public:
    ManualView();

    void load(const QString& path);
    const QString& path() const { return m_path; }

    // Places in a page are counted in characters, which a change of width or text size leaves alone.
    std::optional<int> anchorPosition(const QString& anchor) const;
    int topPosition() const;
    void scrollToPosition(int position);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();

    QString m_path;
};

} // namespace lab
