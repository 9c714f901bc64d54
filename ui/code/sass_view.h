#pragma once

#include "core/explain/explanation.h"
#include "ui/code/code_editor.h"

namespace lab {

/// A kernel's machine code, a line for each instruction. A bar marks the hot pass, and an arrow leads from
/// each of its loads to the instruction that waits for it.
class SassView : public CodeEditor {
    Q_OBJECT

public:
    SassView();

    void setKernel(const SassKernel& kernel, const KernelReading& reading);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Between instructions, by their places in the kernel.
    struct Arrow {
        int load;
        int waiter;
        int lane; ///< Arrows that overlap keep apart.
    };

    std::vector<Arrow> m_arrows;
    std::vector<bool> m_hot;
};

} // namespace lab
