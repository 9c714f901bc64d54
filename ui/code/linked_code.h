#pragma once

#include "exercises/code/kernel_study.h"
#include "ui/kit/widgets.h"

namespace lab {

class CodeEditor;
class SassView;

/// Source and SASS side by side. The cursor in either marks the same code in both.
class LinkedCode : public QWidget {
    Q_OBJECT

public:
    LinkedCode();

    void setKernel(const KernelStudy& study, const SassKernel& kernel, const KernelReading& reading);
    void showLine(int line);

private:
    /// Returns the line's first instruction in the hot pass, or else in the kernel, from 1. It is 0 for none.
    int mark(int line);

    CodeEditor* m_source;
    SassView* m_sass;
    std::vector<int> m_lines; ///< Of each instruction.
    std::vector<int> m_hot;   ///< The pass's instructions.
    bool m_linking = false;
};

} // namespace lab
