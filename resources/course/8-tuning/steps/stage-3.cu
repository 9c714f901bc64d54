// Eight steps per launch. A block loads its tile with a halo of eight points, of which each step spoils one.

const int side = 256;
const int steps = 1000;

// The plate wraps around at its edges.
__device__ int at(int x, int y) {
    return (y + side) % side * side + (x + side) % side;
}

__device__ float next(float here, float left, float right, float above, float below) {
    return 0.199f * (here + left + right + above + below);
}

const int halo = 8;
const int tileWidth = 16, tileHeight = 16;

__global__ void cool(const float* from, float* to, int count) {
    __shared__ float plates[2][32][32];
    const int x = threadIdx.x, y = threadIdx.y;
    const int point = at(blockIdx.x * tileWidth - halo + x, blockIdx.y * tileHeight - halo + y);
    float here = from[point];
    for (int step = 0; step < count; ++step) {
        auto& plate = plates[step % 2];
        plate[y][x] = here;
        __syncthreads();
        here = next(here, plate[y][(x + 31) % 32], plate[y][(x + 1) % 32], plate[(y + 31) % 32][x],
                    plate[(y + 1) % 32][x]);
    }
    if (x >= halo && x < halo + tileWidth && y >= halo && y < halo + tileHeight)
        to[point] = here;
}

void launchSteps(const float* in, float* out, float* spare, cudaStream_t stream) {
    const float* from = in;
    for (int left = steps; left > 0; left -= halo) {
        float* to = (left - 1) / halo % 2 == 0 ? out : spare; // So that the last one writes `out`.
        cool<<<dim3(side / tileWidth, side / tileHeight), dim3(32, 32), 0, stream>>>(from, to,
                                                                                     min(left, halo));
        from = to;
    }
}

void coolPlate(const float* in, float* out, float* spare, cudaStream_t stream) {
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
