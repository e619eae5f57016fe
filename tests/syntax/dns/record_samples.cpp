#include "syntax/dns/record_samples.h"

#include <algorithm>
#include <sstream>

namespace sigmill::test {
namespace {

// Names have capitals, to show which of them signers put in small letters.
constexpr const char* sampleLines = R"zone(A 192.0.2.1
A \# 4 c0 000202
NS Ns.Other.
CNAME Www
MB Mail
MG @
MR a\.b\032c\\.\@.\"\(\;\255
NULL \# 3 010203
WKS 192.0.2.1 6 0 25 80 1023
WKS 192.0.2.1 17
PTR @.Evil.Test.
HINFO "Generic PC" Linux
MINFO Rmail Email.Other.
MX 10 Mail
MX \# 6 000a 024d78 00
TXT "Two  spaces; (and" "\"Quotes\"" plain\032word "" "\000\255\\"
TXT ( "one""two" ) ; a comment
TXT "\#" 1 aa
RP Admin Txt.Other.
AFSDB 1 Afs
X25 311061700956
ISDN "150862028003217" 004
ISDN 150862028003217
RT 65535 Relay
NSAP 0x47.0005.80.005a00.0000.0001.e133.ffffff000161.00
NSAP-PTR Host.Other.
SIG MX 8 2 3600 20270101000000 20240229235959 12345 Example. AAECAw==
KEY 512 DNSSEC RSASHA1 AQID BAU=
KEY 49152 3 1
PX 10 Map822 MapX400.Other.
GPOS -32.6882 "116.8652" 10.0
AAAA 2001:db8::1
AAAA ::ffff:192.0.2.1
LOC 52 22 23.000 N 4 53 32.5 W -2.00m 0.00m 10000m 10m
LOC 90 S 180 E 42849672.95 90000000m 0.09 0.5m
LOC 0 59 N 0 0 59.999 E -100000m
NXT Next A NS 127 NXT
EID 12 89 AB
NIMLOC 3227 45 0A
SRV 0 5 5060 Sip
ATMA +61.2.0000.0000
ATMA 39.246f.000e7c9c03120001.0001.000001234567.00
NAPTR 100 10 "u" "E2U+sip" "!^\\+?(44|0)([0-9]{2,3})[^a-z.-]*(.+)$!sip:\\2\\3@Host!i" .
NAPTR 1 2 S SIP+D2U "" _Sip._udp
NAPTR 1 2 "" "" "/urn:([[:alpha:]]+):()[]a]{2}x{1,}/\\1\\//" .
KX 10 Kx
CERT PKIX 1 RSASHA256 AAAA
CERT 65535 65535 255 AAE=
A6 0 2001:db8::1
A6 65 ::7fff:0:0:1 Prefix
A6 128 Prefix
DNAME Other.
SINK 1 0 0
SINK 8 0 2 l4ik
APL 1:192.168.32.0/21 !1:0.0.0.0/0 2:ff00::/8 !2:2001:db8::1/128
APL
DS 60485 5 1 2BB183AF5F22588179A53B0A 98631FAD1A292118
DS 1 ECDSAP256SHA256 SHA-256 e2d3c916f6deeac73294e8268fb5885044a833fc5459588f4a9184cfc41a5766
DS 0 0 100 00
SSHFP 2 1 123456789abcdef67890123456789abcdef67890
SSHFP 4 9 ab
IPSECKEY 10 0 2 . AQNRU3mG
IPSECKEY 10 1 2 192.0.2.38 AQNRU3mG
IPSECKEY 10 2 2 2001:db8::1 AQNRU3mG
IPSECKEY 10 3 2 Gateway AQNR U3mG
RRSIG TYPE999 ED25519 3 4294967295 20270101000000 1438207200 65535 Example. AAEC AwQ=
NSEC Next A NS SOA RRSIG nsec TYPE1234 CAA TYPE65535 A
DNSKEY 257 3 8 AwEA AcIn sNw=
DNSKEY 256 3 253 AWEAAQ==
DHCID AAIBY2/AuCccgoJbsaxcQc9TUapptP69lOjxfNuVAA2kjEA=
NSEC3 1 1 12 aabbccdd 2t7b4g4vsa5smi47k61mv5bv1a22bojr MX RRSIG RESINFO
NSEC3 2 0 0 - CO
NSEC3PARAM 1 0 12 AABBCCDD
NSEC3PARAM 1 0 0 -
TLSA 3 1 1 abcd ef01
SMIMEA 0 0 1 d2a bde
HIP 2 200100107B1A74DF365639CC39F1D578 AwEAAbdx Rvs1 Rvs2.Other.
NINFO "a status" b
RKEY 0 1 7 AQID
TALINK . Next
CDS 0 0 0 00
CDS 1 14 4 72d7b62976ce06438e9c0bf319013cf801f09ecc84b8d7e9495f27e305c6a9b0563a9b5f4d288405c3008a946df983d6
CDNSKEY 0 3 0 AA==
OPENPGPKEY mQENBFVH +/8=
CSYNC 4294967295 3 A NS AAAA
CSYNC 0 0
ZONEMD 2018031900 1 1 c68090d90a7aed716bc459f9340e3d7c1370d4d24b7e2fc3 a1ddc0b9a87153b9a9713b3c9ae5cc27777f98b8e730044c
ZONEMD 1 241 240 e2d523f654b9422a96c5a8f4
SVCB 0 Alias
SVCB 16 Svc alpn="f\\\\oo\\,bar,h2" mandatory=ipv4hint,alpn ipv4hint=192.0.2.1,192.0.2.2 no-default-alpn
SVCB 1 . key667="hello\210 qoo" key65535 dohpath=/q%20{/a*,b_1}{?dns} key3=\000\053
SVCB 1 . alpn=f\\\092oo\092,bar,h2 key7="/{dns}" key9=""
HTTPS 1 . alpn=h2,h3 port="443" ech=AEX+DQ== ipv6hint=2001:db8::1,::1.2.3.4
DSYNC CDS NOTIFY 5359 Scanner
DSYNC TYPE1000 255 0 .
HHIT AAEC AwQF
BRID AAEC
SPF "v=spf1 -all"
UINFO \# 1 01
UID \# 1 02
GID \# 1 03
UNSPEC \# 0
NID 10 0014:4fff:ff20:ee64
L32 10 10.1.2.0
L64 10 2001:DB8:1140:1
LP 10 L64-Subnet
EUI48 00-00-5e-00-53-2A
EUI64 00-00-5e-ef-10-00-00-2a
URI 10 1 "ftp://ftp1.example.com/a\"b"
CAA 128 Issue "ca.example.net; policy=ev"
CAA 0 tbs \000plain
AVC "app-name:WOLFGANG|app-class:OAM"
DOA 0 1 2 "" aHR0cHM6
DOA 4294967295 0 255 "image/gif" -
AMTRELAY 10 0 0 .
AMTRELAY 10 1 1 203.0.113.15
AMTRELAY 10 0 2 2001:db8::15
AMTRELAY 128 1 3 Relay
AMTRELAY \# 3 0104ff
RESINFO qnamemin exterr=15,16,17 "infourl=https://resolver.example.com/guide"
WALLET BTC "1A1zP1eP5QGefi2DMPTfTL5SLmv7DivfNa"
TA 30795 1 1 310D27F4D82C1FC2400704EA9939FE6E1CEAA3B9
DLV 30795 1 3 310D
TYPE999 \# 2 abcd
TYPE65533 \# 1 00
TYPE15 20 Mail
SOA Ns Admin\.Name 4294967295 1h30M 2w 0 4294967295)zone";

constexpr const char* oddWords = R"zone(0 1 2 3 4 9 10 59 60 90 127 128 129 180 253 255 256 65535 65536 65546 4294967295
4294967296 18446744073709551617 00 010 0x10 -1 +1 -0 1e1 1. .5 1m 15m 1w 7101w3d6h28m21s @ \@ . .. * - = == \ \\ \# \. \0 \00
\000 \032 \255 \256 \[ " "" \" ( ) () ; , \, : :: / ! $ % { } [ ] [^ - | ? + {1} {2,1} {256} \\1 \\0 [:digit:] [.a.] [=a=]
A ANY TYPE0 TYPE65536 TYPE+1 TYPE000001 IN CH CLASS1 CLASS0 N S E W key0 key01 key1= key2 key8 port= mandatory=port
mandatory=mandatory alpn= ALPN=h2 19691231235959 21060207062816 20270229000000 20261231235960 AA== AB== _-_- 1.2.3.04)zone";

std::vector<std::string> wordsOf(const std::string& text) {
    std::vector<std::string> words;
    std::istringstream stream(text);
    for (std::string word; stream >> word;)
        words.push_back(word);
    return words;
}

} // namespace

std::vector<std::string> recordSamples() {
    std::vector<std::string> samples;
    std::istringstream stream(sampleLines);
    for (std::string line; std::getline(stream, line);)
        samples.push_back(line);
    // At the limits of a label, a name and a string.
    const std::string label(63, 'x');
    samples.push_back("PTR " + label + '.' + label + '.' + label + '.' + label.substr(2) + '.');
    samples.push_back("PTR " + label + '.' + label + '.' + label + '.' + label.substr(10));
    samples.push_back("TXT \"" + std::string(255, 'y') + '"');
    return samples;
}

std::string mutatedRecord(std::string text, const std::vector<std::string>& others, std::mt19937& random) {
    static const std::vector<std::string> odd = wordsOf(oddWords);
    const auto pick = [&](const auto& among) { return among[random() % among.size()]; };
    for (auto changes = 1 + random() % 5 / 2; changes > 0; --changes) {
        const std::size_t at = random() % (text.size() + 1);
        const std::size_t blank = text.rfind(' ', at);
        const std::size_t start = blank == std::string::npos ? 0 : blank + 1;
        const std::size_t size = std::min(text.find(' ', start), text.size()) - start;
        switch (random() % 12) {
        case 0:
            text.erase(at, 1 + random() % 2);
            break;
        case 1:
            text.insert(at, 1, static_cast<char>(random() % 4 == 0 ? random() : ' ' + random() % 95));
            break;
        case 2:
        case 3:
            text.replace(at, 1, 1, pick(std::string_view("0000123456789abcfAF")));
            break;
        case 4:
            text.insert(at, pick(odd));
            break;
        case 5:
            text.replace(start, size, pick(odd));
            break;
        case 6:
            text.replace(start, size, pick(wordsOf(pick(others))));
            break;
        case 7:
            text.insert(start, pick(odd) + ' ');
            break;
        case 8:
            text.erase(start, random() % 2 == 0 ? size : std::string::npos);
            break;
        case 9:
            text.insert(at, text.substr(at, 1 + random() % 8));
            break;
        case 10:
            text.insert(random() % 2 == 0 ? at : start,
                        pick(std::string_view(" \t\r\n")) + std::string(random() % 2, ' '));
            break;
        default:
            text = text.substr(0, start) + "(" + text.substr(start) +
                   pick(std::vector<std::string>{")", "\n)", ";\r\n )"});
        }
    }
    return text;
}

} // namespace sigmill::test
