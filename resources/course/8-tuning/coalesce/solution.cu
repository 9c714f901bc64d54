// A warp for each row, so that neighbouring threads read neighbouring numbers.

__global__ void rowSums(const unsigned* table, int rows, int width, unsigned* sums) {
    const size_t row = blockIdx.x * 4 + threadIdx.x / 32;
    const int lane = threadIdx.x % 32;
    if (row >= rows)
        return;
    unsigned sum = 0;
    for (int column = lane; column < width; column += 32)
        sum += table[row * width + column];
    // Each shuffle adds the upper half of the warp's remaining sums to the lower half.
    for (int distance = 16; distance > 0; distance /= 2)
        sum += __shfl_down_sync(0xFFFFFFFF, sum, distance);
    if (lane == 0)
        sums[row] = sum;
}

void sumRows(const unsigned* table, int rows, int width, unsigned* sums, cudaStream_t stream) {
    rowSums<<<(rows + 3) / 4, 128, 0, stream>>>(table, rows, width, sums);
}
