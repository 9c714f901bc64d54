#include "indices.h"

#define KERNEL(name, Index, index)                                                                           \
    extern "C" __global__ void name(const float* a, float* sums, Index n, Index w, Index s) {                \
        float sum = 0;                                                                                       \
        for (Index i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)            \
            sum += a[index];                                                                                 \
        sums[threadIdx.x] = sum;                                                                             \
    }
LAB_INDICES(KERNEL)
