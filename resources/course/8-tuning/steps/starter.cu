// Let a plate of 256 x 256 points cool for 1000 steps, from `in` to `out`. `spare` is room for one more
// plate. Change anything but the name and parameters of coolPlate. It is called several times with the same
// addresses, and the first call is not timed.

const int side = 256;
const int steps = 1000;

// The plate wraps around at its edges.
__device__ int at(int x, int y) {
    return (y + side) % side * side + (x + side) % side;
}

__device__ float next(float here, float left, float right, float above, float below) {
    return 0.199f * (here + left + right + above + below);
}

__global__ void cool(const float* from, float* to) {
    const int x = threadIdx.x;
    const int y = blockIdx.x;
    to[at(x, y)] =
        next(from[at(x, y)], from[at(x - 1, y)], from[at(x + 1, y)], from[at(x, y - 1)], from[at(x, y + 1)]);
}

void coolPlate(const float* in, float* out, float* spare, cudaStream_t stream) {
    const float* from = in;
    for (int step = 0; step < steps; ++step) {
        float* to = step % 2 == 0 ? spare : out;
        cool<<<side, side, 0, stream>>>(from, to);
        cudaStreamSynchronize(stream);
        from = to;
    }
}
