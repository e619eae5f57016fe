<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Ui</name>
    <message numerus="yes">
        <source>%1 cores</source>
        <translation>
            <numerusform>%1 core</numerusform>
            <numerusform>%1 cores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <translation>
            <numerusform>%1 key</numerusform>
            <numerusform>%1 keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 checks failed</source>
        <translation>
            <numerusform>%1 check failed</numerusform>
            <numerusform>%1 checks failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 units</source>
        <comment>compute units</comment>
        <translation>
            <numerusform>%1 unit</numerusform>
            <numerusform>%1 units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %1 rows.</source>
        <translation>
            <numerusform>Copied %1 row.</numerusform>
            <numerusform>Copied %1 rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied the first %1 rows. Export the table to get them all.</source>
        <translation>
            <numerusform>Copied only %1 row. Export the table to get them all.</numerusform>
            <numerusform>Copied the first %1 rows. Export the table to get them all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Signature, %n bytes</source>
        <translation>
            <numerusform>Signature, %n byte</numerusform>
            <numerusform>Signature, %n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of the first records will not be valid</source>
        <translation>
            <numerusform>%n of the first records will not be valid</numerusform>
            <numerusform>%n of the first records will not be valid</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A device disagreed with OpenSSL on %1 records. OpenSSL’s verdict stands.</source>
        <translation>
            <numerusform>A device disagreed with OpenSSL on %1 record. OpenSSL’s verdict stands.</numerusform>
            <numerusform>A device disagreed with OpenSSL on %1 records. OpenSSL’s verdict stands.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 records in %2</source>
        <translation>
            <numerusform>%1 record in %2</numerusform>
            <numerusform>%1 records in %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 files</source>
        <translation>
            <numerusform>%1 file</numerusform>
            <numerusform>%1 files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lines</source>
        <translation>
            <numerusform>%1 line</numerusform>
            <numerusform>%1 lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n runs from the history?</source>
        <translation>
            <numerusform>Delete %n run from the history?</numerusform>
            <numerusform>Delete %n runs from the history?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Message, %n bytes</source>
        <translation>
            <numerusform>Message, %n byte</numerusform>
            <numerusform>Message, %n bytes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out %n unsigned files</source>
        <translation>
            <numerusform>Leave out %n unsigned file</numerusform>
            <numerusform>Leave out %n unsigned files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught all %1 forgeries that the demo planted among %2 signatures, with no false alarm.</source>
        <translation>
            <numerusform>Caught the %1 forgery that the demo planted among %2 signatures, with no false alarm.</numerusform>
            <numerusform>Caught all %1 forgeries that the demo planted among %2 signatures, with no false alarm.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 shares</source>
        <translation>
            <numerusform>%1 share</numerusform>
            <numerusform>%1 shares</numerusform>
        </translation>
    </message>
</context>
</TS>
