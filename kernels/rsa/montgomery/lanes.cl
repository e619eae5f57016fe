// A number is spread over LANES neighbouring work-items, a power of two, with the lowest limbs in lane 0.
// They talk through shuffles where PTX or SHUFFLE offers them and through local memory elsewhere, so all work-items of
// a group must take the same path.

typedef local ulong* Exchange;

#define EXCHANGES_IN_MEMORY (LANES > 1 && !PTX && !SHUFFLE)

INLINE uint own_lane() {
    return (uint)get_local_id(0) % LANES;
}

// What lane `from`, taken mod LANES, passes as `value`.
INLINE uint shuffle_word(Exchange exchange, uint value, uint from);
// False only if `condition` holds in none of the lanes.
INLINE bool maybe_any_lane(bool condition);

#if PTX && LANES > 1

INLINE uint shuffle_word(Exchange exchange, uint value, uint from) {
    __asm__ volatile("shfl.sync.idx.b32 %0, %0, %1, %2, -1;" : "+r"(value) : "r"(from), "n"((32 - LANES) << 8 | 31));
    return value;
}

INLINE bool maybe_any_lane(bool condition) {
    uint any;
    __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync.any.pred p, p, -1; selp.u32 %0, 1, 0, p; }"
                     : "=r"(any)
                     : "r"((uint)condition));
    return any != 0;
}

#elif SHUFFLE && LANES > 1

INLINE uint shuffle_word(Exchange exchange, uint value, uint from) {
    return neighbours_word(value, from, LANES);
}

INLINE ulong shuffle_long(Exchange exchange, ulong value, uint from) {
    return upsample(shuffle_word(exchange, (uint)(value >> 32), from), shuffle_word(exchange, (uint)value, from));
}

INLINE bool maybe_any_lane(bool condition) {
    return in_any_of_sub_group((uint)condition);
}

#else

INLINE ulong shuffle_long(Exchange exchange, ulong value, uint from) {
#if LANES > 1
    exchange[get_local_id(0)] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    value = exchange[get_local_id(0) - own_lane() + from % LANES];
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    return value;
}

INLINE uint shuffle_word(Exchange exchange, uint value, uint from) {
    return (uint)shuffle_long(exchange, value, from);
}

INLINE bool maybe_any_lane(bool condition) {
    return true;
}

#endif
