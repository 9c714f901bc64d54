#pragma once

#include <cstddef>

// Ways to work out an index from a counter i and arguments w and s. indices.cu compiles each for the GPU, and
// the tests do it on the host.

// clang-format off
#define LAB_INDICES(ONE) \
    ONE(plain, int, i) \
    ONE(backwards, int, 900'000'000 - i) \
    ONE(strided, int, i * 3 + s) \
    ONE(rows, int, i / w * (w + s) + i % w) \
    ONE(signedRows, int, (s - i) / w + (i - 70'000) % w + 9'000'000) \
    ONE(constantRows, int, i / 1000 * 1024 + i % 7) \
    ONE(clamped, int, i - 9 < s ? s : i + 5 < w ? i + 5 : w) \
    ONE(distance, int, (i < w ? w - i : i - w) >> 2) \
    ONE(narrowed, int, static_cast<short>(i * 77) + static_cast<unsigned char>(i >> 3) + 40'000) \
    ONE(swizzled, unsigned, (i ^ (i >> 5 & 31)) | (i << 20 & 0x300000)) \
    ONE(hashed, unsigned, (i * 2654435761U >> s % 32) % w) \
    ONE(rotated, unsigned, i << 7 | i >> 25) \
    ONE(wide, std::size_t, i * w + s) \
    ONE(wideRows, std::size_t, (i << 20) / (w << 13 | 1) + i % w) \
    ONE(wideConstants, long long, (i * 100'003 - 5) / 3 + i % 1000 - (i >> 3)) \
    ONE(wideClamped, long long, i * i - w < s ? s : i * i - w)
// clang-format on
