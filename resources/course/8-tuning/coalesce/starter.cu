// Put the sum of each row of the table into sums.
// Change anything but the name and parameters of sumRows.

__global__ void rowSums(const unsigned* table, int rows, int width, unsigned* sums) {
    const size_t row = blockIdx.x * blockDim.x + threadIdx.x;
    if (row >= rows)
        return;
    unsigned sum = 0;
    for (int column = 0; column < width; ++column)
        sum += table[row * width + column];
    sums[row] = sum;
}

void sumRows(const unsigned* table, int rows, int width, unsigned* sums, cudaStream_t stream) {
    rowSums<<<(rows + 255) / 256, 256, 0, stream>>>(table, rows, width, sums);
}
