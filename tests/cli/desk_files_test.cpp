// Logs, archives, webhooks and keys as people have them. Each piece of advice is followed.
#include "cli/desk.h"

namespace sigmill::test {
namespace {

constexpr const char* deskTools = R"sh(set -e
    url() { basenc --base64url -w0 | tr -d =; }
    hex() { od -An -v -tx1 | tr -d ' \n'; }
    bytes() { tr a-f A-F | basenc --base16 -d; }
    sign() { openssl dgst -sign "${key:-rsa}.key"; }
    # token SUBJECT: it expires at 2027-01-01T00:00:00Z.
    token() {
        local text=$(printf '{"alg":"RS256"}' | url).$(printf '{"sub":"%s","exp":1798761600,"org":{"id":7}}' "$1" | url)
        echo "$text.$(printf %s "$text" | sign | url)"
    }
    row() { echo "$1,$(printf %s "$1" | sign | base64 -w0)"; }
    table() { echo message,signature; row "$1"; }
    zipped() { python3 -m zipfile -c "$@"; }
    point() { openssl pkey -pubin -in ../ec.pem -outform der | tail -c 64; }
    verify() { sigmill verify --json --device openssl --keys "${keys:-../${key:-rsa}.pem}" --out ../rows.csv "$@"; }
    rm -rf case rows.csv; mkdir case; cd case; ln -s ../*.key .; mkdir in
)sh";

struct DeskCase {
    const char* title;
    const char* script;
    /// The status and the tally.
    const char* result;
    /// What the rows or the messages hold.
    const char* words = "";
};

const std::initializer_list<DeskCase> deskCases{
    {"Apache's log", R"sh(t=$(token ann); for time in '01/Jan/2027:00:59:59 +0100' '01/Jan/2027:00:00:00 +0000'; do
         echo "::1 - [01/Jan/2020:00:00:00 +0000] [$time] \"GET /?t=$t&since=2020-01-01T00:00:00Z\" 200"; done > in/a
         verify --at logged --fields logged_at,claim:sub,claim:org.id,context in)sh",
     "1: 1 valid, 1 invalid; 1 expired", "valid,,,2026-12-31T23:59:59Z,ann,7,\"::1 - "},
    {"a JSON log", R"sh(printf '{"ts":%s,"message":"hello","req":{"auth":"Bearer %s","path":"/x"}}\n' \
         1798761599999 $(token a) '"2026-12-31T19:00:00.5-0500"' $(token b) > in/a
         verify --explain --at logged --fields column:req.path,claim:sub in)sh",
     "1: 1 valid, 1 invalid; 1 expired", ",/x,b\n"},
    {"a time without a zone",
     R"sh(echo "2026-12-31 10:00:00 $(token a) 2020-01-01T00:00:00Z" > in/a; verify --at logged in)sh",
     "1: 1 error; 1 malformed", "finds no time"},
    {"tokens without times", "token a > in/a; verify --at logged in", "1: 1 error; 1 malformed"},
    {"a table's times", R"sh(printf 'token,timestamp,user\n%s,1798761600,bo\n' $(token a) > in/a
         verify --at logged --fields column:User in)sh",
     "1: 1 invalid; 1 expired", ",bo\n"},
    {"escaped tokens",
     R"sh(t=$(token a); echo "10:00:00 a=$t b=${t//./%2E} c=${t//./%252e} d=$(printf $t | hex | sed 's/../%&/g') e" > in/a
         verify --fields context in)sh",
     "0: 4 valid", "a=[token] b=[token] c=[token] d=[token] e"},
    {"a late token", R"sh((seq -f '10:00:00 line %g' 9000; echo "10:00:01 $(token a)") > in/a; verify in)sh",
     "0: 1 valid"},
    {"a script is no log", R"sh(printf 'echo 10:00:00\nrm x\nrm y\n: 10:00:00 %s\n' $(token a) > in/run; verify in)sh",
     "1: 1 error; 1 unsigned"},
    {"a key and damage in a check of files", R"sh(cp ../ec.pem in/a; echo b | tee in/b | sign > in/b.sig
         seq 999 | gzip > c; head -c 99 c > in/c; verify in)sh",
     "2: 1 valid, 2 error; 2 unsigned", "in/a holds keys"},
    {"a log in a check of files",
     R"sh(echo "10:00:00 $(token a)" > in/a.log; echo b | tee in/b | sign > in/b.sig; verify in)sh",
     "1: 1 valid, 1 error; 1 unsigned"},

    {"tar", "table a > a.csv; token a > \u00e4; tar -cjf in/t.tar.bz2 a.csv \u00e4; LC_ALL=C verify in", "0: 2 valid",
     "in/t.tar.bz2/\u00e4,1"},
    {"zip", "table a | sed 2s/a/b/ > \u00e4; zipped in/z.zip \u00e4; LC_ALL=C verify in", "1: 1 invalid; 1 mismatch",
     "in/z.zip/\u00e4,2"},
    {"archives on a pipe and within each other", "table a > a; zipped z.zip a; tar -cz a z.zip | verify -",
     "0: 2 valid", "-/z.zip/a,2"},
    {"a signature beside its member",
     "echo a | tee a | sign > a.sig; echo b > b; tar -cf t.tar a a.sig b; verify t.tar",
     "1: 1 valid, 1 error; 1 unsigned", "t.tar/b has no signature"},
    {"a large member needs no room", R"sh(truncate -s 200M a; sign < a > a.sig; tar -c a a.sig | gzip -1 > t.tgz
         TMPDIR=$PWD/absent verify t.tgz)sh",
     "0: 1 valid"},
    {"a list among the members", R"sh(mkdir d; for n in 1 2 3; do echo $n > d/$n; done; sha256sum d/* > SHA256SUMS
         sign < SHA256SUMS > SHA256SUMS.sig; echo x > d/2; tar -czf t.tgz d SHA*; rm -r d SHA*; verify t.tgz)sh",
     "1: 3 valid, 1 invalid; 1 mismatch", "t.tgz/SHA256SUMS,2,d/2"},
    {"a row names a member, and not the file beside the archive", R"sh(echo a | tee a > b
         (echo message_file,signature; for name in ./a b ../b; do echo $name,$(sign < a | hex); done) > s.csv
         tar -cf t.tar s.csv a; verify t.tar)sh",
     "1: 1 valid, 2 error; 2 malformed", "t.tar/b is missing"},
    {"a member is left out",
     "table a > a; echo b > b; tar -cf t.tar a b; verify --exclude t.tar/b --exclude '*sigmill*' t.tar", "0: 1 valid"},
    {"a signed archive stays shut", "echo a > a; tar -cf in/t.tar a; sign < in/t.tar > in/t.tar.sig; verify in",
     "0: 1 valid"},
    {"an archive that a row covers", R"sh(echo a > a; tar -cf in/t.tar a
         printf 'message_file,signature\nt.tar,%s\n' $(sign < in/t.tar | hex) > in/s.csv; verify in)sh",
     "0: 1 valid"},
    {"an archive in a check of files",
     "table a > a; tar -cf in/t.tar a; echo b | tee in/b | sign > in/b.sig; verify in",
     "1: 1 valid, 1 error; 1 unsigned"},
    {"a link", "table a > a; ln -s a b; ln a c; tar -cf t.tar a b c; verify t.tar", "1: 2 valid, 1 error; 1 unsigned",
     "t.tar/b is a link"},
    {"only folders", "table a > in/a; mkdir d; tar -cf in/t.tar d; verify in", "1: 1 valid, 1 error; 1 unsigned"},
    {"a member behind the end", "table a > a; echo b > b; (tar -c a; tar -c b) > t.tar; verify t.tar",
     "1: 1 valid, 1 error; 1 unsigned"},
    {"a zip file before another", "table a > a; echo b > b; zipped 1 b; zipped 2 a; cat 1 2 > z.zip; verify z.zip",
     "2: 1 error; 1 unsigned", "its own directory"},
    {"a zip file behind another, on a pipe", "table a > a; echo b > b; zipped 1 a; zipped 2 b; cat 1 2 | verify -",
     "2: 1 error; 1 unsigned", "its own directory"},
    {"an entry that a zip file does not list", R"sh(table a > a; python3 -c 'import zipfile
with zipfile.ZipFile("z.zip", "w") as z: z.write("a"); z.writestr("b", "b"); z.filelist.pop()'; verify z.zip)sh",
     "2: 1 error; 1 unsigned", "its own directory"},
    {"an entry that a zip file lists under another name", R"sh(table a > a.csv; python3 -c 'import zipfile
with zipfile.ZipFile("z.zip", "w") as z: z.write("a.csv"); z.filelist[0].filename = "a.bat"'; verify z.zip)sh",
     "2: 1 error; 1 unsigned", "its own directory"},
    {"Zip64 with a comment, as written to a pipe", R"sh(table a | tee a > b; python3 -c 'import sys, zipfile
zipfile.ZIP64_LIMIT = 9
with zipfile.ZipFile(sys.stdout.buffer, "w", 8) as z: z.write("a"); z.write("b"); z.comment = b"c"' | verify -)sh",
     "0: 2 valid"},
    {"a name twice", "table a > a; tar -cf t.tar a; tar -rf t.tar a; verify t.tar", "2: 1 error; 1 unsigned", "twice"},
    {"a name that leaves", "table a > a; tar -cPf t.tar in/../a; verify t.tar", "2: 1 error; 1 unsigned", "leaves"},
    {"a cut archive", "table a > a; tar -c a | head -c 600 > t.tar; verify t.tar", "2: 1 error; 1 unsigned",
     "cut short"},
    {"a bomb", "truncate -s 1G a; tar -cSf t.tar a; verify t.tar", "2: 1 error; 1 unsigned", "times its size"},
    {"too deep", "table a > 0; for n in {1..5}; do tar -cf $n $((n - 1)); done; verify 5", "2: 1 error; 1 unsigned",
     "5/4/3/2/1 lies"},
    {"shares",
     "table a > a; tar -cf t.tar a; verify --shard 2/2 t.tar > /dev/null || :; grep t.tar ../rows.csv && exit 9; verify --shard 1/2 t.tar",
     "0: 1 valid"},

    {"a template in JSON",
     R"sh(printf '{"h":{"t":17},"body":"a","signature":"v1,%s"}\n' $(printf '{17}\na' | sign | base64 -w0) > a
         verify --message '{{{h.t}}}\n{body}' --fields column:h.t a)sh",
     "0: 1 valid", ",17\n"},
    {"a template's column is absent", "table a > a; verify --message '{t}{message}' a", "1: 1 error; 1 malformed",
     "lacks t"},
    {"the advised template works", R"sh(for key in rsa ec; do for signed in 17hi v0:17:hi m1.17.hi $'17\nhi'; do
         printf 'webhook-id,timestamp,message,signature\nm1,17,hi,%s\n' $(printf "$signed" | sign | hex) > a
         verify --explain a > /dev/null && exit 9
         verify --message "$(grep -oP -e "--message '\K[^']*" ../rows.csv)" a > result; done; done; cat result)sh",
     "0: 1 valid"},
    {"a prefix", "table a | sed 2s/,/,vault:v1:/ > a; verify a", "0: 1 valid"},
    {"CMS in a cell", R"sh(openssl req -x509 -key rsa.key -subj /CN=a > c; printf a > in/a; keys=c
         openssl cms -sign -binary -in in/a -signer c -inkey rsa.key -outform der | base64 -w0 > in/a.p7s
         verify in > /dev/null; echo -e "message,signature\na,$(cat in/a.p7s)" > t; verify t)sh",
     "1: 1 error; 1 unsupported", "NAME.p7s"},
    {"a sign byte before r",
     R"sh(key=ec; numbers=$(printf a | sign | openssl asn1parse -inform der | sed -n 's/.*INTEGER *://p')
         printf 'message,signature\na,00%64s%64s\n' $numbers | tr ' ' 0 > a
         verify --explain a > /dev/null && exit 9; grep -q -e --pad-signatures ../rows.csv
         cat ../{rsa,ec}.pem > both; keys=both; sed -n 2s/a/b/p a >> a; verify --pad-signatures a)sh",
     "1: 1 valid, 1 invalid; 1 mismatch"},
    {"too short for every key", "cat ../{rsa,ec}.pem > both; keys=both; table a | cut -c-42 > a; verify a",
     "1: 1 invalid; 1 signature-length"},
    {"CAVP without a hash", R"sh(key=ec; xy=$(point | hex)
         read -r r s < <(printf a | openssl dgst -sha1 -sign ec.key | openssl asn1parse -inform der | sed -n 's/.*INTEGER *://p' | xargs)
         printf '[P-256]\n\nMsg = 61\nQx = %s\nQy = %s\nR = %s\nS = %s\n' ${xy:0:64} ${xy:64} $r $s > a; verify a)sh",
     "0: 1 valid"},
    {"a zone named as a signature",
     R"sh(echo 'a. 60 IN SOA a. a. 1 1 1 1 1' > z; k=$(ldns-keygen -a ED25519 a.); keys=$k.key
         ldns-signzone -f z.sig z $k; rm z; verify z.sig)sh",
     "0: 3 valid"},
    {"DSSE", R"sh(echo '{"payloadType":"a","payload":"YQ==","signatures":[{"sig":"YQ=="}]}' > a; verify a)sh",
     "1: 1 error; 1 unsupported", "DSSE"},
    {"Sigstore", R"sh(echo '{"verificationMaterial":{},"messageSignature":{"signature":"YQ=="}}' > a; verify a)sh",
     "1: 1 error; 1 unsupported", "Sigstore"},
    {"WebAuthn", R"sh(echo '{"response":{"clientDataJSON":"e30","signature":"YQ"}}' > a; verify a)sh",
     "1: 1 error; 1 unsupported", "WebAuthn"},

    {"PKCS#11's point", "key=ec keys=k; echo 044104$(point | hex) > k; table a > a; verify a", "0: 1 valid"},
    {"CNG's curve", R"sh(key=ec keys=k; (printf 'ECS1 \0\0\0'; point) | base64 > k; table a > a; verify a)sh",
     "0: 1 valid"},
    {"CNG's RSA", R"sh(keys=k; n=$(openssl rsa -in rsa.key -noout -modulus | cut -d= -f2)
         printf 525341310004000003000000800000000000000000000000010001$n | bytes > k; table a > a; verify a)sh",
     "0: 1 valid"},
    {"COSE", "keys=k; echo a5010203262001215820$(point | hex) > k; table a > a; verify a", "2: ", "COSE"},
    {"keys deep in JSON", R"sh(keys=k; der=$(openssl pkey -pubin -in ../rsa.pem -outform der | base64 -w0)
         printf '{"a":{"signing_keys":[{"keyId":1,"base64":"%s"},{"id":2,"base64":"%s","revoked":true}],
           "keys":{"3":{"public_key":"%s"},"4":"%s"},"revoked_keys":{"5":"%s"},"other":{"6":"%s"}}}' $der $der $der $der $der $der > k
         (echo key,message,signature; for id in {1..6}; do echo $id,$(row a); done) > a; verify a)sh",
     "1: 3 valid, 3 error; 3 unknown-key"},
    {"a JWK in decimal", R"sh(keys=k; n=$(openssl rsa -in rsa.key -noout -modulus | cut -d= -f2); table a > a
         echo '{"kty":"RSA","e":"AQAB","n":"'$(printf $n | bytes | url)'"}' > k; verify a > /dev/null
         echo '{"kty":"RSA","e":65537,"n":'$(python3 -c "print(0x$n)")'}' > k; verify a)sh",
     "2: ", "is a decimal number"},
};

} // namespace

class DeskFilesTest : public QObject {
    Q_OBJECT

    Desk desk_;

private slots:
    void initTestCase() {
        SIGMILL_RUN(made, desk_, 0,
                    "openssl genrsa -out rsa.key 1024 && openssl ecparam -name prime256v1 -genkey -out ec.key && "
                    "for key in rsa ec; do openssl pkey -in $key.key -pubout -out $key.pem; done");
    }

    void eachGivesItsAnswerAndShowsNoToken_data() {
        for (const char* column : {"script", "result", "words"})
            QTest::addColumn<QString>(column);
        for (const DeskCase& one : deskCases)
            QTest::newRow(one.title) << one.script << one.result << one.words;
    }
    void eachGivesItsAnswerAndShowsNoToken() {
        QFETCH(QString, script);
        QFETCH(QString, result);
        QFETCH(QString, words);
        const Ending run = desk_.shell(deskTools + script);
        const QString shown = run.out + run.err + desk_.shell("cat rows.csv").out;
        QVERIFY2(QString("%1: %2").arg(run.status).arg(tallyOf(run.json())) == result && shown.contains(words) &&
                     !shown.contains("eyJ") && !shown.contains("/sigmill-"),
                 qPrintable(tallyOf(run.json()) + '\n' + shown));
    }
};

SIGMILL_SUITE(DeskFilesTest);

} // namespace sigmill::test

#include "desk_files_test.moc"
