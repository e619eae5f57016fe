<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Ui</name>
    <message>
        <source>This machine’s results…</source>
        <translation>Ergebnisse dieses Rechners…</translation>
    </message>
    <message>
        <source>Save results</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>Bar chart…</source>
        <translation>Balkendiagramm…</translation>
    </message>
    <message>
        <source>Throughput chart…</source>
        <translation>Durchsatzdiagramm…</translation>
    </message>
    <message>
        <source>Latency chart…</source>
        <translation>Latenzdiagramm…</translation>
    </message>
    <message>
        <source>Open saved results…</source>
        <translation>Gespeicherte Ergebnisse öffnen…</translation>
    </message>
    <message>
        <source>Open saved results</source>
        <translation>Gespeicherte Ergebnisse öffnen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>Vorzeitig beendet</translation>
    </message>
    <message numerus="yes">
        <source>%1 cores</source>
        <translation>
            <numerusform>%1 Kern</numerusform>
            <numerusform>%1 Kerne</numerusform>
        </translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>A device gave a wrong answer to a record whose answer is known.</source>
        <translation>Ein Gerät hat einen Datensatz mit bekanntem Ergebnis falsch beurteilt.</translation>
    </message>
    <message>
        <source>The run could not be completed</source>
        <translation>Der Lauf konnte nicht abgeschlossen werden</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>a new key each time</source>
        <translation>jedes Mal ein neuer Schlüssel</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <translation>
            <numerusform>%1 Schlüssel</numerusform>
            <numerusform>%1 Schlüssel</numerusform>
        </translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Einer</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>Immer neu</translation>
    </message>
    <message>
        <source>Time per bar</source>
        <translation>Zeit je Balken</translation>
    </message>
    <message>
        <source>Pool of signatures</source>
        <translation>Vorrat an Signaturen</translation>
    </message>
    <message>
        <source>Small, starts at once</source>
        <translation>Klein, sofort bereit</translation>
    </message>
    <message>
        <source>Full, a million</source>
        <translation>Voll, eine Million</translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation>Stapelgrößen</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>Aus dem Speicher</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Aus einer Datei</translation>
    </message>
    <message>
        <source>Gave a wrong answer</source>
        <translation>Hat falsch geantwortet</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>Nicht unterstützt</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>der Maßstab</translation>
    </message>
    <message>
        <source>%1 best CPU</source>
        <translation>%1 beste CPU</translation>
    </message>
    <message>
        <source>small pool</source>
        <translation>kleiner Vorrat</translation>
    </message>
    <message>
        <source>against signatures in a batch</source>
        <translation>nach Signaturen je Stapel</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Quickest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>× OpenSSL</source>
        <translation>× OpenSSL</translation>
    </message>
    <message>
        <source>× best CPU</source>
        <translation>× beste CPU</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Signatures a second</source>
        <translation>Signaturen pro Sekunde</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>logarithmic scale</source>
        <translation>logarithmische Skala</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Known answers</source>
        <translation>Bekannte Antworten</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>Umformungen</translation>
    </message>
    <message>
        <source>Compiler probes</source>
        <translation>Compilerproben</translation>
    </message>
    <message>
        <source>Replay a reproducer…</source>
        <translation>Fehlerbeispiel abspielen…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Export reproducer…</source>
        <translation>Fehlerbeispiel exportieren…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>A reproducer runs on OpenCL devices. Tick one first.</source>
        <translation>Ein Fehlerbeispiel läuft auf OpenCL-Geräten. Wählen Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Choose a reproducer’s folder</source>
        <translation>Ordner eines Fehlerbeispiels wählen</translation>
    </message>
    <message>
        <source>Choose where the reproducer’s folder goes</source>
        <translation>Ablageort für den Ordner des Fehlerbeispiels wählen</translation>
    </message>
    <message>
        <source>Driver check</source>
        <translation>Treiberprüfung</translation>
    </message>
    <message numerus="yes">
        <source>%1 checks failed</source>
        <translation>
            <numerusform>%1 Prüfung fehlgeschlagen</numerusform>
            <numerusform>%1 Prüfungen fehlgeschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>No check failed</source>
        <translation>Keine Prüfung ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>A check that fails in a kernel has a reproducer: a folder that shows the fault without Sigmill, ready for the vendor.</source>
        <translation>Scheitert eine Prüfung in einem Kernel, gibt es ein Fehlerbeispiel: einen Ordner, der den Fehler ohne Sigmill zeigt, fertig für den Hersteller.</translation>
    </message>
    <message numerus="yes">
        <source>%1 units</source>
        <comment>compute units</comment>
        <translation>
            <numerusform>%1 Einheit</numerusform>
            <numerusform>%1 Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Vendor: %1</source>
        <translation>Hersteller: %1</translation>
    </message>
    <message>
        <source>Platform: %1</source>
        <translation>Plattform: %1</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>Treiber: %1</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>Speicher: %1</translation>
    </message>
    <message>
        <source>Has double precision (FP64)</source>
        <translation>Mit doppelter Genauigkeit (FP64)</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Bereitet sich vor…</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Arbeitet</translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>Look for devices again</source>
        <translation>Erneut nach Geräten suchen</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Suche nach Geräten…</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>%1 wird geschrieben…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Gespeichert: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Tick a device first.</source>
        <translation>Wählen Sie zuerst ein Gerät.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message numerus="yes">
        <source>Copied %1 rows.</source>
        <translation>
            <numerusform>%1 Zeile kopiert.</numerusform>
            <numerusform>%1 Zeilen kopiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied the first %1 rows. Export the table to get them all.</source>
        <translation>
            <numerusform>Nur %1 Zeile wurde kopiert. Exportieren Sie die Tabelle, um alle zu erhalten.</numerusform>
            <numerusform>Die ersten %1 Zeilen wurden kopiert. Exportieren Sie die Tabelle, um alle zu erhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Einzelheiten…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Gültig</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Wrong signature length</source>
        <translation>Falsche Signaturlänge</translation>
    </message>
    <message>
        <source>Signature out of range</source>
        <translation>Signaturwert zu groß</translation>
    </message>
    <message>
        <source>Algorithm not allowed</source>
        <translation>Algorithmus nicht erlaubt</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Fehlerhaft aufgebaut</translation>
    </message>
    <message>
        <source>Unknown key</source>
        <translation>Unbekannter Schlüssel</translation>
    </message>
    <message>
        <source>Unusable key</source>
        <translation>Unbrauchbarer Schlüssel</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>Message changed</source>
        <translation>Nachricht verändert</translation>
    </message>
    <message>
        <source>Wrong key or damaged</source>
        <translation>Fremd oder defekt</translation>
    </message>
    <message>
        <source>Signed with another key</source>
        <translation>Anderer Schlüssel</translation>
    </message>
    <message>
        <source>Another hash</source>
        <translation>Anderer Hash</translation>
    </message>
    <message>
        <source>Another scheme</source>
        <translation>Anderes Verfahren</translation>
    </message>
    <message>
        <source>Another salt length</source>
        <translation>Andere Salt-Länge</translation>
    </message>
    <message>
        <source>Another MGF1 hash</source>
        <translation>Anderer MGF1-Hash</translation>
    </message>
    <message>
        <source>No DigestInfo</source>
        <translation>DigestInfo fehlt</translation>
    </message>
    <message>
        <source>DigestInfo without NULL</source>
        <translation>DigestInfo ohne NULL</translation>
    </message>
    <message>
        <source>Hashed twice</source>
        <translation>Doppelt gehasht</translation>
    </message>
    <message>
        <source>Other line endings</source>
        <translation>Andere Zeilenenden</translation>
    </message>
    <message>
        <source>Bytes reversed</source>
        <translation>Bytes umgekehrt</translation>
    </message>
    <message>
        <source>Leading zero bytes</source>
        <translation>Führende Nullbytes</translation>
    </message>
    <message>
        <source>salt %1</source>
        <translation>Salt %1</translation>
    </message>
    <message>
        <source>measuring now</source>
        <translation>wird gerade gemessen</translation>
    </message>
    <message>
        <source>OpenSSL accepts</source>
        <translation>OpenSSL nimmt an</translation>
    </message>
    <message>
        <source>OpenSSL rejects</source>
        <translation>OpenSSL lehnt ab</translation>
    </message>
    <message>
        <source>Device accepts</source>
        <translation>Gerät nimmt an</translation>
    </message>
    <message>
        <source>Device rejects</source>
        <translation>Gerät lehnt ab</translation>
    </message>
    <message>
        <source>Cross-check</source>
        <translation>Gegenprobe</translation>
    </message>
    <message>
        <source>OpenSSL confirmed %1 of all records</source>
        <translation>OpenSSL bestätigte %1 aller Datensätze</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Digest of the message</source>
        <translation>Hashwert der Nachricht</translation>
    </message>
    <message>
        <source>Block recovered from the signature</source>
        <translation>Aus der Signatur gewonnener Block</translation>
    </message>
    <message numerus="yes">
        <source>Signature, %n bytes</source>
        <translation>
            <numerusform>Signatur, %n Byte</numerusform>
            <numerusform>Signatur, %n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>The selected record</source>
        <translation>Der gewählte Datensatz</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>As the digest</source>
        <translation>Wie der Hashwert</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Größtmöglich</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>MGF1 hash</source>
        <translation>MGF1-Hash</translation>
    </message>
    <message>
        <source>Salt bytes</source>
        <translation>Salt-Bytes</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>Jeder Datensatz</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>First records</source>
        <translation>Erste Datensätze</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signaturen</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>Not everything can be read</source>
        <translation>Nicht alles ist lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%n of the first records will not be valid</source>
        <translation>
            <numerusform>%n der ersten Datensätze wird nicht gültig sein</numerusform>
            <numerusform>%n der ersten Datensätze werden nicht gültig sein</numerusform>
        </translation>
    </message>
    <message>
        <source>Some keys cannot be used and are passed over</source>
        <translation>Einige Schlüssel sind unbrauchbar und werden übergangen</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Datensätze</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Failures after the first %1 are only counted</source>
        <translation>Fehlschläge nach den ersten %1 werden nur gezählt</translation>
    </message>
    <message>
        <source>Valid records after the first %1 are only counted</source>
        <translation>Gültige Datensätze nach den ersten %1 werden nur gezählt</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>The devices are getting ready…</source>
        <translation>Die Geräte bereiten sich vor…</translation>
    </message>
    <message>
        <source>No signature reached a device.</source>
        <translation>Keine Signatur hat ein Gerät erreicht.</translation>
    </message>
    <message>
        <source>Nothing has been cross-checked. OpenSSL’s own verdicts never count.</source>
        <translation>Es gab keine Gegenprobe. Eigene Urteile von OpenSSL zählen nie.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Disagreeing</source>
        <translation>Widersprüche</translation>
    </message>
    <message>
        <source>Agreement with OpenSSL</source>
        <translation>Übereinstimmung mit OpenSSL</translation>
    </message>
    <message>
        <source>now</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>over the whole run</source>
        <translation>über den ganzen Lauf</translation>
    </message>
    <message numerus="yes">
        <source>A device disagreed with OpenSSL on %1 records. OpenSSL’s verdict stands.</source>
        <translation>
            <numerusform>Ein Gerät hat OpenSSL bei %1 Datensatz widersprochen. Es gilt das Urteil von OpenSSL.</numerusform>
            <numerusform>Ein Gerät hat OpenSSL bei %1 Datensätzen widersprochen. Es gilt das Urteil von OpenSSL.</numerusform>
        </translation>
    </message>
    <message>
        <source>A device had trouble</source>
        <translation>Ein Gerät hatte Schwierigkeiten</translation>
    </message>
    <message>
        <source>Listed records…</source>
        <translation>Aufgelistete Datensätze…</translation>
    </message>
    <message>
        <source>All verdicts…</source>
        <translation>Alle Urteile…</translation>
    </message>
    <message>
        <source>HTML report…</source>
        <translation>HTML-Bericht…</translation>
    </message>
    <message>
        <source>Agreement chart…</source>
        <translation>Übereinstimmungsdiagramm…</translation>
    </message>
    <message>
        <source>Export the listed records</source>
        <translation>Aufgelistete Datensätze exportieren</translation>
    </message>
    <message>
        <source>Export all verdicts</source>
        <translation>Alle Urteile exportieren</translation>
    </message>
    <message>
        <source>Verify again and export all verdicts</source>
        <translation>Erneut prüfen und alle Urteile exportieren</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Files and options</source>
        <translation>Dateien und Optionen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The devices are busy. Stop the other job first.</source>
        <translation>Die Geräte sind beschäftigt. Halten Sie zuerst den anderen Lauf an.</translation>
    </message>
    <message>
        <source>The files are kept for the next run.</source>
        <translation>Die Dateien sind für den nächsten Lauf vorgemerkt.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Die Dateien werden gesichtet…</translation>
    </message>
    <message>
        <source>See what was recognised, then start.</source>
        <translation>Sehen Sie nach, was erkannt wurde, und starten Sie dann.</translation>
    </message>
    <message>
        <source>Add the signatures to verify.</source>
        <translation>Fügen Sie die zu prüfenden Signaturen hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 records in %2</source>
        <translation>
            <numerusform>%1 Datensatz in %2</numerusform>
            <numerusform>%1 Datensätze in %2</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%1 test signatures, repeated</source>
        <translation>%1 Testsignaturen, wiederholt</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Run demo</source>
        <translation>Demo starten</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>About Sigmill</source>
        <translation>Über Sigmill</translation>
    </message>
    <message>
        <source>Sigmill’s source is under the Apache License 2.0. This program links Qt and QCustomPlot, and so comes under the GNU General Public License, version 3.</source>
        <translation>Der Quelltext von Sigmill steht unter der Apache License 2.0. Dieses Programm bindet Qt und QCustomPlot ein und fällt damit unter die GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Add keys…</source>
        <translation>Schlüssel hinzufügen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>Referenz %1</translation>
    </message>
    <message>
        <source>%1
overtakes the CPU
at %2 a batch</source>
        <translation>%1
überholt die CPU
ab %2 je Stapel</translation>
    </message>
    <message>
        <source>Nothing was saved. A chart’s name must end in .png or .pdf.</source>
        <translation>Nichts wurde gespeichert. Der Name eines Diagramms muss auf .png oder .pdf enden.</translation>
    </message>
    <message>
        <source>RSA scheme</source>
        <translation>RSA-Verfahren</translation>
    </message>
    <message>
        <source>Algorithm not checked</source>
        <translation>Algorithmus nicht geprüft</translation>
    </message>
    <message>
        <source>Another signature encoding</source>
        <translation>Andere Signaturkodierung</translation>
    </message>
    <message>
        <source>Another curve</source>
        <translation>Andere Kurve</translation>
    </message>
    <message>
        <source>%1 signatures verified every second</source>
        <translation>%1-Signaturen, jede Sekunde geprüft</translation>
    </message>
    <message>
        <source>Signature, %1</source>
        <translation>Signatur, %1</translation>
    </message>
    <message>
        <source>Automatic: what the record and its key call for</source>
        <translation>Automatisch: was Datensatz und Schlüssel verlangen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message numerus="yes">
        <source>%1 files</source>
        <translation>
            <numerusform>%1 Datei</numerusform>
            <numerusform>%1 Dateien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lines</source>
        <translation>
            <numerusform>%1 Zeile</numerusform>
            <numerusform>%1 Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over without a check: %1.</source>
        <translation>Ohne Prüfung übergangen: %1.</translation>
    </message>
    <message>
        <source>Skipped, since Sigmill does not check their algorithm: %1.</source>
        <translation>Übersprungen, da Sigmill ihren Algorithmus nicht prüft: %1.</translation>
    </message>
    <message>
        <source>Verify again and export a report</source>
        <translation>Erneut prüfen und Bericht exportieren</translation>
    </message>
    <message>
        <source>The demo’s algorithm</source>
        <translation>Algorithmus der Demo</translation>
    </message>
    <message>
        <source>The demo signs its own records, a few of them wrongly, with</source>
        <translation>Die Demo signiert eigene Datensätze, einige davon falsch, mit</translation>
    </message>
    <message>
        <source>Verifies RSA, ECDSA and EdDSA signatures in bulk, cross-checked by OpenSSL.</source>
        <translation>Prüft RSA-, ECDSA- und EdDSA-Signaturen in großer Zahl, gegengeprüft von OpenSSL.</translation>
    </message>
    <message>
        <source>Run my files on each device</source>
        <translation>Meine Dateien messen</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Comparison as numbers…</source>
        <translation>Vergleich als Zahlen…</translation>
    </message>
    <message>
        <source>Forget results</source>
        <translation>Ergebnisse verwerfen</translation>
    </message>
    <message>
        <source>Forget these results? Files that you exported or opened stay as they are.</source>
        <translation>Diese Ergebnisse verwerfen? Exportierte oder geöffnete Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Add your signatures and keys on the Verify page first.</source>
        <translation>Fügen Sie zuerst auf der Seite „Prüfen“ Ihre Signaturen und Schlüssel hinzu.</translation>
    </message>
    <message>
        <source>Some results could not be kept or read again</source>
        <translation>Einige Ergebnisse ließen sich nicht speichern oder wieder lesen</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>ohne Datum</translation>
    </message>
    <message>
        <source>records: %1</source>
        <translation>Datensätze: %1</translation>
    </message>
    <message>
        <source>short messages</source>
        <translation>kurze Nachrichten</translation>
    </message>
    <message>
        <source>No device has been timed from a file on this workload.</source>
        <translation>Für diese Aufgabe wurde noch kein Gerät mit einer Datei gemessen.</translation>
    </message>
    <message>
        <source>This machine has not been measured on this workload.</source>
        <translation>Dieser Rechner wurde mit dieser Aufgabe noch nicht gemessen.</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 Stunden</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 Minuten</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>from %1 at %2 to %3 at %4</source>
        <translation>von %1 bei %2 auf %3 bei %4</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Not yet valid</source>
        <translation>Noch nicht gültig</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>Es wurde noch nichts gemessen.</translation>
    </message>
    <message>
        <source>Forgeries</source>
        <translation>Fälschungen</translation>
    </message>
    <message>
        <source>Fooled the device</source>
        <translation>Täuschten das Gerät</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>Kamen durch</translation>
    </message>
    <message>
        <source>Drill: what if the device is wrong?</source>
        <translation>Übung: Und wenn das Gerät sich irrt?</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüft…</translation>
    </message>
    <message>
        <source>among %1 signatures</source>
        <translation>unter %1 Signaturen</translation>
    </message>
    <message>
        <source>while it was in use</source>
        <translation>solange es im Einsatz war</translation>
    </message>
    <message>
        <source>in the final verdicts</source>
        <translation>in den endgültigen Urteilen</translation>
    </message>
    <message>
        <source>The faulty device was not caught in time.</source>
        <translation>Das defekte Gerät wurde nicht rechtzeitig ertappt.</translation>
    </message>
    <message>
        <source>Race on</source>
        <translation>Rennen mit</translation>
    </message>
    <message>
        <source>Test signatures</source>
        <translation>Testsignaturen</translation>
    </message>
    <message>
        <source>My files, from the Verify page</source>
        <translation>Meine Dateien von der Seite „Prüfen“</translation>
    </message>
    <message>
        <source>Recorded lane</source>
        <translation>Aufgezeichnete Bahn</translation>
    </message>
    <message>
        <source>Is it genuine? A signature tells, once it is checked</source>
        <translation>Ist es echt? Eine geprüfte Signatur sagt es</translation>
    </message>
    <message>
        <source>Logins, certificates and software updates all carry digital signatures. An audit has millions to check, and one forgery that passes is one too many.</source>
        <translation>Anmeldungen, Zertifikate und Software-Updates tragen digitale Signaturen. Ein Audit muss Millionen prüfen, und jede übersehene Fälschung ist eine zu viel.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Nachricht</translation>
    </message>
    <message>
        <source>Says who logged in, or whose website this is.</source>
        <translation>Sagt, wer sich angemeldet hat oder wem eine Website gehört.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Only the sender can make it, and it fits no other message.</source>
        <translation>Nur der Absender kann sie erzeugen, und sie passt zu keiner anderen Nachricht.</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Öffentlicher Schlüssel</translation>
    </message>
    <message>
        <source>Lets anyone check that the two fit. That takes arithmetic, and time.</source>
        <translation>Damit kann jeder prüfen, ob beide zusammenpassen. Das kostet Rechenzeit.</translation>
    </message>
    <message>
        <source>Checked here: the signatures in %1, over and over.</source>
        <translation>Hier geprüft: die Signaturen in %1, immer wieder.</translation>
    </message>
    <message>
        <source>Checked here: %1 test login tokens, signed with %2, over and over.</source>
        <translation>Hier geprüft: %1 Test-Anmeldetokens, signiert mit %2, immer wieder.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Change one character, and it is caught</source>
        <translation>Ein geändertes Zeichen fällt sofort auf</translation>
    </message>
    <message>
        <source>Its signature, which stays the same</source>
        <translation>Ihre Signatur, die gleich bleibt</translation>
    </message>
    <message>
        <source>Decided by %1, and confirmed by OpenSSL.</source>
        <translation>Entschieden von %1 und bestätigt von OpenSSL.</translation>
    </message>
    <message>
        <source>Decided by %1.</source>
        <translation>Entschieden von %1.</translation>
    </message>
    <message>
        <source>Valid: this is what was signed</source>
        <translation>Gültig: Genau das wurde signiert</translation>
    </message>
    <message>
        <source>Invalid: this is not what was signed</source>
        <translation>Ungültig: Das wurde nicht signiert</translation>
    </message>
    <message>
        <source>recorded, not live</source>
        <translation>aufgezeichnet, nicht live</translation>
    </message>
    <message>
        <source>Signatures verified every second</source>
        <translation>Geprüfte Signaturen pro Sekunde</translation>
    </message>
    <message>
        <source>Measured live, from the file to the verdict. The devices take turns, so that none slows another.</source>
        <translation>Live gemessen, von der Datei bis zum Urteil. Die Geräte wechseln sich ab, damit keines ein anderes bremst.</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Aufgezeichnet: %1</translation>
    </message>
    <message>
        <source>%1 (recorded)</source>
        <translation>%1 (aufgezeichnet)</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>Diese Spalten verwenden</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Spalten von %1</translation>
    </message>
    <message>
        <source>Hex or base64</source>
        <translation>Hex oder Base64</translation>
    </message>
    <message>
        <source>A whole token</source>
        <translation>Ein ganzes Token</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The path of a file</source>
        <translation>Der Pfad einer Datei</translation>
    </message>
    <message>
        <source>Its digest</source>
        <translation>Ihr Hashwert</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>The key itself</source>
        <translation>Der Schlüssel selbst</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your choice is remembered for tables with these headings.</source>
        <translation>Ihre Wahl wird für Tabellen mit diesen Überschriften gespeichert.</translation>
    </message>
    <message>
        <source>Which column is what?</source>
        <translation>Welche Spalte enthält was?</translation>
    </message>
    <message>
        <source>Choose the signature and the message, or a whole token.</source>
        <translation>Wählen Sie die Signatur und die Nachricht oder ein ganzes Token.</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Die Dateien werden gelesen…</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Count by</source>
        <translation>Zählen nach</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>Nach Grund</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>Nach Schlüssel</translation>
    </message>
    <message>
        <source>By algorithm</source>
        <translation>Nach Algorithmus</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Nach Datei</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>No runs yet. Each run of your own files is kept here.</source>
        <translation>Noch keine Läufe. Jeder Lauf mit Ihren eigenen Dateien wird hier aufbewahrt.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>Gespeicherten Lauf öffnen…</translation>
    </message>
    <message>
        <source>The last %1 runs are kept, up to %2 in all, in %3. Export a run to keep it for good.</source>
        <translation>Die letzten %1 Läufe, insgesamt bis zu %2, werden in %3 aufbewahrt. Exportieren Sie einen Lauf, um ihn dauerhaft zu behalten.</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n runs from the history?</source>
        <translation>
            <numerusform>%n Lauf aus dem Verlauf löschen?</numerusform>
            <numerusform>%n Läufe aus dem Verlauf löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>The files that were verified stay as they are.</source>
        <translation>Die geprüften Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>In its period at</source>
        <translation>Gültig am</translation>
    </message>
    <message>
        <source>A zone’s origin</source>
        <translation>Ursprung der Zone</translation>
    </message>
    <message>
        <source>RSA</source>
        <translation>RSA</translation>
    </message>
    <message>
        <source>ECDSA</source>
        <translation>ECDSA</translation>
    </message>
    <message>
        <source>EdDSA</source>
        <translation>EdDSA</translation>
    </message>
    <message>
        <source>Columns…</source>
        <translation>Spalten…</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>The time is “now”, “logged”, a date such as 2026-01-31, or 2026-01-31T12:00:00Z.</source>
        <translation>Der Zeitpunkt ist „now“, „logged“, ein Datum wie 2026-01-31 oder 2026-01-31T12:00:00Z.</translation>
    </message>
    <message>
        <source>As on the command line: %1</source>
        <translation>Wie auf der Kommandozeile: %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer von %1</translation>
    </message>
    <message>
        <source>Several keys will be tried</source>
        <translation>Mehrere Schlüssel werden versucht</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Which columns of %1 hold the signature and the message?</source>
        <translation>Welche Spalten von %1 enthalten die Signatur und die Nachricht?</translation>
    </message>
    <message>
        <source>Find this id in the files</source>
        <translation>In den Dateien suchen</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Diesen Filter entfernen</translation>
    </message>
    <message>
        <source>Copy the id</source>
        <translation>Kennung kopieren</translation>
    </message>
    <message>
        <source>Copy the key’s name</source>
        <translation>Namen des Schlüssels kopieren</translation>
    </message>
    <message>
        <source>Copy the file’s path</source>
        <translation>Pfad der Datei kopieren</translation>
    </message>
    <message>
        <source>Show only this reason</source>
        <translation>Nur diesen Grund zeigen</translation>
    </message>
    <message>
        <source>Show only this key</source>
        <translation>Nur diesen Schlüssel zeigen</translation>
    </message>
    <message>
        <source>Show only this algorithm</source>
        <translation>Nur diesen Algorithmus zeigen</translation>
    </message>
    <message>
        <source>Show only this file</source>
        <translation>Nur diese Datei zeigen</translation>
    </message>
    <message>
        <source>The token’s claims</source>
        <translation>Claims des Tokens</translation>
    </message>
    <message>
        <source>The token’s header</source>
        <translation>Header des Tokens</translation>
    </message>
    <message numerus="yes">
        <source>Message, %n bytes</source>
        <translation>
            <numerusform>Nachricht, %n Byte</numerusform>
            <numerusform>Nachricht, %n Bytes</numerusform>
        </translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>Aussteller</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>Gültig ab</translation>
    </message>
    <message>
        <source>Its line in the file</source>
        <translation>Seine Zeile in der Datei</translation>
    </message>
    <message>
        <source>The record itself is not shown</source>
        <translation>Der Datensatz selbst wird nicht gezeigt</translation>
    </message>
    <message>
        <source>%1 and run again</source>
        <translation>%1 und erneut prüfen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>Spalten wählen…</translation>
    </message>
    <message>
        <source>Accept any leading zeros</source>
        <translation>Führende Nullen dulden</translation>
    </message>
    <message>
        <source>Read as a log</source>
        <translation>Als Protokoll lesen</translation>
    </message>
    <message>
        <source>Name the zone’s origin</source>
        <translation>Ursprung der Zone angeben</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Stopped before anything was checked.</source>
        <translation>Angehalten, bevor etwas geprüft wurde.</translation>
    </message>
    <message>
        <source>The run could not be completed.</source>
        <translation>Der Lauf konnte nicht abgeschlossen werden.</translation>
    </message>
    <message>
        <source>This run is not in the history. Export it to keep it.</source>
        <translation>Dieser Lauf steht nicht im Verlauf. Exportieren Sie ihn, um ihn zu behalten.</translation>
    </message>
    <message>
        <source>All verdicts, with keys, names and dates…</source>
        <translation>Alle Urteile, mit Schlüsseln, Namen und Daten…</translation>
    </message>
    <message>
        <source>The run, to open it later…</source>
        <translation>Den Lauf, um ihn später zu öffnen…</translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation>Lauf exportieren</translation>
    </message>
    <message>
        <source>A run is going on. Stop it first.</source>
        <translation>Ein Lauf ist im Gang. Halten Sie ihn zuerst an.</translation>
    </message>
    <message>
        <source>Opening the saved run…</source>
        <translation>Der gespeicherte Lauf wird geöffnet…</translation>
    </message>
    <message>
        <source>Earlier runs, the latest first.</source>
        <translation>Frühere Läufe, der neueste zuerst.</translation>
    </message>
    <message>
        <source>saved run of %1 on %2</source>
        <translation>gespeicherter Lauf vom %1 auf %2</translation>
    </message>
    <message>
        <source>Check signatures by the million</source>
        <translation>Signaturen millionenfach prüfen</translation>
    </message>
    <message>
        <source>Sigmill finds the forged and the damaged among RSA, ECDSA and EdDSA signatures. It uses your graphics card and processor, and has OpenSSL check their answers.</source>
        <translation>Sigmill findet die gefälschten und beschädigten unter RSA-, ECDSA- und EdDSA-Signaturen. Es nutzt Grafikkarte und Prozessor und lässt OpenSSL deren Antworten nachprüfen.</translation>
    </message>
    <message>
        <source>A job is still running. Stop it and quit?</source>
        <translation>Ein Auftrag läuft noch. Anhalten und beenden?</translation>
    </message>
    <message>
        <source>What has been checked so far stays in the history.</source>
        <translation>Was bisher geprüft wurde, bleibt im Verlauf.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Anhalten und beenden</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Open benchmark results…</source>
        <translation>Benchmark-Ergebnisse öffnen…</translation>
    </message>
    <message>
        <source>Drivers can miscompile. The check tries every kernel with known answers, builds it in several equivalent ways, and probes for known compiler faults. A kernel that fails is never used on that driver. All this takes some minutes.</source>
        <translation>Treiber können falsch übersetzen. Die Prüfung testet jeden Kernel mit bekannten Antworten, baut ihn auf mehrere gleichwertige Arten und sucht nach bekannten Compilerfehlern. Ein Kernel, der versagt, wird mit diesem Treiber nie verwendet. Das alles dauert einige Minuten.</translation>
    </message>
    <message>
        <source>Can the ticked devices be believed?</source>
        <translation>Ist auf die angehakten Geräte Verlass?</translation>
    </message>
    <message>
        <source>That run has no rate to show: it is incomplete, had a wrong answer, or checked nothing.</source>
        <translation>Dieser Lauf hat keine Rate: Er ist unvollständig, hatte eine falsche Antwort oder hat nichts geprüft.</translation>
    </message>
    <message>
        <source>a run on %1</source>
        <translation>ein Lauf über %1</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>What it holds now will be lost.</source>
        <translation>Der bisherige Inhalt geht verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Nicht signiert</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Bad certificate path</source>
        <translation>Fehlerhafter Zertifikatspfad</translation>
    </message>
    <message>
        <source>Broken chain of names</source>
        <translation>Unterbrochene Namenskette</translation>
    </message>
    <message>
        <source>Leave out these files</source>
        <translation>Diese Dateien auslassen</translation>
    </message>
    <message>
        <source>Drop key files here, and only those keys count. Without any, nothing shows who signed.</source>
        <translation>Legen Sie Schlüsseldateien hier ab, dann zählen nur diese Schlüssel. Ohne sie zeigt nichts, wer signiert hat.</translation>
    </message>
    <message>
        <source>Trust the input’s own keys</source>
        <translation>Den Schlüsseln der Eingabe vertrauen</translation>
    </message>
    <message>
        <source>Anyone could then have signed.</source>
        <translation>Dann könnte jeder signiert haben.</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %n unsigned files</source>
        <translation>
            <numerusform>%n unsignierte Datei auslassen</numerusform>
            <numerusform>%n unsignierte Dateien auslassen</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left out stays unchecked.</source>
        <translation>Was ausgelassen wird, bleibt ungeprüft.</translation>
    </message>
    <message>
        <source>Judge the signatures alone</source>
        <translation>Nur die Signaturen beurteilen</translation>
    </message>
    <message>
        <source>Dates, revocation, paths and gaps are then ignored.</source>
        <translation>Fristen, Sperrungen, Pfade und Lücken bleiben dann unbeachtet.</translation>
    </message>
    <message>
        <source>Also export</source>
        <translation>Zusätzlich exportieren</translation>
    </message>
    <message>
        <source>No other column</source>
        <translation>Keine weitere Spalte</translation>
    </message>
    <message>
        <source>Or build the message</source>
        <translation>Oder die Nachricht zusammensetzen</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Messumfang</translation>
    </message>
    <message>
        <source>Recommendation as PDF…</source>
        <translation>Empfehlung als PDF…</translation>
    </message>
    <message>
        <source>Recommendation as HTML…</source>
        <translation>Empfehlung als HTML…</translation>
    </message>
    <message>
        <source>Start measures %1 on this machine.</source>
        <translation>„Starten“ misst %1 auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Which machine to verify signatures on</source>
        <translation>Welcher Rechner die Signaturen prüfen soll</translation>
    </message>
    <message>
        <source>The measurements</source>
        <translation>Die Messungen</translation>
    </message>
    <message>
        <source>How this was worked out</source>
        <translation>So wurde gerechnet</translation>
    </message>
    <message>
        <source>A rate is the median of a long job from a file to the verdicts, with parsing, hashing and OpenSSL’s cross-check. A factor is over OpenSSL on the same machine. References come with Sigmill.</source>
        <translation>Eine Rate ist der Median eines langen Auftrags von der Datei bis zu den Urteilen, samt Parsen, Hashen und der Gegenprobe durch OpenSSL. Ein Faktor bezieht sich auf OpenSSL auf demselben Rechner. Die Referenzen werden mit Sigmill geliefert.</translation>
    </message>
    <message>
        <source>Costs are for %1 jobs a year. Rent is paid for each hour that a job begins, and a purchase is spread over three years. Power and staff are left out.</source>
        <translation>Die Kosten gelten für %1 Aufträge im Jahr. Miete fällt für jede angefangene Stunde eines Auftrags an, und ein Kauf wird auf drei Jahre verteilt. Strom und Personal sind nicht enthalten.</translation>
    </message>
    <message>
        <source>Costs are for one job. Rent is paid for each hour that it begins.</source>
        <translation>Die Kosten gelten für einen Auftrag. Miete fällt für jede angefangene Stunde an.</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 Minute</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 Minuten</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 Stunde</translation>
    </message>
    <message>
        <source>4 hours</source>
        <translation>4 Stunden</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 Stunden</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 Tag</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 Woche</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Wie oft</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Hourly</source>
        <translation>Stündlich</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Wöchentlich</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 (CPU only)</source>
        <translation>%1 (nur CPU)</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 im Jahr</translation>
    </message>
    <message>
        <source>No machine verifies %1 signatures within %2. It would take %3 of the fastest: %4.</source>
        <translation>Kein Rechner prüft %1 Signaturen, wenn die Frist %2 beträgt. Vom schnellsten bräuchte es %3 Stück: %4.</translation>
    </message>
    <message>
        <source>Every machine is enough for %1 signatures within %2.</source>
        <translation>Jeder Rechner reicht für %1 Signaturen, wenn die Frist %2 beträgt.</translation>
    </message>
    <message>
        <source>Most machines are enough for %1 signatures within %2. Too slow: %3.</source>
        <translation>Die meisten Rechner reichen für %1 Signaturen, wenn die Frist %2 beträgt. Zu langsam: %3.</translation>
    </message>
    <message>
        <source>Enough for %1 signatures within %2: %3.</source>
        <translation>Ausreichend für %1 Signaturen, wenn die Frist %2 beträgt: %3.</translation>
    </message>
    <message>
        <source>A GPU does not pay at any volume.</source>
        <translation>Eine GPU lohnt sich bei keiner Menge.</translation>
    </message>
    <message>
        <source>No GPU is faster than the best CPU.</source>
        <translation>Keine GPU ist schneller als die beste CPU.</translation>
    </message>
    <message>
        <source>A GPU pays at any volume.</source>
        <translation>Eine GPU lohnt sich bei jeder Menge.</translation>
    </message>
    <message>
        <source>A GPU pays from about %1 signatures a job.</source>
        <translation>Eine GPU lohnt sich ab etwa %1 Signaturen je Auftrag.</translation>
    </message>
    <message>
        <source>A GPU is needed from about %1 signatures a job.</source>
        <translation>Eine GPU ist ab etwa %1 Signaturen je Auftrag nötig.</translation>
    </message>
    <message>
        <source>%1 is limited by reading, not by its device.</source>
        <translation>Bei %1 ist das Lesen der Engpass, nicht das Gerät.</translation>
    </message>
    <message>
        <source>%1 is limited by its device, not by reading.</source>
        <translation>Bei %1 ist das Gerät der Engpass, nicht das Lesen.</translation>
    </message>
    <message>
        <source>Figures marked ≈ are estimates for your mix: %1.</source>
        <translation>Werte mit ≈ sind Schätzungen für Ihre Mischung: %1.</translation>
    </message>
    <message>
        <source>The cheapest that is enough: %1, bought, at %2.</source>
        <translation>Der günstigste, der reicht: %1, gekauft, für %2.</translation>
    </message>
    <message>
        <source>The cheapest that is enough: %1, rented, at %2.</source>
        <translation>Der günstigste, der reicht: %1, gemietet, für %2.</translation>
    </message>
    <message>
        <source>Machines without a price are not compared.</source>
        <translation>Rechner ohne Preis werden nicht verglichen.</translation>
    </message>
    <message>
        <source>Add prices to find the cheapest.</source>
        <translation>Tragen Sie Preise ein, um den günstigsten zu finden.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Engpass</translation>
    </message>
    <message>
        <source>By the hour</source>
        <translation>Je Stunde</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>Kaufpreis</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>zu langsam</translation>
    </message>
    <message>
        <source>Tick “Batch sizes” under “What to measure” and start to measure this.</source>
        <translation>Um dies zu messen, wählen Sie „Stapelgrößen“ unter „Messumfang“ und starten Sie.</translation>
    </message>
    <message>
        <source>From a file: with parsing and hashing</source>
        <translation>Aus einer Datei: mit Parsen und Hashen</translation>
    </message>
    <message>
        <source>From memory: with the transfers</source>
        <translation>Aus dem Speicher: mit Übertragungen</translation>
    </message>
    <message>
        <source>Kernel: data already on the device</source>
        <translation>Kernel: Daten schon auf dem Gerät</translation>
    </message>
    <message>
        <source>Nothing has been measured at this stage.</source>
        <translation>Auf dieser Stufe wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>About this machine’s drivers</source>
        <translation>Zu den Treibern dieses Rechners</translation>
    </message>
    <message>
        <source>CMS documents</source>
        <translation>CMS-Dokumente</translation>
    </message>
    <message>
        <source>Signature file</source>
        <translation>Signaturdatei</translation>
    </message>
    <message>
        <source>OpenPGP message</source>
        <translation>OpenPGP-Nachricht</translation>
    </message>
    <message>
        <source>CT log tiles</source>
        <translation>CT-Log-Kacheln</translation>
    </message>
    <message>
        <source>Sigmill pack</source>
        <translation>Sigmill-Pack</translation>
    </message>
    <message>
        <source>JSON table</source>
        <translation>JSON-Tabelle</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>TSV table</source>
        <translation>TSV-Tabelle</translation>
    </message>
    <message>
        <source>Log with tokens</source>
        <translation>Protokoll mit Tokens</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>CT log entries</source>
        <translation>CT-Logeinträge</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>NIST test vectors</source>
        <translation>NIST-Testvektoren</translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation>DNS-Zone</translation>
    </message>
    <message>
        <source>Tokens (JWT)</source>
        <translation>Tokens (JWT)</translation>
    </message>
    <message>
        <source>Verifies signatures in bulk, and has OpenSSL check its work</source>
        <translation>Prüft Signaturen in großer Zahl und lässt OpenSSL nachprüfen</translation>
    </message>
    <message>
        <source>%1 signatures, every day</source>
        <translation>%1 Signaturen, jeden Tag</translation>
    </message>
    <message>
        <source>machine hours a year: %1</source>
        <translation>Rechnerstunden im Jahr: %1</translation>
    </message>
    <message>
        <source>The time that they take at the rates of the race, and the rent for each hour begun.</source>
        <translation>Die Zeit, die sie beim Tempo des Rennens brauchen, und die Miete für jede angefangene Stunde.</translation>
    </message>
    <message>
        <source>The time that they take at the rates of the race.</source>
        <translation>Die Zeit, die sie beim Tempo des Rennens brauchen.</translation>
    </message>
    <message>
        <source>for %1 signatures, with %2</source>
        <translation>für %1 Signaturen, mit %2</translation>
    </message>
    <message>
        <source>A real job on a simulated GPU, replayed slowly. By default OpenSSL checks a job’s first verdicts again, up to 10,000, and then a random sample. It can also check them all.</source>
        <translation>Ein echter Auftrag auf einer simulierten GPU, in Zeitlupe. Standardmäßig prüft OpenSSL die ersten Urteile nach, bis zu 10.000, dann eine Zufallsstichprobe. Es kann auch alle prüfen.</translation>
    </message>
    <message>
        <source>Forgeries are planted among genuine signatures. The job is not told.</source>
        <translation>Unter echten Signaturen stecken Fälschungen. Der Auftrag weiß nichts davon.</translation>
    </message>
    <message>
        <source>The faulty device calls everything valid.</source>
        <translation>Das defekte Gerät nennt alles gültig.</translation>
    </message>
    <message>
        <source>OpenSSL checks its answers and disagrees. The device is dropped.</source>
        <translation>OpenSSL prüft nach und widerspricht. Das Gerät wird ausgeschlossen.</translation>
    </message>
    <message>
        <source>The work is done again without it.</source>
        <translation>Die Arbeit wird ohne das Gerät wiederholt.</translation>
    </message>
    <message>
        <source>Caught: not one forgery got through.</source>
        <translation>Ertappt: Keine einzige Fälschung kam durch.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>forgeries stopped, in a drill with a faulty device</source>
        <translation>Fälschungen gestoppt, in einer Übung mit defektem Gerät</translation>
    </message>
    <message>
        <source>This message was signed with a test key. After each change it is verified again.</source>
        <translation>Diese Nachricht wurde mit einem Testschlüssel signiert. Nach jeder Änderung wird sie neu geprüft.</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>a message that was changed after signing</source>
        <translation>eine nach dem Signieren geänderte Nachricht</translation>
    </message>
    <message>
        <source>recorded, on other work</source>
        <translation>aufgezeichnet, andere Aufgabe</translation>
    </message>
    <message>
        <source>%1 its own OpenSSL</source>
        <translation>%1 eigenes OpenSSL</translation>
    </message>
    <message>
        <source>The race could not be run. The set-up will say why.</source>
        <translation>Das Rennen konnte nicht stattfinden. Den Grund nennen die Einstellungen.</translation>
    </message>
    <message>
        <source>live, with %1</source>
        <translation>live, mit %1</translation>
    </message>
    <message>
        <source>recorded, with %1</source>
        <translation>aufgezeichnet, mit %1</translation>
    </message>
    <message>
        <source>verdicts checked again by OpenSSL. Disagreements: %1</source>
        <translation>Urteile von OpenSSL nachgeprüft. Widersprüche: %1</translation>
    </message>
    <message>
        <source>An hour of this machine</source>
        <translation>Eine Stunde dieses Rechners</translation>
    </message>
    <message>
        <source>An hour of the recorded one</source>
        <translation>Eine Stunde des aufgezeichneten</translation>
    </message>
    <message>
        <source>Signatures a day</source>
        <translation>Signaturen pro Tag</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>Time and cost</source>
        <translation>Dauer und Kosten</translation>
    </message>
    <message>
        <source>Click or press Right for the next step, Left to go back, and Esc to end.</source>
        <translation>Weiter mit Klick oder Pfeil rechts, zurück mit Pfeil links, Ende mit Esc.</translation>
    </message>
    <message>
        <source>Show the bytes</source>
        <translation>Bytes zeigen</translation>
    </message>
    <message>
        <source>Open a saved run, or all of its shares</source>
        <translation>Gespeicherten Lauf oder alle seine Anteile öffnen</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>Pasted key</source>
        <translation>Eingefügter Schlüssel</translation>
    </message>
    <message>
        <source>Further keys: %1</source>
        <translation>Weitere Schlüssel: %1</translation>
    </message>
    <message>
        <source>Keep these keys</source>
        <translation>Diese Schlüssel aufbewahren</translation>
    </message>
    <message>
        <source>Name of a new set, or of one to add them to</source>
        <translation>Name eines neuen oder zu ergänzenden Satzes</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Aufbewahren</translation>
    </message>
    <message>
        <source>Compare the fingerprints with those that their owners publish. A set counts only when you choose it.</source>
        <translation>Vergleichen Sie die Fingerabdrücke mit denen, die ihre Inhaber veröffentlichen. Ein Satz zählt nur, wenn Sie ihn wählen.</translation>
    </message>
    <message>
        <source>The keys are kept as “%1”.</source>
        <translation>Die Schlüssel werden als „%1“ aufbewahrt.</translation>
    </message>
    <message>
        <source>Keep these keys as a set…</source>
        <translation>Diese Schlüssel als Satz aufbewahren…</translation>
    </message>
    <message>
        <source>Delete a set</source>
        <translation>Satz löschen</translation>
    </message>
    <message>
        <source>Delete the key set “%1”?</source>
        <translation>Den Schlüsselsatz „%1“ löschen?</translation>
    </message>
    <message>
        <source>The files that it was made from stay as they are.</source>
        <translation>Die Dateien, aus denen er entstand, bleiben unverändert.</translation>
    </message>
    <message>
        <source>Key set</source>
        <translation>Schlüsselsatz</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Drop the files to verify here, or paste a token.</source>
        <translation>Legen Sie die zu prüfenden Dateien hier ab oder fügen Sie ein Token ein.</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Fehlschläge</translation>
    </message>
    <message>
        <source>Search ids, subjects, issuers, keys and files</source>
        <translation>Kennung, Inhaber, Aussteller, Schlüssel, Datei suchen</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired %1 ago</source>
        <translation>Schon %1 abgelaufen</translation>
    </message>
    <message>
        <source>Not valid for another %1</source>
        <translation>Noch %1 bis zum Gültigkeitsbeginn</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>Noch %1 bis zum Ablauf</translation>
    </message>
    <message>
        <source>The signature is right under the key below.</source>
        <translation>Die Signatur passt zum unten genannten Schlüssel.</translation>
    </message>
    <message>
        <source>The key came with the input, so anyone could have signed.</source>
        <translation>Der Schlüssel kam mit der Eingabe, also könnte jeder signiert haben.</translation>
    </message>
    <message>
        <source>Signed with your key “%1”.</source>
        <translation>Signiert mit Ihrem Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a conclusion, and who signed</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The verdicts do not match what the demo planted: %1 forgeries, and %2 records found invalid.</source>
        <translation>Die Urteile passen nicht zu dem, was die Demo versteckt hat. Fälschungen: %1; für ungültig befundene Datensätze: %2.</translation>
    </message>
    <message>
        <source>Stopped before the first forgery.</source>
        <translation>Vor der ersten Fälschung angehalten.</translation>
    </message>
    <message numerus="yes">
        <source>Caught all %1 forgeries that the demo planted among %2 signatures, with no false alarm.</source>
        <translation>
            <numerusform>Die Demo hat %1 Fälschung unter %2 Signaturen versteckt. Sie wurde erkannt, ohne Fehlalarm.</numerusform>
            <numerusform>Alle %1 Fälschungen erkannt, die die Demo unter %2 Signaturen versteckt hat, ohne Fehlalarm.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no token, certificate or key.</source>
        <translation>Die Zwischenablage enthält weder Token noch Zertifikat oder Schlüssel.</translation>
    </message>
    <message numerus="yes">
        <source>%1 shares</source>
        <translation>
            <numerusform>%1 Anteil</numerusform>
            <numerusform>%1 Anteile</numerusform>
        </translation>
    </message>
    <message>
        <source>not stored</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>Add keys</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Downloads, tokens, logs, tables, certificates, CMS, CT logs and DNSSEC zones, compressed or not.</source>
        <translation>Downloads, Tokens, Protokolle, Tabellen, Zertifikate, CMS, CT-Logs und DNSSEC-Zonen, auch komprimiert.</translation>
    </message>
    <message>
        <source>PEM, DER, JWKS, OpenPGP, SSH and minisign. Only the keys that you add count.</source>
        <translation>PEM, DER, JWKS, OpenPGP, SSH und minisign. Nur Schlüssel, die Sie hinzufügen, zählen.</translation>
    </message>
    <message>
        <source>Drop files here, or paste a token, a certificate or a key</source>
        <translation>Dateien hier ablegen oder Token, Zertifikat oder Schlüssel einfügen</translation>
    </message>
    <message>
        <source>Key sets</source>
        <translation>Schlüsselsätze</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Paste as keys</source>
        <translation>Als Schlüssel einfügen</translation>
    </message>
    <message>
        <source>Search the records</source>
        <translation>Datensätze durchsuchen</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Etwas Unerwartetes ist schiefgegangen: %1</translation>
    </message>
    <message>
        <source>Opening the devices</source>
        <translation>Die Geräte werden geöffnet</translation>
    </message>
    <message>
        <source>There is nothing to measure: only OpenCL devices have a kernel stage.</source>
        <translation>Es gibt nichts zu messen: Nur OpenCL-Geräte haben eine Kernel-Stufe.</translation>
    </message>
    <message>
        <source>This device has no memory of its own.</source>
        <translation>Dieses Gerät hat keinen eigenen Speicher.</translation>
    </message>
    <message>
        <source>The device did not accept a valid signature.</source>
        <translation>Das Gerät hat eine gültige Signatur nicht angenommen.</translation>
    </message>
    <message>
        <source>The device did not reject an invalid signature.</source>
        <translation>Das Gerät hat eine ungültige Signatur nicht abgelehnt.</translation>
    </message>
    <message>
        <source>Tokens are signed with pkcs1 or pss, not with %1.</source>
        <translation>Token werden mit pkcs1 oder pss signiert, nicht mit %1.</translation>
    </message>
    <message>
        <source>Too many distinct signatures to hold in memory. The limit at this size is %1.</source>
        <translation>Zu viele verschiedene Signaturen für den Speicher. Bei dieser Länge liegt die Grenze bei %1.</translation>
    </message>
    <message>
        <source>These are not saved benchmark results: &quot;%1&quot; is missing or wrong.</source>
        <translation>Das sind keine gespeicherten Benchmark-Ergebnisse: „%1“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>These results are in format %1, and this version of Sigmill reads format %2.</source>
        <translation>Diese Ergebnisse haben das Format %1, diese Version von Sigmill liest Format %2.</translation>
    </message>
    <message>
        <source>There is no device called %1. The command &quot;sigmill devices&quot; lists them.</source>
        <translation>Es gibt kein Gerät namens %1. Der Befehl „sigmill devices“ listet sie auf.</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>Öffnen des Geräts</translation>
    </message>
    <message>
        <source>%1, driver %2.</source>
        <translation>%1, Treiber %2.</translation>
    </message>
    <message>
        <source>%1 of %2 answers are wrong.</source>
        <translation>Falsche Antworten: %1 von %2.</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Wiedergabe von %1</translation>
    </message>
    <message>
        <source>The device gave a wrong answer: word %1 of its output is %2, not %3.</source>
        <translation>Das Gerät hat falsch geantwortet: Wort %1 seiner Ausgabe ist %2 statt %3.</translation>
    </message>
    <message>
        <source>The driver no longer offers this kernel variant.</source>
        <translation>Der Treiber bietet diese Kernel-Variante nicht mehr an.</translation>
    </message>
    <message>
        <source>The output is the expected one.</source>
        <translation>Die Ausgabe ist die erwartete.</translation>
    </message>
    <message>
        <source>The driver hung in an earlier check that rules this variant out.</source>
        <translation>Der Treiber hing in einer früheren Prüfung, die diese Variante ausschließt.</translation>
    </message>
    <message>
        <source>Early exit to a shared barrier</source>
        <translation>Früher Sprung zu einer gemeinsamen Barriere</translation>
    </message>
    <message>
        <source>Very long loops</source>
        <translation>Sehr lange Schleifen</translation>
    </message>
    <message>
        <source>Large private arrays</source>
        <translation>Große private Arrays</translation>
    </message>
    <message>
        <source>FP64 rounding</source>
        <translation>FP64-Rundung</translation>
    </message>
    <message>
        <source>OpenSSL does not confirm the answers that the check expects.</source>
        <translation>OpenSSL bestätigt die Antworten nicht, die die Prüfung erwartet.</translation>
    </message>
    <message>
        <source>The device has no FP64.</source>
        <translation>Das Gerät hat kein FP64.</translation>
    </message>
    <message>
        <source>Rewrite of %1 at %2 bits</source>
        <translation>Umformung von %1 bei %2 Bit</translation>
    </message>
    <message>
        <source>Rewrite of %1 at %2 bits, not optimised</source>
        <translation>Umformung von %1 bei %2 Bit, nicht optimiert</translation>
    </message>
    <message>
        <source>Known answers of %1 at %2 bits</source>
        <translation>Bekannte Antworten von %1 bei %2 Bit</translation>
    </message>
    <message>
        <source>All %1 cases are right.</source>
        <translation>Alle %1 Fälle stimmen.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made: %2</source>
        <translation>Der Ordner %1 ließ sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>The kernel did not build (%1): %2</source>
        <translation>Der Kernel ließ sich nicht bauen (%1): %2</translation>
    </message>
    <message>
        <source>The driver failed in %1 with %2.</source>
        <translation>Der Treiber scheiterte in %1 mit %2.</translation>
    </message>
    <message>
        <source>The driver gave no answer within %1 s.</source>
        <translation>Der Treiber hat binnen %1 s nicht geantwortet.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL driver is installed, but no ICD file tells the loader of it. Write the line %1 into /etc/OpenCL/vendors/nvidia.icd, or into nvidia.icd in a folder that OCL_ICD_VENDORS names.</source>
        <translation>NVIDIAs OpenCL-Treiber ist installiert, aber keine ICD-Datei nennt ihn dem Lader. Schreiben Sie die Zeile %1 in /etc/OpenCL/vendors/nvidia.icd oder in eine nvidia.icd in dem Ordner, den OCL_ICD_VENDORS nennt.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device, so only the CPU engines can verify. Install your GPU vendor&apos;s OpenCL driver, or PoCL (pocl-opencl-icd) to run OpenCL on the CPU.</source>
        <translation>Kein OpenCL-Treiber bietet ein Gerät an, daher können nur die CPU-Engines prüfen. Installieren Sie den OpenCL-Treiber Ihres GPU-Herstellers oder PoCL (pocl-opencl-icd) für OpenCL auf der CPU.</translation>
    </message>
    <message>
        <source>The driver that %1 names cannot be loaded: %2</source>
        <translation>Der Treiber, den %1 nennt, lässt sich nicht laden: %2</translation>
    </message>
    <message>
        <source>The driver says that the device is not available.</source>
        <translation>Laut Treiber ist das Gerät nicht verfügbar.</translation>
    </message>
    <message>
        <source>The driver has no compiler.</source>
        <translation>Der Treiber hat keinen Compiler.</translation>
    </message>
    <message>
        <source>The device is big-endian.</source>
        <translation>Das Gerät arbeitet mit Big-Endian.</translation>
    </message>
    <message>
        <source>The driver offers %1, and Sigmill needs OpenCL 1.2.</source>
        <translation>Der Treiber bietet %1, Sigmill braucht OpenCL 1.2.</translation>
    </message>
    <message>
        <source>The driver no longer offers %1.</source>
        <translation>Der Treiber bietet %1 nicht mehr an.</translation>
    </message>
    <message>
        <source>The driver could not be tried: %1</source>
        <translation>Der Treiber ließ sich nicht erproben: %1</translation>
    </message>
    <message>
        <source>The process that tried the driver was ended from outside (%1).</source>
        <translation>Der Prozess, der den Treiber erprobte, wurde von außen beendet (%1).</translation>
    </message>
    <message>
        <source>The driver crashed (%1).</source>
        <translation>Der Treiber ist abgestürzt (%1).</translation>
    </message>
    <message>
        <source>The driver crashed (%1) after printing: %2</source>
        <translation>Der Treiber ist abgestürzt (%1), nach dieser Ausgabe: %2</translation>
    </message>
    <message>
        <source>A launch came back without its verdicts.</source>
        <translation>Ein Kernel-Aufruf kam ohne seine Urteile zurück.</translation>
    </message>
    <message>
        <source>A canary came back with the wrong verdict.</source>
        <translation>Eine Kontrollsignatur kam mit dem falschen Urteil zurück.</translation>
    </message>
    <message>
        <source>The self-test for %1 at %2 bits gave a wrong verdict.</source>
        <translation>Der Selbsttest für %1 bei %2 Bit ergab ein falsches Urteil.</translation>
    </message>
    <message>
        <source>A key&apos;s reduction table gave a wrong result on the device.</source>
        <translation>Die Reduktionstabelle eines Schlüssels ergab auf dem Gerät ein falsches Ergebnis.</translation>
    </message>
    <message>
        <source>This device has no kernel for keys of that size.</source>
        <translation>Dieses Gerät hat keinen Kernel für Schlüssel dieser Länge.</translation>
    </message>
    <message>
        <source>This device lacks what the kernel variant %1 needs.</source>
        <translation>Diesem Gerät fehlt, was die Kernel-Variante %1 braucht.</translation>
    </message>
    <message>
        <source>The device&apos;s work-groups are too small.</source>
        <translation>Die Arbeitsgruppen des Geräts sind zu klein.</translation>
    </message>
    <message>
        <source>There is no kernel variant called %1. The variants are: %2.</source>
        <translation>Es gibt keine Kernel-Variante namens %1. Die Varianten sind: %2.</translation>
    </message>
    <message>
        <source>Only OpenSSL takes a key with so long a modulus or exponent.</source>
        <translation>Einen Schlüssel mit so langem Modulus oder Exponenten nimmt nur OpenSSL.</translation>
    </message>
    <message>
        <source>The simd variant %1 failed its self-test with %2-bit keys.</source>
        <translation>Die simd-Variante %1 hat ihren Selbsttest mit Schlüsseln von %2 Bit nicht bestanden.</translation>
    </message>
    <message>
        <source>This processor has neither AVX2 nor AVX-512 IFMA.</source>
        <translation>Dieser Prozessor hat weder AVX2 noch AVX-512 IFMA.</translation>
    </message>
    <message>
        <source>The simd engine has no variant &quot;%1&quot; on this processor. It has: %2.</source>
        <translation>Die simd-Engine hat auf diesem Prozessor keine Variante „%1“. Sie hat: %2.</translation>
    </message>
    <message>
        <source>The DER data is damaged, or is no key, certificate, CRL or request.</source>
        <translation>Die DER-Daten sind beschädigt oder weder Schlüssel noch Zertifikat, Sperrliste oder Antrag.</translation>
    </message>
    <message>
        <source>The text between the BEGIN and END lines is not base64.</source>
        <translation>Der Text zwischen den Zeilen BEGIN und END ist kein Base64.</translation>
    </message>
    <message>
        <source>%1 is damaged, or needs too much memory: it cannot be read as %2.</source>
        <translation>%1 ist beschädigt oder braucht zu viel Speicher und lässt sich nicht als %2 lesen.</translation>
    </message>
    <message>
        <source>%1 is cut short: its %2 data ends midway.</source>
        <translation>%1 ist abgeschnitten: Die %2-Daten brechen mittendrin ab.</translation>
    </message>
    <message>
        <source>Sigmill does not support X9.31 signatures.</source>
        <translation>Sigmill unterstützt keine X9.31-Signaturen.</translation>
    </message>
    <message>
        <source>The case lacks its Msg or its S.</source>
        <translation>Dem Testfall fehlt Msg oder S.</translation>
    </message>
    <message>
        <source>It ends within its last record.</source>
        <translation>Die Datei endet mitten im letzten Datensatz.</translation>
    </message>
    <message>
        <source>The file is far too long for a signature.</source>
        <translation>Die Datei ist viel zu lang für eine Signatur.</translation>
    </message>
    <message>
        <source>The signature file is empty.</source>
        <translation>Die Signaturdatei ist leer.</translation>
    </message>
    <message>
        <source>The data of the %1 record on line %2 cannot be read.</source>
        <translation>Die Daten des %1-Eintrags in Zeile %2 sind nicht lesbar.</translation>
    </message>
    <message>
        <source>The record is outside the zone of its signer, %1</source>
        <translation>Der Eintrag liegt außerhalb der Zone seines Unterzeichners, %1</translation>
    </message>
    <message>
        <source>The RRSIG&apos;s number of labels does not fit its name.</source>
        <translation>Die Zahl der Labels im RRSIG passt nicht zu seinem Namen.</translation>
    </message>
    <message>
        <source>The file lacks the %1 records that this RRSIG signs.</source>
        <translation>Der Datei fehlen die %1-Einträge, die dieser RRSIG signiert.</translation>
    </message>
    <message>
        <source>The signed records would not fit in a DNS message.</source>
        <translation>Die signierten Einträge würden nicht in eine DNS-Nachricht passen.</translation>
    </message>
    <message>
        <source>The zone %1 has no RRSIG records.</source>
        <translation>Die Zone %1 hat keine RRSIG-Einträge.</translation>
    </message>
    <message>
        <source>The bracket of the record on line %1 is never closed.</source>
        <translation>Die Klammer des Eintrags in Zeile %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Further failures to read the input: %1</source>
        <translation>Weitere Fehler beim Lesen der Eingabe: %1</translation>
    </message>
    <message>
        <source>Further remarks on the input: %1</source>
        <translation>Weitere Hinweise zur Eingabe: %1</translation>
    </message>
    <message>
        <source>There is no format called %1. The formats are: %2.</source>
        <translation>Es gibt kein Format namens %1. Die Formate sind: %2.</translation>
    </message>
    <message>
        <source>There is no shard %1 of %2.</source>
        <translation>Es gibt keinen Anteil %1 von %2.</translation>
    </message>
    <message>
        <source>The signer&apos;s key was not found. Load it with --keys.</source>
        <translation>Der Schlüssel des Unterzeichners wurde nicht gefunden. Laden Sie ihn mit --keys.</translation>
    </message>
    <message>
        <source>No keys are loaded and the record brings none. Load them with --keys.</source>
        <translation>Es sind keine Schlüssel geladen, und der Datensatz bringt keinen mit. Laden Sie sie mit --keys.</translation>
    </message>
    <message>
        <source>No loaded key makes signatures of %1 bits. Load the signer&apos;s key with --keys.</source>
        <translation>Kein geladener Schlüssel erzeugt Signaturen von %1 Bit. Laden Sie den Schlüssel des Unterzeichners mit --keys.</translation>
    </message>
    <message>
        <source>No loaded key is named %1.</source>
        <translation>Kein geladener Schlüssel heißt %1.</translation>
    </message>
    <message>
        <source>More than %1 keys could have made this signature. Name the key in the record, or load fewer.</source>
        <translation>Mehr als %1 Schlüssel kommen für diese Signatur in Frage. Nennen Sie den Schlüssel im Datensatz oder laden Sie weniger.</translation>
    </message>
    <message>
        <source>The input brings a key that is not among the loaded keys, and only those count.</source>
        <translation>Die Eingabe bringt einen Schlüssel mit, der nicht unter den geladenen ist, und nur diese zählen.</translation>
    </message>
    <message>
        <source>The JSON has two members named %1.</source>
        <translation>Das JSON hat zwei Felder namens %1.</translation>
    </message>
    <message>
        <source>The denomination&apos;s rsa_pub or age_mask cannot be read.</source>
        <translation>rsa_pub oder age_mask der Stückelung ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The JWK&apos;s member %1 is missing, of the wrong type, or not base64.</source>
        <translation>Das Feld %1 des JWK fehlt, hat den falschen Typ oder ist kein Base64.</translation>
    </message>
    <message>
        <source>A key in it is longer than %1 MiB.</source>
        <translation>Ein Schlüssel darin ist länger als %1 MiB.</translation>
    </message>
    <message>
        <source>No key files were found in %1.</source>
        <translation>In %1 wurden keine Schlüsseldateien gefunden.</translation>
    </message>
    <message>
        <source>The S-expression is damaged or cut short.</source>
        <translation>Der S-Ausdruck ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The S-expression is nested more than %1 levels deep.</source>
        <translation>Der S-Ausdruck ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The line is not an OpenSSH public key.</source>
        <translation>Die Zeile ist kein öffentlicher OpenSSH-Schlüssel.</translation>
    </message>
    <message>
        <source>The value of %1 is not a hex number.</source>
        <translation>Der Wert von %1 ist keine Hexadezimalzahl.</translation>
    </message>
    <message>
        <source>The cell under e is read as hex, and 65537 looks decimal. Write 10001.</source>
        <translation>Die Zelle unter e wird hexadezimal gelesen, und 65537 sieht dezimal aus. Schreiben Sie 10001.</translation>
    </message>
    <message>
        <source>The denom_pub_hash is not the hash of this denom_pub.</source>
        <translation>Der denom_pub_hash ist nicht der Hash dieses denom_pub.</translation>
    </message>
    <message>
        <source>The table has two columns named %1.</source>
        <translation>Die Tabelle hat zwei Spalten namens %1.</translation>
    </message>
    <message>
        <source>The row has a quote that is not closed where its cell ends.</source>
        <translation>Die Zeile hat ein Anführungszeichen, das am Ende seiner Zelle nicht geschlossen ist.</translation>
    </message>
    <message>
        <source>The denomination&apos;s key is not in GNUnet&apos;s encoding.</source>
        <translation>Der Schlüssel der Stückelung liegt nicht in GNUnets Kodierung vor.</translation>
    </message>
    <message>
        <source>The message file %1 is missing or is not a file.</source>
        <translation>Die Nachrichtendatei %1 fehlt oder ist keine Datei.</translation>
    </message>
    <message>
        <source>%1 is not a pack, or its start is damaged.</source>
        <translation>%1 ist kein Pack, oder sein Anfang ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 goes on after the end of its pack. Name packs one by one; do not join them.</source>
        <translation>%1 geht nach dem Ende seines Packs weiter. Nennen Sie Packs einzeln, statt sie aneinanderzuhängen.</translation>
    </message>
    <message>
        <source>%1 is damaged in its records %2 to %3.</source>
        <translation>%1 ist in den Datensätzen %2 bis %3 beschädigt.</translation>
    </message>
    <message>
        <source>%1 is cut short after record %2.</source>
        <translation>%1 bricht nach Datensatz %2 ab.</translation>
    </message>
    <message>
        <source>%1 is damaged after record %2, and is read no further.</source>
        <translation>%1 ist nach Datensatz %2 beschädigt und wird nicht weiter gelesen.</translation>
    </message>
    <message>
        <source>The digest has %1 bits, but %2 makes %3. Name the right hash.</source>
        <translation>Der Hashwert hat %1 Bit, aber %2 liefert %3. Nennen Sie den richtigen Hash.</translation>
    </message>
    <message>
        <source>The record is larger than %1 MiB. Give a large message as a message_file or a digest.</source>
        <translation>Der Datensatz ist größer als %1 MiB. Geben Sie eine große Nachricht als message_file oder digest an.</translation>
    </message>
    <message>
        <source>The record names %1, but %2 demands %3.</source>
        <translation>Der Datensatz nennt %1, aber %2 verlangt %3.</translation>
    </message>
    <message>
        <source>The record asks for raw RSA, which anyone can forge. It is checked only under --scheme raw.</source>
        <translation>Der Datensatz verlangt rohes RSA, das jeder fälschen kann. Geprüft wird es nur mit --scheme raw.</translation>
    </message>
    <message>
        <source>The signature&apos;s length in bytes is %1, and the key&apos;s is %2.</source>
        <translation>Die Länge der Signatur in Bytes ist %1, die des Schlüssels %2.</translation>
    </message>
    <message>
        <source>The signature is not below the key&apos;s modulus, so this key did not make it.</source>
        <translation>Die Signatur ist nicht kleiner als der Modulus des Schlüssels, stammt also nicht von ihm.</translation>
    </message>
    <message>
        <source>As a number, the message is not below the key&apos;s modulus.</source>
        <translation>Als Zahl ist die Nachricht nicht kleiner als der Modulus des Schlüssels.</translation>
    </message>
    <message>
        <source>The key or --salt does not allow PSS with %1, MGF1 with %2 and salt length %3.</source>
        <translation>Der Schlüssel oder --salt erlaubt PSS mit %1, MGF1 mit %2 und Salt-Länge %3 nicht.</translation>
    </message>
    <message>
        <source>The key does not allow PKCS#1 signatures with %1.</source>
        <translation>Der Schlüssel erlaubt keine PKCS#1-Signaturen mit %1.</translation>
    </message>
    <message>
        <source>The key does not allow the scheme %1.</source>
        <translation>Der Schlüssel erlaubt das Verfahren %1 nicht.</translation>
    </message>
    <message>
        <source>This is RSA with a hash that Sigmill does not support, such as MD5.</source>
        <translation>Das ist RSA mit einem Hash, den Sigmill nicht unterstützt, etwa MD5.</translation>
    </message>
    <message>
        <source>The private key is encrypted. Load its public key or its certificate instead.</source>
        <translation>Der private Schlüssel ist verschlüsselt. Laden Sie stattdessen seinen öffentlichen Schlüssel oder sein Zertifikat.</translation>
    </message>
    <message>
        <source>%1 is too large: at most %2 MiB of such a file are read.</source>
        <translation>%1 ist zu groß: Von einer solchen Datei werden höchstens %2 MiB gelesen.</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, which can be read only once.</source>
        <translation>%1 ist eine Pipe oder eine Gerätedatei und lässt sich nur einmal lesen.</translation>
    </message>
    <message>
        <source>No keys or signatures were found in the folder %1.</source>
        <translation>Im Ordner %1 wurden weder Schlüssel noch Signaturen gefunden.</translation>
    </message>
    <message>
        <source>The record has %1 twice.</source>
        <translation>Der Datensatz enthält %1 zweimal.</translation>
    </message>
    <message>
        <source>The record has both %1 and %2. Keep one of them.</source>
        <translation>Der Datensatz enthält sowohl %1 als auch %2. Behalten Sie eines davon.</translation>
    </message>
    <message>
        <source>The row has a stray or missing quote, or more than %1 cells.</source>
        <translation>Die Zeile hat ein Anführungszeichen zu viel oder zu wenig oder mehr als %1 Zellen.</translation>
    </message>
    <message>
        <source>The number of cells is %1 in this row and %2 in the header.</source>
        <translation>Die Zahl der Zellen ist %1 in dieser Zeile und %2 in der Kopfzeile.</translation>
    </message>
    <message>
        <source>%1 has no header row that names a signature and a message column.</source>
        <translation>%1 hat keine Kopfzeile, die eine Signatur- und eine Nachrichtenspalte nennt.</translation>
    </message>
    <message>
        <source>%1 pads its messages with spaces to align the columns. Export it as CSV.</source>
        <translation>%1 füllt die Nachrichten mit Leerzeichen auf, um die Spalten auszurichten. Exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>The record is not a JSON object.</source>
        <translation>Der Datensatz ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not a string.</source>
        <translation>Das Feld %1 ist keine Zeichenkette.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is empty.</source>
        <translation>Das Feld %1 ist leer.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is %2, which Sigmill does not know.</source>
        <translation>Das Feld %1 lautet %2, und das kennt Sigmill nicht.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is neither hex nor base64, or it is cut off.</source>
        <translation>Das Feld %1 ist weder hexadezimal noch Base64, oder es ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not base64, or it is cut off.</source>
        <translation>Das Feld %1 ist kein Base64, oder es ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not Crockford base32, or it is cut off.</source>
        <translation>Das Feld %1 ist kein Crockford-Base32, oder es ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 has an odd number of hex digits. It is cut off or has lost a leading zero.</source>
        <translation>Das Feld %1 hat eine ungerade Zahl von Hexziffern. Es ist abgeschnitten oder hat eine führende Null verloren.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not hex.</source>
        <translation>Das Feld %1 ist nicht hexadezimal.</translation>
    </message>
    <message>
        <source>The coin&apos;s %1 does not have the form that Taler gives it.</source>
        <translation>Das Feld %1 der Münze hat nicht die Form, die Taler ihm gibt.</translation>
    </message>
    <message>
        <source>The key is cut short.</source>
        <translation>Der Schlüssel ist abgeschnitten.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned %1 into the number %2. Export it again with that column as text.</source>
        <translation>Eine Tabellenkalkulation hat %1 in die Zahl %2 verwandelt. Exportieren Sie erneut, mit dieser Spalte als Text.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Das JSON ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The JSON is not UTF-8 text. Save it as UTF-8.</source>
        <translation>Das JSON ist kein UTF-8-Text. Speichern Sie es als UTF-8.</translation>
    </message>
    <message>
        <source>The JSON has a string that is cut off or wrongly escaped.</source>
        <translation>Das JSON enthält eine Zeichenkette, die abgeschnitten oder falsch maskiert ist.</translation>
    </message>
    <message>
        <source>This is not JSON: look for a missing or extra comma, quote or bracket, or a comment.</source>
        <translation>Das ist kein JSON: Suchen Sie nach fehlenden oder überzähligen Kommas, Anführungszeichen oder Klammern oder nach einem Kommentar.</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2 MiB.</source>
        <translation>Zeile %1 ist länger als %2 MiB.</translation>
    </message>
    <message>
        <source>This is not a whole token, which has three parts with dots between them.</source>
        <translation>Das ist kein ganzes Token; ein solches hat drei durch Punkte getrennte Teile.</translation>
    </message>
    <message>
        <source>The token&apos;s payload is not base64url.</source>
        <translation>Die Nutzdaten des Tokens sind kein Base64url.</translation>
    </message>
    <message>
        <source>The token&apos;s signature is cut off or is not base64url.</source>
        <translation>Die Signatur des Tokens ist abgeschnitten oder kein Base64url.</translation>
    </message>
    <message>
        <source>The token is cut off in its signature.</source>
        <translation>Das Token bricht in seiner Signatur ab.</translation>
    </message>
    <message>
        <source>The token&apos;s header is not base64url.</source>
        <translation>Der Header des Tokens ist kein Base64url.</translation>
    </message>
    <message>
        <source>The token&apos;s header has the member %1 twice.</source>
        <translation>Der Header des Tokens enthält das Feld %1 zweimal.</translation>
    </message>
    <message>
        <source>The token&apos;s header names no algorithm in alg.</source>
        <translation>Der Header des Tokens nennt in alg keinen Algorithmus.</translation>
    </message>
    <message>
        <source>The token is not signed: its alg is none.</source>
        <translation>Das Token ist nicht signiert: Sein alg ist none.</translation>
    </message>
    <message>
        <source>The token&apos;s kid is not a string.</source>
        <translation>Die kid des Tokens ist keine Zeichenkette.</translation>
    </message>
    <message>
        <source>The token is encrypted. Decrypt it first.</source>
        <translation>Das Token ist verschlüsselt. Entschlüsseln Sie es zuerst.</translation>
    </message>
    <message>
        <source>Lines of %1 without a token: %2</source>
        <translation>Zeilen ohne Token in %1: %2</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 holds keys and no signatures. Load it with --keys.</source>
        <translation>%1 enthält Schlüssel und keine Signaturen. Laden Sie die Datei mit --keys.</translation>
    </message>
    <message>
        <source>%1 holds no signatures. To check the one beside it, name %1.sig.</source>
        <translation>%1 enthält keine Signaturen. Um die danebenliegende zu prüfen, nennen Sie %1.sig.</translation>
    </message>
    <message>
        <source>%1 looks like UTF-16 without a byte-order mark. Save it as UTF-8.</source>
        <translation>%1 sieht nach UTF-16 ohne Byte-Order-Mark aus. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no JSON record with a signature and a message, or with a token.</source>
        <translation>%1 enthält keinen JSON-Datensatz mit Signatur und Nachricht oder mit einem Token.</translation>
    </message>
    <message>
        <source>The key or an option does not allow this algorithm.</source>
        <translation>Der Schlüssel oder eine Option erlaubt diesen Algorithmus nicht.</translation>
    </message>
    <message>
        <source>The record could not be read.</source>
        <translation>Der Datensatz war nicht lesbar.</translation>
    </message>
    <message>
        <source>No key was found for this record.</source>
        <translation>Für diesen Datensatz wurde kein Schlüssel gefunden.</translation>
    </message>
    <message>
        <source>The record uses something that Sigmill does not support.</source>
        <translation>Der Datensatz verwendet etwas, das Sigmill nicht unterstützt.</translation>
    </message>
    <message>
        <source>The record is larger than 16 MiB.</source>
        <translation>Der Datensatz ist größer als 16 MiB.</translation>
    </message>
    <message>
        <source>The signature does not match this message and key.</source>
        <translation>Die Signatur passt nicht zu dieser Nachricht und diesem Schlüssel.</translation>
    </message>
    <message>
        <source>The issuer %1 was not found. Load its certificate with --keys.</source>
        <translation>Der Aussteller %1 wurde nicht gefunden. Laden Sie sein Zertifikat mit --keys.</translation>
    </message>
    <message>
        <source>The algorithm beside the signature is not the one in the signed part.</source>
        <translation>Der Algorithmus neben der Signatur ist nicht der aus dem signierten Teil.</translation>
    </message>
    <message>
        <source>The signature is declared to end within a byte.</source>
        <translation>Laut ihrer Angabe endet die Signatur mitten in einem Byte.</translation>
    </message>
    <message>
        <source>Keys in %1, which are not signed and were passed over: %2.</source>
        <translation>Schlüssel in %1, die nicht signiert sind und übergangen wurden: %2.</translation>
    </message>
    <message>
        <source>It accepted a signature that OpenSSL rejects.</source>
        <translation>Es hat eine Signatur angenommen, die OpenSSL ablehnt.</translation>
    </message>
    <message>
        <source>It rejected a signature that OpenSSL accepts.</source>
        <translation>Es hat eine Signatur abgelehnt, die OpenSSL annimmt.</translation>
    </message>
    <message>
        <source>Earlier verdicts that rest on %1 alone: %2.</source>
        <translation>Frühere Urteile, die allein auf %1 beruhen: %2.</translation>
    </message>
    <message>
        <source>%1 cannot take some of the keys, so the CPU verified their records.</source>
        <translation>%1 kann einige der Schlüssel nicht verarbeiten, daher hat die CPU deren Datensätze geprüft.</translation>
    </message>
    <message>
        <source>Warning: anyone can make up a valid pair for raw RSA (%1 of %2 records).</source>
        <translation>Warnung: Für rohes RSA kann jeder ein gültiges Paar erfinden (%1 von %2 Datensätzen).</translation>
    </message>
    <message>
        <source>Warning: keys under 2048 bits are too weak to rely on (%1 of %2 records).</source>
        <translation>Warnung: Schlüssel unter 2048 Bit sind zu schwach, um sich auf sie zu verlassen (%1 von %2 Datensätzen).</translation>
    </message>
    <message>
        <source>Warning: SHA-1 is too weak to rely on (%1 of %2 records).</source>
        <translation>Warnung: SHA-1 ist zu schwach, um sich darauf zu verlassen (%1 von %2 Datensätzen).</translation>
    </message>
    <message>
        <source>Verdicts that agree with the test vectors&apos; own results: %1 of %2.</source>
        <translation>Urteile, die mit den Ergebnissen der Testvektoren übereinstimmen: %1 von %2.</translation>
    </message>
    <message>
        <source>The openssl engine has no variants.</source>
        <translation>Die openssl-Engine hat keine Varianten.</translation>
    </message>
    <message>
        <source>The signature&apos;s bytes are in reverse order, as Windows&apos; CryptoAPI writes them. Reverse them.</source>
        <translation>Die Bytes der Signatur stehen in umgekehrter Reihenfolge, wie die CryptoAPI von Windows sie schreibt. Kehren Sie sie um.</translation>
    </message>
    <message>
        <source>The signature was made with another loaded key, &quot;%1&quot;. Check which key the record names.</source>
        <translation>Die Signatur stammt von einem anderen geladenen Schlüssel, „%1“. Prüfen Sie, welchen Schlüssel der Datensatz nennt.</translation>
    </message>
    <message>
        <source>The signature&apos;s length in bytes is %1, and this key&apos;s is %2. It was made with a key of another size, cut short, or encoded twice.</source>
        <translation>Die Länge der Signatur in Bytes ist %1, die dieses Schlüssels %2. Sie stammt von einem Schlüssel anderer Länge, ist abgeschnitten oder doppelt kodiert.</translation>
    </message>
    <message>
        <source>The signature is not below the modulus, so this key cannot have made it. Look for the signer&apos;s key, or for damage to the signature.</source>
        <translation>Die Signatur ist nicht kleiner als der Modulus, kann also nicht von diesem Schlüssel stammen. Suchen Sie den Schlüssel des Unterzeichners oder einen Schaden an der Signatur.</translation>
    </message>
    <message>
        <source>Under this scheme a changed message, a wrong key and a damaged signature all look alike. Check each of them.</source>
        <translation>Bei diesem Verfahren sehen eine veränderte Nachricht, ein falscher Schlüssel und eine beschädigte Signatur gleich aus. Prüfen Sie alle drei.</translation>
    </message>
    <message>
        <source>The signature is right but for leading zero bytes that were dropped or added. Verify with --pad-signatures, or correct the signer.</source>
        <translation>Die Signatur stimmt bis auf fehlende oder überzählige führende Nullbytes. Prüfen Sie mit --pad-signatures oder korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The signer used %1 where %2 was expected. Verify with %3, or correct the signer.</source>
        <translation>Der Unterzeichner hat %1 verwendet, erwartet war %2. Prüfen Sie mit %3 oder korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The signer&apos;s MGF1 used %1 where %2 was expected. Verify with %3, or correct the signer.</source>
        <translation>MGF1 des Unterzeichners hat %1 verwendet, erwartet war %2. Prüfen Sie mit %3 oder korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The salt&apos;s length is %1 where %2 was expected. Verify with %3, or correct the signer.</source>
        <translation>Die Salt-Länge ist %1, erwartet war %2. Prüfen Sie mit %3 oder korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The key signed a different message, and did so with %1 and %2. Check both the message and the algorithm.</source>
        <translation>Der Schlüssel hat eine andere Nachricht signiert, und zwar mit %1 und %2. Prüfen Sie die Nachricht und den Algorithmus.</translation>
    </message>
    <message>
        <source>The key is right, but it signed a different message. Compare the message with what the signer sent, byte for byte.</source>
        <translation>Der Schlüssel stimmt, hat aber eine andere Nachricht signiert. Vergleichen Sie die Nachricht Byte für Byte mit dem, was der Unterzeichner gesendet hat.</translation>
    </message>
    <message>
        <source>The signed message differs only in its line endings (CRLF, LF, or one at the end). Pass the bytes as they were signed.</source>
        <translation>Die signierte Nachricht weicht nur in den Zeilenenden ab (CRLF, LF oder eines am Schluss). Übergeben Sie die Bytes so, wie sie signiert wurden.</translation>
    </message>
    <message>
        <source>The signer hashed the message&apos;s digest a second time. Give its signing function the message itself, or tell it that the input is a digest.</source>
        <translation>Der Unterzeichner hat den Hashwert der Nachricht ein zweites Mal gehasht. Geben Sie seiner Signierfunktion die Nachricht selbst, oder teilen Sie ihr mit, dass die Eingabe ein Hashwert ist.</translation>
    </message>
    <message>
        <source>The message is already a digest, so it was hashed a second time here. Put it in a column named &quot;digest&quot;.</source>
        <translation>Die Nachricht ist bereits ein Hashwert und wurde hier ein zweites Mal gehasht. Stellen Sie sie in eine Spalte namens „digest“.</translation>
    </message>
    <message>
        <source>The signer left the NULL parameters out of the DigestInfo for %1. PKCS#1 demands them: correct the signer.</source>
        <translation>Der Unterzeichner hat im DigestInfo für %1 die NULL-Parameter weggelassen. PKCS#1 verlangt sie: Korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The signer padded its input without the DigestInfo that names the hash. Tell the signer the hash; for openssl pkeyutl, add -pkeyopt digest:%1.</source>
        <translation>Der Unterzeichner hat seine Eingabe ohne das DigestInfo aufgefüllt, das den Hash nennt. Teilen Sie ihm den Hash mit; bei openssl pkeyutl mit -pkeyopt digest:%1.</translation>
    </message>
    <message>
        <source>The key is right, but what the padding holds is no proper DigestInfo. The signer is faulty, or the signature is forged.</source>
        <translation>Der Schlüssel stimmt, aber das Padding enthält kein korrektes DigestInfo. Der Unterzeichner ist fehlerhaft, oder die Signatur ist gefälscht.</translation>
    </message>
    <message>
        <source>The signer signed the digest without any padding. Correct the signer, or give the digest as the message and verify with --scheme raw.</source>
        <translation>Der Unterzeichner hat den Hashwert ohne jedes Padding signiert. Korrigieren Sie ihn, oder geben Sie den Hashwert als Nachricht an und prüfen Sie mit --scheme raw.</translation>
    </message>
    <message>
        <source>The modulus&apos; length in bits is %1, outside the range from %2 to %3.</source>
        <translation>Die Länge des Modulus in Bit ist %1 und liegt außerhalb des Bereichs von %2 bis %3.</translation>
    </message>
    <message>
        <source>The modulus is even, so this is no RSA key.</source>
        <translation>Der Modulus ist gerade, also ist das kein RSA-Schlüssel.</translation>
    </message>
    <message>
        <source>The exponent must be odd and at least 3.</source>
        <translation>Der Exponent muss ungerade und mindestens 3 sein.</translation>
    </message>
    <message>
        <source>Under a modulus of more than %1 bits, the exponent must fit in 64 bits.</source>
        <translation>Bei einem Modulus von mehr als %1 Bit muss der Exponent in 64 Bit passen.</translation>
    </message>
    <message>
        <source>The exponent is not below the modulus. The two may have been swapped.</source>
        <translation>Der Exponent ist nicht kleiner als der Modulus. Vielleicht sind beide vertauscht.</translation>
    </message>
    <message>
        <source>OpenSSL failed: %1</source>
        <translation>OpenSSL ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>A test key has %1 to %2 bits and an odd exponent of at least 3.</source>
        <translation>Ein Testschlüssel hat %1 bis %2 Bit und einen ungeraden Exponenten von mindestens 3.</translation>
    </message>
    <message>
        <source>A %1-bit key is too short for %2 with %3.</source>
        <translation>Ein Schlüssel von %1 Bit ist zu kurz für %2 mit %3.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Schreiben auf die Standardausgabe ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>%1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>The temporary folder %1 could not be made: %2</source>
        <translation>Der temporäre Ordner %1 ließ sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>These devices have no variant called %1. Choose from: %2.</source>
        <translation>Diese Geräte haben keine Variante namens %1. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Cannot use %1.</source>
        <translation>%1 ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>There is no device called %1.</source>
        <translation>Es gibt kein Gerät namens %1.</translation>
    </message>
    <message>
        <source>It failed the driver check %1 with seed %2.</source>
        <translation>Die Treiberprüfung %1 mit dem Startwert %2 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The kernel variant %1 is barred on this device:</source>
        <translation>Die Kernel-Variante %1 ist auf diesem Gerät gesperrt:</translation>
    </message>
    <message>
        <source>The kernel variant %1 failed:</source>
        <translation>Die Kernel-Variante %1 ist fehlgeschlagen:</translation>
    </message>
    <message>
        <source>Every kernel variant is barred on this device, until &quot;sigmill check&quot; passes:</source>
        <translation>Auf diesem Gerät sind alle Kernel-Varianten gesperrt, bis es „sigmill check“ besteht:</translation>
    </message>
    <message>
        <source>%1 gave a wrong answer and was dropped; other engines took its work.</source>
        <translation>%1 hat falsch geantwortet und wurde ausgeschlossen; andere Engines haben übernommen.</translation>
    </message>
    <message>
        <source>%1 failed and was dropped; other engines took its work.</source>
        <translation>%1 ist ausgefallen und wurde ausgeschlossen; andere Engines haben übernommen.</translation>
    </message>
    <message>
        <source>No engine is left.</source>
        <translation>Es ist keine Engine mehr übrig.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1 ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>More than %1 of its keys cannot be used.</source>
        <translation>Mehr als %1 der Schlüssel darin sind nicht verwendbar.</translation>
    </message>
    <message>
        <source>Other text comes before its JSON. Remove all before the first bracket.</source>
        <translation>Vor dem JSON steht anderer Text. Entfernen Sie alles vor der ersten Klammer.</translation>
    </message>
    <message>
        <source>The OpenCL devices could not be listed.</source>
        <translation>Die OpenCL-Geräte ließen sich nicht auflisten.</translation>
    </message>
    <message>
        <source>%1 changed while it was read.</source>
        <translation>%1 wurde während des Lesens verändert.</translation>
    </message>
    <message>
        <source>The record has more than %1 members.</source>
        <translation>Der Datensatz hat mehr als %1 Felder.</translation>
    </message>
    <message>
        <source>The token&apos;s header is larger than 1 MiB.</source>
        <translation>Der Header des Tokens ist größer als 1 MiB.</translation>
    </message>
    <message>
        <source>A stray or missing quote joins lines %1 to %2 into one row.</source>
        <translation>Ein Anführungszeichen zu viel oder zu wenig verbindet die Zeilen %1 bis %2 zu einer.</translation>
    </message>
    <message>
        <source>Binary data stands among the PEM blocks. Keep DER in a file of its own.</source>
        <translation>Zwischen den PEM-Blöcken stehen Binärdaten. Legen Sie DER in einer eigenen Datei ab.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht.</translation>
    </message>
    <message>
        <source>Signing with %1 test keys</source>
        <translation>Signieren mit %1-Testschlüsseln</translation>
    </message>
    <message>
        <source>It does not take this algorithm or key size.</source>
        <translation>Diesen Algorithmus oder diese Schlüsselgröße nimmt es nicht.</translation>
    </message>
    <message>
        <source>Preparing %1 for %2 keys</source>
        <translation>%1 wird für %2-Schlüssel vorbereitet</translation>
    </message>
    <message>
        <source>Measuring %1 with %2 keys</source>
        <translation>%1 wird mit %2-Schlüsseln gemessen</translation>
    </message>
    <message>
        <source>The signature is right, but it is in DER, and this format takes r and s at a fixed length. Correct the signer.</source>
        <translation>Die Signatur stimmt, ist aber in DER, und dieses Format verlangt r und s in fester Länge. Korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The signature is right, but its DER is not strict: a number lacks a leading zero or has one too many. Correct the signer.</source>
        <translation>Die Signatur stimmt, aber ihr DER ist nicht strikt: Einer Zahl fehlt eine führende Null, oder sie hat eine zu viel. Korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The signature is right but for a leading zero byte of r or s that was dropped or added. Each must have %1 bytes.</source>
        <translation>Die Signatur stimmt bis auf ein führendes Nullbyte von r oder s, das fehlt oder zu viel ist. Beide müssen je %1 Bytes haben.</translation>
    </message>
    <message>
        <source>The signature&apos;s numbers are in the other byte order. Reverse their bytes.</source>
        <translation>Die Zahlen der Signatur haben die umgekehrte Bytereihenfolge. Kehren Sie ihre Bytes um.</translation>
    </message>
    <message>
        <source>The signer was given the message&apos;s %1 digest in place of the message. Verify that digest as the message, or correct the signer.</source>
        <translation>Der Unterzeichner bekam statt der Nachricht ihren %1-Hashwert. Prüfen Sie diesen Hashwert als Nachricht oder korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The signature has the size of one on %1, and the key is on %2. Load the signer&apos;s key.</source>
        <translation>Die Signatur hat die Größe einer auf %1, und der Schlüssel liegt auf %2. Laden Sie den Schlüssel des Unterzeichners.</translation>
    </message>
    <message>
        <source>The signature is right, but it is r and s at a fixed length, and this format takes DER. Correct the signer.</source>
        <translation>Die Signatur stimmt, besteht aber aus r und s in fester Länge, und dieses Format verlangt DER. Korrigieren Sie den Unterzeichner.</translation>
    </message>
    <message>
        <source>The key is not a point on the curve %1.</source>
        <translation>Der Schlüssel ist kein Punkt der Kurve %1.</translation>
    </message>
    <message>
        <source>The %1 key is not in its canonical encoding.</source>
        <translation>Der %1-Schlüssel ist nicht kanonisch kodiert.</translation>
    </message>
    <message>
        <source>The %1 key is a point of small order, under which anyone can sign.</source>
        <translation>Der %1-Schlüssel ist ein Punkt kleiner Ordnung, unter dem jeder signieren kann.</translation>
    </message>
    <message>
        <source>The key is the point at infinity, under which anyone can sign.</source>
        <translation>Der Schlüssel ist der Punkt im Unendlichen, unter dem jeder signieren kann.</translation>
    </message>
    <message>
        <source>The signed message differs only by a byte-order mark at its start. Pass the bytes as they were signed.</source>
        <translation>Die signierte Nachricht unterscheidet sich nur durch eine Byte-Order-Mark am Anfang. Übergeben Sie die Bytes so, wie sie signiert wurden.</translation>
    </message>
    <message>
        <source>The signature covers the SHA-256 of the header&apos;s nonce, not the nonce itself. Microsoft signs tokens for its own APIs that way, and only Microsoft is meant to verify them. Request a token for your own API.</source>
        <translation>Die Signatur deckt den SHA-256 der Nonce im Header ab, nicht die Nonce selbst. So signiert Microsoft Tokens für seine eigenen APIs, und nur Microsoft soll sie prüfen. Fordern Sie ein Token für Ihre eigene API an.</translation>
    </message>
    <message>
        <source>The signed message is the same JSON, written with other spacing or escapes. Keep the body as it was received, and do not parse and write it again.</source>
        <translation>Die signierte Nachricht ist dasselbe JSON mit anderen Leerräumen oder Escapes. Bewahren Sie den Inhalt so auf, wie er ankam, ohne ihn zu parsen und neu zu schreiben.</translation>
    </message>
    <message>
        <source>The signer signed this text in UTF-16, as .NET&apos;s Encoding.Unicode writes it. Pass those bytes, or have the signer use UTF-8.</source>
        <translation>Der Unterzeichner hat diesen Text in UTF-16 signiert, wie ihn Encoding.Unicode in .NET schreibt. Übergeben Sie diese Bytes oder lassen Sie in UTF-8 signieren.</translation>
    </message>
    <message>
        <source>The message is in UTF-16, but the signer signed it in UTF-8. Convert it with iconv -f UTF-16 -t UTF-8.</source>
        <translation>Die Nachricht ist in UTF-16, signiert wurde sie aber in UTF-8. Wandeln Sie sie mit iconv -f UTF-16 -t UTF-8 um.</translation>
    </message>
    <message>
        <source>The signer signed this text in Latin-1. Pass those bytes, or have the signer use UTF-8.</source>
        <translation>Der Unterzeichner hat diesen Text in Latin-1 signiert. Übergeben Sie diese Bytes oder lassen Sie in UTF-8 signieren.</translation>
    </message>
    <message>
        <source>This key did not make the signature, or the signature is damaged. Check that you have the signer&apos;s key.</source>
        <translation>Die Signatur stammt nicht von diesem Schlüssel oder ist beschädigt. Prüfen Sie, ob Sie den Schlüssel des Unterzeichners haben.</translation>
    </message>
    <message>
        <source>The signer used the hash %1, which Sigmill does not support. Have the message signed again with %2.</source>
        <translation>Der Unterzeichner hat den Hash %1 benutzt, den Sigmill nicht unterstützt. Lassen Sie die Nachricht mit %2 neu signieren.</translation>
    </message>
    <message>
        <source>The signature&apos;s DigestInfo, which names the hash, is wrongly encoded. Have the message signed again with %1.</source>
        <translation>Die DigestInfo der Signatur, die den Hash nennt, ist falsch kodiert. Lassen Sie die Nachricht mit %1 neu signieren.</translation>
    </message>
    <message>
        <source>The device goes on without tables for more keys:</source>
        <translation>Das Gerät arbeitet ohne Tabellen für weitere Schlüssel weiter:</translation>
    </message>
    <message>
        <source>A table of a key&apos;s multiples gave a wrong result on the device.</source>
        <translation>Eine Tabelle der Vielfachen eines Schlüssels ergab auf dem Gerät ein falsches Ergebnis.</translation>
    </message>
    <message>
        <source>The simd engine built a table that disagrees with OpenSSL.</source>
        <translation>Die simd-Engine hat eine Tabelle erstellt, die OpenSSL widerspricht.</translation>
    </message>
    <message>
        <source>Only OpenSSL takes a key on this curve.</source>
        <translation>Nur OpenSSL nimmt einen Schlüssel auf dieser Kurve.</translation>
    </message>
    <message>
        <source>A token was given in place of a file. Put it in a file, or pipe it to -.</source>
        <translation>Statt einer Datei wurde ein Token angegeben. Legen Sie es in eine Datei oder leiten Sie es an - weiter.</translation>
    </message>
    <message>
        <source>The case&apos;s hash is missing or unknown: %1</source>
        <translation>Der Hash des Testfalls fehlt oder ist unbekannt: %1</translation>
    </message>
    <message>
        <source>The case&apos;s R or S is too long for its curve.</source>
        <translation>R oder S des Testfalls ist zu lang für seine Kurve.</translation>
    </message>
    <message>
        <source>This is a PEM block. Sigmill reads a bare signature, as openssl dgst -sign writes it.</source>
        <translation>Das ist ein PEM-Block. Sigmill liest eine bloße Signatur, wie openssl dgst -sign sie schreibt.</translation>
    </message>
    <message>
        <source>%1 RRSIGs over one set of %2 records are too many.</source>
        <translation>%1 RRSIGs über eine Menge von %2 Einträgen sind zu viele.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 may be behind the %2 on line %3, which is not followed.</source>
        <translation>Der DNSKEY %1 steht vielleicht hinter dem %2 in Zeile %3, dem nicht gefolgt wird.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is neither in the input nor loaded with --keys.</source>
        <translation>Der DNSKEY %1 steht weder in der Eingabe, noch wurde er mit --keys geladen.</translation>
    </message>
    <message>
        <source>%1 is a pack of version %2, and this Sigmill reads up to version %3.</source>
        <translation>%1 ist ein Pack der Version %2, und dieses Sigmill liest bis Version %3.</translation>
    </message>
    <message>
        <source>A record with its message and its keys&apos; names is too large for a pack.</source>
        <translation>Ein Datensatz ist mit seiner Nachricht und den Namen seiner Schlüssel zu groß für ein Pack.</translation>
    </message>
    <message>
        <source>--column takes ROLE=NAME, not %1. The roles are: %2.</source>
        <translation>--column erwartet ROLLE=NAME, nicht %1. Die Rollen sind: %2.</translation>
    </message>
    <message>
        <source>The record has both %1 and %2. Keep one, or ignore one as in --column %2=.</source>
        <translation>Der Datensatz enthält sowohl %1 als auch %2. Behalten Sie eines, oder ignorieren Sie eines wie mit --column %2=.</translation>
    </message>
    <message>
        <source>This is an Amazon SNS message, whose signature covers more than its Message. Add SNS&apos;s string to sign, and name it with --column message=NAME.</source>
        <translation>Das ist eine Nachricht von Amazon SNS, deren Signatur mehr als ihre Message abdeckt. Fügen Sie den von SNS signierten Text hinzu und nennen Sie ihn mit --column message=NAME.</translation>
    </message>
    <message>
        <source>--column %1=%2 names none of these: %3.</source>
        <translation>--column %1=%2 nennt keine von diesen: %3.</translation>
    </message>
    <message>
        <source>It needs one of: %1. It has: %2. Say which is which, as in %3.</source>
        <translation>Nötig ist eines von: %1. Vorhanden sind: %2. Ordnen Sie sie zu, etwa mit %3.</translation>
    </message>
    <message>
        <source>%1 lacks a column.</source>
        <translation>In %1 fehlt eine Spalte.</translation>
    </message>
    <message>
        <source>%1 has messages that are not UTF-8 (%2 in all). They were checked byte for byte. If it was saved in another encoding, save it as UTF-8.</source>
        <translation>%1 enthält Nachrichten, die kein UTF-8 sind (insgesamt %2). Sie wurden Byte für Byte geprüft. Wurde die Datei in einer anderen Kodierung gespeichert, speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>This line has a signature, but quotes make it part of a cell of the row on line %1.</source>
        <translation>Diese Zeile enthält eine Signatur, doch Anführungszeichen machen sie zum Teil einer Zelle der Zeile %1.</translation>
    </message>
    <message>
        <source>%1 has spaces after its separators. They count as part of a message, so remove them unless they were signed.</source>
        <translation>%1 hat Leerzeichen nach den Trennzeichen. Sie zählen zur Nachricht: Entfernen Sie sie, wenn sie nicht mitsigniert wurden.</translation>
    </message>
    <message>
        <source>The record has a token, but not as its member token. Use --format log, or --column token=NAME.</source>
        <translation>Der Datensatz enthält ein Token, aber nicht im Feld token. Benutzen Sie --format log oder --column token=NAME.</translation>
    </message>
    <message>
        <source>The record lacks a member.</source>
        <translation>Dem Datensatz fehlt ein Feld.</translation>
    </message>
    <message>
        <source>The record&apos;s scheme is %1, but its hash is %2.</source>
        <translation>Das Verfahren des Datensatzes ist %1, sein Hash aber %2.</translation>
    </message>
    <message>
        <source>The token&apos;s alg is %1, which Sigmill does not support.</source>
        <translation>Das alg des Tokens ist %1, was Sigmill nicht unterstützt.</translation>
    </message>
    <message>
        <source>The token&apos;s header requires an extension (crit) that Sigmill does not support.</source>
        <translation>Der Header des Tokens verlangt eine Erweiterung (crit), die Sigmill nicht unterstützt.</translation>
    </message>
    <message>
        <source>The token names the %1 key %2, but its alg is %3.</source>
        <translation>Das Token nennt den %1-Schlüssel %2, aber sein alg ist %3.</translation>
    </message>
    <message>
        <source>The token&apos;s alg demands a key on the curve %1.</source>
        <translation>Das alg des Tokens verlangt einen Schlüssel auf der Kurve %1.</translation>
    </message>
    <message>
        <source>%1 was not checked.</source>
        <translation>%1 wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>%1 has tokens among other text. Read it with --format log, or name their column with --column token=NAME.</source>
        <translation>%1 enthält Tokens zwischen anderem Text. Lesen Sie die Datei mit --format log oder nennen Sie ihre Spalte mit --column token=NAME.</translation>
    </message>
    <message>
        <source>The key %2 of the issuer %1 was not found, only another key of that name. Load the right certificate with --keys.</source>
        <translation>Der Schlüssel %2 des Ausstellers %1 wurde nicht gefunden, nur ein anderer dieses Namens. Laden Sie das richtige Zertifikat mit --keys.</translation>
    </message>
    <message>
        <source>Its own key is of the kind %1, which does not make such signatures.</source>
        <translation>Der eigene Schlüssel ist von der Art %1, die keine solchen Signaturen erstellt.</translation>
    </message>
    <message>
        <source>This text could hold a signature, but it is not a record in this file&apos;s format.</source>
        <translation>Dieser Text könnte eine Signatur enthalten, ist aber kein Datensatz im Format dieser Datei.</translation>
    </message>
    <message>
        <source>%1 has rows above its header, which --strict does not allow.</source>
        <translation>%1 hat Zeilen über der Kopfzeile, was --strict nicht erlaubt.</translation>
    </message>
    <message>
        <source>%1 has rows above its header that were passed over as titles.</source>
        <translation>%1 hat Zeilen über der Kopfzeile, die als Titel übergangen wurden.</translation>
    </message>
    <message>
        <source>EdDSA needs its message in memory, and this one is over %1 MiB.</source>
        <translation>EdDSA braucht die Nachricht im Speicher, und diese hat über %1 MiB.</translation>
    </message>
    <message>
        <source>The signature is RSA, and its key is on the curve %1.</source>
        <translation>Die Signatur ist RSA, und ihr Schlüssel liegt auf der Kurve %1.</translation>
    </message>
    <message>
        <source>The key is on the curve %1, which --algorithms leaves out.</source>
        <translation>Der Schlüssel liegt auf der Kurve %1, die --algorithms ausschließt.</translation>
    </message>
    <message>
        <source>EdDSA signs the message itself, so a digest is not enough. Give the message.</source>
        <translation>EdDSA signiert die Nachricht selbst, ein Hashwert genügt also nicht. Geben Sie die Nachricht an.</translation>
    </message>
    <message>
        <source>The signature is not r and s in strict DER.</source>
        <translation>Die Signatur besteht nicht aus r und s in striktem DER.</translation>
    </message>
    <message>
        <source>The signature is not in strict DER, and has %1 bytes where r and s on %2 have %3.</source>
        <translation>Die Signatur ist kein striktes DER und hat %1 Bytes, während r und s auf %2 zusammen %3 haben.</translation>
    </message>
    <message>
        <source>A number in the signature is out of range for %1, so this key did not make it.</source>
        <translation>Eine Zahl der Signatur liegt außerhalb des Bereichs von %1, sie stammt also nicht von diesem Schlüssel.</translation>
    </message>
    <message>
        <source>The signature is %1, and the key is %2.</source>
        <translation>Die Signatur ist %1, und der Schlüssel ist %2.</translation>
    </message>
    <message>
        <source>The key does not allow ECDSA signatures with %1.</source>
        <translation>Der Schlüssel erlaubt keine ECDSA-Signaturen mit %1.</translation>
    </message>
    <message>
        <source>The key&apos;s curve is not named.</source>
        <translation>Die Kurve des Schlüssels ist nicht genannt.</translation>
    </message>
    <message>
        <source>The key&apos;s x and y are not those of a key on %1.</source>
        <translation>x und y des Schlüssels gehören zu keinem Schlüssel auf %1.</translation>
    </message>
    <message>
        <source>A compressed point of 33 bytes could be on P-256 or on secp256k1. Load it from a key table with the columns curve and public_key.</source>
        <translation>Ein komprimierter Punkt von 33 Bytes kann auf P-256 oder secp256k1 liegen. Laden Sie ihn aus einer Schlüsseltabelle mit den Spalten curve und public_key.</translation>
    </message>
    <message>
        <source>The point is neither on P-256 nor on secp256k1.</source>
        <translation>Der Punkt liegt weder auf P-256 noch auf secp256k1.</translation>
    </message>
    <message>
        <source>The key is damaged or cut short.</source>
        <translation>Der Schlüssel ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The public key is not PEM, DER or a curve&apos;s point in base64 or hex, an OpenSSH line, or GNUnet&apos;s base32.</source>
        <translation>Der öffentliche Schlüssel ist weder PEM, DER oder ein Kurvenpunkt in Base64 oder Hex noch eine OpenSSH-Zeile oder GNUnets Base32.</translation>
    </message>
    <message>
        <source>It holds several DKIM records. Give each a file of its own.</source>
        <translation>Die Datei enthält mehrere DKIM-Einträge. Geben Sie jedem eine eigene Datei.</translation>
    </message>
    <message>
        <source>The DKIM record has no key under p, which means that it is revoked.</source>
        <translation>Der DKIM-Eintrag hat keinen Schlüssel unter p, ist also widerrufen.</translation>
    </message>
    <message>
        <source>The key&apos;s algorithm is %1, which is not checked.</source>
        <translation>Der Algorithmus des Schlüssels ist %1 und wird nicht geprüft.</translation>
    </message>
    <message>
        <source>The DNSKEY has %1 bytes, and a key on %2 has %3.</source>
        <translation>Der DNSKEY hat %1 Bytes, und ein Schlüssel auf %2 hat %3.</translation>
    </message>
    <message>
        <source>This is a Java keystore. Convert it with: keytool -list -rfc -keystore FILE &gt; keys.pem</source>
        <translation>Das ist ein Java-Keystore. Wandeln Sie ihn um mit: keytool -list -rfc -keystore DATEI &gt; keys.pem</translation>
    </message>
    <message>
        <source>This is a PKCS#12 file. Convert it with: openssl pkcs12 -in FILE -nokeys -out keys.pem</source>
        <translation>Das ist eine PKCS#12-Datei. Wandeln Sie sie um mit: openssl pkcs12 -in DATEI -nokeys -out keys.pem</translation>
    </message>
    <message>
        <source>This is a PVK file. Convert it with: openssl rsa -inform pvk -in FILE -pubout -out key.pem</source>
        <translation>Das ist eine PVK-Datei. Wandeln Sie sie um mit: openssl rsa -inform pvk -in DATEI -pubout -out key.pem</translation>
    </message>
    <message>
        <source>This is the private half of a DNSSEC key. Load the .key file beside it.</source>
        <translation>Das ist die private Hälfte eines DNSSEC-Schlüssels. Laden Sie die .key-Datei daneben.</translation>
    </message>
    <message>
        <source>This is an OCSP response. Check it with: openssl ocsp -respin FILE -CAfile ISSUER.pem</source>
        <translation>Das ist eine OCSP-Antwort. Prüfen Sie sie mit: openssl ocsp -respin DATEI -CAfile AUSSTELLER.pem</translation>
    </message>
    <message>
        <source>This is an RFC 3161 time-stamp. Check it with openssl ts -verify.</source>
        <translation>Das ist ein Zeitstempel nach RFC 3161. Prüfen Sie ihn mit openssl ts -verify.</translation>
    </message>
    <message>
        <source>This is signed XML. Check it with xmlsec1 --verify.</source>
        <translation>Das ist signiertes XML. Prüfen Sie es mit xmlsec1 --verify.</translation>
    </message>
    <message>
        <source>This is a zone in BIND&apos;s raw format. Convert it with: named-compilezone -f raw -i none -o text.zone ORIGIN FILE</source>
        <translation>Das ist eine Zone im Raw-Format von BIND. Wandeln Sie sie um mit: named-compilezone -f raw -i none -o text.zone ORIGIN DATEI</translation>
    </message>
    <message>
        <source>The JWK&apos;s key is not the key of its x5c certificate.</source>
        <translation>Der Schlüssel des JWK ist nicht der seines x5c-Zertifikats.</translation>
    </message>
    <message>
        <source>The key %1 is of the kind %2, which does not make such signatures.</source>
        <translation>Der Schlüssel %1 ist von der Art %2, die keine solchen Signaturen erstellt.</translation>
    </message>
    <message>
        <source>No loaded key is on this signature&apos;s curve. Load the signer&apos;s key with --keys.</source>
        <translation>Kein geladener Schlüssel liegt auf der Kurve dieser Signatur. Laden Sie den Schlüssel des Unterzeichners mit --keys.</translation>
    </message>
    <message>
        <source>The key is not for signatures: its &quot;use&quot; is &quot;enc&quot;, or another value than &quot;sig&quot;.</source>
        <translation>Der Schlüssel ist nicht für Signaturen: Sein „use“ ist „enc“ oder sonst ein anderer Wert als „sig“.</translation>
    </message>
    <message>
        <source>The key is not for signatures: its &quot;key_ops&quot; lacks &quot;verify&quot;.</source>
        <translation>Der Schlüssel ist nicht für Signaturen: In „key_ops“ fehlt „verify“.</translation>
    </message>
    <message>
        <source>The key&apos;s &quot;alg&quot; names no signature that this key can make.</source>
        <translation>Das „alg“ des Schlüssels nennt keine Signatur, die er erstellen kann.</translation>
    </message>
    <message>
        <source>The key is not for signatures: its file marks it for encryption or key agreement.</source>
        <translation>Der Schlüssel ist nicht für Signaturen: Seine Datei bestimmt ihn für Verschlüsselung oder Schlüsselvereinbarung.</translation>
    </message>
    <message>
        <source>The key&apos;s flags do not allow it to verify signatures.</source>
        <translation>Die Flags des Schlüssels erlauben ihm nicht, Signaturen zu prüfen.</translation>
    </message>
    <message>
        <source>The SSH key is not base64. It may have been broken over lines.</source>
        <translation>Der SSH-Schlüssel ist kein Base64. Vielleicht wurde er auf mehrere Zeilen umbrochen.</translation>
    </message>
    <message>
        <source>The value of n is decimal, so e could be decimal or hex. Write e as 65537, or in hex after 0x.</source>
        <translation>Der Wert von n ist dezimal, daher kann e dezimal oder hexadezimal sein. Schreiben Sie e als 65537 oder hexadezimal nach 0x.</translation>
    </message>
    <message>
        <source>The row has no key under n and e, under curve, x and y, or under public_key.</source>
        <translation>Die Zeile hat keinen Schlüssel unter n und e, unter curve, x und y oder unter public_key.</translation>
    </message>
    <message>
        <source>The XML element %1 is missing or is not base64.</source>
        <translation>Das XML-Element %1 fehlt oder ist kein Base64.</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 levels deep.</source>
        <translation>Das XML ist tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The XML is longer than %1 MiB.</source>
        <translation>Das XML ist länger als %1 MiB.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short on line %1.</source>
        <translation>Das XML ist in Zeile %1 beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The signature&apos;s algorithm is %1, which is not checked.</source>
        <translation>Der Algorithmus der Signatur ist %1 und wird nicht geprüft.</translation>
    </message>
    <message>
        <source>The signature does not have the length that the key&apos;s signatures have.</source>
        <translation>Die Signatur hat nicht die Länge der Signaturen dieses Schlüssels.</translation>
    </message>
    <message>
        <source>The signature&apos;s numbers are out of range, so this key did not make it.</source>
        <translation>Die Zahlen der Signatur liegen außerhalb des Bereichs, sie stammt also nicht von diesem Schlüssel.</translation>
    </message>
    <message>
        <source>The key cannot be used.</source>
        <translation>Der Schlüssel ist nicht verwendbar.</translation>
    </message>
    <message>
        <source>The signature&apos;s algorithm is not checked.</source>
        <translation>Der Algorithmus der Signatur wird nicht geprüft.</translation>
    </message>
    <message>
        <source>This variant does not take such keys.</source>
        <translation>Diese Variante nimmt solche Schlüssel nicht.</translation>
    </message>
    <message>
        <source>A reproducer needs an OpenCL device, which %1 is not.</source>
        <translation>Ein Fehlerbeispiel braucht ein OpenCL-Gerät, und %1 ist keines.</translation>
    </message>
    <message>
        <source>Rewrite of %1 on %2</source>
        <translation>Umformung von %1 auf %2</translation>
    </message>
    <message>
        <source>Rewrite of %1 on %2, not optimised</source>
        <translation>Umformung von %1 auf %2, nicht optimiert</translation>
    </message>
    <message>
        <source>Known answers of %1 on %2</source>
        <translation>Bekannte Antworten von %1 auf %2</translation>
    </message>
    <message>
        <source>%1 is not a reproducer that this version can run: %2 is missing or damaged.</source>
        <translation>%1 ist kein Fehlerbeispiel, das diese Version ausführen kann: %2 fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The command &quot;probe&quot; is only for Sigmill&apos;s own use.</source>
        <translation>Der Befehl „probe“ ist nur für Sigmill selbst.</translation>
    </message>
    <message>
        <source>The PEM block or DER element is incomplete: its start or its end is missing.</source>
        <translation>Der PEM-Block oder das DER-Element ist unvollständig: Anfang oder Ende fehlt.</translation>
    </message>
    <message>
        <source>Sigmill does not verify with %1 keys.</source>
        <translation>Sigmill prüft nicht mit %1-Schlüsseln.</translation>
    </message>
    <message>
        <source>The origin %1 is not a domain name.</source>
        <translation>Der Ursprung %1 ist kein Domainname.</translation>
    </message>
    <message>
        <source>Line %1 is not a DNS record: a name, a TTL, a class, a type and data.</source>
        <translation>Zeile %1 ist kein DNS-Eintrag aus Name, TTL, Klasse, Typ und Daten.</translation>
    </message>
    <message>
        <source>The record on line %1 has a stray quote, bracket or backslash.</source>
        <translation>Der Eintrag in Zeile %1 hat ein überzähliges Anführungszeichen, eine Klammer oder einen Backslash.</translation>
    </message>
    <message>
        <source>A comment on line %1 has a carriage return without a line feed. Save the zone with line feeds.</source>
        <translation>Ein Kommentar in Zeile %1 hat einen Wagenrücklauf ohne Zeilenvorschub. Speichern Sie die Zone mit Zeilenvorschüben.</translation>
    </message>
    <message>
        <source>A name on line %1 is relative, and the zone states no origin. Pass --origin, or add an $ORIGIN line.</source>
        <translation>Ein Name in Zeile %1 ist relativ, und die Zone nennt keinen Ursprung. Geben Sie --origin an oder ergänzen Sie eine $ORIGIN-Zeile.</translation>
    </message>
    <message>
        <source>The record on line %1 is of another class than the file&apos;s first.</source>
        <translation>Der Eintrag in Zeile %1 hat eine andere Klasse als der erste der Datei.</translation>
    </message>
    <message>
        <source>Sigmill does not follow the %1 on line %2. Put the records in the file with: named-compilezone -i none -o flat.zone ORIGIN FILE</source>
        <translation>Sigmill folgt dem %1 in Zeile %2 nicht. Holen Sie die Einträge in die Datei mit: named-compilezone -i none -o flat.zone ORIGIN DATEI</translation>
    </message>
    <message>
        <source>Sigmill does not know the type %1 on line %2. Write it as TYPE and its number, and its data in hex after \#.</source>
        <translation>Sigmill kennt den Typ %1 in Zeile %2 nicht. Schreiben Sie ihn als TYPE mit seiner Nummer und seine Daten hexadezimal nach \#.</translation>
    </message>
    <message>
        <source>The %1 record on line %2 does not belong in a zone.</source>
        <translation>Der %1-Eintrag in Zeile %2 gehört nicht in eine Zone.</translation>
    </message>
    <message>
        <source>A comment or a record on line %1 holds what looks like a signature, which was not checked. A line ending may be lost.</source>
        <translation>Ein Kommentar oder Eintrag in Zeile %1 enthält etwas, das wie eine Signatur aussieht und nicht geprüft wurde. Vielleicht fehlt ein Zeilenende.</translation>
    </message>
    <message>
        <source>The data of the %1 record on line %2 cannot be read at: %3</source>
        <translation>Die Daten des %1-Eintrags in Zeile %2 sind nicht lesbar ab: %3</translation>
    </message>
    <message>
        <source>The JSON has a number that is misspelled or too large.</source>
        <translation>Das JSON enthält eine falsch geschriebene oder zu große Zahl.</translation>
    </message>
    <message>
        <source>No record of these files has the id %1.</source>
        <translation>Kein Datensatz dieser Dateien hat die Kennung %1.</translation>
    </message>
    <message>
        <source>There is nothing to measure: no signature could be checked.</source>
        <translation>Es gibt nichts zu messen: Keine Signatur ließ sich prüfen.</translation>
    </message>
    <message>
        <source>The input was no file, so it cannot be read again.</source>
        <translation>Die Eingabe war keine Datei und kann daher nicht erneut gelesen werden.</translation>
    </message>
    <message>
        <source>The files no longer give this record with this verdict.</source>
        <translation>Die Dateien ergeben diesen Datensatz nicht mehr mit diesem Urteil.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>%1 kann nicht gelöscht werden: %2</translation>
    </message>
    <message>
        <source>A benchmark reads its input many times, so that cannot be a pipe.</source>
        <translation>Ein Benchmark liest seine Eingabe mehrmals, sie kann also keine Pipe sein.</translation>
    </message>
    <message>
        <source>Other devices verified %1 of the %2 records.</source>
        <translation>Andere Geräte prüften %1 der %2 Datensätze.</translation>
    </message>
    <message>
        <source>Its verdicts are not those of the first run on %1.</source>
        <translation>Seine Urteile sind nicht die des ersten Laufs auf %1.</translation>
    </message>
    <message>
        <source>Measuring %1</source>
        <translation>Misst %1</translation>
    </message>
    <message>
        <source>Certificates are signed with pkcs1 or pss, not with %1.</source>
        <translation>Zertifikate werden mit pkcs1 oder pss signiert, nicht mit %1.</translation>
    </message>
    <message>
        <source>%1 has files already, which would mix with the new tiles. Remove it.</source>
        <translation>%1 enthält schon Dateien, die sich mit den neuen Kacheln mischen würden. Entfernen Sie den Ordner.</translation>
    </message>
    <message>
        <source>Zones are signed with pkcs1, not with %1.</source>
        <translation>Zonen werden mit pkcs1 signiert, nicht mit %1.</translation>
    </message>
    <message>
        <source>A zone has at most %1 keys.</source>
        <translation>Eine Zone hat höchstens %1 Schlüssel.</translation>
    </message>
    <message>
        <source>The device&apos;s hashing kernel failed, so the CPU hashes for it:</source>
        <translation>Der Hash-Kernel des Geräts hat versagt, daher bildet die CPU die Hashwerte:</translation>
    </message>
    <message>
        <source>A record was hashed or decoded wrongly on the device.</source>
        <translation>Ein Datensatz wurde auf dem Gerät falsch gehasht oder dekodiert.</translation>
    </message>
    <message>
        <source>The device goes on without trying faster kernels:</source>
        <translation>Das Gerät arbeitet weiter, ohne schnellere Kernel zu erproben:</translation>
    </message>
    <message>
        <source>The log entry is neither a certificate&apos;s nor a precertificate&apos;s.</source>
        <translation>Der Logeintrag gehört weder zu einem Zertifikat noch zu einem Vorzertifikat.</translation>
    </message>
    <message>
        <source>The leaf_input is not a leaf of a version 1 log.</source>
        <translation>leaf_input ist kein Blatt eines Logs der Version 1.</translation>
    </message>
    <message>
        <source>The lengths in the entry&apos;s %1 do not add up.</source>
        <translation>Die Längen in %1 des Eintrags gehen nicht auf.</translation>
    </message>
    <message>
        <source>The entry lacks its extra_data, which holds the precertificate.</source>
        <translation>Dem Eintrag fehlt extra_data, worin das Vorzertifikat steht.</translation>
    </message>
    <message>
        <source>The tiles in %1 hold no signatures, and were not checked.</source>
        <translation>Die Kacheln in %1 enthalten keine Signaturen und wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>The certificates in %1 only supply issuers. To check them, name the folder with --format x509.</source>
        <translation>Die Zertifikate in %1 liefern nur Aussteller. Um sie zu prüfen, geben Sie den Ordner mit --format x509 an.</translation>
    </message>
    <message>
        <source>The log entry holds a CRL or a request, and no certificate.</source>
        <translation>Der Logeintrag enthält eine CRL oder einen Antrag, aber kein Zertifikat.</translation>
    </message>
    <message>
        <source>Precertificates in %1 that differ from the log&apos;s own copy, which nothing here vouches for: %2</source>
        <translation>Vorzertifikate in %1, die von der eigenen Kopie des Logs abweichen, für die hier nichts bürgt: %2</translation>
    </message>
    <message>
        <source>The object has no leaf_input, so it is no log entry.</source>
        <translation>Das Objekt hat kein leaf_input und ist daher kein Logeintrag.</translation>
    </message>
    <message>
        <source>The entry has its %1 twice.</source>
        <translation>Der Eintrag enthält %1 zweimal.</translation>
    </message>
    <message>
        <source>The entry&apos;s %1 is not base64.</source>
        <translation>%1 des Eintrags ist nicht Base64.</translation>
    </message>
    <message>
        <source>Line %1 has text that is neither a page nor an entry.</source>
        <translation>Zeile %1 enthält Text, der weder eine Seite noch ein Eintrag ist.</translation>
    </message>
    <message>
        <source>The entry on line %1 is longer than %2 MiB.</source>
        <translation>Der Eintrag in Zeile %1 ist länger als %2 MiB.</translation>
    </message>
    <message>
        <source>The page on line %1 is not JSON.</source>
        <translation>Die Seite in Zeile %1 ist kein JSON.</translation>
    </message>
    <message>
        <source>Its entry %1 is longer than %2 MiB.</source>
        <translation>Eintrag %1 ist länger als %2 MiB.</translation>
    </message>
    <message>
        <source>It is cut short in its entry %1.</source>
        <translation>Die Datei bricht in Eintrag %1 ab.</translation>
    </message>
    <message>
        <source>It cannot be read from its entry %1 on.</source>
        <translation>Die Datei ist ab Eintrag %1 nicht lesbar.</translation>
    </message>
    <message>
        <source>Its SOA and DNSKEY records take more than %1 MiB.</source>
        <translation>Die SOA- und DNSKEY-Einträge belegen mehr als %1 MiB.</translation>
    </message>
    <message>
        <source>This and the EdDSA signatures just before it sign more than %1 MiB.</source>
        <translation>Diese und die EdDSA-Signaturen unmittelbar davor signieren mehr als %1 MiB.</translation>
    </message>
    <message>
        <source>--at cannot be used with %1: a pack holds no periods of validity. Verify the files that it was made from.</source>
        <translation>--at ist mit %1 nicht möglich: Ein Pack enthält keine Gültigkeitszeiträume. Prüfen Sie die Dateien, aus denen es entstand.</translation>
    </message>
    <message>
        <source>A detached payload may have %1 MiB at most.</source>
        <translation>Eine abgetrennte Nutzlast darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>A header of the JWS is not a JSON object.</source>
        <translation>Ein Header der JWS ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The JWS has crit or b64 outside its protected header.</source>
        <translation>Die JWS hat crit oder b64 außerhalb ihres geschützten Headers.</translation>
    </message>
    <message>
        <source>It has more than %1 signatures.</source>
        <translation>Es sind mehr als %1 Signaturen enthalten.</translation>
    </message>
    <message>
        <source>--at needs the token&apos;s claims as JSON of at most 1 MiB, with no name twice, and with numbers for nbf and exp.</source>
        <translation>--at braucht die Claims des Tokens als JSON von höchstens 1 MiB, ohne doppelte Namen und mit Zahlen für nbf und exp.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s disclosure number %1 is not one that its issuer signed.</source>
        <translation>Offenlegung Nummer %1 des SD-JWT wurde nicht von seinem Aussteller signiert.</translation>
    </message>
    <message>
        <source>The token&apos;s payload is detached. Give it as the message beside the token.</source>
        <translation>Die Nutzlast des Tokens ist abgetrennt. Geben Sie sie als Nachricht neben dem Token an.</translation>
    </message>
    <message>
        <source>Line %1 is not part of a trust-anchors clause.</source>
        <translation>Zeile %1 gehört zu keiner trust-anchors-Klausel.</translation>
    </message>
    <message>
        <source>The DS record&apos;s digest is of type %1, and only 1, 2 and 4 are checked.</source>
        <translation>Der Hashwert des DS-Eintrags hat den Typ %1; geprüft werden nur 1, 2 und 4.</translation>
    </message>
    <message>
        <source>No keys are loaded, and the record names %1. Load them with --keys.</source>
        <translation>Es sind keine Schlüssel geladen, und der Datensatz nennt %1. Laden Sie sie mit --keys.</translation>
    </message>
    <message>
        <source>%1 is invalid</source>
        <translation>%1 ist ungültig</translation>
    </message>
    <message>
        <source>%1 are invalid</source>
        <translation>%1 sind ungültig</translation>
    </message>
    <message>
        <source>%1 is outside its period</source>
        <translation>%1 liegt außerhalb seiner Gültigkeitsdauer</translation>
    </message>
    <message>
        <source>%1 are outside their period</source>
        <translation>%1 liegen außerhalb ihrer Gültigkeitsdauer</translation>
    </message>
    <message>
        <source>%1 names a key that you have not loaded</source>
        <translation>%1 nennt einen Schlüssel, den Sie nicht geladen haben</translation>
    </message>
    <message>
        <source>%1 name keys that you have not loaded</source>
        <translation>%1 nennen Schlüssel, die Sie nicht geladen haben</translation>
    </message>
    <message>
        <source>%1 cannot be checked</source>
        <translation>%1 kann nicht geprüft werden</translation>
    </message>
    <message>
        <source>%1 of them cannot be checked</source>
        <translation>%1 können nicht geprüft werden</translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation>%1 wurde übersprungen</translation>
    </message>
    <message>
        <source>%1 were skipped</source>
        <translation>%1 wurden übersprungen</translation>
    </message>
    <message>
        <source>Valid so far: %1.</source>
        <translation>Bisher gültig: %1.</translation>
    </message>
    <message>
        <source>Valid so far: %1 of %2; %3.</source>
        <translation>Bisher gültig: %1 von %2; %3.</translation>
    </message>
    <message>
        <source>The input holds no signatures.</source>
        <translation>Die Eingabe enthält keine Signaturen.</translation>
    </message>
    <message>
        <source>None is valid: %1.</source>
        <translation>Keiner ist gültig: %1.</translation>
    </message>
    <message>
        <source>A device gave a wrong answer, so do not rely on this run.</source>
        <translation>Ein Gerät hat falsch geantwortet; verlassen Sie sich nicht auf diesen Lauf.</translation>
    </message>
    <message>
        <source>Stopped at %1% of the input, and the rest is not checked.</source>
        <translation>Bei %1 % der Eingabe angehalten; der Rest ist ungeprüft.</translation>
    </message>
    <message>
        <source>Stopped before the end, and the rest is not checked.</source>
        <translation>Vor dem Ende angehalten; der Rest ist ungeprüft.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a saved run: %2.</source>
        <translation>%1 ist nicht als gespeicherter Lauf lesbar: %2.</translation>
    </message>
    <message>
        <source>%1 is not a file on this machine, so it cannot be read again.</source>
        <translation>%1 ist keine Datei auf diesem Rechner und kann daher nicht erneut gelesen werden.</translation>
    </message>
    <message>
        <source>%1 has changed since this run.</source>
        <translation>%1 hat sich seit diesem Lauf geändert.</translation>
    </message>
    <message>
        <source>%1 is not a saved run, or it is damaged.</source>
        <translation>%1 ist kein gespeicherter Lauf oder ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 is a saved run of version %2, which needs a newer Sigmill.</source>
        <translation>%1 ist ein gespeicherter Lauf der Version %2 und braucht ein neueres Sigmill.</translation>
    </message>
    <message>
        <source>A run is saved to a regular file, and %1 is none.</source>
        <translation>Ein Lauf wird in einer gewöhnlichen Datei gespeichert, und %1 ist keine.</translation>
    </message>
    <message>
        <source>The job ended before %1 had built its kernels. The command &quot;sigmill prepare&quot; builds them ahead of time.</source>
        <translation>Der Auftrag endete, bevor %1 seine Kernel gebaut hatte. Der Befehl „sigmill prepare“ baut sie im Voraus.</translation>
    </message>
    <message>
        <source>The job ended before %1 was ready.</source>
        <translation>Der Auftrag endete, bevor %1 bereit war.</translation>
    </message>
    <message>
        <source>A temporary file in %1 failed: %2. Set TMPDIR to a folder with room.</source>
        <translation>Eine temporäre Datei in %1 ist fehlgeschlagen: %2. Setzen Sie TMPDIR auf einen Ordner mit freiem Platz.</translation>
    </message>
    <message>
        <source>CA keys from the input that counted under --chains: %1. Revocation was not checked.</source>
        <translation>CA-Schlüssel aus der Eingabe, die unter --chains zählten: %1. Sperrungen wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>The CMS object has content, but no signer.</source>
        <translation>Das CMS-Objekt hat Inhalt, aber keinen Unterzeichner.</translation>
    </message>
    <message>
        <source>The CMS object has no signer, no certificate and no CRL.</source>
        <translation>Das CMS-Objekt hat keinen Unterzeichner, kein Zertifikat und keine CRL.</translation>
    </message>
    <message>
        <source>The signer&apos;s digest algorithm is not among those that the message lists.</source>
        <translation>Das Hashverfahren des Unterzeichners gehört nicht zu denen, die die Nachricht nennt.</translation>
    </message>
    <message>
        <source>The signer&apos;s certificate is not the one in its signed attributes.</source>
        <translation>Das Zertifikat des Unterzeichners ist nicht das aus seinen signierten Attributen.</translation>
    </message>
    <message>
        <source>A certificate in the message is damaged.</source>
        <translation>Ein Zertifikat in der Nachricht ist beschädigt.</translation>
    </message>
    <message>
        <source>The content&apos;s type is not the one that was signed.</source>
        <translation>Der Typ des Inhalts ist nicht der signierte.</translation>
    </message>
    <message>
        <source>This is named as the signature of %1, but has no CMS signer.</source>
        <translation>Dem Namen nach ist dies die Signatur von %1, doch sie hat keinen CMS-Unterzeichner.</translation>
    </message>
    <message>
        <source>The signed content is detached and was not found. Call the signature NAME.p7s and put it beside NAME.</source>
        <translation>Der signierte Inhalt ist abgetrennt und wurde nicht gefunden. Nennen Sie die Signatur NAME.p7s und legen Sie sie neben NAME.</translation>
    </message>
    <message>
        <source>The signature holds its own content, which is not %1.</source>
        <translation>Die Signatur enthält ihren eigenen Inhalt, und der ist nicht %1.</translation>
    </message>
    <message>
        <source>The messageDigest is that of the file with CR LF at its lines&apos; ends. OpenSSL signs text so unless it is given -binary.</source>
        <translation>messageDigest gehört zu der Datei mit CR LF an den Zeilenenden. OpenSSL signiert Text so, wenn -binary fehlt.</translation>
    </message>
    <message>
        <source>The content does not have the signer&apos;s messageDigest.</source>
        <translation>Der Inhalt hat nicht den messageDigest des Unterzeichners.</translation>
    </message>
    <message>
        <source>The signer has no signed attributes, which this type of content needs.</source>
        <translation>Der Unterzeichner hat keine signierten Attribute, die dieser Inhaltstyp verlangt.</translation>
    </message>
    <message>
        <source>The content is the signed attributes of another message.</source>
        <translation>Der Inhalt besteht aus den signierten Attributen einer anderen Nachricht.</translation>
    </message>
    <message>
        <source>The signer&apos;s certificate is not the loaded one that has the same issuer and serial number.</source>
        <translation>Das Zertifikat des Unterzeichners ist nicht das geladene mit demselben Aussteller und derselben Seriennummer.</translation>
    </message>
    <message>
        <source>The signer %1 is not loaded. Add its certificate to --keys, or its CA&apos;s with --chains.</source>
        <translation>Der Unterzeichner %1 ist nicht geladen. Fügen Sie sein Zertifikat zu --keys hinzu, oder das seiner CA mit --chains.</translation>
    </message>
    <message>
        <source>The signer&apos;s certificate is not in the message. Load it with --keys.</source>
        <translation>Das Zertifikat des Unterzeichners steht nicht in der Nachricht. Laden Sie es mit --keys.</translation>
    </message>
    <message>
        <source>%1 is named as CMS but does not start as it, and was not checked.</source>
        <translation>%1 ist dem Namen nach CMS, beginnt aber nicht so und wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>The issuer %1 is in the input, but only loaded keys count. Add its certificate to --keys, or pass --chains.</source>
        <translation>Der Aussteller %1 steht in der Eingabe, doch nur geladene Schlüssel zählen. Fügen Sie sein Zertifikat zu --keys hinzu, oder geben Sie --chains an.</translation>
    </message>
    <message>
        <source>The issuer %1 is not loaded. Add its certificate to --keys, even if it is in the input: only loaded keys count, unless you pass --chains.</source>
        <translation>Der Aussteller %1 ist nicht geladen. Fügen Sie sein Zertifikat zu --keys hinzu, auch wenn es in der Eingabe steht: Ohne --chains zählen nur geladene Schlüssel.</translation>
    </message>
    <message>
        <source>The certificate of the issuer %1 is not valid under a key that counts.</source>
        <translation>Das Zertifikat des Ausstellers %1 ist unter keinem Schlüssel gültig, der zählt.</translation>
    </message>
    <message>
        <source>The issuer %1 is not loaded, and the input has no CA certificate for it.</source>
        <translation>Der Aussteller %1 ist nicht geladen, und die Eingabe hat kein CA-Zertifikat für ihn.</translation>
    </message>
    <message>
        <source>It holds no certificate, CRL, request or CMS in PEM or DER.</source>
        <translation>Die Datei enthält kein Zertifikat, keine CRL, keinen Antrag und kein CMS in PEM oder DER.</translation>
    </message>
    <message>
        <source>This is a signed message, and no bundle of keys. To trust its certificates, take them out with openssl pkcs7 -print_certs.</source>
        <translation>Dies ist eine signierte Nachricht und kein Schlüsselbündel. Um ihren Zertifikaten zu vertrauen, entnehmen Sie sie mit openssl pkcs7 -print_certs.</translation>
    </message>
    <message>
        <source>This is a PKCS#7 bundle, which is read only as a file of its own.</source>
        <translation>Dies ist ein PKCS#7-Bündel, das nur als eigene Datei gelesen wird.</translation>
    </message>
    <message>
        <source>This is CMS or PKCS#7, but encrypted or otherwise not signed data. Open it with openssl cms.</source>
        <translation>Dies ist CMS oder PKCS#7, aber verschlüsselt oder sonst nicht signiert. Öffnen Sie es mit openssl cms.</translation>
    </message>
    <message>
        <source>This is CMS or PKCS#7. Read it with --format cms.</source>
        <translation>Dies ist CMS oder PKCS#7. Lesen Sie es mit --format cms.</translation>
    </message>
    <message>
        <source>This is an S/MIME message. Check it with openssl cms -verify.</source>
        <translation>Dies ist eine S/MIME-Nachricht. Prüfen Sie sie mit openssl cms -verify.</translation>
    </message>
    <message>
        <source>The text after the addresses is not one key in base64.</source>
        <translation>Der Text nach den Adressen ist nicht genau ein Schlüssel in Base64.</translation>
    </message>
    <message>
        <source>OCL_ICD_FILENAMES names %1, but OCL_ICD_VENDORS is set and decides which drivers are used. Unset it, or add an ICD file to its folder.</source>
        <translation>OCL_ICD_FILENAMES nennt %1, doch OCL_ICD_VENDORS ist gesetzt und bestimmt, welche Treiber verwendet werden. Entfernen Sie die Variable, oder legen Sie eine ICD-Datei in ihren Ordner.</translation>
    </message>
    <message>
        <source>PoCL is installed, but offers no device. It needs a folder that it can write to: if your home folder is read-only, set POCL_CACHE_DIR.</source>
        <translation>PoCL ist installiert, bietet aber kein Gerät an. Es braucht einen beschreibbaren Ordner: Ist Ihr persönlicher Ordner schreibgeschützt, setzen Sie POCL_CACHE_DIR.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device, though these are installed: %1. For AMD and Intel GPUs, your user needs access to /dev/dri. PoCL (pocl-opencl-icd) runs OpenCL on the CPU.</source>
        <translation>Kein OpenCL-Treiber bietet ein Gerät an, obwohl diese installiert sind: %1. Für GPUs von AMD und Intel braucht Ihr Benutzer Zugriff auf /dev/dri. PoCL (pocl-opencl-icd) führt OpenCL auf der CPU aus.</translation>
    </message>
    <message>
        <source>A list in the CMS object has more than %1 entries.</source>
        <translation>Eine Liste im CMS-Objekt hat mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>The CMS or PKCS#7 data is damaged.</source>
        <translation>Die CMS- oder PKCS#7-Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>The signed attributes must have one contentType and one messageDigest.</source>
        <translation>Die signierten Attribute müssen genau einen contentType und einen messageDigest haben.</translation>
    </message>
    <message>
        <source>This embedded object is no X.509 certificate or CRL. It may be an attribute certificate or an OCSP response.</source>
        <translation>Dieses eingebettete Objekt ist weder X.509-Zertifikat noch CRL. Es kann ein Attributzertifikat oder eine OCSP-Antwort sein.</translation>
    </message>
    <message>
        <source>The hash is %1, which Sigmill does not support.</source>
        <translation>Das Hashverfahren ist %1, das Sigmill nicht unterstützt.</translation>
    </message>
    <message>
        <source>The signer&apos;s digest algorithm is not the hash of its signature.</source>
        <translation>Das Hashverfahren des Unterzeichners ist nicht das seiner Signatur.</translation>
    </message>
    <message>
        <source>The PEM block or DER element is longer than %1 MiB, or %2 MiB for binary CMS, or %3 MiB for a CRL.</source>
        <translation>Der PEM-Block oder das DER-Element ist länger als %1 MiB, bei binärem CMS %2 MiB, bei einer CRL %3 MiB.</translation>
    </message>
    <message>
        <source>A whole zone has at least %1 signatures.</source>
        <translation>Eine vollständige Zone hat mindestens %1 Signaturen.</translation>
    </message>
    <message>
        <source>The signature was made with %1, not %2. Verify with %3.</source>
        <translation>Die Signatur wurde mit %1 erstellt, nicht mit %2. Prüfen Sie mit %3.</translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL refuses to check EdDSA signatures.</source>
        <translation>Das OpenSSL dieses Systems weigert sich, EdDSA-Signaturen zu prüfen.</translation>
    </message>
    <message>
        <source>CA keys from the input that counted under --chains: %1.</source>
        <translation>CA-Schlüssel aus der Eingabe, die unter --chains zählten: %1.</translation>
    </message>
    <message>
        <source>The CMS object names a type of content, but has no signer.</source>
        <translation>Das CMS-Objekt nennt einen Inhaltstyp, hat aber keinen Unterzeichner.</translation>
    </message>
    <message>
        <source>With EdDSA the messageDigest must be SHA-512, or for Ed448 SHAKE256.</source>
        <translation>Bei EdDSA muss der messageDigest SHA-512 sein, bei Ed448 SHAKE256.</translation>
    </message>
    <message>
        <source>The message lists a digest algorithm that is unknown.</source>
        <translation>Die Nachricht nennt ein unbekanntes Hashverfahren.</translation>
    </message>
    <message>
        <source>A CRL in the message is damaged.</source>
        <translation>Eine CRL in der Nachricht ist beschädigt.</translation>
    </message>
    <message>
        <source>A %1 file is a signed message, but this has no CMS signer.</source>
        <translation>Eine %1-Datei ist eine signierte Nachricht, doch diese hat keinen CMS-Unterzeichner.</translation>
    </message>
    <message>
        <source>The message has more than %1 signers without signed attributes.</source>
        <translation>Die Nachricht hat mehr als %1 Unterzeichner ohne signierte Attribute.</translation>
    </message>
    <message>
        <source>Several keys have the signer&apos;s name. Load its own certificate with --keys.</source>
        <translation>Mehrere Schlüssel tragen den Namen des Unterzeichners. Laden Sie sein eigenes Zertifikat mit --keys.</translation>
    </message>
    <message>
        <source>It inflates to far more than real entries do. Decompress it first.</source>
        <translation>Die Datei wird entpackt weit größer als echte Einträge. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The entry gives its index as %1, and its place is that of %2.</source>
        <translation>Der Eintrag nennt als Index %1, steht aber an der Stelle von %2.</translation>
    </message>
    <message>
        <source>The log&apos;s own copy differs from the precertificate that the issuer signed.</source>
        <translation>Die eigene Kopie des Logs weicht von dem Vorzertifikat ab, das der Aussteller signiert hat.</translation>
    </message>
    <message>
        <source>The tile has more than the %1 entries that its path promises.</source>
        <translation>Die Kachel hat mehr als die %1 Einträge, die ihr Pfad ankündigt.</translation>
    </message>
    <message>
        <source>The tile has only %1 of the %2 entries that its path promises.</source>
        <translation>Die Kachel hat nur %1 der %2 Einträge, die ihr Pfad ankündigt.</translation>
    </message>
    <message>
        <source>The entry differs from the one in its place in %1.</source>
        <translation>Der Eintrag weicht von dem an derselben Stelle in %1 ab.</translation>
    </message>
    <message>
        <source>The log in %1 lacks tiles for entries between %2 and %3.</source>
        <translation>Dem Log in %1 fehlen Kacheln für Einträge zwischen %2 und %3.</translation>
    </message>
    <message>
        <source>The name is outside the file&apos;s zone, %1 Give each zone a file of its own, or use --signatures-only.</source>
        <translation>Der Name liegt außerhalb der Zone der Datei, %1 Geben Sie jeder Zone eine eigene Datei oder benutzen Sie --signatures-only.</translation>
    </message>
    <message>
        <source>A second zone starts here. Give each zone a file of its own, or use --signatures-only.</source>
        <translation>Hier beginnt eine zweite Zone. Geben Sie jeder Zone eine eigene Datei oder benutzen Sie --signatures-only.</translation>
    </message>
    <message>
        <source>A name with a CNAME record may have no other data.</source>
        <translation>Ein Name mit einem CNAME-Eintrag darf keine anderen Daten haben.</translation>
    </message>
    <message>
        <source>The name is below a delegation or a DNAME, and yet in the NSEC chain.</source>
        <translation>Der Name liegt unter einer Delegierung oder einem DNAME und steht dennoch in der NSEC-Kette.</translation>
    </message>
    <message>
        <source>The set has no RRSIG.</source>
        <translation>Die Eintragsmenge hat keinen RRSIG.</translation>
    </message>
    <message>
        <source>The set&apos;s TTL is not the one that its RRSIG signs.</source>
        <translation>Die TTL der Eintragsmenge ist nicht die, die ihr RRSIG signiert.</translation>
    </message>
    <message>
        <source>The set&apos;s RRSIG was made for a wildcard, and not for this name.</source>
        <translation>Der RRSIG der Eintragsmenge wurde für einen Wildcard-Namen erstellt, nicht für diesen Namen.</translation>
    </message>
    <message>
        <source>The set has no RRSIG by a key-signing key of algorithm %1.</source>
        <translation>Die Eintragsmenge hat keinen RRSIG von einem Key-Signing-Key des Algorithmus %1.</translation>
    </message>
    <message>
        <source>The set has no RRSIG by a key of the zone with algorithm %1.</source>
        <translation>Die Eintragsmenge hat keinen RRSIG von einem Schlüssel der Zone mit dem Algorithmus %1.</translation>
    </message>
    <message>
        <source>The name has no NSEC record.</source>
        <translation>Der Name hat keinen NSEC-Eintrag.</translation>
    </message>
    <message>
        <source>The name has more than one NSEC record.</source>
        <translation>Der Name hat mehr als einen NSEC-Eintrag.</translation>
    </message>
    <message>
        <source>The name&apos;s types are not those that its NSEC record lists.</source>
        <translation>Die Typen des Namens sind nicht die, die sein NSEC-Eintrag nennt.</translation>
    </message>
    <message>
        <source>No NSEC record leads to this name.</source>
        <translation>Kein NSEC-Eintrag führt zu diesem Namen.</translation>
    </message>
    <message>
        <source>The zone lacks the NSEC record&apos;s next name, %1</source>
        <translation>Der Zone fehlt der nächste Name des NSEC-Eintrags, %1</translation>
    </message>
    <message>
        <source>The NSEC record leads back to %1</source>
        <translation>Der NSEC-Eintrag führt zurück zu %1</translation>
    </message>
    <message>
        <source>The types of %1 are not those that its NSEC3 record, %2, lists.</source>
        <translation>Die Typen von %1 sind nicht die, die sein NSEC3-Eintrag, %2, nennt.</translation>
    </message>
    <message>
        <source>The NSEC3 record of %1 is missing. Its hash is %2.</source>
        <translation>Der NSEC3-Eintrag von %1 fehlt. Sein Hashwert ist %2.</translation>
    </message>
    <message>
        <source>The name has more than one NSEC3 record.</source>
        <translation>Der Name hat mehr als einen NSEC3-Eintrag.</translation>
    </message>
    <message>
        <source>The NSEC3 record is in no chain that an NSEC3PARAM record announces.</source>
        <translation>Der NSEC3-Eintrag gehört zu keiner Kette, die ein NSEC3PARAM-Eintrag ankündigt.</translation>
    </message>
    <message>
        <source>The NSEC3 record&apos;s next hash is not that of the next NSEC3 record.</source>
        <translation>Der nächste Hashwert im NSEC3-Eintrag ist nicht der des nächsten NSEC3-Eintrags.</translation>
    </message>
    <message>
        <source>Some owners have more records than can be held, in several places. Sort the zone with: named-compilezone -i none -o sorted.zone ORIGIN FILE</source>
        <translation>Einige Namen haben, auf mehrere Stellen verteilt, mehr Einträge, als sich im Speicher halten lassen. Sortieren Sie die Zone mit: named-compilezone -i none -o sorted.zone ORIGIN DATEI</translation>
    </message>
    <message>
        <source>The zone changed while it was read.</source>
        <translation>Die Zone hat sich während des Lesens geändert.</translation>
    </message>
    <message>
        <source>A DS record is its parent&apos;s to sign, and this one&apos;s signer is its own zone, %1</source>
        <translation>Einen DS-Eintrag signiert die Elternzone, doch der Unterzeichner ist hier seine eigene Zone, %1</translation>
    </message>
    <message>
        <source>Only their own zone signs SOA and DNSKEY records, and this one&apos;s signer is %1</source>
        <translation>SOA- und DNSKEY-Einträge signiert nur ihre eigene Zone, doch der Unterzeichner ist hier %1</translation>
    </message>
    <message>
        <source>For a part of a zone, such as saved answers of dig, use --signatures-only.</source>
        <translation>Für einen Teil einer Zone, etwa gespeicherte Antworten von dig, benutzen Sie --signatures-only.</translation>
    </message>
    <message>
        <source>The file has no SOA record, so it is no whole zone.</source>
        <translation>Die Datei hat keinen SOA-Eintrag und ist daher keine vollständige Zone.</translation>
    </message>
    <message>
        <source>The zone has no DNSKEY record that may sign it.</source>
        <translation>Die Zone hat keinen DNSKEY-Eintrag, der sie signieren darf.</translation>
    </message>
    <message>
        <source>The zone has neither NSEC records nor an NSEC3PARAM record.</source>
        <translation>Die Zone hat weder NSEC-Einträge noch einen NSEC3PARAM-Eintrag.</translation>
    </message>
    <message>
        <source>At most %1 NSEC3 chains are checked, with SHA-1 and up to %2 iterations.</source>
        <translation>Geprüft werden höchstens %1 NSEC3-Ketten, mit SHA-1 und bis zu %2 Iterationen.</translation>
    </message>
    <message>
        <source>Only ZONEMD&apos;s scheme 1 is checked, with SHA-384 or SHA-512.</source>
        <translation>Geprüft wird nur Verfahren 1 von ZONEMD, mit SHA-384 oder SHA-512.</translation>
    </message>
    <message>
        <source>The ZONEMD record is for another serial than the SOA record&apos;s, or stands twice.</source>
        <translation>Der ZONEMD-Eintrag gilt für eine andere Seriennummer als die des SOA-Eintrags oder steht doppelt da.</translation>
    </message>
    <message>
        <source>A share does not judge the whole zone %1. It is sound only if all %2 shares pass.</source>
        <translation>Ein Anteil beurteilt nicht die ganze Zone %1. Sie ist nur in Ordnung, wenn alle %2 Anteile bestehen.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is revoked.</source>
        <translation>Der DNSKEY %1 ist widerrufen.</translation>
    </message>
    <message>
        <source>The key of %1 is loaded for another zone.</source>
        <translation>Der Schlüssel von %1 ist für eine andere Zone geladen.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is in a set whose RRSIG has expired or is not yet valid.</source>
        <translation>Der DNSKEY %1 gehört zu einer Eintragsmenge, deren RRSIG abgelaufen oder noch nicht gültig ist.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is not loaded, nor in a set that a loaded key signed.</source>
        <translation>Der DNSKEY %1 ist weder geladen noch Teil einer Eintragsmenge, die ein geladener Schlüssel signiert hat.</translation>
    </message>
    <message>
        <source>Records of delegations and glue in %1, which only a ZONEMD record would vouch for: %2</source>
        <translation>Delegierungs- und Glue-Einträge in %1, für die nur ein ZONEMD-Eintrag bürgen würde: %2</translation>
    </message>
    <message>
        <source>The zone&apos;s records do not have the digest that its ZONEMD record gives.</source>
        <translation>Die Einträge der Zone haben nicht den Hashwert, den ihr ZONEMD-Eintrag nennt.</translation>
    </message>
    <message>
        <source>The zone lacks the name that this NSEC3 record stands for.</source>
        <translation>Der Zone fehlt der Name, für den dieser NSEC3-Eintrag steht.</translation>
    </message>
    <message>
        <source>The signature of %1 was skipped, so nothing covers it.</source>
        <translation>Die Signatur von %1 wurde übersprungen, daher deckt nichts die Datei ab.</translation>
    </message>
    <message>
        <source>Line %1 is not as in a signature of minisign or signify.</source>
        <translation>Zeile %1 sieht nicht aus wie in einer Signatur von minisign oder signify.</translation>
    </message>
    <message>
        <source>The signature of the trusted comment does not match.</source>
        <translation>Die Signatur des vertrauenswürdigen Kommentars stimmt nicht.</translation>
    </message>
    <message>
        <source>The signature is right, but its key has been revoked.</source>
        <translation>Die Signatur stimmt, doch ihr Schlüssel wurde widerrufen.</translation>
    </message>
    <message>
        <source>The signature is dated before its key was made.</source>
        <translation>Die Signatur ist auf die Zeit vor der Erzeugung ihres Schlüssels datiert.</translation>
    </message>
    <message>
        <source>The signature is right, but its key has expired. Load a renewed key, or judge it at an earlier time with --at.</source>
        <translation>Die Signatur stimmt, doch ihr Schlüssel ist abgelaufen. Laden Sie einen verlängerten Schlüssel oder beurteilen Sie sie mit --at zu einem früheren Zeitpunkt.</translation>
    </message>
    <message>
        <source>The signature is right, but it has expired.</source>
        <translation>Die Signatur stimmt, ist aber abgelaufen.</translation>
    </message>
    <message>
        <source>The signature is right, but its key was made later.</source>
        <translation>Die Signatur stimmt, doch ihr Schlüssel wurde erst später erzeugt.</translation>
    </message>
    <message>
        <source>This OpenPGP signature is over a key, and not over data.</source>
        <translation>Diese OpenPGP-Signatur gilt einem Schlüssel, nicht Daten.</translation>
    </message>
    <message>
        <source>The file has text outside its OpenPGP block, which no signature covers.</source>
        <translation>Die Datei hat Text außerhalb ihres OpenPGP-Blocks, den keine Signatur abdeckt.</translation>
    </message>
    <message>
        <source>%1 is not within its period, and a pack holds no periods. Pack it with --signatures-only.</source>
        <translation>%1 liegt außerhalb des Gültigkeitszeitraums, und ein Pack enthält keine Zeiträume. Packen Sie mit --signatures-only.</translation>
    </message>
    <message>
        <source>%1 is a pipe, a socket or a device, and was not read.</source>
        <translation>%1 ist eine Pipe, ein Socket oder ein Gerät und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The file that is named as the signature of %1 does not cover it.</source>
        <translation>Die Datei, die dem Namen nach die Signatur von %1 ist, deckt diese Datei nicht ab.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it.</source>
        <translation>Neben %1 liegt keine Signatur.</translation>
    </message>
    <message>
        <source>%1 holds no signatures, and has none beside it.</source>
        <translation>%1 enthält keine Signaturen, und es liegt auch keine daneben.</translation>
    </message>
    <message>
        <source>The path %1 leaves the list&apos;s folder.</source>
        <translation>Der Pfad %1 führt aus dem Ordner der Liste hinaus.</translation>
    </message>
    <message>
        <source>%1 is listed in %2, which has no valid signature.</source>
        <translation>%1 steht in der Liste %2, die keine gültige Signatur hat.</translation>
    </message>
    <message>
        <source>%1 is listed with a hash that Sigmill does not support, such as MD5.</source>
        <translation>%1 ist mit einem Hash aufgeführt, den Sigmill nicht unterstützt, etwa MD5.</translation>
    </message>
    <message>
        <source>%1 does not have the %2 checksum that was signed.</source>
        <translation>%1 hat nicht die %2-Prüfsumme, die signiert wurde.</translation>
    </message>
    <message>
        <source>%1 lists %2, which is absent.</source>
        <translation>%1 führt die Datei %2 auf, die fehlt.</translation>
    </message>
    <message>
        <source>%1: listed files that are absent: %2.</source>
        <translation>%1: aufgeführte Dateien, die fehlen: %2.</translation>
    </message>
    <message>
        <source>%1: listed files that were not given, and were not checked: %2.</source>
        <translation>%1: aufgeführte Dateien, die nicht angegeben und nicht geprüft wurden: %2.</translation>
    </message>
    <message>
        <source>%1: files that are listed only with SHA-1, which is too weak to rely on: %2.</source>
        <translation>%1: Dateien, die nur mit SHA-1 aufgeführt sind, das zu schwach ist, um sich darauf zu verlassen: %2.</translation>
    </message>
    <message>
        <source>%1: lines that hold no checksum: %2.</source>
        <translation>%1: Zeilen ohne Prüfsumme: %2.</translation>
    </message>
    <message>
        <source>The SSH signature is damaged or cut short.</source>
        <translation>Die SSH-Signatur ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The file goes on after its signature.</source>
        <translation>Die Datei geht nach ihrer Signatur weiter.</translation>
    </message>
    <message>
        <source>The signature&apos;s algorithm or hash does not suit its %1 key.</source>
        <translation>Algorithmus oder Hash der Signatur passt nicht zu ihrem %1-Schlüssel.</translation>
    </message>
    <message>
        <source>The key may not sign in the namespace %1.</source>
        <translation>Der Schlüssel darf im Namensraum %1 nicht signieren.</translation>
    </message>
    <message>
        <source>The signer has an SSH certificate, which Sigmill does not follow. Check it with ssh-keygen -Y verify.</source>
        <translation>Der Unterzeichner hat ein SSH-Zertifikat, dem Sigmill nicht folgt. Prüfen Sie mit ssh-keygen -Y verify.</translation>
    </message>
    <message>
        <source>The row&apos;s line is not known yet.</source>
        <translation>Die Zeilennummer ist noch nicht bekannt.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s disclosures are not an array.</source>
        <translation>Die Offenlegungen des SD-JWT sind kein Array.</translation>
    </message>
    <message>
        <source>The JWS has disclosures or kb_jwt outside its unprotected header.</source>
        <translation>Die JWS hat disclosures oder kb_jwt außerhalb ihres ungeschützten Headers.</translation>
    </message>
    <message>
        <source>The SD-JWT has a key binding, but its issuer names no jwk in cnf.</source>
        <translation>Das SD-JWT hat eine Schlüsselbindung, doch sein Aussteller nennt in cnf keinen jwk.</translation>
    </message>
    <message>
        <source>The key binding&apos;s sd_hash is that of another token or other disclosures.</source>
        <translation>Der sd_hash der Schlüsselbindung gehört zu einem anderen Token oder zu anderen Offenlegungen.</translation>
    </message>
    <message>
        <source>A key binding must have iat, aud, nonce and sd_hash, once each.</source>
        <translation>Eine Schlüsselbindung muss iat, aud, nonce und sd_hash je einmal enthalten.</translation>
    </message>
    <message>
        <source>The SD-JWT ends with neither a tilde nor a key binding.</source>
        <translation>Das SD-JWT endet weder mit einer Tilde noch mit einer Schlüsselbindung.</translation>
    </message>
    <message>
        <source>The key binding&apos;s alg is not one for the key in cnf.</source>
        <translation>Der alg der Schlüsselbindung passt nicht zu dem Schlüssel in cnf.</translation>
    </message>
    <message>
        <source>The token after the SD-JWT&apos;s last tilde lacks the typ kb+jwt.</source>
        <translation>Dem Token nach der letzten Tilde des SD-JWT fehlt der typ kb+jwt.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s payload and disclosures are larger than 4 MiB.</source>
        <translation>Nutzlast und Offenlegungen des SD-JWT sind größer als 4 MiB.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s payload or a disclosure is not JSON.</source>
        <translation>Die Nutzlast des SD-JWT oder eine Offenlegung ist kein JSON.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s _sd_alg is %1, which Sigmill does not take.</source>
        <translation>Der _sd_alg des SD-JWT ist %1, den Sigmill nicht annimmt.</translation>
    </message>
    <message>
        <source>The SD-JWT has _sd or ... where it does not hold digests.</source>
        <translation>Das SD-JWT hat _sd oder ... an einer Stelle, wo es keine Hashwerte enthält.</translation>
    </message>
    <message>
        <source>The SD-JWT lists a digest twice.</source>
        <translation>Das SD-JWT nennt einen Hashwert doppelt.</translation>
    </message>
    <message>
        <source>A disclosure of the SD-JWT lacks the form that its digest&apos;s place demands.</source>
        <translation>Eine Offenlegung des SD-JWT hat nicht die Form, die die Stelle ihres Hashwerts verlangt.</translation>
    </message>
    <message>
        <source>The SD-JWT has the claim %1 twice.</source>
        <translation>Das SD-JWT enthält den Claim %1 doppelt.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s payload is not a JSON object.</source>
        <translation>Die Nutzlast des SD-JWT ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s disclosure number %1 repeats an earlier one.</source>
        <translation>Offenlegung Nummer %1 des SD-JWT wiederholt eine frühere.</translation>
    </message>
    <message>
        <source>EdDSA takes a payload of over 1 KiB with 16 signatures and 32 MiB in all at most.</source>
        <translation>Bei einer Nutzlast von über 1 KiB nimmt EdDSA höchstens 16 Signaturen und insgesamt 32 MiB an.</translation>
    </message>
    <message>
        <source>The token brings its own certificate in x5c, which is not followed. Load the signer&apos;s certificate with --keys.</source>
        <translation>Das Token bringt in x5c sein eigenes Zertifikat mit, dem nicht gefolgt wird. Laden Sie das Zertifikat des Unterzeichners mit --keys.</translation>
    </message>
    <message>
        <source>The token&apos;s header has b64, but not in crit.</source>
        <translation>Der Header des Tokens hat b64, aber nicht in crit.</translation>
    </message>
    <message>
        <source>This line is binary data, in which no token can be seen. Unpack the file, or save it as UTF-8.</source>
        <translation>Diese Zeile besteht aus Binärdaten, in denen kein Token zu erkennen ist. Entpacken Sie die Datei oder speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>It counts from %1 to %2.</source>
        <translation>Es gilt von %1 bis %2.</translation>
    </message>
    <message>
        <source>The path through the CA %1 breaks a rule: %2.</source>
        <translation>Der Pfad über die CA %1 verletzt eine Regel: %2.</translation>
    </message>
    <message>
        <source>The trust anchor %1 has expired or is not yet valid: it counts from %2 to %3.</source>
        <translation>Der Vertrauensanker %1 ist abgelaufen oder noch nicht gültig: Er gilt von %2 bis %3.</translation>
    </message>
    <message>
        <source>OpenSSL cannot read the certificate, or one above it.</source>
        <translation>OpenSSL kann das Zertifikat oder ein übergeordnetes nicht lesen.</translation>
    </message>
    <message>
        <source>A CRL of %1 is damaged.</source>
        <translation>Eine CRL von %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The loaded CRL that %1 issued on %2 is damaged.</source>
        <translation>Die geladene CRL, die %1 am %2 ausgestellt hat, ist beschädigt.</translation>
    </message>
    <message>
        <source>The loaded CRL of %1, dated %2, is not signed by its key.</source>
        <translation>Die geladene CRL von %1 vom %2 ist nicht mit dessen Schlüssel signiert.</translation>
    </message>
    <message>
        <source>The loaded CRL that %1 issued on %2 is a delta. Load its base too.</source>
        <translation>Die geladene CRL, die %1 am %2 ausgestellt hat, ist eine Delta-CRL. Laden Sie auch ihre Basis-CRL.</translation>
    </message>
    <message>
        <source>The loaded CRL that %1 issued on %2 has expired or is not yet valid. Load a current one.</source>
        <translation>Die geladene CRL, die %1 am %2 ausgestellt hat, ist abgelaufen oder noch nicht gültig. Laden Sie eine aktuelle.</translation>
    </message>
    <message>
        <source>Issuers without a CRL, whose revocations are unknown: %2.</source>
        <translation>Aussteller ohne CRL, deren Sperrungen unbekannt sind: %2.</translation>
    </message>
    <message>
        <source>This CRL came too late for the certificates before it, far into a pipe or under another label. Load it with --keys.</source>
        <translation>Diese CRL kam für die Zertifikate vor ihr zu spät, weit hinten in einer Pipe oder unter einer anderen Bezeichnung. Laden Sie sie mit --keys.</translation>
    </message>
    <message>
        <source>The key usage of %1 is not for signing data, code, documents, mail or time-stamps.</source>
        <translation>Die Schlüsselverwendung von %1 erlaubt nicht das Signieren von Daten, Code, Dokumenten, E-Mails oder Zeitstempeln.</translation>
    </message>
    <message>
        <source>Its period of validity cannot be read.</source>
        <translation>Der Gültigkeitszeitraum ist nicht lesbar.</translation>
    </message>
    <message>
        <source>An entry of the CRL is damaged.</source>
        <translation>Ein Eintrag der CRL ist beschädigt.</translation>
    </message>
    <message>
        <source>The certificate was put on hold on %1, by the CRL that %2 issued on %3.</source>
        <translation>Das Zertifikat wurde am %1 vorläufig gesperrt, durch die CRL, die %2 am %3 ausgestellt hat.</translation>
    </message>
    <message>
        <source>The certificate was revoked on %1, by the CRL that %2 issued on %3.</source>
        <translation>Das Zertifikat wurde am %1 gesperrt, durch die CRL, die %2 am %3 ausgestellt hat.</translation>
    </message>
    <message>
        <source>The signature is a whole CMS object. Save it in binary as NAME.p7s, beside its message as NAME.</source>
        <translation>Die Signatur ist ein ganzes CMS-Objekt. Speichern Sie es binär als NAME.p7s, neben seiner Nachricht als NAME.</translation>
    </message>
    <message>
        <source>The signed file is missing. A detached signature lies beside NAME, and is called NAME.sig, NAME.asc or NAME.minisig.</source>
        <translation>Die signierte Datei fehlt. Eine abgetrennte Signatur liegt neben NAME und heißt NAME.sig, NAME.asc oder NAME.minisig.</translation>
    </message>
    <message>
        <source>%1 is not a time as ssh-keygen writes it.</source>
        <translation>%1 ist keine Zeitangabe, wie ssh-keygen sie schreibt.</translation>
    </message>
    <message>
        <source>The key is listed as a cert-authority, which signs only certificates.</source>
        <translation>Der Schlüssel ist als cert-authority aufgeführt und signiert daher nur Zertifikate.</translation>
    </message>
    <message>
        <source>This is an OpenPGP private key. Export its public half with: gpg --export NAME &gt; key.gpg</source>
        <translation>Das ist ein privater OpenPGP-Schlüssel. Exportieren Sie seinen öffentlichen Teil mit: gpg --export NAME &gt; key.gpg</translation>
    </message>
    <message>
        <source>This is an OpenPGP key, which is read only from a file without other kinds of block.</source>
        <translation>Das ist ein OpenPGP-Schlüssel, der nur aus einer Datei ohne andere Arten von Blöcken gelesen wird.</translation>
    </message>
    <message>
        <source>This is a file of minisign or signify, but not its public key.</source>
        <translation>Das ist eine Datei von minisign oder signify, aber nicht deren öffentlicher Schlüssel.</translation>
    </message>
    <message>
        <source>This is an OpenPGP signature or signed text. Sigmill checks those of version 4, each whole in a file of its own.</source>
        <translation>Das ist eine OpenPGP-Signatur oder ein damit signierter Text. Sigmill prüft solche der Version 4, jeweils vollständig in einer eigenen Datei.</translation>
    </message>
    <message>
        <source>This is an SSH signature. Sigmill checks it as NAME.sig beside NAME.</source>
        <translation>Das ist eine SSH-Signatur. Sigmill prüft sie als NAME.sig neben NAME.</translation>
    </message>
    <message>
        <source>This is a signature of minisign or signify. Sigmill checks it as NAME.minisig or NAME.sig.</source>
        <translation>Das ist eine Signatur von minisign oder signify. Sigmill prüft sie als NAME.minisig oder NAME.sig.</translation>
    </message>
    <message>
        <source>This is not JSON: the value on line %1 lacks a comma before it.</source>
        <translation>Das ist kein JSON: Vor dem Wert in Zeile %1 fehlt ein Komma.</translation>
    </message>
    <message>
        <source>It holds no keys. Sigmill reads PEM, DER, JWK, JWKS, XML, SSH, OpenPGP and minisign keys, S-expressions, DNSKEY and DS records, Taler&apos;s denominations, and tables with the columns n and e or public_key.</source>
        <translation>Die Datei enthält keine Schlüssel. Sigmill liest PEM, DER, JWK, JWKS, XML, Schlüssel von SSH, OpenPGP und minisign, S-Ausdrücke, DNSKEY- und DS-Einträge, Talers Stückelungen sowie Tabellen mit den Spalten n und e oder public_key.</translation>
    </message>
    <message>
        <source>The key files hold only CRLs. Load their issuers&apos; certificates too.</source>
        <translation>Die Schlüsseldateien enthalten nur CRLs. Laden Sie auch die Zertifikate ihrer Aussteller.</translation>
    </message>
    <message>
        <source>The line is not a public key of minisign or signify.</source>
        <translation>Die Zeile ist kein öffentlicher Schlüssel von minisign oder signify.</translation>
    </message>
    <message>
        <source>The key&apos;s flags do not allow it to sign data.</source>
        <translation>Die Flags des Schlüssels erlauben ihm nicht, Daten zu signieren.</translation>
    </message>
    <message>
        <source>The subkey %1 and its primary key have not signed each other.</source>
        <translation>Der Unterschlüssel %1 und sein Hauptschlüssel haben einander nicht signiert.</translation>
    </message>
    <message>
        <source>All user ids of the key %1 are revoked.</source>
        <translation>Alle Benutzerkennungen des Schlüssels %1 sind widerrufen.</translation>
    </message>
    <message>
        <source>The key %1 has no valid signature of its own.</source>
        <translation>Der Schlüssel %1 hat keine gültige Eigensignatur.</translation>
    </message>
    <message>
        <source>The keyring is longer than %1 MiB.</source>
        <translation>Der Schlüsselbund ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>The block on line %1 is not an OpenPGP public key. Move it to a file of its own.</source>
        <translation>Der Block in Zeile %1 ist kein öffentlicher OpenPGP-Schlüssel. Verschieben Sie ihn in eine eigene Datei.</translation>
    </message>
    <message>
        <source>A key of OpenPGP, minisign or signify verifies only that tool&apos;s signatures.</source>
        <translation>Ein Schlüssel von OpenPGP, minisign oder signify prüft nur die Signaturen dieses Werkzeugs.</translation>
    </message>
    <message>
        <source>A key file lists the key as @revoked.</source>
        <translation>Eine Schlüsseldatei führt den Schlüssel als @revoked.</translation>
    </message>
    <message>
        <source>The signature is right, but the record&apos;s period has ended.</source>
        <translation>Die Signatur stimmt, doch der Zeitraum des Datensatzes ist abgelaufen.</translation>
    </message>
    <message>
        <source>The signature is right, but the record&apos;s period has not begun.</source>
        <translation>Die Signatur stimmt, doch der Zeitraum des Datensatzes hat noch nicht begonnen.</translation>
    </message>
    <message>
        <source>No signature covers it.</source>
        <translation>Keine Signatur deckt dies ab.</translation>
    </message>
    <message>
        <source>The signature is right, but the issuer has revoked the certificate.</source>
        <translation>Die Signatur stimmt, doch der Aussteller hat das Zertifikat gesperrt.</translation>
    </message>
    <message>
        <source>The signature is right, but the certificate&apos;s path breaks a rule.</source>
        <translation>Die Signatur stimmt, doch der Pfad des Zertifikats verletzt eine Regel.</translation>
    </message>
    <message>
        <source>The zone&apos;s chain of names is broken.</source>
        <translation>Die Namenskette der Zone ist unterbrochen.</translation>
    </message>
    <message>
        <source>The certificate or token that brings the signer&apos;s key is not valid under a key that counts.</source>
        <translation>Das Zertifikat oder Token, das den Schlüssel des Unterzeichners mitbringt, ist unter keinem Schlüssel gültig, der zählt.</translation>
    </message>
    <message>
        <source>%1 is revoked</source>
        <translation>%1 ist gesperrt</translation>
    </message>
    <message>
        <source>%1 are revoked</source>
        <translation>%1 sind gesperrt</translation>
    </message>
    <message>
        <source>%1 is not signed</source>
        <translation>%1 ist nicht signiert</translation>
    </message>
    <message>
        <source>%1 are not signed</source>
        <translation>%1 sind nicht signiert</translation>
    </message>
    <message>
        <source>The signature fits a key from the input itself, which does not show who signed.</source>
        <translation>Die Signatur passt zu einem Schlüssel aus der Eingabe selbst, was nicht zeigt, wer signiert hat.</translation>
    </message>
    <message>
        <source>%1 signatures fit keys from the input itself, which do not show who signed.</source>
        <translation>%1 Signaturen passen zu Schlüsseln aus der Eingabe selbst, was nicht zeigt, wer signiert hat.</translation>
    </message>
    <message>
        <source>The signature was made by your key.</source>
        <translation>Die Signatur stammt von Ihrem Schlüssel.</translation>
    </message>
    <message>
        <source>All %1 signatures were made by your keys.</source>
        <translation>Alle %1 Signaturen stammen von Ihren Schlüsseln.</translation>
    </message>
    <message>
        <source>%1 signatures were made by your keys.</source>
        <translation>%1 Signaturen stammen von Ihren Schlüsseln.</translation>
    </message>
    <message>
        <source>Valid: %1, but nothing covers the files that were passed over.</source>
        <translation>Gültig: %1, doch nichts deckt die übergangenen Dateien ab.</translation>
    </message>
    <message>
        <source>%1 of %2 records fits a key from the input itself: %3.</source>
        <translation>%1 von %2 Datensätzen passt zu einem Schlüssel aus der Eingabe selbst: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 records fit keys from the input itself: %3.</source>
        <translation>%1 von %2 Datensätzen passen zu Schlüsseln aus der Eingabe selbst: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 records is valid: %3.</source>
        <translation>%1 von %2 Datensätzen ist gültig: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 records are valid: %3.</source>
        <translation>%1 von %2 Datensätzen sind gültig: %3.</translation>
    </message>
    <message>
        <source>Incomplete: part of the input was not checked.</source>
        <translation>Unvollständig: Ein Teil der Eingabe wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>In share %1 of %2: %3</source>
        <translation>In Anteil %1 von %2: %3</translation>
    </message>
    <message>
        <source>Only the first 1,000 invalid records were diagnosed.</source>
        <translation>Nur die ersten 1.000 ungültigen Datensätze wurden untersucht.</translation>
    </message>
    <message>
        <source>Known answers of the hashing kernel</source>
        <translation>Bekannte Antworten des Hash-Kernels</translation>
    </message>
    <message>
        <source>Trust the keys that the input brings, which does not show who signed</source>
        <translation>Den Schlüsseln der Eingabe vertrauen, was nicht zeigt, wer signiert hat</translation>
    </message>
    <message>
        <source>Judge signatures alone, without dates, revocation or the rules of paths and zones</source>
        <translation>Nur Signaturen beurteilen, ohne Fristen, Sperrungen und die Regeln für Pfade und Zonen</translation>
    </message>
    <message>
        <source>Fail if anything is passed over</source>
        <translation>Übergangenes gilt als Fehler</translation>
    </message>
    <message>
        <source>Accept signatures whose leading zeros were dropped or added</source>
        <translation>Fehlende oder überzählige führende Nullen in Signaturen zulassen</translation>
    </message>
    <message>
        <source>Follow chains of certificates</source>
        <translation>Zertifikatsketten folgen</translation>
    </message>
    <message>
        <source>Forgive signatures whose algorithm is not checked</source>
        <translation>Signaturen hinnehmen, deren Algorithmus nicht geprüft wird</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>Es gibt keine Option --%1.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Cannot write to %1, which is one of the files to read. Choose another place.</source>
        <translation>Nach %1 lässt sich nicht schreiben, da es zu den zu lesenden Dateien gehört. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Standard input (-) can be read only once.</source>
        <translation>Die Standardeingabe (-) lässt sich nur einmal lesen.</translation>
    </message>
    <message>
        <source>--keys lets only your keys count, and --keys-from-input those of the input. Choose one of them.</source>
        <translation>Mit --keys zählen nur Ihre Schlüssel, mit --keys-from-input die der Eingabe. Wählen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>--scheme %1 is not among --algorithms.</source>
        <translation>--scheme %1 gehört nicht zu --algorithms.</translation>
    </message>
    <message>
        <source>The block that begins on line %1 has no end.</source>
        <translation>Der Block, der in Zeile %1 beginnt, hat kein Ende.</translation>
    </message>
    <message>
        <source>The block that begins on line %1 is damaged.</source>
        <translation>Der Block, der in Zeile %1 beginnt, ist beschädigt.</translation>
    </message>
    <message>
        <source>The message is signed more than %1 times over, one within the other.</source>
        <translation>Die Nachricht ist mehr als %1-mal ineinander verschachtelt signiert.</translation>
    </message>
    <message>
        <source>The JSON ends before its last bracket or quote is closed. It is cut short, or damaged from line %1 on.</source>
        <translation>Das JSON endet, bevor seine letzte Klammer oder sein letztes Anführungszeichen geschlossen ist. Es ist abgeschnitten oder ab Zeile %1 beschädigt.</translation>
    </message>
    <message>
        <source>The OpenPGP message is compressed with neither ZIP nor ZLIB. Check it with gpg --verify.</source>
        <translation>Die OpenPGP-Nachricht ist weder mit ZIP noch mit ZLIB komprimiert. Prüfen Sie mit gpg --verify.</translation>
    </message>
    <message>
        <source>The OpenPGP message holds more than %1 MiB. Sign so large a file with a detached signature.</source>
        <translation>Die OpenPGP-Nachricht enthält mehr als %1 MiB. Signieren Sie eine so große Datei mit einer abgetrennten Signatur.</translation>
    </message>
    <message>
        <source>The file has more than %1 signatures.</source>
        <translation>Die Datei hat mehr als %1 Signaturen.</translation>
    </message>
    <message>
        <source>The OpenPGP message is encrypted.</source>
        <translation>Die OpenPGP-Nachricht ist verschlüsselt.</translation>
    </message>
    <message>
        <source>Line %1 is not signed, and names no hash that Sigmill supports.</source>
        <translation>Zeile %1 ist nicht signiert und nennt keinen Hash, den Sigmill unterstützt.</translation>
    </message>
    <message>
        <source>The signed text ends on line %1 without its signature.</source>
        <translation>Der signierte Text endet in Zeile %1 ohne seine Signatur.</translation>
    </message>
    <message>
        <source>The signature&apos;s hash is not the one that the text&apos;s header names.</source>
        <translation>Der Hash der Signatur ist nicht der, den der Kopf des Textes nennt.</translation>
    </message>
    <message>
        <source>The OpenPGP message has no signature.</source>
        <translation>Die OpenPGP-Nachricht hat keine Signatur.</translation>
    </message>
    <message>
        <source>The OpenPGP data is damaged or cut short.</source>
        <translation>Die OpenPGP-Daten sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This is OpenPGP of version %1, and Sigmill reads version 4.</source>
        <translation>Das ist OpenPGP der Version %1, und Sigmill liest Version 4.</translation>
    </message>
    <message>
        <source>The signature&apos;s hash is one that Sigmill does not support, such as MD5.</source>
        <translation>Die Signatur benutzt einen Hash, den Sigmill nicht unterstützt, etwa MD5.</translation>
    </message>
    <message>
        <source>The signature has a critical subpacket of type %1, which Sigmill does not understand.</source>
        <translation>Die Signatur hat ein kritisches Unterpaket vom Typ %1, das Sigmill nicht versteht.</translation>
    </message>
    <message>
        <source>It is read no further: the record on line %1 has not ended after %2 MiB.</source>
        <translation>Die Datei wird nicht weiter gelesen: Der Datensatz in Zeile %1 ist nach %2 MiB noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>It is cut short, or a quote in the row on line %1 is never closed.</source>
        <translation>Die Datei ist abgeschnitten, oder ein Anführungszeichen in Zeile %1 wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The signature is right but for a leading zero byte of r or s that was dropped or added. Verify with --pad-signatures.</source>
        <translation>Die Signatur stimmt bis auf ein fehlendes oder überzähliges führendes Nullbyte von r oder s. Prüfen Sie mit --pad-signatures.</translation>
    </message>
    <message>
        <source>The archive %1 is damaged, cut short or encrypted: %2</source>
        <translation>Das Archiv %1 ist beschädigt, abgeschnitten oder verschlüsselt: %2</translation>
    </message>
    <message>
        <source>The archive %1 unpacks to more than %2 files, %3 GiB, or %4 times its size. Unpack it first.</source>
        <translation>Das Archiv %1 ergibt entpackt mehr als %2 Dateien, %3 GiB oder das %4-Fache seiner Größe. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>The archive %1 has a path that leaves it, or is too deep: %2</source>
        <translation>Das Archiv %1 hat einen Pfad, der aus ihm hinausführt oder zu tief ist: %2</translation>
    </message>
    <message>
        <source>The archive %1 has %2 twice.</source>
        <translation>Das Archiv %1 enthält %2 doppelt.</translation>
    </message>
    <message>
        <source>%1 lies within %2 other archives, which is too deep. Unpack them first.</source>
        <translation>%1 liegt in %2 anderen Archiven, was zu tief ist. Entpacken Sie diese zuerst.</translation>
    </message>
    <message>
        <source>%1 is a link or a device, and was not read.</source>
        <translation>%1 ist ein Link oder ein Gerät und wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>--message takes text with columns in braces, as in &apos;{timestamp}.{body}&apos;, not %1. Write {{ and }} for braces.</source>
        <translation>--message erwartet Text mit Spalten in geschweiften Klammern, etwa &apos;{timestamp}.{body}&apos;, nicht %1. Schreiben Sie {{ und }} für die Klammern selbst.</translation>
    </message>
    <message>
        <source>--message and --column both say what the message is. Choose one of them.</source>
        <translation>--message und --column sagen beide, was die Nachricht ist. Wählen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>The record lacks %1, which --message names.</source>
        <translation>Dem Datensatz fehlt %1, das --message nennt.</translation>
    </message>
    <message>
        <source>The signature is CMS, which is read only from a file. Save the message as NAME, and the signature as NAME.p7s.</source>
        <translation>Die Signatur ist CMS, das nur aus einer Datei gelesen wird. Speichern Sie die Nachricht als NAME und die Signatur als NAME.p7s.</translation>
    </message>
    <message>
        <source>--at logged finds no time for this token. It reads Apache&apos;s form, RFC 3339 with a zone, and a member or column such as timestamp.</source>
        <translation>--at logged findet keine Zeit für dieses Token. Gelesen werden die Form von Apache, RFC 3339 mit Zeitzone und ein Feld oder eine Spalte wie timestamp.</translation>
    </message>
    <message>
        <source>%1 is a workbook or a document. Save the sheet as CSV.</source>
        <translation>%1 ist eine Arbeitsmappe oder ein Dokument. Speichern Sie das Blatt als CSV.</translation>
    </message>
    <message>
        <source>%1 is in no format that Sigmill reads. It takes CSV, TSV, JSON and JSON Lines tables with a signature and a message column, JWTs, logs, X.509 certificates, CRLs and requests, CMS and PKCS#7, DNSSEC zones, NIST CAVP files, NAME.sig beside NAME, OpenPGP, SSH and minisign signatures, and packs.</source>
        <translation>%1 hat kein Format, das Sigmill liest. Gelesen werden Tabellen in CSV, TSV, JSON und JSON Lines mit den Spalten signature und message, JWTs, Logs, X.509-Zertifikate, CRLs und Anträge, CMS und PKCS#7, DNSSEC-Zonen, NIST-CAVP-Dateien, NAME.sig neben NAME, Signaturen von OpenPGP, SSH und minisign sowie Packs.</translation>
    </message>
    <message>
        <source>This is a COSE key, as WebAuthn has them, which Sigmill does not read. Load it as a JWK or as PEM.</source>
        <translation>Das ist ein COSE-Schlüssel, wie WebAuthn sie hat, den Sigmill nicht liest. Laden Sie ihn als JWK oder als PEM.</translation>
    </message>
    <message>
        <source>This is a Sigstore bundle, which Sigmill does not check.</source>
        <translation>Das ist ein Sigstore-Bundle, das Sigmill nicht prüft.</translation>
    </message>
    <message>
        <source>This is a DSSE envelope, as in-toto and SLSA use, which Sigmill does not check.</source>
        <translation>Das ist ein DSSE-Umschlag, wie in-toto und SLSA ihn benutzen, den Sigmill nicht prüft.</translation>
    </message>
    <message>
        <source>This is a WebAuthn assertion, which Sigmill does not check.</source>
        <translation>Das ist eine WebAuthn-Assertion, die Sigmill nicht prüft.</translation>
    </message>
    <message>
        <source>The JWK&apos;s member %1 is a decimal number. Write the number&apos;s bytes in base64url, as AQAB for 65537.</source>
        <translation>Das Feld %1 des JWK ist eine Dezimalzahl. Schreiben Sie die Bytes der Zahl in base64url, etwa AQAB für 65537.</translation>
    </message>
    <message>
        <source>The signature covers the row&apos;s timestamp too. Verify with --message &apos;%1&apos;.</source>
        <translation>Die Signatur deckt auch den Zeitstempel der Zeile ab. Prüfen Sie mit --message &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 cannot name a set, since it cannot name a folder.</source>
        <translation>%1 taugt nicht als Name eines Satzes, da kein Ordner so heißen kann.</translation>
    </message>
    <message>
        <source>%1 holds a private key. Keep its public key instead.</source>
        <translation>%1 enthält einen privaten Schlüssel. Bewahren Sie stattdessen den öffentlichen auf.</translation>
    </message>
    <message>
        <source>The archive %1 has a link to %2, which is absent or left out.</source>
        <translation>Das Archiv %1 hat einen Link auf %2, das fehlt oder ausgelassen wird.</translation>
    </message>
    <message>
        <source>This time-stamp is about more than a signature, as an archive&apos;s is. --ignore-unsigned-attributes leaves it out.</source>
        <translation>Dieser Zeitstempel gilt für mehr als eine Signatur allein, wie ein Archivzeitstempel. --ignore-unsigned-attributes lässt ihn aus.</translation>
    </message>
    <message>
        <source>The time-stamp is that of another signature.</source>
        <translation>Der Zeitstempel gehört zu einer anderen Signatur.</translation>
    </message>
    <message>
        <source>The time-stamp lacks the hash of its signer&apos;s certificate.</source>
        <translation>Dem Zeitstempel fehlt der Hashwert des Zertifikats seines Unterzeichners.</translation>
    </message>
    <message>
        <source>Unsigned attributes in %1, which nothing here vouches for: %2.</source>
        <translation>Unsignierte Attribute in %1, für die hier nichts bürgt: %2.</translation>
    </message>
    <message>
        <source>The countersigner %1 is not loaded. Add its certificate to --keys, or its CA&apos;s with --chains, or pass --ignore-unsigned-attributes.</source>
        <translation>Der Gegenzeichner %1 ist nicht geladen. Fügen Sie sein Zertifikat zu --keys hinzu, oder das seiner CA mit --chains, oder geben Sie --ignore-unsigned-attributes an.</translation>
    </message>
    <message>
        <source>The time-stamping authority %1 is not loaded. Add its certificate to --keys, or its CA&apos;s with --chains, or pass --ignore-unsigned-attributes.</source>
        <translation>Der Zeitstempeldienst %1 ist nicht geladen. Fügen Sie sein Zertifikat zu --keys hinzu, oder das seiner CA mit --chains, oder geben Sie --ignore-unsigned-attributes an.</translation>
    </message>
    <message>
        <source>The key usage of %1 is not for time-stamps alone.</source>
        <translation>Die Schlüsselverwendung von %1 ist nicht allein für Zeitstempel bestimmt.</translation>
    </message>
    <message>
        <source>The manifest&apos;s dates or its list of files cannot be read.</source>
        <translation>Die Datumsangaben oder die Dateiliste des Manifests sind nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 does not have the hash that this manifest lists.</source>
        <translation>%1 hat nicht den Hashwert, den dieses Manifest nennt.</translation>
    </message>
    <message>
        <source>%1 is from this manifest&apos;s CA, but is not listed in it.</source>
        <translation>%1 stammt von der CA dieses Manifests, ist darin aber nicht aufgeführt.</translation>
    </message>
    <message>
        <source>Files that %1 lists, and that are not beside it: %2.</source>
        <translation>Dateien, die %1 aufführt und die nicht daneben liegen: %2.</translation>
    </message>
    <message>
        <source>This is a time-stamp, and no signature of %1.</source>
        <translation>Das ist ein Zeitstempel und keine Signatur von %1.</translation>
    </message>
    <message>
        <source>The log&apos;s signature on the checkpoint is damaged.</source>
        <translation>Die Signatur des Logs auf dem Checkpoint ist beschädigt.</translation>
    </message>
    <message>
        <source>To check who signed %1, add the log&apos;s key to --keys.</source>
        <translation>Um zu prüfen, wer %1 signiert hat, fügen Sie den Schlüssel des Logs zu --keys hinzu.</translation>
    </message>
    <message>
        <source>The key of the log %1 is not loaded. Add it to --keys.</source>
        <translation>Der Schlüssel des Logs %1 ist nicht geladen. Fügen Sie ihn zu --keys hinzu.</translation>
    </message>
    <message>
        <source>The loaded CRL of %1 is damaged, or its issuer is not loaded. For a log, add the issuer&apos;s certificate to --keys.</source>
        <translation>Die geladene CRL von %1 ist beschädigt, oder ihr Aussteller ist nicht geladen. Fügen Sie bei einem Log das Zertifikat des Ausstellers zu --keys hinzu.</translation>
    </message>
    <message>
        <source>The entry&apos;s chain lacks the CA above its precertificate signing certificate.</source>
        <translation>Der Kette des Eintrags fehlt die CA über dem Zertifikat, das sein Vorzertifikat signiert.</translation>
    </message>
    <message>
        <source>The entry&apos;s issuer_key_hash is not that of its issuer&apos;s key.</source>
        <translation>Der issuer_key_hash des Eintrags gehört nicht zum Schlüssel seines Ausstellers.</translation>
    </message>
    <message>
        <source>The log&apos;s hash tile %1 disagrees with the tile %2 of the level below.</source>
        <translation>Die Hash-Kachel %1 des Logs widerspricht der Kachel %2 der Ebene darunter.</translation>
    </message>
    <message>
        <source>The log&apos;s tiles do not have the root hash that its checkpoint gives.</source>
        <translation>Die Kacheln des Logs haben nicht den Wurzel-Hashwert, den sein Checkpoint nennt.</translation>
    </message>
    <message>
        <source>Entries in %1 that are newer than its checkpoint, or that it cannot vouch for without more hash tiles: %2.</source>
        <translation>Einträge in %1, die neuer als der Checkpoint sind oder für die er ohne weitere Hash-Kacheln nicht bürgen kann: %2.</translation>
    </message>
    <message>
        <source>The entry does not have the hash that the log&apos;s hash tile gives.</source>
        <translation>Der Eintrag hat nicht den Hashwert, den die Hash-Kachel des Logs nennt.</translation>
    </message>
    <message>
        <source>EdDSA needs its messages in memory, and those just before this one take over %1 MiB. Verify it on its own.</source>
        <translation>EdDSA braucht die Nachrichten im Speicher, und die unmittelbar vor dieser belegen über %1 MiB. Prüfen Sie diese einzeln.</translation>
    </message>
    <message>
        <source>The key is listed with %1, which is no option of an allowed_signers file.</source>
        <translation>Der Schlüssel ist mit %1 aufgeführt, was keine Option einer allowed_signers-Datei ist.</translation>
    </message>
    <message>
        <source>Share %1 of %2 is missing.</source>
        <translation>Anteil %1 von %2 fehlt.</translation>
    </message>
    <message>
        <source>Shares %1 of %2 are missing.</source>
        <translation>Die Anteile %1 von %2 fehlen.</translation>
    </message>
    <message>
        <source>There is no saved run to merge.</source>
        <translation>Es gibt keinen gespeicherten Lauf zum Zusammenführen.</translation>
    </message>
    <message>
        <source>One has the input in %1 shares, and the other in %2.</source>
        <translation>Die Zahl der Anteile ist beim einen %1 und beim anderen %2.</translation>
    </message>
    <message>
        <source>%1 and %2 are not shares of one run.</source>
        <translation>%1 und %2 sind keine Anteile desselben Laufs.</translation>
    </message>
    <message>
        <source>Share %1 of %2 is repeated: it is in %3 and in %4.</source>
        <translation>Anteil %1 von %2 kommt doppelt vor: in %3 und in %4.</translation>
    </message>
    <message>
        <source>Their input differs, from %1 on.</source>
        <translation>Die Eingaben der beiden unterscheiden sich ab %1.</translation>
    </message>
    <message>
        <source>Their input differs in the content of its files.</source>
        <translation>Die Eingaben der beiden unterscheiden sich im Inhalt der Dateien.</translation>
    </message>
    <message>
        <source>They are from different versions of Sigmill, or one was stopped.</source>
        <translation>Sie stammen von verschiedenen Sigmill-Versionen, oder einer wurde angehalten.</translation>
    </message>
    <message>
        <source>Their options differ: only one has %1.</source>
        <translation>Die Optionen der beiden unterscheiden sich: Nur einer hat %1.</translation>
    </message>
    <message>
        <source>Their keys differ.</source>
        <translation>Die Schlüssel der beiden unterscheiden sich.</translation>
    </message>
    <message>
        <source>Leave CMS time-stamps and countersignatures unchecked</source>
        <translation>CMS-Zeitstempel und Gegensignaturen ungeprüft lassen</translation>
    </message>
    <message>
        <source>The message has more than %1 time-stamps and countersignatures.</source>
        <translation>Die Nachricht hat mehr als %1 Zeitstempel und Gegensignaturen.</translation>
    </message>
    <message>
        <source>Line %1 has other text after the start of its key&apos;s block.</source>
        <translation>Zeile %1 enthält nach dem Anfang ihres Schlüsselblocks weiteren Text.</translation>
    </message>
    <message>
        <source>A CRL of %1 is in the input, but does not reach into or out of an archive, or into a CT log. Load it with --keys.</source>
        <translation>Eine CRL von %1 steht in der Eingabe, wirkt aber nicht in ein Archiv hinein oder aus ihm heraus und nicht in ein CT-Log. Laden Sie sie mit --keys.</translation>
    </message>
    <message>
        <source>The zip file %1 is cut short, or does not match its own directory.</source>
        <translation>Die Zip-Datei %1 ist abgeschnitten oder passt nicht zu ihrem eigenen Verzeichnis.</translation>
    </message>
    <message>
        <source>The loaded CRL of %1 cannot be checked. Add its issuer&apos;s certificate to --keys.</source>
        <translation>Die geladene CRL von %1 lässt sich nicht prüfen. Fügen Sie das Zertifikat ihres Ausstellers zu --keys hinzu.</translation>
    </message>
    <message>
        <source>This is an SSH revocation list, which Sigmill does not read. Remove it, and the keys that it revokes.</source>
        <translation>Dies ist eine SSH-Sperrliste, die Sigmill nicht liest. Entfernen Sie sie und die Schlüssel, die sie sperrt.</translation>
    </message>
    <message>
        <source>The CRL in %1 cannot be read.</source>
        <translation>Die CRL in %1 lässt sich nicht lesen.</translation>
    </message>
</context>
</TS>
