void sumRows(const unsigned* table, int rows, int width, unsigned* sums, cudaStream_t stream);

struct Problem {
    int width = 1024;
    int rows = static_cast<int>(itemsOf(width * sizeof(unsigned)));
    const unsigned* table = randomIntegers("table", size_t(rows) * width);
    Output<unsigned> sums = integerOutput("sums", rows);

    double work() const { return 4.0 * rows * (width + 1); }
    void launch(cudaStream_t stream) const { sumRows(table, rows, width, sums.got, stream); }
    void reference() const {
        forEach(size_t(rows) * 8, [*this] __device__(size_t i) {
            unsigned part = 0;
            for (int column = i % 8; column < width; column += 8)
                part += table[i / 8 * width + column];
            atomicAdd(sums.wanted + i / 8, part);
        });
    }
};
