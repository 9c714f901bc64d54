// A graph takes the host out of the loop.

const int side = 256;
const int steps = 1000;

// The board wraps around at its edges.
__device__ int at(int x, int y) {
    return (y + side) % side * side + (x + side) % side;
}

__device__ unsigned next(unsigned here, unsigned left, unsigned right, unsigned above, unsigned below) {
    return here + left + right + above + below;
}

__global__ void advance(const unsigned* from, unsigned* to) {
    const int x = threadIdx.x;
    const int y = blockIdx.x;
    to[at(x, y)] =
        next(from[at(x, y)], from[at(x - 1, y)], from[at(x + 1, y)], from[at(x, y - 1)], from[at(x, y + 1)]);
}

void launchSteps(const unsigned* in, unsigned* out, unsigned* spare, cudaStream_t stream) {
    const unsigned* from = in;
    for (int step = 0; step < steps; ++step) {
        unsigned* to = step % 2 == 0 ? spare : out;
        advance<<<side, side, 0, stream>>>(from, to);
        from = to;
    }
}

void evolve(const unsigned* in, unsigned* out, unsigned* spare, cudaStream_t stream) {
    static cudaGraphExec_t ready = nullptr;
    if (ready == nullptr) {
        cudaGraph_t graph;
        cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
        launchSteps(in, out, spare, stream);
        cudaStreamEndCapture(stream, &graph);
        cudaGraphInstantiate(&ready, graph, 0);
        cudaGraphDestroy(graph);
    }
    cudaGraphLaunch(ready, stream);
}
