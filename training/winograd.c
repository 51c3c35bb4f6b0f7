/* y = conv3x3(relu(x)) + bias + residual, and its gradients, by Winograd's F(4x4, 3x3).
 * PyTorch's own convolution does four times the multiplications. Channels are innermost, and come
 * in multiples of 16. */

#include <stddef.h>
#include <string.h>

#ifdef __AVX512F__
enum { LANES = 16, MOST_VECTORS = 4 };
#else
enum { LANES = 8, MOST_VECTORS = 2 };
#endif

typedef float vec __attribute__((vector_size(4 * LANES), aligned(4), may_alias));
typedef int mask __attribute__((vector_size(4 * LANES)));
#define AT(pointer) (*(vec *)(pointer))
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 6") for

enum { SLOTS = 36, GROUP = 24, TRUNK = 64, WIDEST = 128, STRIDE = GROUP * WIDEST + 16 };

typedef struct { int boards, height, width, inputs, outputs; } Shape;
typedef struct { int board, top, left; } Tile;

static _Thread_local float inner[SLOTS * STRIDE] __attribute__((aligned(64)));
static _Thread_local float outer[SLOTS * STRIDE] __attribute__((aligned(64)));

INLINE int tile_count(Shape s) { return s.boards * ((s.height + 3) / 4) * ((s.width + 3) / 4); }

INLINE Tile tile_at(Shape s, int index) {
    int across = (s.width + 3) / 4, each = across * ((s.height + 3) / 4);
    return (Tile){index / each, index % each / across * 4, index % across * 4};
}

/* The row of a point near a tile's corner, or -1 off the board. */
INLINE ptrdiff_t row_at(Shape s, Tile t, int dy, int dx) {
    int y = t.top + dy, x = t.left + dx;
    if (y < 0 || x < 0 || y >= s.height || x >= s.width) return -1;
    return ((ptrdiff_t)t.board * s.height + y) * s.width + x;
}

INLINE vec where_positive(vec test, vec value) { return (vec)((test > 0) & (mask)value); }

/* The four one-dimensional transforms, in place, on values `n` apart. */
INLINE void spread(vec *v, int n) {
    vec a = v[0], b = v[n], c = v[2 * n], d = v[3 * n], e = v[4 * n], f = v[5 * n];
    vec p = e - 4 * c, q = d - 4 * b, r = e - c, s = d - b;
    v[0] = 4 * (a - c) + r, v[n] = p + q, v[2 * n] = p - q;
    v[3 * n] = r + 2 * s, v[4 * n] = r - 2 * s, v[5 * n] = f - d - 4 * s;
}

INLINE void spread_adjoint(vec *v, int n) {
    vec a = v[0], f = v[5 * n];
    vec p = v[n] + v[2 * n], q = v[n] - v[2 * n];
    vec r = a + v[3 * n] + v[4 * n], s = 2 * (v[3 * n] - v[4 * n]) - 4 * f;
    v[0] = 4 * a, v[n] = -4 * q - s, v[2 * n] = -4 * (a + p) - r;
    v[3 * n] = q + s - f, v[4 * n] = p + r;
}

INLINE void gather(vec *v, int n) {
    vec p = v[n] + v[2 * n], q = v[n] - v[2 * n], r = v[3 * n] + v[4 * n], s = v[3 * n] - v[4 * n];
    v[0] += p + r, v[n] = q + 2 * s, v[2 * n] = p + 4 * r, v[3 * n] = q + 8 * s + v[5 * n];
}

INLINE void gather_adjoint(vec *v, int n) {
    vec a = v[0], b = v[n], c = v[2 * n], d = v[3 * n];
    vec p = a + c, q = b + d, r = a + 4 * c, s = 2 * b + 8 * d;
    v[n] = p + q, v[2 * n] = p - q, v[3 * n] = r + s, v[4 * n] = r - s, v[5 * n] = d;
}

/* A block of so many rows and vectors, whose sums stay in registers. */
INLINE void block(int rows, int vectors, const float *a, int row_step, int depth_step, const float *b,
                  float *c, int depth, int columns, int accumulate) {
    vec sums[6][4];
    UNROLLED (int r = 0; r < rows; r++)
        UNROLLED (int v = 0; v < vectors; v++) {
            sums[r][v] = (vec){0};
            __builtin_prefetch(c + r * columns + v * LANES);
        }
    for (int k = 0; k < depth; k++, a += depth_step, b += columns)
        UNROLLED (int r = 0; r < rows; r++)
            UNROLLED (int v = 0; v < vectors; v++) sums[r][v] += a[r * row_step] * AT(b + v * LANES);
    UNROLLED (int r = 0; r < rows; r++)
        UNROLLED (int v = 0; v < vectors; v++) {
            float *to = c + r * columns + v * LANES;
            if (accumulate) sums[r][v] += AT(to);
            AT(to) = sums[r][v];
        }
}

INLINE void blocks(int vectors, const float *a, int row_step, int depth_step, const float *b, float *c,
                   int rows, int depth, int columns, int accumulate) {
    for (int r = 0; r < rows; r += 6)
        for (int j = 0; j < columns; j += vectors * LANES) {
            const float *from = a + r * row_step;
            float *to = c + r * columns + j;
            if (rows - r >= 6) block(6, vectors, from, row_step, depth_step, b + j, to, depth, columns, accumulate);
            else if (rows - r == 4) block(4, vectors, from, row_step, depth_step, b + j, to, depth, columns, accumulate);
            else block(2, vectors, from, row_step, depth_step, b + j, to, depth, columns, accumulate);
        }
}

/* c (+)= a b for an even number of rows, where a's rows and columns are so many floats apart.
 * The trunk's own shapes are compiled with constant steps, which frees the registers. */
static __attribute__((noinline)) void multiply(const float *a, int row_step, int depth_step, const float *b,
                                               float *c, int rows, int depth, int columns, int accumulate) {
    if (columns == TRUNK && row_step == TRUNK && !accumulate)
        blocks(MOST_VECTORS, a, TRUNK, 1, b, c, rows, depth, TRUNK, 0);
    else if (columns == TRUNK && depth_step == TRUNK && accumulate)
        blocks(MOST_VECTORS, a, 1, TRUNK, b, c, rows, depth, TRUNK, 1);
    else if (columns % (MOST_VECTORS * LANES) == 0)
        blocks(MOST_VECTORS, a, row_step, depth_step, b, c, rows, depth, columns, accumulate);
    else if (columns % (3 * LANES) == 0)
        blocks(3, a, row_step, depth_step, b, c, rows, depth, columns, accumulate);
    else
        blocks(1, a, row_step, depth_step, b, c, rows, depth, columns, accumulate);
}

INLINE int slot_stride(int channels) { return GROUP * channels + 16; }

static void spread_inputs(Shape s, const float *x, int first, int count) {
    static const float zeros[WIDEST];
    for (int t = 0; t < count; t++) {
        Tile tile = tile_at(s, first + t);
        const float *from[SLOTS];
        for (int i = 0; i < SLOTS; i++) {
            ptrdiff_t row = row_at(s, tile, i / 6 - 1, i % 6 - 1);
            from[i] = row < 0 ? zeros : x + row * s.inputs;
        }
        for (int c = 0; c < s.inputs; c += LANES) {
            vec v[SLOTS];
            UNROLLED (int i = 0; i < 6; i++) {
                UNROLLED (int j = i; j < SLOTS; j += 6) v[j] = where_positive(AT(from[j] + c), AT(from[j] + c));
                spread(v + i, 6);
            }
            float *to = inner + t * s.inputs + c;
            UNROLLED (int i = 0; i < SLOTS; i += 6) {
                spread(v + i, 1);
                UNROLLED (int j = 0; j < 6; j++, to += slot_stride(s.inputs)) AT(to) = v[i + j];
            }
        }
    }
}

/* filter: [slot][input][output]; bias: [board][output]; residual may be null. */
void forward(const Shape *shape, const float *x, const float *filter, const float *bias,
             const float *residual, float *y) {
    Shape s = *shape;
    for (int first = 0; first < tile_count(s); first += GROUP) {
        int count = tile_count(s) - first < GROUP ? tile_count(s) - first : GROUP;
        spread_inputs(s, x, first, count);
        for (int slot = 0; slot < SLOTS; slot++)
            multiply(inner + slot * slot_stride(s.inputs), s.inputs, 1, filter + slot * s.inputs * s.outputs,
                     outer + slot * slot_stride(s.outputs), count + count % 2, s.inputs, s.outputs, 0);
        for (int t = 0; t < count; t++) {
            Tile tile = tile_at(s, first + t);
            ptrdiff_t rows[16];
            for (int i = 0; i < 16; i++) rows[i] = row_at(s, tile, i / 4, i % 4) * s.outputs;
            for (int c = 0; c < s.outputs; c += LANES) {
                vec v[SLOTS], base = AT(bias + tile.board * s.outputs + c);
                UNROLLED (int i = 0; i < 6; i++) {
                    UNROLLED (int j = i; j < SLOTS; j += 6) v[j] = AT(outer + j * slot_stride(s.outputs) + t * s.outputs + c);
                    gather(v + i, 6);
                }
                UNROLLED (int i = 0; i < 4; i++) {
                    gather(v + 6 * i, 1);
                    UNROLLED (int j = 0; j < 4; j++) {
                        ptrdiff_t at = rows[4 * i + j];
                        if (at < 0) continue;
                        vec sum = v[6 * i + j] + base;
                        if (residual) sum += AT(residual + at + c);
                        AT(y + at + c) = sum;
                    }
                }
            }
        }
    }
}

static void spread_gradients(Shape s, const float *dy, float *dbias, int first, int count) {
    for (int t = 0; t < count; t++) {
        Tile tile = tile_at(s, first + t);
        ptrdiff_t rows[16];
        for (int i = 0; i < 16; i++) rows[i] = row_at(s, tile, i / 4, i % 4) * s.outputs;
        for (int c = 0; c < s.outputs; c += LANES) {
            vec v[SLOTS], total = {0};
            UNROLLED (int i = 0; i < 4; i++) {
                UNROLLED (int j = 0; j < 4; j++) {
                    ptrdiff_t at = rows[4 * j + i];
                    total += v[6 * j + i] = at < 0 ? (vec){0} : AT(dy + at + c);
                }
                gather_adjoint(v + i, 6);
            }
            AT(dbias + tile.board * s.outputs + c) += total;
            float *to = outer + t * s.outputs + c;
            UNROLLED (int i = 0; i < SLOTS; i += 6) {
                gather_adjoint(v + i, 1);
                UNROLLED (int j = 0; j < 6; j++, to += slot_stride(s.outputs)) AT(to) = v[i + j];
            }
        }
    }
}

static void gather_gradients(Shape s, const float *x, float *dx, int first, int count) {
    for (int t = 0; t < count; t++) {
        Tile tile = tile_at(s, first + t);
        ptrdiff_t rows[SLOTS];
        for (int i = 0; i < SLOTS; i++) rows[i] = row_at(s, tile, i / 6 - 1, i % 6 - 1) * s.inputs;
        for (int c = 0; c < s.inputs; c += LANES) {
            vec v[SLOTS];
            UNROLLED (int i = 0; i < 6; i++) {
                UNROLLED (int j = i; j < SLOTS; j += 6) v[j] = AT(inner + j * slot_stride(s.inputs) + t * s.inputs + c);
                spread_adjoint(v + i, 6);
            }
            UNROLLED (int i = 0; i < SLOTS; i += 6) {
                spread_adjoint(v + i, 1);
                UNROLLED (int j = i; j < i + 6; j++)
                    if (rows[j] >= 0) AT(dx + rows[j] + c) += where_positive(AT(x + rows[j] + c), v[j]);
            }
        }
    }
}

/* transposed: [slot][output][input]. Adds to dx, which may be null, to dfilter and to dbias. */
void backward(const Shape *shape, const float *x, const float *transposed, const float *dy,
              float *dx, float *dfilter, float *dbias) {
    Shape s = *shape;
    for (int first = 0; first < tile_count(s); first += GROUP) {
        int count = tile_count(s) - first < GROUP ? tile_count(s) - first : GROUP;
        spread_inputs(s, x, first, count);
        spread_gradients(s, dy, dbias, first, count);
        for (int slot = 0; slot < SLOTS; slot++) {
            float *in = inner + slot * slot_stride(s.inputs), *out = outer + slot * slot_stride(s.outputs);
            int matrix = slot * s.inputs * s.outputs;
            multiply(in, 1, s.inputs, out, dfilter + matrix, s.inputs, count, s.outputs, 1);
            if (dx) multiply(out, s.outputs, 1, transposed + matrix, in, count + count % 2, s.outputs, s.inputs, 0);
        }
        if (dx) gather_gradients(s, x, dx, first, count);
    }
}
