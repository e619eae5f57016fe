// The ways to fill a trial. They keep the number of distinct lengths and exponents low, since a device spends a whole
// work-group on each.
#pragma once

#include "engines/conformance/trial.h"

namespace sigmill::test {

using Cases = void (*)(Trial&);

// For `raw`, which shows every bit of a power and needs no private key.

/// Moduli and signatures of all ones, all zeros and long runs of either, and s = 0, 1, 2, n - 2, n - 1.
void carryHeavyOperands(Trial& trial);
/// The same by the thousand under a few moduli that fill the size class's last byte.
void carryHeavyOperandsUnderFewKeys(Trial& trial);
/// Powers next to 0 and to n, or full of carries, and messages that are right only modulo n.
void edgeResults(Trial& trial);
/// Moduli on both sides of the size class's and of each usual limb's boundaries.
void boundaryLengths(Trial& trial);
/// Exponents of 2 to 64 bits: sparse, dense and random.
void exponentLengths(Trial& trial);

// For every scheme of RSA.

/// Every hash under keys of awkward lengths, and under keys too short for it.
void everyHashAndLength(Trial& trial);
/// Every single-bit change of a valid block and of its digest, among valid attempts.
void singleBitChanges(Trial& trial);
/// Three keys that fill the size class's last byte, at 2048 bits with enough attempts for a variant that needs many.
void fewKeys(Trial& trial);
/// A new key for every signature.
void manyKeys(Trial& trial);
/// What only the trial's scheme has: forged PKCS#1 blocks, PSS salts and masks, or the gcd of `fdh`. Not for `raw`.
void schemeRules(Trial& trial);

// For curves.

/// The constructed cases of the curve's family.
void curveEdgeCases(Trial& trial);
/// Every single-bit change of a signature and of its payload, among valid attempts.
void curveSingleBitChanges(Trial& trial);
void fewCurveKeys(Trial& trial);
void manyCurveKeys(Trial& trial);

/// The shortest modulus of a size class.
unsigned shortestBits(unsigned sizeClass);

} // namespace sigmill::test
