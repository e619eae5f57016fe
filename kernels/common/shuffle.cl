// Reading a register of a neighbouring work-item, in the vendor's way that SHUFFLE names. With 0 there is none.
//
// The neighbours are an aligned run of work-items within one sub-group, which must all take the same path.

#define AMD_SHUFFLE 1
#define INTEL_SHUFFLE 2
#define KHRONOS_SHUFFLE 4

#if SHUFFLE == AMD_SHUFFLE

#define sub_group_place() __builtin_amdgcn_mbcnt_hi(~0u, __builtin_amdgcn_mbcnt_lo(~0u, 0))
#define sub_group_word(value, place) (uint) __builtin_amdgcn_ds_bpermute(4 * (place), value)
// A bit for each work-item. 33 is the instruction's code for "not equal".
#define in_any_of_sub_group(condition) (__builtin_amdgcn_uicmp(condition, 0, 33) != 0)

#elif SHUFFLE == INTEL_SHUFFLE

#pragma OPENCL EXTENSION cl_intel_subgroups : enable
#define sub_group_place() get_sub_group_local_id()
#define sub_group_word(value, place) intel_sub_group_shuffle(value, place)
#define in_any_of_sub_group(condition) (sub_group_any(condition) != 0)

#elif SHUFFLE == KHRONOS_SHUFFLE

#define sub_group_place() get_sub_group_local_id()
#define sub_group_word(value, place) sub_group_shuffle(value, place)
#define in_any_of_sub_group(condition) (sub_group_any(condition) != 0)

#endif

// What work-item `from`, taken mod `count`, of a run of that many passes as `value`.
#define neighbours_word(value, from, count)                                                                            \
    sub_group_word(value, sub_group_place() / (count) * (count) + (from) % (count))
