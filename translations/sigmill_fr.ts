<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Ui</name>
    <message>
        <source>This machine’s results…</source>
        <translation>Résultats de cette machine…</translation>
    </message>
    <message>
        <source>Save results</source>
        <translation>Enregistrer les résultats</translation>
    </message>
    <message>
        <source>Bar chart…</source>
        <translation>Graphique en barres…</translation>
    </message>
    <message>
        <source>Throughput chart…</source>
        <translation>Graphique du débit…</translation>
    </message>
    <message>
        <source>Latency chart…</source>
        <translation>Graphique de la latence…</translation>
    </message>
    <message>
        <source>Open saved results…</source>
        <translation>Ouvrir des résultats enregistrés…</translation>
    </message>
    <message>
        <source>Open saved results</source>
        <translation>Ouvrir des résultats enregistrés</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Stopped before the end</source>
        <translation>Arrêté avant la fin</translation>
    </message>
    <message numerus="yes">
        <source>%1 cores</source>
        <translation>
            <numerusform>%1 cœur</numerusform>
            <numerusform>%1 cœurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Banc d’essai</translation>
    </message>
    <message>
        <source>A device gave a wrong answer to a record whose answer is known.</source>
        <translation>Un périphérique s’est trompé sur un enregistrement dont la réponse est connue.</translation>
    </message>
    <message>
        <source>The run could not be completed</source>
        <translation>L’exécution n’a pas pu aboutir</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Cette machine</translation>
    </message>
    <message>
        <source>a new key each time</source>
        <translation>une nouvelle clé à chaque fois</translation>
    </message>
    <message numerus="yes">
        <source>%1 keys</source>
        <translation>
            <numerusform>%1 clé</numerusform>
            <numerusform>%1 clés</numerusform>
        </translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Clés</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Une seule</translation>
    </message>
    <message>
        <source>New each time</source>
        <translation>Toujours neuves</translation>
    </message>
    <message>
        <source>Time per bar</source>
        <translation>Durée par barre</translation>
    </message>
    <message>
        <source>Pool of signatures</source>
        <translation>Réserve de signatures</translation>
    </message>
    <message>
        <source>Small, starts at once</source>
        <translation>Petite, immédiate</translation>
    </message>
    <message>
        <source>Full, a million</source>
        <translation>Complète, un million</translation>
    </message>
    <message>
        <source>Batch sizes</source>
        <translation>Tailles de lot</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Noyau</translation>
    </message>
    <message>
        <source>From memory</source>
        <translation>Depuis la mémoire</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>Depuis un fichier</translation>
    </message>
    <message>
        <source>Gave a wrong answer</source>
        <translation>A donné une réponse fausse</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Not supported</source>
        <translation>Non pris en charge</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>la référence</translation>
    </message>
    <message>
        <source>%1 best CPU</source>
        <translation>%1 meilleur CPU</translation>
    </message>
    <message>
        <source>small pool</source>
        <translation>petite réserve</translation>
    </message>
    <message>
        <source>against signatures in a batch</source>
        <translation>selon les signatures par lot</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Périphérique</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Étape</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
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
        <translation>× meill. CPU</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Signatures a second</source>
        <translation>Signatures par seconde</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latence</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barres</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>logarithmic scale</source>
        <translation>échelle logarithmique</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>Known answers</source>
        <translation>Réponses connues</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>Réécritures</translation>
    </message>
    <message>
        <source>Compiler probes</source>
        <translation>Sondes du compilateur</translation>
    </message>
    <message>
        <source>Replay a reproducer…</source>
        <translation>Rejouer un cas d’erreur…</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Export reproducer…</source>
        <translation>Exporter le cas d’erreur…</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>A reproducer runs on OpenCL devices. Tick one first.</source>
        <translation>Un cas d’erreur s’exécute sur un périphérique OpenCL. Cochez-en un d’abord.</translation>
    </message>
    <message>
        <source>Choose a reproducer’s folder</source>
        <translation>Choisir le dossier d’un cas d’erreur</translation>
    </message>
    <message>
        <source>Choose where the reproducer’s folder goes</source>
        <translation>Choisir où créer le dossier du cas d’erreur</translation>
    </message>
    <message>
        <source>Driver check</source>
        <translation>Contrôle du pilote</translation>
    </message>
    <message numerus="yes">
        <source>%1 checks failed</source>
        <translation>
            <numerusform>%1 contrôle a échoué</numerusform>
            <numerusform>%1 contrôles ont échoué</numerusform>
        </translation>
    </message>
    <message>
        <source>No check failed</source>
        <translation>Aucun contrôle n’a échoué</translation>
    </message>
    <message>
        <source>A check that fails in a kernel has a reproducer: a folder that shows the fault without Sigmill, ready for the vendor.</source>
        <translation>Un contrôle qui échoue dans un noyau fournit un cas d’erreur&#xa0;: un dossier qui montre le défaut sans Sigmill, prêt pour le fabricant.</translation>
    </message>
    <message numerus="yes">
        <source>%1 units</source>
        <comment>compute units</comment>
        <translation>
            <numerusform>%1 unité</numerusform>
            <numerusform>%1 unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Vendor: %1</source>
        <translation>Fabricant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Platform: %1</source>
        <translation>Plateforme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Driver: %1</source>
        <translation>Pilote&#xa0;: %1</translation>
    </message>
    <message>
        <source>Memory: %1</source>
        <translation>Mémoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Has double precision (FP64)</source>
        <translation>Avec double précision (FP64)</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Au travail</translation>
    </message>
    <message>
        <source>Standing by</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Périphériques</translation>
    </message>
    <message>
        <source>Look for devices again</source>
        <translation>Rechercher à nouveau les périphériques</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>Recherche des périphériques…</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>La référence</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>Écriture de %1…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>Tick a device first.</source>
        <translation>Cochez d’abord un périphérique.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt en cours…</translation>
    </message>
    <message>
        <source>Export chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>Copy table</source>
        <translation>Copier le tableau</translation>
    </message>
    <message numerus="yes">
        <source>Copied %1 rows.</source>
        <translation>
            <numerusform>%1 ligne copiée.</numerusform>
            <numerusform>%1 lignes copiées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied the first %1 rows. Export the table to get them all.</source>
        <translation>
            <numerusform>Seule %1 ligne a été copiée. Exportez le tableau pour les avoir toutes.</numerusform>
            <numerusform>Les %1 premières lignes ont été copiées. Exportez le tableau pour les avoir toutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>Détails…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>Valide</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Invalide</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Does not match</source>
        <translation>Ne correspond pas</translation>
    </message>
    <message>
        <source>Wrong signature length</source>
        <translation>Mauvaise longueur</translation>
    </message>
    <message>
        <source>Signature out of range</source>
        <translation>Signature hors plage</translation>
    </message>
    <message>
        <source>Algorithm not allowed</source>
        <translation>Algorithme interdit</translation>
    </message>
    <message>
        <source>Malformed</source>
        <translation>Mal formé</translation>
    </message>
    <message>
        <source>Unknown key</source>
        <translation>Clé inconnue</translation>
    </message>
    <message>
        <source>Unusable key</source>
        <translation>Clé inutilisable</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Trop grand</translation>
    </message>
    <message>
        <source>Message changed</source>
        <translation>Message modifié</translation>
    </message>
    <message>
        <source>Wrong key or damaged</source>
        <translation>Autre clé ou altérée</translation>
    </message>
    <message>
        <source>Signed with another key</source>
        <translation>Signé par une autre clé</translation>
    </message>
    <message>
        <source>Another hash</source>
        <translation>Autre hachage</translation>
    </message>
    <message>
        <source>Another scheme</source>
        <translation>Autre schéma</translation>
    </message>
    <message>
        <source>Another salt length</source>
        <translation>Autre longueur de sel</translation>
    </message>
    <message>
        <source>Another MGF1 hash</source>
        <translation>Autre hachage MGF1</translation>
    </message>
    <message>
        <source>No DigestInfo</source>
        <translation>DigestInfo absent</translation>
    </message>
    <message>
        <source>DigestInfo without NULL</source>
        <translation>DigestInfo sans NULL</translation>
    </message>
    <message>
        <source>Hashed twice</source>
        <translation>Haché deux fois</translation>
    </message>
    <message>
        <source>Other line endings</source>
        <translation>Autres fins de ligne</translation>
    </message>
    <message>
        <source>Bytes reversed</source>
        <translation>Octets inversés</translation>
    </message>
    <message>
        <source>Leading zero bytes</source>
        <translation>Octets nuls en tête</translation>
    </message>
    <message>
        <source>salt %1</source>
        <translation>sel %1</translation>
    </message>
    <message>
        <source>measuring now</source>
        <translation>mesure en cours</translation>
    </message>
    <message>
        <source>OpenSSL accepts</source>
        <translation>OpenSSL accepte</translation>
    </message>
    <message>
        <source>OpenSSL rejects</source>
        <translation>OpenSSL rejette</translation>
    </message>
    <message>
        <source>Device accepts</source>
        <translation>Périph. accepte</translation>
    </message>
    <message>
        <source>Device rejects</source>
        <translation>Périph. rejette</translation>
    </message>
    <message>
        <source>Cross-check</source>
        <translation>Contre-épreuve</translation>
    </message>
    <message>
        <source>OpenSSL confirmed %1 of all records</source>
        <translation>OpenSSL a confirmé %1 du total</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Digest of the message</source>
        <translation>Condensat du message</translation>
    </message>
    <message>
        <source>Block recovered from the signature</source>
        <translation>Bloc extrait de la signature</translation>
    </message>
    <message numerus="yes">
        <source>Signature, %n bytes</source>
        <translation>
            <numerusform>Signature, %n octet</numerusform>
            <numerusform>Signature, %n octets</numerusform>
        </translation>
    </message>
    <message>
        <source>The selected record</source>
        <translation>L’enregistrement sélectionné</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>As the digest</source>
        <translation>Comme le condensat</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hachage</translation>
    </message>
    <message>
        <source>MGF1 hash</source>
        <translation>Hachage MGF1</translation>
    </message>
    <message>
        <source>Salt bytes</source>
        <translation>Octets de sel</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A sample</source>
        <translation>Un échantillon</translation>
    </message>
    <message>
        <source>Every record</source>
        <translation>Intégrale</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>First records</source>
        <translation>Premières entrées</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>Signatures</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Ajouter des fichiers…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>Ajouter des fichiers</translation>
    </message>
    <message>
        <source>Add folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Not everything can be read</source>
        <translation>Tout n’est pas lisible</translation>
    </message>
    <message numerus="yes">
        <source>%n of the first records will not be valid</source>
        <translation>
            <numerusform>%n des premiers enregistrements ne sera pas valide</numerusform>
            <numerusform>%n des premiers enregistrements ne seront pas valides</numerusform>
        </translation>
    </message>
    <message>
        <source>Some keys cannot be used and are passed over</source>
        <translation>Certaines clés sont inutilisables et sont écartées</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Failures after the first %1 are only counted</source>
        <translation>Après les %1 premiers, les échecs sont seulement comptés</translation>
    </message>
    <message>
        <source>Valid records after the first %1 are only counted</source>
        <translation>Après les %1 premiers, les enregistrements valides sont seulement comptés</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Identifiant</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>The devices are getting ready…</source>
        <translation>Les périphériques se préparent…</translation>
    </message>
    <message>
        <source>No signature reached a device.</source>
        <translation>Aucune signature n’a atteint un périphérique.</translation>
    </message>
    <message>
        <source>Nothing has been cross-checked. OpenSSL’s own verdicts never count.</source>
        <translation>Aucune contre-épreuve n’a eu lieu. Les verdicts d’OpenSSL lui-même ne comptent jamais.</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmés</translation>
    </message>
    <message>
        <source>Disagreeing</source>
        <translation>Désaccords</translation>
    </message>
    <message>
        <source>Agreement with OpenSSL</source>
        <translation>Accord avec OpenSSL</translation>
    </message>
    <message>
        <source>now</source>
        <translation>en ce moment</translation>
    </message>
    <message>
        <source>over the whole run</source>
        <translation>sur toute l’exécution</translation>
    </message>
    <message numerus="yes">
        <source>A device disagreed with OpenSSL on %1 records. OpenSSL’s verdict stands.</source>
        <translation>
            <numerusform>Un périphérique a contredit OpenSSL sur %1 enregistrement. Le verdict d’OpenSSL l’emporte.</numerusform>
            <numerusform>Un périphérique a contredit OpenSSL sur %1 enregistrements. Le verdict d’OpenSSL l’emporte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A device had trouble</source>
        <translation>Un périphérique a rencontré un problème</translation>
    </message>
    <message>
        <source>Listed records…</source>
        <translation>Enregistrements listés…</translation>
    </message>
    <message>
        <source>All verdicts…</source>
        <translation>Tous les verdicts…</translation>
    </message>
    <message>
        <source>HTML report…</source>
        <translation>Rapport HTML…</translation>
    </message>
    <message>
        <source>Agreement chart…</source>
        <translation>Graphique de l’accord…</translation>
    </message>
    <message>
        <source>Export the listed records</source>
        <translation>Exporter les enregistrements listés</translation>
    </message>
    <message>
        <source>Export all verdicts</source>
        <translation>Exporter tous les verdicts</translation>
    </message>
    <message>
        <source>Verify again and export all verdicts</source>
        <translation>Vérifier à nouveau et exporter tous les verdicts</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>Exporter un rapport</translation>
    </message>
    <message>
        <source>Files and options</source>
        <translation>Fichiers et options</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>The devices are busy. Stop the other job first.</source>
        <translation>Les périphériques sont occupés. Arrêtez d’abord l’autre tâche.</translation>
    </message>
    <message>
        <source>The files are kept for the next run.</source>
        <translation>Les fichiers sont gardés pour la prochaine exécution.</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>Examen des fichiers…</translation>
    </message>
    <message>
        <source>See what was recognised, then start.</source>
        <translation>Voyez ce qui a été reconnu, puis démarrez.</translation>
    </message>
    <message>
        <source>Add the signatures to verify.</source>
        <translation>Ajoutez les signatures à vérifier.</translation>
    </message>
    <message numerus="yes">
        <source>%1 records in %2</source>
        <translation>
            <numerusform>%1 enregistrement en %2</numerusform>
            <numerusform>%1 enregistrements en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>encore %1 environ</translation>
    </message>
    <message>
        <source>%1 test signatures, repeated</source>
        <translation>%1 signatures de test, répétées</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Démo</translation>
    </message>
    <message>
        <source>Run demo</source>
        <translation>Lancer la démo</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Choisir des fichiers…</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Présenter</translation>
    </message>
    <message>
        <source>About Sigmill</source>
        <translation>À propos de Sigmill</translation>
    </message>
    <message>
        <source>Sigmill’s source is under the Apache License 2.0. This program links Qt and QCustomPlot, and so comes under the GNU General Public License, version 3.</source>
        <translation>Le code source de Sigmill est sous licence Apache 2.0. Ce programme est lié à Qt et à QCustomPlot, et relève donc de la licence publique générale GNU, version 3.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Add keys…</source>
        <translation>Ajouter des clés…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;xécution</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>Comme le bureau</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>Reference %1</source>
        <translation>Référence %1</translation>
    </message>
    <message>
        <source>%1
overtakes the CPU
at %2 a batch</source>
        <translation>%1
dépasse le CPU
dès %2 par lot</translation>
    </message>
    <message>
        <source>Nothing was saved. A chart’s name must end in .png or .pdf.</source>
        <translation>Rien n’a été enregistré. Le nom d’un graphique doit se terminer par .png ou .pdf.</translation>
    </message>
    <message>
        <source>RSA scheme</source>
        <translation>Schéma RSA</translation>
    </message>
    <message>
        <source>Algorithm not checked</source>
        <translation>Algorithme non vérifié</translation>
    </message>
    <message>
        <source>Another signature encoding</source>
        <translation>Autre codage de signature</translation>
    </message>
    <message>
        <source>Another curve</source>
        <translation>Autre courbe</translation>
    </message>
    <message>
        <source>%1 signatures verified every second</source>
        <translation>Signatures %1 vérifiées chaque seconde</translation>
    </message>
    <message>
        <source>Signature, %1</source>
        <translation>Signature, %1</translation>
    </message>
    <message>
        <source>Automatic: what the record and its key call for</source>
        <translation>Automatique&#xa0;: ce que demandent l’enregistrement et sa clé</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message numerus="yes">
        <source>%1 files</source>
        <translation>
            <numerusform>%1 fichier</numerusform>
            <numerusform>%1 fichiers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lines</source>
        <translation>
            <numerusform>%1 ligne</numerusform>
            <numerusform>%1 lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over without a check: %1.</source>
        <translation>Laissé de côté sans vérification&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Skipped, since Sigmill does not check their algorithm: %1.</source>
        <translation>Ignorés, car Sigmill ne vérifie pas leur algorithme&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Verify again and export a report</source>
        <translation>Vérifier à nouveau et exporter un rapport</translation>
    </message>
    <message>
        <source>The demo’s algorithm</source>
        <translation>Algorithme de la démo</translation>
    </message>
    <message>
        <source>The demo signs its own records, a few of them wrongly, with</source>
        <translation>La démo signe ses propres enregistrements, dont quelques-uns mal, avec</translation>
    </message>
    <message>
        <source>Verifies RSA, ECDSA and EdDSA signatures in bulk, cross-checked by OpenSSL.</source>
        <translation>Vérifie en masse des signatures RSA, ECDSA et EdDSA, contre-vérifiées par OpenSSL.</translation>
    </message>
    <message>
        <source>Run my files on each device</source>
        <translation>Mesurer mes fichiers</translation>
    </message>
    <message>
        <source>Machines</source>
        <translation>Machines</translation>
    </message>
    <message>
        <source>Comparison as numbers…</source>
        <translation>Comparaison en chiffres…</translation>
    </message>
    <message>
        <source>Forget results</source>
        <translation>Oublier des résultats</translation>
    </message>
    <message>
        <source>Forget these results? Files that you exported or opened stay as they are.</source>
        <translation>Oublier ces résultats&#xa0;? Les fichiers exportés ou ouverts restent intacts.</translation>
    </message>
    <message>
        <source>Add your signatures and keys on the Verify page first.</source>
        <translation>Ajoutez d’abord vos signatures et vos clés sur la page «&#xa0;Vérifier&#xa0;».</translation>
    </message>
    <message>
        <source>Some results could not be kept or read again</source>
        <translation>Certains résultats n’ont pu être conservés ou relus</translation>
    </message>
    <message>
        <source>undated</source>
        <translation>sans date</translation>
    </message>
    <message>
        <source>records: %1</source>
        <translation>enregistrements&#xa0;: %1</translation>
    </message>
    <message>
        <source>short messages</source>
        <translation>messages courts</translation>
    </message>
    <message>
        <source>No device has been timed from a file on this workload.</source>
        <translation>Aucun périphérique n’a été mesuré depuis un fichier pour cette charge.</translation>
    </message>
    <message>
        <source>This machine has not been measured on this workload.</source>
        <translation>Cette machine n’a pas été mesurée pour cette charge.</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 ans</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 jours</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 heures</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 minutes</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondes</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>from %1 at %2 to %3 at %4</source>
        <translation>de %1 pour %2 à %3 pour %4</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Expiré</translation>
    </message>
    <message>
        <source>Not yet valid</source>
        <translation>Pas encore valide</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>Rien n’a encore été mesuré.</translation>
    </message>
    <message>
        <source>Forgeries</source>
        <translation>Faux</translation>
    </message>
    <message>
        <source>Fooled the device</source>
        <translation>L’ont trompé</translation>
    </message>
    <message>
        <source>Got through</source>
        <translation>Sont passés</translation>
    </message>
    <message>
        <source>Drill: what if the device is wrong?</source>
        <translation>Exercice&#xa0;: et si le périphérique se trompait&#xa0;?</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>among %1 signatures</source>
        <translation>parmi %1 signatures</translation>
    </message>
    <message>
        <source>while it was in use</source>
        <translation>tant qu’il était utilisé</translation>
    </message>
    <message>
        <source>in the final verdicts</source>
        <translation>dans les verdicts finaux</translation>
    </message>
    <message>
        <source>The faulty device was not caught in time.</source>
        <translation>Le périphérique défaillant n’a pas été démasqué à temps.</translation>
    </message>
    <message>
        <source>Race on</source>
        <translation>Course sur</translation>
    </message>
    <message>
        <source>Test signatures</source>
        <translation>Signatures de test</translation>
    </message>
    <message>
        <source>My files, from the Verify page</source>
        <translation>Mes fichiers, de la page «&#xa0;Vérifier&#xa0;»</translation>
    </message>
    <message>
        <source>Recorded lane</source>
        <translation>Couloir enregistré</translation>
    </message>
    <message>
        <source>Is it genuine? A signature tells, once it is checked</source>
        <translation>Authentique&#xa0;? Une signature vérifiée le dit</translation>
    </message>
    <message>
        <source>Logins, certificates and software updates all carry digital signatures. An audit has millions to check, and one forgery that passes is one too many.</source>
        <translation>Connexions, certificats et mises à jour portent tous des signatures numériques. Un audit en vérifie des millions, et un seul faux qui passe est un faux de trop.</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Says who logged in, or whose website this is.</source>
        <translation>Dit qui s’est connecté, ou à qui appartient un site.</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Only the sender can make it, and it fits no other message.</source>
        <translation>Seul l’expéditeur peut la produire, et elle ne convient à aucun autre message.</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Clé publique</translation>
    </message>
    <message>
        <source>Lets anyone check that the two fit. That takes arithmetic, and time.</source>
        <translation>Permet à chacun de vérifier que les deux concordent. Cela demande du calcul, et du temps.</translation>
    </message>
    <message>
        <source>Checked here: the signatures in %1, over and over.</source>
        <translation>Vérifié ici&#xa0;: les signatures de %1, en boucle.</translation>
    </message>
    <message>
        <source>Checked here: %1 test login tokens, signed with %2, over and over.</source>
        <translation>Vérifié ici&#xa0;: %1 jetons de connexion de test, signés avec %2, en boucle.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Change one character, and it is caught</source>
        <translation>Changez un caractère, et cela se voit</translation>
    </message>
    <message>
        <source>Its signature, which stays the same</source>
        <translation>Sa signature, qui ne change pas</translation>
    </message>
    <message>
        <source>Decided by %1, and confirmed by OpenSSL.</source>
        <translation>Décidé par %1, et confirmé par OpenSSL.</translation>
    </message>
    <message>
        <source>Decided by %1.</source>
        <translation>Décidé par %1.</translation>
    </message>
    <message>
        <source>Valid: this is what was signed</source>
        <translation>Valide&#xa0;: c’est bien ce qui a été signé</translation>
    </message>
    <message>
        <source>Invalid: this is not what was signed</source>
        <translation>Invalide&#xa0;: ce n’est pas ce qui a été signé</translation>
    </message>
    <message>
        <source>recorded, not live</source>
        <translation>enregistré, pas en direct</translation>
    </message>
    <message>
        <source>Signatures verified every second</source>
        <translation>Signatures vérifiées chaque seconde</translation>
    </message>
    <message>
        <source>Measured live, from the file to the verdict. The devices take turns, so that none slows another.</source>
        <translation>Mesuré en direct, du fichier au verdict. Les périphériques se relaient, pour qu’aucun ne ralentisse l’autre.</translation>
    </message>
    <message>
        <source>Recorded: %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (recorded)</source>
        <translation>%1 (enregistré)</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>Utiliser ces colonnes</translation>
    </message>
    <message>
        <source>Columns of %1</source>
        <translation>Colonnes de %1</translation>
    </message>
    <message>
        <source>Hex or base64</source>
        <translation>Hexadécimal ou base64</translation>
    </message>
    <message>
        <source>A whole token</source>
        <translation>Un jeton entier</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>The path of a file</source>
        <translation>Le chemin d’un fichier</translation>
    </message>
    <message>
        <source>Its digest</source>
        <translation>Son condensat</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>The key itself</source>
        <translation>La clé elle-même</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Your choice is remembered for tables with these headings.</source>
        <translation>Votre choix est retenu pour les tableaux qui ont ces en-têtes.</translation>
    </message>
    <message>
        <source>Which column is what?</source>
        <translation>Que contient chaque colonne&#xa0;?</translation>
    </message>
    <message>
        <source>Choose the signature and the message, or a whole token.</source>
        <translation>Choisissez la signature et le message, ou un jeton entier.</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>Lecture des fichiers…</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Count by</source>
        <translation>Compter par</translation>
    </message>
    <message>
        <source>By reason</source>
        <translation>Par motif</translation>
    </message>
    <message>
        <source>By key</source>
        <translation>Par clé</translation>
    </message>
    <message>
        <source>By algorithm</source>
        <translation>Par algorithme</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>Par fichier</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Décomptes</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>No runs yet. Each run of your own files is kept here.</source>
        <translation>Aucune exécution pour l’instant. Chaque exécution sur vos fichiers est conservée ici.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Open a saved run…</source>
        <translation>Ouvrir une exécution…</translation>
    </message>
    <message>
        <source>The last %1 runs are kept, up to %2 in all, in %3. Export a run to keep it for good.</source>
        <translation>Les %1 dernières exécutions sont conservées, jusqu’à %2 en tout, dans %3. Exportez une exécution pour la garder durablement.</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Exécutions enregistrées</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n runs from the history?</source>
        <translation>
            <numerusform>Supprimer %n exécution de l’historique&#xa0;?</numerusform>
            <numerusform>Supprimer %n exécutions de l’historique&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>The files that were verified stay as they are.</source>
        <translation>Les fichiers vérifiés restent tels quels.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Fils d’exécution</translation>
    </message>
    <message>
        <source>In its period at</source>
        <translation>En vigueur le</translation>
    </message>
    <message>
        <source>A zone’s origin</source>
        <translation>Origine de la zone</translation>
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
        <translation>Colonnes…</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>The time is “now”, “logged”, a date such as 2026-01-31, or 2026-01-31T12:00:00Z.</source>
        <translation>L’instant est «&#xa0;now&#xa0;», «&#xa0;logged&#xa0;», une date comme 2026-01-31, ou 2026-01-31T12:00:00Z.</translation>
    </message>
    <message>
        <source>As on the command line: %1</source>
        <translation>Comme en ligne de commande&#xa0;: %1</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>une parmi %1</translation>
    </message>
    <message>
        <source>Several keys will be tried</source>
        <translation>Plusieurs clés seront essayées</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Fichiers…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Which columns of %1 hold the signature and the message?</source>
        <translation>Quelles colonnes de %1 contiennent la signature et le message&#xa0;?</translation>
    </message>
    <message>
        <source>Find this id in the files</source>
        <translation>Chercher dans les fichiers</translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation>Retirer ce filtre</translation>
    </message>
    <message>
        <source>Copy the id</source>
        <translation>Copier l’identifiant</translation>
    </message>
    <message>
        <source>Copy the key’s name</source>
        <translation>Copier le nom de la clé</translation>
    </message>
    <message>
        <source>Copy the file’s path</source>
        <translation>Copier le chemin du fichier</translation>
    </message>
    <message>
        <source>Show only this reason</source>
        <translation>N’afficher que ce motif</translation>
    </message>
    <message>
        <source>Show only this key</source>
        <translation>N’afficher que cette clé</translation>
    </message>
    <message>
        <source>Show only this algorithm</source>
        <translation>N’afficher que cet algorithme</translation>
    </message>
    <message>
        <source>Show only this file</source>
        <translation>N’afficher que ce fichier</translation>
    </message>
    <message>
        <source>The token’s claims</source>
        <translation>Déclarations du jeton</translation>
    </message>
    <message>
        <source>The token’s header</source>
        <translation>En-tête du jeton</translation>
    </message>
    <message numerus="yes">
        <source>Message, %n bytes</source>
        <translation>
            <numerusform>Message, %n octet</numerusform>
            <numerusform>Message, %n octets</numerusform>
        </translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujet</translation>
    </message>
    <message>
        <source>Issuer</source>
        <translation>Émetteur</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>Valable du</translation>
    </message>
    <message>
        <source>Its line in the file</source>
        <translation>Sa ligne dans le fichier</translation>
    </message>
    <message>
        <source>The record itself is not shown</source>
        <translation>L’enregistrement lui-même n’est pas affiché</translation>
    </message>
    <message>
        <source>%1 and run again</source>
        <translation>%1 et relancer</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>Choisir les colonnes…</translation>
    </message>
    <message>
        <source>Accept any leading zeros</source>
        <translation>Tolérer les zéros de tête</translation>
    </message>
    <message>
        <source>Read as a log</source>
        <translation>Lire comme un journal</translation>
    </message>
    <message>
        <source>Name the zone’s origin</source>
        <translation>Indiquer l’origine de la zone</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Stopped before anything was checked.</source>
        <translation>Arrêt avant toute vérification.</translation>
    </message>
    <message>
        <source>The run could not be completed.</source>
        <translation>L’exécution n’a pas pu aboutir.</translation>
    </message>
    <message>
        <source>This run is not in the history. Export it to keep it.</source>
        <translation>Cette exécution n’est pas dans l’historique. Exportez-la pour la garder.</translation>
    </message>
    <message>
        <source>All verdicts, with keys, names and dates…</source>
        <translation>Tous les verdicts, avec clés, noms et dates…</translation>
    </message>
    <message>
        <source>The run, to open it later…</source>
        <translation>L’exécution, pour l’ouvrir plus tard…</translation>
    </message>
    <message>
        <source>Export the run</source>
        <translation>Exporter l’exécution</translation>
    </message>
    <message>
        <source>A run is going on. Stop it first.</source>
        <translation>Une exécution est en cours. Arrêtez-la d’abord.</translation>
    </message>
    <message>
        <source>Opening the saved run…</source>
        <translation>Ouverture de l’exécution enregistrée…</translation>
    </message>
    <message>
        <source>Earlier runs, the latest first.</source>
        <translation>Exécutions précédentes, la plus récente en premier.</translation>
    </message>
    <message>
        <source>saved run of %1 on %2</source>
        <translation>exécution enregistrée du %1 sur %2</translation>
    </message>
    <message>
        <source>Check signatures by the million</source>
        <translation>Vérifiez des signatures par millions</translation>
    </message>
    <message>
        <source>Sigmill finds the forged and the damaged among RSA, ECDSA and EdDSA signatures. It uses your graphics card and processor, and has OpenSSL check their answers.</source>
        <translation>Sigmill repère les signatures RSA, ECDSA et EdDSA falsifiées ou abîmées. Il utilise votre carte graphique et votre processeur, et fait contrôler leurs réponses par OpenSSL.</translation>
    </message>
    <message>
        <source>A job is still running. Stop it and quit?</source>
        <translation>Une tâche est encore en cours. L’arrêter et quitter&#xa0;?</translation>
    </message>
    <message>
        <source>What has been checked so far stays in the history.</source>
        <translation>Ce qui a déjà été vérifié reste dans l’historique.</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>Arrêter et quitter</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Open benchmark results…</source>
        <translation>Ouvrir des résultats de banc d’essai…</translation>
    </message>
    <message>
        <source>Drivers can miscompile. The check tries every kernel with known answers, builds it in several equivalent ways, and probes for known compiler faults. A kernel that fails is never used on that driver. All this takes some minutes.</source>
        <translation>Un pilote peut mal compiler. Le contrôle essaie chaque noyau sur des réponses connues, le compile de plusieurs façons équivalentes et cherche les défauts de compilateur connus. Un noyau qui échoue n’est jamais utilisé avec ce pilote. Le tout prend quelques minutes.</translation>
    </message>
    <message>
        <source>Can the ticked devices be believed?</source>
        <translation>Peut-on se fier aux périphériques cochés&#xa0;?</translation>
    </message>
    <message>
        <source>That run has no rate to show: it is incomplete, had a wrong answer, or checked nothing.</source>
        <translation>Cette exécution n’a pas de débit&#xa0;: elle est incomplète, a reçu une réponse fausse ou n’a rien vérifié.</translation>
    </message>
    <message>
        <source>a run on %1</source>
        <translation>une exécution sur %1</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1&#xa0;?</translation>
    </message>
    <message>
        <source>What it holds now will be lost.</source>
        <translation>Son contenu actuel sera perdu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>Non signé</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Révoqué</translation>
    </message>
    <message>
        <source>Bad certificate path</source>
        <translation>Chemin de certification incorrect</translation>
    </message>
    <message>
        <source>Broken chain of names</source>
        <translation>Chaîne de noms rompue</translation>
    </message>
    <message>
        <source>Leave out these files</source>
        <translation>Exclure ces fichiers</translation>
    </message>
    <message>
        <source>Drop key files here, and only those keys count. Without any, nothing shows who signed.</source>
        <translation>Déposez ici des fichiers de clés&#xa0;: seules ces clés compteront. Sans elles, rien ne montre qui a signé.</translation>
    </message>
    <message>
        <source>Trust the input’s own keys</source>
        <translation>Se fier aux clés de l’entrée</translation>
    </message>
    <message>
        <source>Anyone could then have signed.</source>
        <translation>N’importe qui pourrait alors avoir signé.</translation>
    </message>
    <message numerus="yes">
        <source>Leave out %n unsigned files</source>
        <translation>
            <numerusform>Exclure %n fichier non signé</numerusform>
            <numerusform>Exclure %n fichiers non signés</numerusform>
        </translation>
    </message>
    <message>
        <source>What is left out stays unchecked.</source>
        <translation>Ce qui est exclu n’est pas vérifié.</translation>
    </message>
    <message>
        <source>Judge the signatures alone</source>
        <translation>Ne juger que les signatures</translation>
    </message>
    <message>
        <source>Dates, revocation, paths and gaps are then ignored.</source>
        <translation>Dates, révocation, chemins et lacunes sont alors ignorés.</translation>
    </message>
    <message>
        <source>Also export</source>
        <translation>Exporter aussi</translation>
    </message>
    <message>
        <source>No other column</source>
        <translation>Aucune autre colonne</translation>
    </message>
    <message>
        <source>Or build the message</source>
        <translation>Ou composer le message</translation>
    </message>
    <message>
        <source>What to measure</source>
        <translation>Quoi mesurer</translation>
    </message>
    <message>
        <source>Recommendation as PDF…</source>
        <translation>Recommandation en PDF…</translation>
    </message>
    <message>
        <source>Recommendation as HTML…</source>
        <translation>Recommandation en HTML…</translation>
    </message>
    <message>
        <source>Start measures %1 on this machine.</source>
        <translation>«&#xa0;Démarrer&#xa0;» mesure %1 sur cette machine.</translation>
    </message>
    <message>
        <source>Which machine to verify signatures on</source>
        <translation>Sur quelle machine vérifier les signatures</translation>
    </message>
    <message>
        <source>The measurements</source>
        <translation>Les mesures</translation>
    </message>
    <message>
        <source>How this was worked out</source>
        <translation>Méthode de calcul</translation>
    </message>
    <message>
        <source>A rate is the median of a long job from a file to the verdicts, with parsing, hashing and OpenSSL’s cross-check. A factor is over OpenSSL on the same machine. References come with Sigmill.</source>
        <translation>Un débit est la médiane d’une longue tâche, du fichier aux verdicts, avec l’analyse, le hachage et la contre-épreuve d’OpenSSL. Un facteur se rapporte à OpenSSL sur la même machine. Les références sont fournies avec Sigmill.</translation>
    </message>
    <message>
        <source>Costs are for %1 jobs a year. Rent is paid for each hour that a job begins, and a purchase is spread over three years. Power and staff are left out.</source>
        <translation>Les coûts valent pour %1 tâches par an. La location est due pour chaque heure entamée par une tâche, et un achat est amorti sur trois ans. L’électricité et le personnel ne sont pas comptés.</translation>
    </message>
    <message>
        <source>Costs are for one job. Rent is paid for each hour that it begins.</source>
        <translation>Les coûts valent pour une tâche. La location est due pour chaque heure entamée.</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Délai</translation>
    </message>
    <message>
        <source>1 minute</source>
        <translation>1 minute</translation>
    </message>
    <message>
        <source>10 minutes</source>
        <translation>10 minutes</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 heure</translation>
    </message>
    <message>
        <source>4 hours</source>
        <translation>4 heures</translation>
    </message>
    <message>
        <source>8 hours</source>
        <translation>8 heures</translation>
    </message>
    <message>
        <source>1 day</source>
        <translation>1 jour</translation>
    </message>
    <message>
        <source>1 week</source>
        <translation>1 semaine</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Une fois</translation>
    </message>
    <message>
        <source>Hourly</source>
        <translation>Par heure</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Par jour</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Par semaine</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Par mois</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>%1 (CPU only)</source>
        <translation>%1 (CPU seul)</translation>
    </message>
    <message>
        <source>%1 a year</source>
        <translation>%1 par an</translation>
    </message>
    <message>
        <source>No machine verifies %1 signatures within %2. It would take %3 of the fastest: %4.</source>
        <translation>Aucune machine ne vérifie %1 signatures en %2. Il en faudrait %3 comme la plus rapide&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Every machine is enough for %1 signatures within %2.</source>
        <translation>Toutes les machines suffisent pour %1 signatures en %2.</translation>
    </message>
    <message>
        <source>Most machines are enough for %1 signatures within %2. Too slow: %3.</source>
        <translation>La plupart des machines suffisent pour %1 signatures en %2. Trop lentes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Enough for %1 signatures within %2: %3.</source>
        <translation>Ce qui suffit pour %1 signatures en %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A GPU does not pay at any volume.</source>
        <translation>Un GPU n’est rentable à aucun volume.</translation>
    </message>
    <message>
        <source>No GPU is faster than the best CPU.</source>
        <translation>Aucun GPU n’est plus rapide que le meilleur CPU.</translation>
    </message>
    <message>
        <source>A GPU pays at any volume.</source>
        <translation>Un GPU est rentable quel que soit le volume.</translation>
    </message>
    <message>
        <source>A GPU pays from about %1 signatures a job.</source>
        <translation>Un GPU est rentable à partir d’environ %1 signatures par tâche.</translation>
    </message>
    <message>
        <source>A GPU is needed from about %1 signatures a job.</source>
        <translation>Un GPU est nécessaire à partir d’environ %1 signatures par tâche.</translation>
    </message>
    <message>
        <source>%1 is limited by reading, not by its device.</source>
        <translation>Pour %1, la limite est la lecture, et non le périphérique.</translation>
    </message>
    <message>
        <source>%1 is limited by its device, not by reading.</source>
        <translation>Pour %1, la limite est le périphérique, et non la lecture.</translation>
    </message>
    <message>
        <source>Figures marked ≈ are estimates for your mix: %1.</source>
        <translation>Les chiffres marqués ≈ sont des estimations pour votre répartition&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The cheapest that is enough: %1, bought, at %2.</source>
        <translation>La moins chère qui suffise&#xa0;: %1, à l’achat, pour %2.</translation>
    </message>
    <message>
        <source>The cheapest that is enough: %1, rented, at %2.</source>
        <translation>La moins chère qui suffise&#xa0;: %1, en location, pour %2.</translation>
    </message>
    <message>
        <source>Machines without a price are not compared.</source>
        <translation>Les machines sans prix ne sont pas comparées.</translation>
    </message>
    <message>
        <source>Add prices to find the cheapest.</source>
        <translation>Ajoutez des prix pour trouver la moins chère.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>By the hour</source>
        <translation>Par heure</translation>
    </message>
    <message>
        <source>To buy</source>
        <translation>À l’achat</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>estimation</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>référence</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>lecture</translation>
    </message>
    <message>
        <source>device</source>
        <translation>périph.</translation>
    </message>
    <message>
        <source>too slow</source>
        <translation>trop lente</translation>
    </message>
    <message>
        <source>Tick “Batch sizes” under “What to measure” and start to measure this.</source>
        <translation>Pour mesurer ceci, cochez «&#xa0;Tailles de lot&#xa0;» sous «&#xa0;Quoi mesurer&#xa0;», puis démarrez.</translation>
    </message>
    <message>
        <source>From a file: with parsing and hashing</source>
        <translation>Depuis un fichier&#xa0;: avec analyse et hachage</translation>
    </message>
    <message>
        <source>From memory: with the transfers</source>
        <translation>Depuis la mémoire&#xa0;: avec les transferts</translation>
    </message>
    <message>
        <source>Kernel: data already on the device</source>
        <translation>Noyau&#xa0;: données déjà sur le périphérique</translation>
    </message>
    <message>
        <source>Nothing has been measured at this stage.</source>
        <translation>Rien n’a été mesuré à cette étape.</translation>
    </message>
    <message>
        <source>About this machine’s drivers</source>
        <translation>À propos des pilotes de cette machine</translation>
    </message>
    <message>
        <source>CMS documents</source>
        <translation>Documents CMS</translation>
    </message>
    <message>
        <source>Signature file</source>
        <translation>Fichier de signature</translation>
    </message>
    <message>
        <source>OpenPGP message</source>
        <translation>Message OpenPGP</translation>
    </message>
    <message>
        <source>CT log tiles</source>
        <translation>Tuiles de journal CT</translation>
    </message>
    <message>
        <source>Sigmill pack</source>
        <translation>Pack Sigmill</translation>
    </message>
    <message>
        <source>JSON table</source>
        <translation>Tableau JSON</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>TSV table</source>
        <translation>Tableau TSV</translation>
    </message>
    <message>
        <source>Log with tokens</source>
        <translation>Journal avec jetons</translation>
    </message>
    <message>
        <source>JSON Lines</source>
        <translation>JSON Lines</translation>
    </message>
    <message>
        <source>CT log entries</source>
        <translation>Entrées de journal CT</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificats</translation>
    </message>
    <message>
        <source>NIST test vectors</source>
        <translation>Vecteurs de test NIST</translation>
    </message>
    <message>
        <source>DNS zone</source>
        <translation>Zone DNS</translation>
    </message>
    <message>
        <source>Tokens (JWT)</source>
        <translation>Jetons (JWT)</translation>
    </message>
    <message>
        <source>Verifies signatures in bulk, and has OpenSSL check its work</source>
        <translation>Vérifie des signatures en masse, sous le contrôle d’OpenSSL</translation>
    </message>
    <message>
        <source>%1 signatures, every day</source>
        <translation>%1 signatures, chaque jour</translation>
    </message>
    <message>
        <source>machine hours a year: %1</source>
        <translation>heures machine par an&#xa0;: %1</translation>
    </message>
    <message>
        <source>The time that they take at the rates of the race, and the rent for each hour begun.</source>
        <translation>Le temps qu’elles prennent aux débits de la course, et la location pour chaque heure entamée.</translation>
    </message>
    <message>
        <source>The time that they take at the rates of the race.</source>
        <translation>Le temps qu’elles prennent aux débits de la course.</translation>
    </message>
    <message>
        <source>for %1 signatures, with %2</source>
        <translation>pour %1 signatures, avec %2</translation>
    </message>
    <message>
        <source>A real job on a simulated GPU, replayed slowly. By default OpenSSL checks a job’s first verdicts again, up to 10,000, and then a random sample. It can also check them all.</source>
        <translation>Une vraie tâche sur un GPU simulé, au ralenti. Par défaut, OpenSSL revérifie les premiers verdicts, jusqu’à 10&#xa0;000, puis un échantillon aléatoire. Il peut aussi tous les vérifier.</translation>
    </message>
    <message>
        <source>Forgeries are planted among genuine signatures. The job is not told.</source>
        <translation>Des faux sont glissés parmi de vraies signatures, à l’insu de la tâche.</translation>
    </message>
    <message>
        <source>The faulty device calls everything valid.</source>
        <translation>Le périphérique défaillant déclare tout valide.</translation>
    </message>
    <message>
        <source>OpenSSL checks its answers and disagrees. The device is dropped.</source>
        <translation>OpenSSL vérifie et le contredit. Le périphérique est écarté.</translation>
    </message>
    <message>
        <source>The work is done again without it.</source>
        <translation>Le travail est refait sans lui.</translation>
    </message>
    <message>
        <source>Caught: not one forgery got through.</source>
        <translation>Démasqué&#xa0;: pas un seul faux n’est passé.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>forgeries stopped, in a drill with a faulty device</source>
        <translation>faux arrêtés, à l’exercice avec un périphérique défaillant</translation>
    </message>
    <message>
        <source>This message was signed with a test key. After each change it is verified again.</source>
        <translation>Ce message a été signé avec une clé de test. Il est revérifié après chaque modification.</translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Détecté</translation>
    </message>
    <message>
        <source>a message that was changed after signing</source>
        <translation>un message modifié après sa signature</translation>
    </message>
    <message>
        <source>recorded, on other work</source>
        <translation>enregistré, autre charge</translation>
    </message>
    <message>
        <source>%1 its own OpenSSL</source>
        <translation>%1 son propre OpenSSL</translation>
    </message>
    <message>
        <source>The race could not be run. The set-up will say why.</source>
        <translation>La course n’a pas pu avoir lieu. Les réglages en donneront la raison.</translation>
    </message>
    <message>
        <source>live, with %1</source>
        <translation>en direct, avec %1</translation>
    </message>
    <message>
        <source>recorded, with %1</source>
        <translation>enregistré, avec %1</translation>
    </message>
    <message>
        <source>verdicts checked again by OpenSSL. Disagreements: %1</source>
        <translation>verdicts revérifiés par OpenSSL. Désaccords&#xa0;: %1</translation>
    </message>
    <message>
        <source>An hour of this machine</source>
        <translation>Une heure de cette machine</translation>
    </message>
    <message>
        <source>An hour of the recorded one</source>
        <translation>Une heure de celle enregistrée</translation>
    </message>
    <message>
        <source>Signatures a day</source>
        <translation>Signatures par jour</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La course</translation>
    </message>
    <message>
        <source>Time and cost</source>
        <translation>Durée et coût</translation>
    </message>
    <message>
        <source>Click or press Right for the next step, Left to go back, and Esc to end.</source>
        <translation>Clic ou flèche droite pour avancer, flèche gauche pour revenir, Échap pour finir.</translation>
    </message>
    <message>
        <source>Show the bytes</source>
        <translation>Afficher les octets</translation>
    </message>
    <message>
        <source>Open a saved run, or all of its shares</source>
        <translation>Ouvrir une exécution enregistrée, ou toutes ses parts</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>Pasted key</source>
        <translation>Clé collée</translation>
    </message>
    <message>
        <source>Further keys: %1</source>
        <translation>Autres clés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keep these keys</source>
        <translation>Conserver ces clés</translation>
    </message>
    <message>
        <source>Name of a new set, or of one to add them to</source>
        <translation>Nom d’un nouveau jeu, ou d’un jeu à compléter</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Conserver</translation>
    </message>
    <message>
        <source>Compare the fingerprints with those that their owners publish. A set counts only when you choose it.</source>
        <translation>Comparez les empreintes à celles que publient leurs propriétaires. Un jeu ne compte que si vous le choisissez.</translation>
    </message>
    <message>
        <source>The keys are kept as “%1”.</source>
        <translation>Les clés sont conservées sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Keep these keys as a set…</source>
        <translation>Conserver ces clés dans un jeu…</translation>
    </message>
    <message>
        <source>Delete a set</source>
        <translation>Supprimer un jeu</translation>
    </message>
    <message>
        <source>Delete the key set “%1”?</source>
        <translation>Supprimer le jeu de clés «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The files that it was made from stay as they are.</source>
        <translation>Les fichiers dont il est issu restent tels quels.</translation>
    </message>
    <message>
        <source>Key set</source>
        <translation>Jeu de clés</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Drop the files to verify here, or paste a token.</source>
        <translation>Déposez ici les fichiers à vérifier, ou collez un jeton.</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>Échecs</translation>
    </message>
    <message>
        <source>Search ids, subjects, issuers, keys and files</source>
        <translation>Chercher identifiant, sujet, émetteur, clé, fichier</translation>
    </message>
    <message numerus="yes">
        <source>%n seconds</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired %1 ago</source>
        <translation>Expiré depuis %1</translation>
    </message>
    <message>
        <source>Not valid for another %1</source>
        <translation>Pas valide avant %1</translation>
    </message>
    <message>
        <source>Expires in %1</source>
        <translation>Expire dans %1</translation>
    </message>
    <message>
        <source>The signature is right under the key below.</source>
        <translation>La signature correspond à la clé ci-dessous.</translation>
    </message>
    <message>
        <source>The key came with the input, so anyone could have signed.</source>
        <translation>La clé vient de l’entrée&#xa0;: n’importe qui pourrait donc avoir signé.</translation>
    </message>
    <message>
        <source>Signed with your key “%1”.</source>
        <translation>Signé avec votre clé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a conclusion, and who signed</comment>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The verdicts do not match what the demo planted: %1 forgeries, and %2 records found invalid.</source>
        <translation>Les verdicts ne correspondent pas à ce que la démo a glissé. Faux&#xa0;: %1&#xa0;; enregistrements jugés invalides&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Stopped before the first forgery.</source>
        <translation>Arrêt avant le premier faux.</translation>
    </message>
    <message numerus="yes">
        <source>Caught all %1 forgeries that the demo planted among %2 signatures, with no false alarm.</source>
        <translation>
            <numerusform>La démo a glissé %1 faux parmi %2 signatures. Il a été détecté, sans fausse alerte.</numerusform>
            <numerusform>Les %1 faux glissés par la démo parmi %2 signatures ont tous été détectés, sans fausse alerte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clipboard holds no token, certificate or key.</source>
        <translation>Le presse-papiers ne contient ni jeton, ni certificat, ni clé.</translation>
    </message>
    <message numerus="yes">
        <source>%1 shares</source>
        <translation>
            <numerusform>%1 part</numerusform>
            <numerusform>%1 parts</numerusform>
        </translation>
    </message>
    <message>
        <source>not stored</source>
        <translation>non conservé</translation>
    </message>
    <message>
        <source>Add keys</source>
        <translation>Ajouter des clés</translation>
    </message>
    <message>
        <source>Downloads, tokens, logs, tables, certificates, CMS, CT logs and DNSSEC zones, compressed or not.</source>
        <translation>Téléchargements, jetons, journaux, tableaux, certificats, CMS, journaux CT et zones DNSSEC, compressés ou non.</translation>
    </message>
    <message>
        <source>PEM, DER, JWKS, OpenPGP, SSH and minisign. Only the keys that you add count.</source>
        <translation>PEM, DER, JWKS, OpenPGP, SSH et minisign. Seules comptent les clés que vous ajoutez.</translation>
    </message>
    <message>
        <source>Drop files here, or paste a token, a certificate or a key</source>
        <translation>Déposez des fichiers ici, ou collez un jeton, un certificat ou une clé</translation>
    </message>
    <message>
        <source>Key sets</source>
        <translation>Jeux de clés</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Paste as keys</source>
        <translation>Coller comme clés</translation>
    </message>
    <message>
        <source>Search the records</source>
        <translation>Chercher dans les enregistrements</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Something unexpected went wrong: %1</source>
        <translation>Une erreur inattendue s’est produite&#xa0;: %1</translation>
    </message>
    <message>
        <source>Opening the devices</source>
        <translation>Ouverture des périphériques</translation>
    </message>
    <message>
        <source>There is nothing to measure: only OpenCL devices have a kernel stage.</source>
        <translation>Il n’y a rien à mesurer&#xa0;: seuls les périphériques OpenCL ont une étape noyau.</translation>
    </message>
    <message>
        <source>This device has no memory of its own.</source>
        <translation>Ce périphérique n’a pas de mémoire propre.</translation>
    </message>
    <message>
        <source>The device did not accept a valid signature.</source>
        <translation>Le périphérique n’a pas accepté une signature valide.</translation>
    </message>
    <message>
        <source>The device did not reject an invalid signature.</source>
        <translation>Le périphérique n’a pas rejeté une signature invalide.</translation>
    </message>
    <message>
        <source>Tokens are signed with pkcs1 or pss, not with %1.</source>
        <translation>Les jetons se signent avec pkcs1 ou pss, pas avec %1.</translation>
    </message>
    <message>
        <source>Too many distinct signatures to hold in memory. The limit at this size is %1.</source>
        <translation>Trop de signatures distinctes pour la mémoire. À cette taille, la limite est de %1.</translation>
    </message>
    <message>
        <source>These are not saved benchmark results: &quot;%1&quot; is missing or wrong.</source>
        <translation>Ce ne sont pas des résultats de banc d’essai&#xa0;: «&#xa0;%1&#xa0;» est absent ou incorrect.</translation>
    </message>
    <message>
        <source>These results are in format %1, and this version of Sigmill reads format %2.</source>
        <translation>Ces résultats sont au format %1, et cette version de Sigmill lit le format %2.</translation>
    </message>
    <message>
        <source>There is no device called %1. The command &quot;sigmill devices&quot; lists them.</source>
        <translation>Aucun périphérique ne s’appelle %1. La commande «&#xa0;sigmill devices&#xa0;» en donne la liste.</translation>
    </message>
    <message>
        <source>Opening the device</source>
        <translation>Ouverture du périphérique</translation>
    </message>
    <message>
        <source>%1, driver %2.</source>
        <translation>%1, pilote %2.</translation>
    </message>
    <message>
        <source>%1 of %2 answers are wrong.</source>
        <translation>Réponses fausses&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Rejeu de %1</translation>
    </message>
    <message>
        <source>The device gave a wrong answer: word %1 of its output is %2, not %3.</source>
        <translation>Le périphérique a donné une réponse fausse&#xa0;: le mot %1 de sa sortie vaut %2 au lieu de %3.</translation>
    </message>
    <message>
        <source>The driver no longer offers this kernel variant.</source>
        <translation>Le pilote ne propose plus cette variante de noyau.</translation>
    </message>
    <message>
        <source>The output is the expected one.</source>
        <translation>La sortie est celle attendue.</translation>
    </message>
    <message>
        <source>The driver hung in an earlier check that rules this variant out.</source>
        <translation>Le pilote s’est bloqué lors d’un contrôle antérieur qui exclut cette variante.</translation>
    </message>
    <message>
        <source>Early exit to a shared barrier</source>
        <translation>Sortie anticipée vers une barrière commune</translation>
    </message>
    <message>
        <source>Very long loops</source>
        <translation>Très longues boucles</translation>
    </message>
    <message>
        <source>Large private arrays</source>
        <translation>Grands tableaux privés</translation>
    </message>
    <message>
        <source>FP64 rounding</source>
        <translation>Arrondi FP64</translation>
    </message>
    <message>
        <source>OpenSSL does not confirm the answers that the check expects.</source>
        <translation>OpenSSL ne confirme pas les réponses qu’attend le contrôle.</translation>
    </message>
    <message>
        <source>The device has no FP64.</source>
        <translation>Le périphérique n’a pas de FP64.</translation>
    </message>
    <message>
        <source>Rewrite of %1 at %2 bits</source>
        <translation>Réécriture de %1 à %2 bits</translation>
    </message>
    <message>
        <source>Rewrite of %1 at %2 bits, not optimised</source>
        <translation>Réécriture de %1 à %2 bits, sans optimisation</translation>
    </message>
    <message>
        <source>Known answers of %1 at %2 bits</source>
        <translation>Réponses connues de %1 à %2 bits</translation>
    </message>
    <message>
        <source>All %1 cases are right.</source>
        <translation>Les %1 cas sont corrects.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made: %2</source>
        <translation>Impossible de créer le dossier %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The kernel did not build (%1): %2</source>
        <translation>La compilation du noyau a échoué (%1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>The driver failed in %1 with %2.</source>
        <translation>Le pilote a échoué dans %1 avec %2.</translation>
    </message>
    <message>
        <source>The driver gave no answer within %1 s.</source>
        <translation>Le pilote n’a pas répondu en %1 s.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s OpenCL driver is installed, but no ICD file tells the loader of it. Write the line %1 into /etc/OpenCL/vendors/nvidia.icd, or into nvidia.icd in a folder that OCL_ICD_VENDORS names.</source>
        <translation>Le pilote OpenCL de NVIDIA est installé, mais aucun fichier ICD ne le signale au chargeur. Écrivez la ligne %1 dans /etc/OpenCL/vendors/nvidia.icd, ou dans nvidia.icd dans un dossier désigné par OCL_ICD_VENDORS.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device, so only the CPU engines can verify. Install your GPU vendor&apos;s OpenCL driver, or PoCL (pocl-opencl-icd) to run OpenCL on the CPU.</source>
        <translation>Aucun pilote OpenCL ne propose de périphérique&#xa0;: seuls les moteurs CPU peuvent vérifier. Installez le pilote OpenCL du fabricant de votre GPU, ou PoCL (pocl-opencl-icd) pour exécuter OpenCL sur le CPU.</translation>
    </message>
    <message>
        <source>The driver that %1 names cannot be loaded: %2</source>
        <translation>Impossible de charger le pilote désigné par %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The driver says that the device is not available.</source>
        <translation>Selon le pilote, le périphérique n’est pas disponible.</translation>
    </message>
    <message>
        <source>The driver has no compiler.</source>
        <translation>Le pilote n’a pas de compilateur.</translation>
    </message>
    <message>
        <source>The device is big-endian.</source>
        <translation>Le périphérique est gros-boutiste.</translation>
    </message>
    <message>
        <source>The driver offers %1, and Sigmill needs OpenCL 1.2.</source>
        <translation>Le pilote propose %1, et Sigmill exige OpenCL 1.2.</translation>
    </message>
    <message>
        <source>The driver no longer offers %1.</source>
        <translation>Le pilote ne propose plus %1.</translation>
    </message>
    <message>
        <source>The driver could not be tried: %1</source>
        <translation>Impossible d’essayer le pilote&#xa0;: %1</translation>
    </message>
    <message>
        <source>The process that tried the driver was ended from outside (%1).</source>
        <translation>Le processus qui essayait le pilote a été arrêté de l’extérieur (%1).</translation>
    </message>
    <message>
        <source>The driver crashed (%1).</source>
        <translation>Le pilote a planté (%1).</translation>
    </message>
    <message>
        <source>The driver crashed (%1) after printing: %2</source>
        <translation>Le pilote a planté (%1) après avoir affiché&#xa0;: %2</translation>
    </message>
    <message>
        <source>A launch came back without its verdicts.</source>
        <translation>Un lancement est revenu sans ses verdicts.</translation>
    </message>
    <message>
        <source>A canary came back with the wrong verdict.</source>
        <translation>Une signature témoin est revenue avec le mauvais verdict.</translation>
    </message>
    <message>
        <source>The self-test for %1 at %2 bits gave a wrong verdict.</source>
        <translation>L’autotest de %1 à %2 bits a rendu un verdict faux.</translation>
    </message>
    <message>
        <source>A key&apos;s reduction table gave a wrong result on the device.</source>
        <translation>La table de réduction d’une clé a donné un résultat faux sur le périphérique.</translation>
    </message>
    <message>
        <source>This device has no kernel for keys of that size.</source>
        <translation>Ce périphérique n’a pas de noyau pour des clés de cette taille.</translation>
    </message>
    <message>
        <source>This device lacks what the kernel variant %1 needs.</source>
        <translation>Il manque à ce périphérique ce qu’exige la variante de noyau %1.</translation>
    </message>
    <message>
        <source>The device&apos;s work-groups are too small.</source>
        <translation>Les groupes de travail du périphérique sont trop petits.</translation>
    </message>
    <message>
        <source>There is no kernel variant called %1. The variants are: %2.</source>
        <translation>Aucune variante de noyau ne s’appelle %1. Les variantes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Only OpenSSL takes a key with so long a modulus or exponent.</source>
        <translation>Seul OpenSSL accepte une clé au module ou à l’exposant aussi long.</translation>
    </message>
    <message>
        <source>The simd variant %1 failed its self-test with %2-bit keys.</source>
        <translation>La variante simd %1 a échoué à son autotest avec des clés de %2 bits.</translation>
    </message>
    <message>
        <source>This processor has neither AVX2 nor AVX-512 IFMA.</source>
        <translation>Ce processeur n’a ni AVX2 ni AVX-512 IFMA.</translation>
    </message>
    <message>
        <source>The simd engine has no variant &quot;%1&quot; on this processor. It has: %2.</source>
        <translation>Le moteur simd n’a pas de variante «&#xa0;%1&#xa0;» sur ce processeur. Il a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The DER data is damaged, or is no key, certificate, CRL or request.</source>
        <translation>Les données DER sont endommagées, ou ne sont ni une clé, ni un certificat, ni une CRL, ni une demande.</translation>
    </message>
    <message>
        <source>The text between the BEGIN and END lines is not base64.</source>
        <translation>Le texte entre les lignes BEGIN et END n’est pas du base64.</translation>
    </message>
    <message>
        <source>%1 is damaged, or needs too much memory: it cannot be read as %2.</source>
        <translation>%1 est endommagé ou demande trop de mémoire&#xa0;: impossible de le lire en tant que %2.</translation>
    </message>
    <message>
        <source>%1 is cut short: its %2 data ends midway.</source>
        <translation>%1 est tronqué&#xa0;: ses données %2 s’arrêtent en cours de route.</translation>
    </message>
    <message>
        <source>Sigmill does not support X9.31 signatures.</source>
        <translation>Sigmill ne prend pas en charge les signatures X9.31.</translation>
    </message>
    <message>
        <source>The case lacks its Msg or its S.</source>
        <translation>Il manque à ce cas son Msg ou son S.</translation>
    </message>
    <message>
        <source>It ends within its last record.</source>
        <translation>Le fichier s’arrête au milieu de son dernier enregistrement.</translation>
    </message>
    <message>
        <source>The file is far too long for a signature.</source>
        <translation>Le fichier est bien trop long pour une signature.</translation>
    </message>
    <message>
        <source>The signature file is empty.</source>
        <translation>Le fichier de signature est vide.</translation>
    </message>
    <message>
        <source>The data of the %1 record on line %2 cannot be read.</source>
        <translation>Les données de l’enregistrement %1 à la ligne %2 sont illisibles.</translation>
    </message>
    <message>
        <source>The record is outside the zone of its signer, %1</source>
        <translation>L’enregistrement est hors de la zone de son signataire, %1</translation>
    </message>
    <message>
        <source>The RRSIG&apos;s number of labels does not fit its name.</source>
        <translation>Le nombre d’étiquettes du RRSIG ne correspond pas à son nom.</translation>
    </message>
    <message>
        <source>The file lacks the %1 records that this RRSIG signs.</source>
        <translation>Il manque au fichier les enregistrements %1 que signe ce RRSIG.</translation>
    </message>
    <message>
        <source>The signed records would not fit in a DNS message.</source>
        <translation>Les enregistrements signés ne tiendraient pas dans un message DNS.</translation>
    </message>
    <message>
        <source>The zone %1 has no RRSIG records.</source>
        <translation>La zone %1 n’a pas d’enregistrements RRSIG.</translation>
    </message>
    <message>
        <source>The bracket of the record on line %1 is never closed.</source>
        <translation>La parenthèse de l’enregistrement à la ligne %1 n’est jamais fermée.</translation>
    </message>
    <message>
        <source>Further failures to read the input: %1</source>
        <translation>Autres échecs de lecture de l’entrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Further remarks on the input: %1</source>
        <translation>Autres remarques sur l’entrée&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no format called %1. The formats are: %2.</source>
        <translation>Aucun format ne s’appelle %1. Les formats sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no shard %1 of %2.</source>
        <translation>Il n’y a pas de part %1 sur %2.</translation>
    </message>
    <message>
        <source>The signer&apos;s key was not found. Load it with --keys.</source>
        <translation>La clé du signataire est introuvable. Chargez-la avec --keys.</translation>
    </message>
    <message>
        <source>No keys are loaded and the record brings none. Load them with --keys.</source>
        <translation>Aucune clé n’est chargée et l’enregistrement n’en apporte pas. Chargez-les avec --keys.</translation>
    </message>
    <message>
        <source>No loaded key makes signatures of %1 bits. Load the signer&apos;s key with --keys.</source>
        <translation>Aucune clé chargée ne produit de signatures de %1 bits. Chargez la clé du signataire avec --keys.</translation>
    </message>
    <message>
        <source>No loaded key is named %1.</source>
        <translation>Aucune clé chargée ne s’appelle %1.</translation>
    </message>
    <message>
        <source>More than %1 keys could have made this signature. Name the key in the record, or load fewer.</source>
        <translation>Plus de %1 clés ont pu produire cette signature. Nommez la clé dans l’enregistrement, ou chargez-en moins.</translation>
    </message>
    <message>
        <source>The input brings a key that is not among the loaded keys, and only those count.</source>
        <translation>L’entrée apporte une clé qui n’est pas parmi les clés chargées, et seules celles-ci comptent.</translation>
    </message>
    <message>
        <source>The JSON has two members named %1.</source>
        <translation>Le JSON a deux membres nommés %1.</translation>
    </message>
    <message>
        <source>The denomination&apos;s rsa_pub or age_mask cannot be read.</source>
        <translation>Le rsa_pub ou l’age_mask de la dénomination est illisible.</translation>
    </message>
    <message>
        <source>The JWK&apos;s member %1 is missing, of the wrong type, or not base64.</source>
        <translation>Le membre %1 du JWK est absent, du mauvais type, ou n’est pas du base64.</translation>
    </message>
    <message>
        <source>A key in it is longer than %1 MiB.</source>
        <translation>Une de ses clés dépasse %1 Mio.</translation>
    </message>
    <message>
        <source>No key files were found in %1.</source>
        <translation>Aucun fichier de clés n’a été trouvé dans %1.</translation>
    </message>
    <message>
        <source>The S-expression is damaged or cut short.</source>
        <translation>La S-expression est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>The S-expression is nested more than %1 levels deep.</source>
        <translation>La S-expression est imbriquée sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The line is not an OpenSSH public key.</source>
        <translation>La ligne n’est pas une clé publique OpenSSH.</translation>
    </message>
    <message>
        <source>The value of %1 is not a hex number.</source>
        <translation>La valeur de %1 n’est pas un nombre hexadécimal.</translation>
    </message>
    <message>
        <source>The cell under e is read as hex, and 65537 looks decimal. Write 10001.</source>
        <translation>La cellule sous e est lue en hexadécimal, et 65537 semble décimal. Écrivez 10001.</translation>
    </message>
    <message>
        <source>The denom_pub_hash is not the hash of this denom_pub.</source>
        <translation>Le denom_pub_hash n’est pas le hachage de ce denom_pub.</translation>
    </message>
    <message>
        <source>The table has two columns named %1.</source>
        <translation>Le tableau a deux colonnes nommées %1.</translation>
    </message>
    <message>
        <source>The row has a quote that is not closed where its cell ends.</source>
        <translation>La ligne a un guillemet qui n’est pas fermé à la fin de sa cellule.</translation>
    </message>
    <message>
        <source>The denomination&apos;s key is not in GNUnet&apos;s encoding.</source>
        <translation>La clé de la dénomination n’est pas dans l’encodage de GNUnet.</translation>
    </message>
    <message>
        <source>The message file %1 is missing or is not a file.</source>
        <translation>Le fichier de message %1 est absent ou n’est pas un fichier.</translation>
    </message>
    <message>
        <source>%1 is not a pack, or its start is damaged.</source>
        <translation>%1 n’est pas un pack, ou son début est endommagé.</translation>
    </message>
    <message>
        <source>%1 goes on after the end of its pack. Name packs one by one; do not join them.</source>
        <translation>%1 continue après la fin de son pack. Nommez les packs un par un, sans les concaténer.</translation>
    </message>
    <message>
        <source>%1 is damaged in its records %2 to %3.</source>
        <translation>%1 est endommagé dans ses enregistrements %2 à %3.</translation>
    </message>
    <message>
        <source>%1 is cut short after record %2.</source>
        <translation>%1 est tronqué après l’enregistrement %2.</translation>
    </message>
    <message>
        <source>%1 is damaged after record %2, and is read no further.</source>
        <translation>%1 est endommagé après l’enregistrement %2 et n’est pas lu plus loin.</translation>
    </message>
    <message>
        <source>The digest has %1 bits, but %2 makes %3. Name the right hash.</source>
        <translation>Le condensat a %1 bits, mais %2 en produit %3. Indiquez le bon hachage.</translation>
    </message>
    <message>
        <source>The record is larger than %1 MiB. Give a large message as a message_file or a digest.</source>
        <translation>L’enregistrement dépasse %1 Mio. Donnez un grand message sous forme de message_file ou de digest.</translation>
    </message>
    <message>
        <source>The record names %1, but %2 demands %3.</source>
        <translation>L’enregistrement indique %1, mais %2 exige %3.</translation>
    </message>
    <message>
        <source>The record asks for raw RSA, which anyone can forge. It is checked only under --scheme raw.</source>
        <translation>L’enregistrement demande du RSA brut, que n’importe qui peut forger. Il n’est vérifié qu’avec --scheme raw.</translation>
    </message>
    <message>
        <source>The signature&apos;s length in bytes is %1, and the key&apos;s is %2.</source>
        <translation>La longueur de la signature en octets est %1, et celle de la clé %2.</translation>
    </message>
    <message>
        <source>The signature is not below the key&apos;s modulus, so this key did not make it.</source>
        <translation>La signature n’est pas inférieure au module de la clé, qui ne l’a donc pas produite.</translation>
    </message>
    <message>
        <source>As a number, the message is not below the key&apos;s modulus.</source>
        <translation>En tant que nombre, le message n’est pas inférieur au module de la clé.</translation>
    </message>
    <message>
        <source>The key or --salt does not allow PSS with %1, MGF1 with %2 and salt length %3.</source>
        <translation>La clé ou --salt n’autorise pas PSS avec %1, MGF1 avec %2 et une longueur de sel de %3.</translation>
    </message>
    <message>
        <source>The key does not allow PKCS#1 signatures with %1.</source>
        <translation>La clé n’autorise pas les signatures PKCS#1 avec %1.</translation>
    </message>
    <message>
        <source>The key does not allow the scheme %1.</source>
        <translation>La clé n’autorise pas le schéma %1.</translation>
    </message>
    <message>
        <source>This is RSA with a hash that Sigmill does not support, such as MD5.</source>
        <translation>C’est du RSA avec un hachage que Sigmill ne prend pas en charge, tel que MD5.</translation>
    </message>
    <message>
        <source>The private key is encrypted. Load its public key or its certificate instead.</source>
        <translation>La clé privée est chiffrée. Chargez plutôt sa clé publique ou son certificat.</translation>
    </message>
    <message>
        <source>%1 is too large: at most %2 MiB of such a file are read.</source>
        <translation>%1 est trop grand&#xa0;: on lit au plus %2 Mio d’un tel fichier.</translation>
    </message>
    <message>
        <source>%1 is a pipe or a device, which can be read only once.</source>
        <translation>%1 est un tube ou un fichier de périphérique, qui ne se lit qu’une fois.</translation>
    </message>
    <message>
        <source>No keys or signatures were found in the folder %1.</source>
        <translation>Ni clés ni signatures n’ont été trouvées dans le dossier %1.</translation>
    </message>
    <message>
        <source>The record has %1 twice.</source>
        <translation>L’enregistrement contient %1 deux fois.</translation>
    </message>
    <message>
        <source>The record has both %1 and %2. Keep one of them.</source>
        <translation>L’enregistrement contient à la fois %1 et %2. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>The row has a stray or missing quote, or more than %1 cells.</source>
        <translation>La ligne a un guillemet en trop ou en moins, ou plus de %1 cellules.</translation>
    </message>
    <message>
        <source>The number of cells is %1 in this row and %2 in the header.</source>
        <translation>Le nombre de cellules est de %1 dans cette ligne et de %2 dans l’en-tête.</translation>
    </message>
    <message>
        <source>%1 has no header row that names a signature and a message column.</source>
        <translation>%1 n’a pas d’en-tête qui nomme une colonne de signature et une colonne de message.</translation>
    </message>
    <message>
        <source>%1 pads its messages with spaces to align the columns. Export it as CSV.</source>
        <translation>%1 complète ses messages par des espaces pour aligner les colonnes. Exportez-le en CSV.</translation>
    </message>
    <message>
        <source>The record is not a JSON object.</source>
        <translation>L’enregistrement n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not a string.</source>
        <translation>Le champ %1 n’est pas une chaîne.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is empty.</source>
        <translation>Le champ %1 est vide.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is %2, which Sigmill does not know.</source>
        <translation>Le champ %1 vaut %2, ce que Sigmill ne connaît pas.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is neither hex nor base64, or it is cut off.</source>
        <translation>Le champ %1 n’est ni en hexadécimal ni en base64, ou il est tronqué.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not base64, or it is cut off.</source>
        <translation>Le champ %1 n’est pas en base64, ou il est tronqué.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not Crockford base32, or it is cut off.</source>
        <translation>Le champ %1 n’est pas en base32 de Crockford, ou il est tronqué.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 has an odd number of hex digits. It is cut off or has lost a leading zero.</source>
        <translation>Le champ %1 a un nombre impair de chiffres hexadécimaux. Il est tronqué ou a perdu un zéro de tête.</translation>
    </message>
    <message>
        <source>The record&apos;s %1 is not hex.</source>
        <translation>Le champ %1 n’est pas en hexadécimal.</translation>
    </message>
    <message>
        <source>The coin&apos;s %1 does not have the form that Taler gives it.</source>
        <translation>Le champ %1 de la pièce n’a pas la forme que lui donne Taler.</translation>
    </message>
    <message>
        <source>The key is cut short.</source>
        <translation>La clé est tronquée.</translation>
    </message>
    <message>
        <source>A spreadsheet has turned %1 into the number %2. Export it again with that column as text.</source>
        <translation>Un tableur a changé %1 en nombre&#xa0;: %2. Exportez à nouveau avec cette colonne au format texte.</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Le JSON est imbriqué sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The JSON is not UTF-8 text. Save it as UTF-8.</source>
        <translation>Le JSON n’est pas du texte UTF-8. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>The JSON has a string that is cut off or wrongly escaped.</source>
        <translation>Le JSON contient une chaîne tronquée ou mal échappée.</translation>
    </message>
    <message>
        <source>This is not JSON: look for a missing or extra comma, quote or bracket, or a comment.</source>
        <translation>Ce n’est pas du JSON&#xa0;: cherchez une virgule, un guillemet ou un crochet en trop ou en moins, ou un commentaire.</translation>
    </message>
    <message>
        <source>Line %1 is longer than %2 MiB.</source>
        <translation>La ligne %1 dépasse %2 Mio.</translation>
    </message>
    <message>
        <source>This is not a whole token, which has three parts with dots between them.</source>
        <translation>Ce n’est pas un jeton entier, lequel a trois parties séparées par des points.</translation>
    </message>
    <message>
        <source>The token&apos;s payload is not base64url.</source>
        <translation>La charge utile du jeton n’est pas en base64url.</translation>
    </message>
    <message>
        <source>The token&apos;s signature is cut off or is not base64url.</source>
        <translation>La signature du jeton est tronquée ou n’est pas en base64url.</translation>
    </message>
    <message>
        <source>The token is cut off in its signature.</source>
        <translation>Le jeton est tronqué dans sa signature.</translation>
    </message>
    <message>
        <source>The token&apos;s header is not base64url.</source>
        <translation>L’en-tête du jeton n’est pas en base64url.</translation>
    </message>
    <message>
        <source>The token&apos;s header has the member %1 twice.</source>
        <translation>L’en-tête du jeton contient deux fois le membre %1.</translation>
    </message>
    <message>
        <source>The token&apos;s header names no algorithm in alg.</source>
        <translation>L’en-tête du jeton ne nomme aucun algorithme dans alg.</translation>
    </message>
    <message>
        <source>The token is not signed: its alg is none.</source>
        <translation>Le jeton n’est pas signé&#xa0;: son alg est none.</translation>
    </message>
    <message>
        <source>The token&apos;s kid is not a string.</source>
        <translation>Le kid du jeton n’est pas une chaîne.</translation>
    </message>
    <message>
        <source>The token is encrypted. Decrypt it first.</source>
        <translation>Le jeton est chiffré. Déchiffrez-le d’abord.</translation>
    </message>
    <message>
        <source>Lines of %1 without a token: %2</source>
        <translation>Lignes de %1 sans jeton&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 holds keys and no signatures. Load it with --keys.</source>
        <translation>%1 contient des clés et aucune signature. Chargez-le avec --keys.</translation>
    </message>
    <message>
        <source>%1 holds no signatures. To check the one beside it, name %1.sig.</source>
        <translation>%1 ne contient aucune signature. Pour vérifier celle qui l’accompagne, indiquez %1.sig.</translation>
    </message>
    <message>
        <source>%1 looks like UTF-16 without a byte-order mark. Save it as UTF-8.</source>
        <translation>%1 ressemble à de l’UTF-16 sans marque d’ordre des octets. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no JSON record with a signature and a message, or with a token.</source>
        <translation>%1 n’a aucun enregistrement JSON avec une signature et un message, ou avec un jeton.</translation>
    </message>
    <message>
        <source>The key or an option does not allow this algorithm.</source>
        <translation>La clé ou une option n’autorise pas cet algorithme.</translation>
    </message>
    <message>
        <source>The record could not be read.</source>
        <translation>L’enregistrement est illisible.</translation>
    </message>
    <message>
        <source>No key was found for this record.</source>
        <translation>Aucune clé n’a été trouvée pour cet enregistrement.</translation>
    </message>
    <message>
        <source>The record uses something that Sigmill does not support.</source>
        <translation>L’enregistrement utilise quelque chose que Sigmill ne prend pas en charge.</translation>
    </message>
    <message>
        <source>The record is larger than 16 MiB.</source>
        <translation>L’enregistrement dépasse 16 Mio.</translation>
    </message>
    <message>
        <source>The signature does not match this message and key.</source>
        <translation>La signature ne correspond pas à ce message et à cette clé.</translation>
    </message>
    <message>
        <source>The issuer %1 was not found. Load its certificate with --keys.</source>
        <translation>L’émetteur %1 est introuvable. Chargez son certificat avec --keys.</translation>
    </message>
    <message>
        <source>The algorithm beside the signature is not the one in the signed part.</source>
        <translation>L’algorithme indiqué à côté de la signature n’est pas celui de la partie signée.</translation>
    </message>
    <message>
        <source>The signature is declared to end within a byte.</source>
        <translation>La signature déclare se terminer au milieu d’un octet.</translation>
    </message>
    <message>
        <source>Keys in %1, which are not signed and were passed over: %2.</source>
        <translation>Clés de %1, qui ne sont pas signées et ont été écartées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It accepted a signature that OpenSSL rejects.</source>
        <translation>Il a accepté une signature qu’OpenSSL rejette.</translation>
    </message>
    <message>
        <source>It rejected a signature that OpenSSL accepts.</source>
        <translation>Il a rejeté une signature qu’OpenSSL accepte.</translation>
    </message>
    <message>
        <source>Earlier verdicts that rest on %1 alone: %2.</source>
        <translation>Verdicts antérieurs qui ne reposent que sur %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot take some of the keys, so the CPU verified their records.</source>
        <translation>%1 ne peut pas traiter certaines clés&#xa0;: le CPU a vérifié leurs enregistrements.</translation>
    </message>
    <message>
        <source>Warning: anyone can make up a valid pair for raw RSA (%1 of %2 records).</source>
        <translation>Attention&#xa0;: n’importe qui peut fabriquer une paire valide en RSA brut (enregistrements&#xa0;: %1 sur %2).</translation>
    </message>
    <message>
        <source>Warning: keys under 2048 bits are too weak to rely on (%1 of %2 records).</source>
        <translation>Attention&#xa0;: les clés de moins de 2048 bits sont trop faibles pour s’y fier (enregistrements&#xa0;: %1 sur %2).</translation>
    </message>
    <message>
        <source>Warning: SHA-1 is too weak to rely on (%1 of %2 records).</source>
        <translation>Attention&#xa0;: SHA-1 est trop faible pour s’y fier (enregistrements&#xa0;: %1 sur %2).</translation>
    </message>
    <message>
        <source>Verdicts that agree with the test vectors&apos; own results: %1 of %2.</source>
        <translation>Verdicts conformes aux résultats des vecteurs de test&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>The openssl engine has no variants.</source>
        <translation>Le moteur openssl n’a pas de variantes.</translation>
    </message>
    <message>
        <source>The signature&apos;s bytes are in reverse order, as Windows&apos; CryptoAPI writes them. Reverse them.</source>
        <translation>Les octets de la signature sont en ordre inverse, comme les écrit la CryptoAPI de Windows. Inversez-les.</translation>
    </message>
    <message>
        <source>The signature was made with another loaded key, &quot;%1&quot;. Check which key the record names.</source>
        <translation>La signature vient d’une autre clé chargée, «&#xa0;%1&#xa0;». Vérifiez quelle clé nomme l’enregistrement.</translation>
    </message>
    <message>
        <source>The signature&apos;s length in bytes is %1, and this key&apos;s is %2. It was made with a key of another size, cut short, or encoded twice.</source>
        <translation>La longueur de la signature en octets est %1, et celle de cette clé %2. Elle vient d’une clé d’une autre taille, ou a été tronquée ou encodée deux fois.</translation>
    </message>
    <message>
        <source>The signature is not below the modulus, so this key cannot have made it. Look for the signer&apos;s key, or for damage to the signature.</source>
        <translation>La signature n’est pas inférieure au module&#xa0;: cette clé n’a pas pu la produire. Cherchez la clé du signataire, ou une altération de la signature.</translation>
    </message>
    <message>
        <source>Under this scheme a changed message, a wrong key and a damaged signature all look alike. Check each of them.</source>
        <translation>Avec ce schéma, un message modifié, une mauvaise clé et une signature altérée se ressemblent. Vérifiez chacun d’eux.</translation>
    </message>
    <message>
        <source>The signature is right but for leading zero bytes that were dropped or added. Verify with --pad-signatures, or correct the signer.</source>
        <translation>La signature est correcte, à des octets nuls de tête près, ôtés ou ajoutés. Vérifiez avec --pad-signatures, ou corrigez le signataire.</translation>
    </message>
    <message>
        <source>The signer used %1 where %2 was expected. Verify with %3, or correct the signer.</source>
        <translation>Le signataire a utilisé %1 au lieu de %2. Vérifiez avec %3, ou corrigez le signataire.</translation>
    </message>
    <message>
        <source>The signer&apos;s MGF1 used %1 where %2 was expected. Verify with %3, or correct the signer.</source>
        <translation>Le MGF1 du signataire a utilisé %1 au lieu de %2. Vérifiez avec %3, ou corrigez le signataire.</translation>
    </message>
    <message>
        <source>The salt&apos;s length is %1 where %2 was expected. Verify with %3, or correct the signer.</source>
        <translation>La longueur du sel est %1 au lieu de %2. Vérifiez avec %3, ou corrigez le signataire.</translation>
    </message>
    <message>
        <source>The key signed a different message, and did so with %1 and %2. Check both the message and the algorithm.</source>
        <translation>La clé a signé un autre message, et l’a fait avec %1 et %2. Vérifiez le message et l’algorithme.</translation>
    </message>
    <message>
        <source>The key is right, but it signed a different message. Compare the message with what the signer sent, byte for byte.</source>
        <translation>La clé est la bonne, mais elle a signé un autre message. Comparez le message, octet par octet, à ce qu’a envoyé le signataire.</translation>
    </message>
    <message>
        <source>The signed message differs only in its line endings (CRLF, LF, or one at the end). Pass the bytes as they were signed.</source>
        <translation>Le message signé ne diffère que par ses fins de ligne (CRLF, LF, ou une à la fin). Fournissez les octets tels qu’ils ont été signés.</translation>
    </message>
    <message>
        <source>The signer hashed the message&apos;s digest a second time. Give its signing function the message itself, or tell it that the input is a digest.</source>
        <translation>Le signataire a haché une seconde fois le condensat du message. Donnez à sa fonction de signature le message lui-même, ou indiquez-lui que l’entrée est un condensat.</translation>
    </message>
    <message>
        <source>The message is already a digest, so it was hashed a second time here. Put it in a column named &quot;digest&quot;.</source>
        <translation>Le message est déjà un condensat, qui a donc été haché une seconde fois ici. Mettez-le dans une colonne nommée «&#xa0;digest&#xa0;».</translation>
    </message>
    <message>
        <source>The signer left the NULL parameters out of the DigestInfo for %1. PKCS#1 demands them: correct the signer.</source>
        <translation>Le signataire a omis les paramètres NULL du DigestInfo de %1. PKCS#1 les exige&#xa0;: corrigez le signataire.</translation>
    </message>
    <message>
        <source>The signer padded its input without the DigestInfo that names the hash. Tell the signer the hash; for openssl pkeyutl, add -pkeyopt digest:%1.</source>
        <translation>Le signataire a complété son entrée sans le DigestInfo qui nomme le hachage. Indiquez-lui le hachage&#xa0;; pour openssl pkeyutl, ajoutez -pkeyopt digest:%1.</translation>
    </message>
    <message>
        <source>The key is right, but what the padding holds is no proper DigestInfo. The signer is faulty, or the signature is forged.</source>
        <translation>La clé est la bonne, mais le bourrage ne contient pas un DigestInfo correct. Le signataire est défectueux, ou la signature est forgée.</translation>
    </message>
    <message>
        <source>The signer signed the digest without any padding. Correct the signer, or give the digest as the message and verify with --scheme raw.</source>
        <translation>Le signataire a signé le condensat sans aucun bourrage. Corrigez-le, ou donnez le condensat comme message et vérifiez avec --scheme raw.</translation>
    </message>
    <message>
        <source>The modulus&apos; length in bits is %1, outside the range from %2 to %3.</source>
        <translation>La longueur du module en bits est %1, hors de la plage de %2 à %3.</translation>
    </message>
    <message>
        <source>The modulus is even, so this is no RSA key.</source>
        <translation>Le module est pair&#xa0;: ce n’est pas une clé RSA.</translation>
    </message>
    <message>
        <source>The exponent must be odd and at least 3.</source>
        <translation>L’exposant doit être impair et valoir au moins 3.</translation>
    </message>
    <message>
        <source>Under a modulus of more than %1 bits, the exponent must fit in 64 bits.</source>
        <translation>Avec un module de plus de %1 bits, l’exposant doit tenir sur 64 bits.</translation>
    </message>
    <message>
        <source>The exponent is not below the modulus. The two may have been swapped.</source>
        <translation>L’exposant n’est pas inférieur au module. Les deux ont peut-être été intervertis.</translation>
    </message>
    <message>
        <source>OpenSSL failed: %1</source>
        <translation>OpenSSL a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>A test key has %1 to %2 bits and an odd exponent of at least 3.</source>
        <translation>Une clé de test a de %1 à %2 bits et un exposant impair d’au moins 3.</translation>
    </message>
    <message>
        <source>A %1-bit key is too short for %2 with %3.</source>
        <translation>Une clé de %1 bits est trop courte pour %2 avec %3.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1</source>
        <translation>Impossible d’écrire sur la sortie standard&#xa0;: %1</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Impossible d’écrire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>Impossible de lancer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The temporary folder %1 could not be made: %2</source>
        <translation>Impossible de créer le dossier temporaire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>These devices have no variant called %1. Choose from: %2.</source>
        <translation>Ces périphériques n’ont pas de variante nommée %1. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot use %1.</source>
        <translation>Impossible d’utiliser %1.</translation>
    </message>
    <message>
        <source>There is no device called %1.</source>
        <translation>Aucun périphérique ne s’appelle %1.</translation>
    </message>
    <message>
        <source>It failed the driver check %1 with seed %2.</source>
        <translation>Le contrôle du pilote %1 a échoué avec la graine %2.</translation>
    </message>
    <message>
        <source>The kernel variant %1 is barred on this device:</source>
        <translation>La variante de noyau %1 est bannie sur ce périphérique&#xa0;:</translation>
    </message>
    <message>
        <source>The kernel variant %1 failed:</source>
        <translation>La variante de noyau %1 a échoué&#xa0;:</translation>
    </message>
    <message>
        <source>Every kernel variant is barred on this device, until &quot;sigmill check&quot; passes:</source>
        <translation>Toutes les variantes de noyau sont bannies sur ce périphérique, jusqu’à ce que «&#xa0;sigmill check&#xa0;» réussisse&#xa0;:</translation>
    </message>
    <message>
        <source>%1 gave a wrong answer and was dropped; other engines took its work.</source>
        <translation>%1 a donné une réponse fausse et a été écarté&#xa0;; d’autres moteurs ont repris son travail.</translation>
    </message>
    <message>
        <source>%1 failed and was dropped; other engines took its work.</source>
        <translation>%1 a échoué et a été écarté&#xa0;; d’autres moteurs ont repris son travail.</translation>
    </message>
    <message>
        <source>No engine is left.</source>
        <translation>Il ne reste aucun moteur.</translation>
    </message>
    <message>
        <source>%1 cannot be used.</source>
        <translation>%1 est inutilisable.</translation>
    </message>
    <message>
        <source>More than %1 of its keys cannot be used.</source>
        <translation>Plus de %1 de ses clés sont inutilisables.</translation>
    </message>
    <message>
        <source>Other text comes before its JSON. Remove all before the first bracket.</source>
        <translation>Un autre texte précède le JSON. Supprimez tout ce qui se trouve avant le premier crochet.</translation>
    </message>
    <message>
        <source>The OpenCL devices could not be listed.</source>
        <translation>Impossible de lister les périphériques OpenCL.</translation>
    </message>
    <message>
        <source>%1 changed while it was read.</source>
        <translation>%1 a été modifié pendant sa lecture.</translation>
    </message>
    <message>
        <source>The record has more than %1 members.</source>
        <translation>L’enregistrement a plus de %1 membres.</translation>
    </message>
    <message>
        <source>The token&apos;s header is larger than 1 MiB.</source>
        <translation>L’en-tête du jeton dépasse 1 Mio.</translation>
    </message>
    <message>
        <source>A stray or missing quote joins lines %1 to %2 into one row.</source>
        <translation>Un guillemet en trop ou en moins réunit les lignes %1 à %2 en une seule.</translation>
    </message>
    <message>
        <source>Binary data stands among the PEM blocks. Keep DER in a file of its own.</source>
        <translation>Des données binaires se trouvent parmi les blocs PEM. Gardez le DER dans un fichier à part.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Signing with %1 test keys</source>
        <translation>Signature avec des clés de test %1</translation>
    </message>
    <message>
        <source>It does not take this algorithm or key size.</source>
        <translation>Il ne prend pas cet algorithme ou cette taille de clé.</translation>
    </message>
    <message>
        <source>Preparing %1 for %2 keys</source>
        <translation>Préparation de %1 pour des clés %2</translation>
    </message>
    <message>
        <source>Measuring %1 with %2 keys</source>
        <translation>Mesure de %1 avec des clés %2</translation>
    </message>
    <message>
        <source>The signature is right, but it is in DER, and this format takes r and s at a fixed length. Correct the signer.</source>
        <translation>La signature est juste, mais en DER, alors que ce format prend r et s à longueur fixe. Corrigez le signataire.</translation>
    </message>
    <message>
        <source>The signature is right, but its DER is not strict: a number lacks a leading zero or has one too many. Correct the signer.</source>
        <translation>La signature est juste, mais son DER n’est pas strict&#xa0;: un nombre a un zéro initial en moins ou en trop. Corrigez le signataire.</translation>
    </message>
    <message>
        <source>The signature is right but for a leading zero byte of r or s that was dropped or added. Each must have %1 bytes.</source>
        <translation>La signature est juste, à un octet nul initial de r ou de s près, retiré ou ajouté. Chacun doit faire %1 octets.</translation>
    </message>
    <message>
        <source>The signature&apos;s numbers are in the other byte order. Reverse their bytes.</source>
        <translation>Les nombres de la signature sont dans l’autre ordre des octets. Inversez leurs octets.</translation>
    </message>
    <message>
        <source>The signer was given the message&apos;s %1 digest in place of the message. Verify that digest as the message, or correct the signer.</source>
        <translation>Le signataire a reçu le condensat %1 du message à la place du message. Vérifiez ce condensat comme message, ou corrigez le signataire.</translation>
    </message>
    <message>
        <source>The signature has the size of one on %1, and the key is on %2. Load the signer&apos;s key.</source>
        <translation>La signature a la taille d’une signature sur %1, et la clé est sur %2. Chargez la clé du signataire.</translation>
    </message>
    <message>
        <source>The signature is right, but it is r and s at a fixed length, and this format takes DER. Correct the signer.</source>
        <translation>La signature est juste, mais donne r et s à longueur fixe, alors que ce format prend du DER. Corrigez le signataire.</translation>
    </message>
    <message>
        <source>The key is not a point on the curve %1.</source>
        <translation>La clé n’est pas un point de la courbe %1.</translation>
    </message>
    <message>
        <source>The %1 key is not in its canonical encoding.</source>
        <translation>La clé %1 n’est pas dans son codage canonique.</translation>
    </message>
    <message>
        <source>The %1 key is a point of small order, under which anyone can sign.</source>
        <translation>La clé %1 est un point de petit ordre, sous lequel n’importe qui peut signer.</translation>
    </message>
    <message>
        <source>The key is the point at infinity, under which anyone can sign.</source>
        <translation>La clé est le point à l’infini, sous lequel n’importe qui peut signer.</translation>
    </message>
    <message>
        <source>The signed message differs only by a byte-order mark at its start. Pass the bytes as they were signed.</source>
        <translation>Le message signé ne diffère que par une marque d’ordre des octets à son début. Fournissez les octets tels qu’ils ont été signés.</translation>
    </message>
    <message>
        <source>The signature covers the SHA-256 of the header&apos;s nonce, not the nonce itself. Microsoft signs tokens for its own APIs that way, and only Microsoft is meant to verify them. Request a token for your own API.</source>
        <translation>La signature couvre le SHA-256 du nonce de l’en-tête, et non le nonce lui-même. Microsoft signe ainsi les jetons de ses propres API, que lui seul est censé vérifier. Demandez un jeton pour votre propre API.</translation>
    </message>
    <message>
        <source>The signed message is the same JSON, written with other spacing or escapes. Keep the body as it was received, and do not parse and write it again.</source>
        <translation>Le message signé est le même JSON, avec d’autres espaces ou échappements. Gardez le corps tel qu’il a été reçu, sans l’analyser puis le réécrire.</translation>
    </message>
    <message>
        <source>The signer signed this text in UTF-16, as .NET&apos;s Encoding.Unicode writes it. Pass those bytes, or have the signer use UTF-8.</source>
        <translation>Le signataire a signé ce texte en UTF-16, comme l’écrit Encoding.Unicode de .NET. Fournissez ces octets, ou faites signer en UTF-8.</translation>
    </message>
    <message>
        <source>The message is in UTF-16, but the signer signed it in UTF-8. Convert it with iconv -f UTF-16 -t UTF-8.</source>
        <translation>Le message est en UTF-16, mais il a été signé en UTF-8. Convertissez-le avec iconv -f UTF-16 -t UTF-8.</translation>
    </message>
    <message>
        <source>The signer signed this text in Latin-1. Pass those bytes, or have the signer use UTF-8.</source>
        <translation>Le signataire a signé ce texte en Latin-1. Fournissez ces octets, ou faites signer en UTF-8.</translation>
    </message>
    <message>
        <source>This key did not make the signature, or the signature is damaged. Check that you have the signer&apos;s key.</source>
        <translation>Cette clé n’a pas fait la signature, ou la signature est endommagée. Assurez-vous d’avoir la clé du signataire.</translation>
    </message>
    <message>
        <source>The signer used the hash %1, which Sigmill does not support. Have the message signed again with %2.</source>
        <translation>Le signataire a utilisé le hachage %1, que Sigmill ne prend pas en charge. Faites signer à nouveau le message avec %2.</translation>
    </message>
    <message>
        <source>The signature&apos;s DigestInfo, which names the hash, is wrongly encoded. Have the message signed again with %1.</source>
        <translation>Le DigestInfo de la signature, qui nomme le hachage, est mal codé. Faites signer à nouveau le message avec %1.</translation>
    </message>
    <message>
        <source>The device goes on without tables for more keys:</source>
        <translation>Le périphérique continue sans tables pour d’autres clés&#xa0;:</translation>
    </message>
    <message>
        <source>A table of a key&apos;s multiples gave a wrong result on the device.</source>
        <translation>Une table des multiples d’une clé a donné un résultat faux sur le périphérique.</translation>
    </message>
    <message>
        <source>The simd engine built a table that disagrees with OpenSSL.</source>
        <translation>Le moteur simd a construit une table en désaccord avec OpenSSL.</translation>
    </message>
    <message>
        <source>Only OpenSSL takes a key on this curve.</source>
        <translation>Seul OpenSSL prend une clé sur cette courbe.</translation>
    </message>
    <message>
        <source>A token was given in place of a file. Put it in a file, or pipe it to -.</source>
        <translation>Un jeton a été donné à la place d’un fichier. Mettez-le dans un fichier, ou envoyez-le par un tube vers -.</translation>
    </message>
    <message>
        <source>The case&apos;s hash is missing or unknown: %1</source>
        <translation>Le hachage du cas est absent ou inconnu&#xa0;: %1</translation>
    </message>
    <message>
        <source>The case&apos;s R or S is too long for its curve.</source>
        <translation>Le R ou le S du cas est trop long pour sa courbe.</translation>
    </message>
    <message>
        <source>This is a PEM block. Sigmill reads a bare signature, as openssl dgst -sign writes it.</source>
        <translation>Ceci est un bloc PEM. Sigmill lit une signature nue, comme l’écrit openssl dgst -sign.</translation>
    </message>
    <message>
        <source>%1 RRSIGs over one set of %2 records are too many.</source>
        <translation>%1 RRSIG sur un même ensemble de %2 enregistrements, c’est trop.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 may be behind the %2 on line %3, which is not followed.</source>
        <translation>La DNSKEY %1 est peut-être derrière le %2 de la ligne %3, qui n’est pas suivi.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is neither in the input nor loaded with --keys.</source>
        <translation>La DNSKEY %1 n’est ni dans l’entrée ni chargée avec --keys.</translation>
    </message>
    <message>
        <source>%1 is a pack of version %2, and this Sigmill reads up to version %3.</source>
        <translation>%1 est un pack de version %2, et ce Sigmill lit jusqu’à la version %3.</translation>
    </message>
    <message>
        <source>A record with its message and its keys&apos; names is too large for a pack.</source>
        <translation>Un enregistrement, avec son message et les noms de ses clés, est trop grand pour un pack.</translation>
    </message>
    <message>
        <source>--column takes ROLE=NAME, not %1. The roles are: %2.</source>
        <translation>--column prend RÔLE=NOM, et non %1. Les rôles sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The record has both %1 and %2. Keep one, or ignore one as in --column %2=.</source>
        <translation>L’enregistrement contient à la fois %1 et %2. N’en gardez qu’un, ou ignorez-en un comme avec --column %2=.</translation>
    </message>
    <message>
        <source>This is an Amazon SNS message, whose signature covers more than its Message. Add SNS&apos;s string to sign, and name it with --column message=NAME.</source>
        <translation>Ceci est un message d’Amazon SNS, dont la signature couvre plus que son Message. Ajoutez la chaîne signée par SNS, et nommez-la avec --column message=NOM.</translation>
    </message>
    <message>
        <source>--column %1=%2 names none of these: %3.</source>
        <translation>--column %1=%2 ne désigne aucune de celles-ci&#xa0;: %3.</translation>
    </message>
    <message>
        <source>It needs one of: %1. It has: %2. Say which is which, as in %3.</source>
        <translation>Il faut un champ parmi&#xa0;: %1. Il y a&#xa0;: %2. Indiquez la correspondance, comme avec %3.</translation>
    </message>
    <message>
        <source>%1 lacks a column.</source>
        <translation>Il manque une colonne à %1.</translation>
    </message>
    <message>
        <source>%1 has messages that are not UTF-8 (%2 in all). They were checked byte for byte. If it was saved in another encoding, save it as UTF-8.</source>
        <translation>%1 contient des messages qui ne sont pas en UTF-8 (%2 en tout). Ils ont été vérifiés octet par octet. Si le fichier a été enregistré dans un autre codage, enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>This line has a signature, but quotes make it part of a cell of the row on line %1.</source>
        <translation>Cette ligne contient une signature, mais des guillemets en font une partie d’une cellule de la ligne %1.</translation>
    </message>
    <message>
        <source>%1 has spaces after its separators. They count as part of a message, so remove them unless they were signed.</source>
        <translation>%1 a des espaces après ses séparateurs. Elles font partie du message&#xa0;: retirez-les si elles n’ont pas été signées.</translation>
    </message>
    <message>
        <source>The record has a token, but not as its member token. Use --format log, or --column token=NAME.</source>
        <translation>L’enregistrement contient un jeton, mais pas dans son champ token. Utilisez --format log, ou --column token=NOM.</translation>
    </message>
    <message>
        <source>The record lacks a member.</source>
        <translation>Il manque un champ à l’enregistrement.</translation>
    </message>
    <message>
        <source>The record&apos;s scheme is %1, but its hash is %2.</source>
        <translation>Le schéma de l’enregistrement est %1, mais son hachage est %2.</translation>
    </message>
    <message>
        <source>The token&apos;s alg is %1, which Sigmill does not support.</source>
        <translation>L’alg du jeton est %1, que Sigmill ne prend pas en charge.</translation>
    </message>
    <message>
        <source>The token&apos;s header requires an extension (crit) that Sigmill does not support.</source>
        <translation>L’en-tête du jeton exige une extension (crit) que Sigmill ne prend pas en charge.</translation>
    </message>
    <message>
        <source>The token names the %1 key %2, but its alg is %3.</source>
        <translation>Le jeton nomme la clé %1 %2, mais son alg est %3.</translation>
    </message>
    <message>
        <source>The token&apos;s alg demands a key on the curve %1.</source>
        <translation>L’alg du jeton exige une clé sur la courbe %1.</translation>
    </message>
    <message>
        <source>%1 was not checked.</source>
        <translation>%1 n’a pas été vérifié.</translation>
    </message>
    <message>
        <source>%1 has tokens among other text. Read it with --format log, or name their column with --column token=NAME.</source>
        <translation>%1 contient des jetons parmi d’autres textes. Lisez-le avec --format log, ou nommez leur colonne avec --column token=NOM.</translation>
    </message>
    <message>
        <source>The key %2 of the issuer %1 was not found, only another key of that name. Load the right certificate with --keys.</source>
        <translation>La clé %2 de l’émetteur %1 est introuvable, il n’y a qu’une autre clé de ce nom. Chargez le bon certificat avec --keys.</translation>
    </message>
    <message>
        <source>Its own key is of the kind %1, which does not make such signatures.</source>
        <translation>Sa propre clé est du type %1, qui ne fait pas de telles signatures.</translation>
    </message>
    <message>
        <source>This text could hold a signature, but it is not a record in this file&apos;s format.</source>
        <translation>Ce texte pourrait contenir une signature, mais ce n’est pas un enregistrement du format de ce fichier.</translation>
    </message>
    <message>
        <source>%1 has rows above its header, which --strict does not allow.</source>
        <translation>%1 a des lignes au-dessus de son en-tête, ce que --strict n’autorise pas.</translation>
    </message>
    <message>
        <source>%1 has rows above its header that were passed over as titles.</source>
        <translation>%1 a des lignes au-dessus de son en-tête, laissées de côté comme titres.</translation>
    </message>
    <message>
        <source>EdDSA needs its message in memory, and this one is over %1 MiB.</source>
        <translation>EdDSA a besoin de son message en mémoire, et celui-ci dépasse %1 Mio.</translation>
    </message>
    <message>
        <source>The signature is RSA, and its key is on the curve %1.</source>
        <translation>La signature est RSA, et sa clé est sur la courbe %1.</translation>
    </message>
    <message>
        <source>The key is on the curve %1, which --algorithms leaves out.</source>
        <translation>La clé est sur la courbe %1, que --algorithms exclut.</translation>
    </message>
    <message>
        <source>EdDSA signs the message itself, so a digest is not enough. Give the message.</source>
        <translation>EdDSA signe le message lui-même, un condensat ne suffit donc pas. Fournissez le message.</translation>
    </message>
    <message>
        <source>The signature is not r and s in strict DER.</source>
        <translation>La signature n’est pas r et s en DER strict.</translation>
    </message>
    <message>
        <source>The signature is not in strict DER, and has %1 bytes where r and s on %2 have %3.</source>
        <translation>La signature n’est pas en DER strict, et fait %1 octets alors que r et s sur %2 en font %3.</translation>
    </message>
    <message>
        <source>A number in the signature is out of range for %1, so this key did not make it.</source>
        <translation>Un nombre de la signature est hors de la plage de %1&#xa0;: cette clé ne l’a donc pas faite.</translation>
    </message>
    <message>
        <source>The signature is %1, and the key is %2.</source>
        <translation>La signature est %1, et la clé est %2.</translation>
    </message>
    <message>
        <source>The key does not allow ECDSA signatures with %1.</source>
        <translation>La clé n’autorise pas les signatures ECDSA avec %1.</translation>
    </message>
    <message>
        <source>The key&apos;s curve is not named.</source>
        <translation>La courbe de la clé n’est pas nommée.</translation>
    </message>
    <message>
        <source>The key&apos;s x and y are not those of a key on %1.</source>
        <translation>Les x et y de la clé ne sont pas ceux d’une clé sur %1.</translation>
    </message>
    <message>
        <source>A compressed point of 33 bytes could be on P-256 or on secp256k1. Load it from a key table with the columns curve and public_key.</source>
        <translation>Un point compressé de 33 octets peut être sur P-256 ou sur secp256k1. Chargez-le depuis une table de clés aux colonnes curve et public_key.</translation>
    </message>
    <message>
        <source>The point is neither on P-256 nor on secp256k1.</source>
        <translation>Le point n’est ni sur P-256 ni sur secp256k1.</translation>
    </message>
    <message>
        <source>The key is damaged or cut short.</source>
        <translation>La clé est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>The public key is not PEM, DER or a curve&apos;s point in base64 or hex, an OpenSSH line, or GNUnet&apos;s base32.</source>
        <translation>La clé publique n’est ni du PEM, du DER ou un point de courbe en base64 ou en hexadécimal, ni une ligne OpenSSH, ni le base32 de GNUnet.</translation>
    </message>
    <message>
        <source>It holds several DKIM records. Give each a file of its own.</source>
        <translation>Le fichier contient plusieurs enregistrements DKIM. Donnez à chacun son propre fichier.</translation>
    </message>
    <message>
        <source>The DKIM record has no key under p, which means that it is revoked.</source>
        <translation>L’enregistrement DKIM n’a pas de clé sous p, ce qui signifie qu’elle est révoquée.</translation>
    </message>
    <message>
        <source>The key&apos;s algorithm is %1, which is not checked.</source>
        <translation>L’algorithme de la clé est %1, qui n’est pas vérifié.</translation>
    </message>
    <message>
        <source>The DNSKEY has %1 bytes, and a key on %2 has %3.</source>
        <translation>La DNSKEY fait %1 octets, et une clé sur %2 en fait %3.</translation>
    </message>
    <message>
        <source>This is a Java keystore. Convert it with: keytool -list -rfc -keystore FILE &gt; keys.pem</source>
        <translation>Ceci est un keystore Java. Convertissez-le avec&#xa0;: keytool -list -rfc -keystore FICHIER &gt; keys.pem</translation>
    </message>
    <message>
        <source>This is a PKCS#12 file. Convert it with: openssl pkcs12 -in FILE -nokeys -out keys.pem</source>
        <translation>Ceci est un fichier PKCS#12. Convertissez-le avec&#xa0;: openssl pkcs12 -in FICHIER -nokeys -out keys.pem</translation>
    </message>
    <message>
        <source>This is a PVK file. Convert it with: openssl rsa -inform pvk -in FILE -pubout -out key.pem</source>
        <translation>Ceci est un fichier PVK. Convertissez-le avec&#xa0;: openssl rsa -inform pvk -in FICHIER -pubout -out key.pem</translation>
    </message>
    <message>
        <source>This is the private half of a DNSSEC key. Load the .key file beside it.</source>
        <translation>Ceci est la moitié privée d’une clé DNSSEC. Chargez le fichier .key voisin.</translation>
    </message>
    <message>
        <source>This is an OCSP response. Check it with: openssl ocsp -respin FILE -CAfile ISSUER.pem</source>
        <translation>Ceci est une réponse OCSP. Vérifiez-la avec&#xa0;: openssl ocsp -respin FICHIER -CAfile EMETTEUR.pem</translation>
    </message>
    <message>
        <source>This is an RFC 3161 time-stamp. Check it with openssl ts -verify.</source>
        <translation>Ceci est un horodatage RFC 3161. Vérifiez-le avec openssl ts -verify.</translation>
    </message>
    <message>
        <source>This is signed XML. Check it with xmlsec1 --verify.</source>
        <translation>Ceci est du XML signé. Vérifiez-le avec xmlsec1 --verify.</translation>
    </message>
    <message>
        <source>This is a zone in BIND&apos;s raw format. Convert it with: named-compilezone -f raw -i none -o text.zone ORIGIN FILE</source>
        <translation>Ceci est une zone au format brut de BIND. Convertissez-la avec&#xa0;: named-compilezone -f raw -i none -o text.zone ORIGINE FICHIER</translation>
    </message>
    <message>
        <source>The JWK&apos;s key is not the key of its x5c certificate.</source>
        <translation>La clé du JWK n’est pas celle de son certificat x5c.</translation>
    </message>
    <message>
        <source>The key %1 is of the kind %2, which does not make such signatures.</source>
        <translation>La clé %1 est du type %2, qui ne fait pas de telles signatures.</translation>
    </message>
    <message>
        <source>No loaded key is on this signature&apos;s curve. Load the signer&apos;s key with --keys.</source>
        <translation>Aucune clé chargée n’est sur la courbe de cette signature. Chargez la clé du signataire avec --keys.</translation>
    </message>
    <message>
        <source>The key is not for signatures: its &quot;use&quot; is &quot;enc&quot;, or another value than &quot;sig&quot;.</source>
        <translation>La clé n’est pas destinée aux signatures&#xa0;: son «&#xa0;use&#xa0;» vaut «&#xa0;enc&#xa0;», ou autre chose que «&#xa0;sig&#xa0;».</translation>
    </message>
    <message>
        <source>The key is not for signatures: its &quot;key_ops&quot; lacks &quot;verify&quot;.</source>
        <translation>La clé n’est pas destinée aux signatures&#xa0;: il manque «&#xa0;verify&#xa0;» à son «&#xa0;key_ops&#xa0;».</translation>
    </message>
    <message>
        <source>The key&apos;s &quot;alg&quot; names no signature that this key can make.</source>
        <translation>L’«&#xa0;alg&#xa0;» de la clé ne désigne aucune signature qu’elle puisse faire.</translation>
    </message>
    <message>
        <source>The key is not for signatures: its file marks it for encryption or key agreement.</source>
        <translation>La clé n’est pas destinée aux signatures&#xa0;: son fichier la réserve au chiffrement ou à l’échange de clés.</translation>
    </message>
    <message>
        <source>The key&apos;s flags do not allow it to verify signatures.</source>
        <translation>Les indicateurs de la clé ne lui permettent pas de vérifier des signatures.</translation>
    </message>
    <message>
        <source>The SSH key is not base64. It may have been broken over lines.</source>
        <translation>La clé SSH n’est pas en base64. Elle a peut-être été coupée sur plusieurs lignes.</translation>
    </message>
    <message>
        <source>The value of n is decimal, so e could be decimal or hex. Write e as 65537, or in hex after 0x.</source>
        <translation>La valeur de n est décimale, e peut donc être décimal ou hexadécimal. Écrivez e comme 65537, ou en hexadécimal après 0x.</translation>
    </message>
    <message>
        <source>The row has no key under n and e, under curve, x and y, or under public_key.</source>
        <translation>La ligne n’a de clé ni sous n et e, ni sous curve, x et y, ni sous public_key.</translation>
    </message>
    <message>
        <source>The XML element %1 is missing or is not base64.</source>
        <translation>L’élément XML %1 est absent ou n’est pas en base64.</translation>
    </message>
    <message>
        <source>The XML is nested more than %1 levels deep.</source>
        <translation>Le XML est imbriqué sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>The XML is longer than %1 MiB.</source>
        <translation>Le XML dépasse %1 Mio.</translation>
    </message>
    <message>
        <source>The XML is damaged or cut short on line %1.</source>
        <translation>Le XML est endommagé ou tronqué à la ligne %1.</translation>
    </message>
    <message>
        <source>The signature&apos;s algorithm is %1, which is not checked.</source>
        <translation>L’algorithme de la signature est %1, qui n’est pas vérifié.</translation>
    </message>
    <message>
        <source>The signature does not have the length that the key&apos;s signatures have.</source>
        <translation>La signature n’a pas la longueur des signatures de cette clé.</translation>
    </message>
    <message>
        <source>The signature&apos;s numbers are out of range, so this key did not make it.</source>
        <translation>Les nombres de la signature sont hors plage&#xa0;: cette clé ne l’a donc pas faite.</translation>
    </message>
    <message>
        <source>The key cannot be used.</source>
        <translation>La clé est inutilisable.</translation>
    </message>
    <message>
        <source>The signature&apos;s algorithm is not checked.</source>
        <translation>L’algorithme de la signature n’est pas vérifié.</translation>
    </message>
    <message>
        <source>This variant does not take such keys.</source>
        <translation>Cette variante ne prend pas de telles clés.</translation>
    </message>
    <message>
        <source>A reproducer needs an OpenCL device, which %1 is not.</source>
        <translation>Un cas d’erreur exige un périphérique OpenCL, et %1 n’en est pas un.</translation>
    </message>
    <message>
        <source>Rewrite of %1 on %2</source>
        <translation>Réécriture de %1 sur %2</translation>
    </message>
    <message>
        <source>Rewrite of %1 on %2, not optimised</source>
        <translation>Réécriture de %1 sur %2, sans optimisation</translation>
    </message>
    <message>
        <source>Known answers of %1 on %2</source>
        <translation>Réponses connues de %1 sur %2</translation>
    </message>
    <message>
        <source>%1 is not a reproducer that this version can run: %2 is missing or damaged.</source>
        <translation>%1 n’est pas un cas d’erreur que cette version puisse exécuter&#xa0;: %2 est absent ou endommagé.</translation>
    </message>
    <message>
        <source>The command &quot;probe&quot; is only for Sigmill&apos;s own use.</source>
        <translation>La commande «&#xa0;probe&#xa0;» est réservée à Sigmill lui-même.</translation>
    </message>
    <message>
        <source>The PEM block or DER element is incomplete: its start or its end is missing.</source>
        <translation>Le bloc PEM ou l’élément DER est incomplet&#xa0;: il y manque le début ou la fin.</translation>
    </message>
    <message>
        <source>Sigmill does not verify with %1 keys.</source>
        <translation>Sigmill ne vérifie pas avec des clés %1.</translation>
    </message>
    <message>
        <source>The origin %1 is not a domain name.</source>
        <translation>L’origine %1 n’est pas un nom de domaine.</translation>
    </message>
    <message>
        <source>Line %1 is not a DNS record: a name, a TTL, a class, a type and data.</source>
        <translation>La ligne %1 n’est pas un enregistrement DNS&#xa0;: un nom, un TTL, une classe, un type et des données.</translation>
    </message>
    <message>
        <source>The record on line %1 has a stray quote, bracket or backslash.</source>
        <translation>L’enregistrement de la ligne %1 a un guillemet, une parenthèse ou une barre oblique inverse en trop.</translation>
    </message>
    <message>
        <source>A comment on line %1 has a carriage return without a line feed. Save the zone with line feeds.</source>
        <translation>Un commentaire de la ligne %1 a un retour chariot sans saut de ligne. Enregistrez la zone avec des sauts de ligne.</translation>
    </message>
    <message>
        <source>A name on line %1 is relative, and the zone states no origin. Pass --origin, or add an $ORIGIN line.</source>
        <translation>Un nom de la ligne %1 est relatif, et la zone n’indique pas d’origine. Passez --origin, ou ajoutez une ligne $ORIGIN.</translation>
    </message>
    <message>
        <source>The record on line %1 is of another class than the file&apos;s first.</source>
        <translation>L’enregistrement de la ligne %1 est d’une autre classe que le premier du fichier.</translation>
    </message>
    <message>
        <source>Sigmill does not follow the %1 on line %2. Put the records in the file with: named-compilezone -i none -o flat.zone ORIGIN FILE</source>
        <translation>Sigmill ne suit pas le %1 de la ligne %2. Mettez les enregistrements dans le fichier avec&#xa0;: named-compilezone -i none -o flat.zone ORIGINE FICHIER</translation>
    </message>
    <message>
        <source>Sigmill does not know the type %1 on line %2. Write it as TYPE and its number, and its data in hex after \#.</source>
        <translation>Sigmill ne connaît pas le type %1 de la ligne %2. Écrivez-le comme TYPE suivi de son numéro, et ses données en hexadécimal après \#.</translation>
    </message>
    <message>
        <source>The %1 record on line %2 does not belong in a zone.</source>
        <translation>L’enregistrement %1 de la ligne %2 n’a pas sa place dans une zone.</translation>
    </message>
    <message>
        <source>A comment or a record on line %1 holds what looks like a signature, which was not checked. A line ending may be lost.</source>
        <translation>Un commentaire ou un enregistrement de la ligne %1 contient ce qui ressemble à une signature, non vérifiée. Une fin de ligne a peut-être disparu.</translation>
    </message>
    <message>
        <source>The data of the %1 record on line %2 cannot be read at: %3</source>
        <translation>Les données de l’enregistrement %1 de la ligne %2 sont illisibles à partir de&#xa0;: %3</translation>
    </message>
    <message>
        <source>The JSON has a number that is misspelled or too large.</source>
        <translation>Le JSON contient un nombre mal écrit ou trop grand.</translation>
    </message>
    <message>
        <source>No record of these files has the id %1.</source>
        <translation>Aucun enregistrement de ces fichiers n’a l’identifiant %1.</translation>
    </message>
    <message>
        <source>There is nothing to measure: no signature could be checked.</source>
        <translation>Il n’y a rien à mesurer&#xa0;: aucune signature n’a pu être vérifiée.</translation>
    </message>
    <message>
        <source>The input was no file, so it cannot be read again.</source>
        <translation>L’entrée n’était pas un fichier et ne peut donc pas être relue.</translation>
    </message>
    <message>
        <source>The files no longer give this record with this verdict.</source>
        <translation>Les fichiers ne donnent plus cet enregistrement avec ce verdict.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A benchmark reads its input many times, so that cannot be a pipe.</source>
        <translation>Un banc d’essai lit son entrée plusieurs fois&#xa0;: ce ne peut donc pas être un tube.</translation>
    </message>
    <message>
        <source>Other devices verified %1 of the %2 records.</source>
        <translation>D’autres périphériques ont vérifié %1 des %2 enregistrements.</translation>
    </message>
    <message>
        <source>Its verdicts are not those of the first run on %1.</source>
        <translation>Ses verdicts ne sont pas ceux de la première exécution sur %1.</translation>
    </message>
    <message>
        <source>Measuring %1</source>
        <translation>Mesure de %1</translation>
    </message>
    <message>
        <source>Certificates are signed with pkcs1 or pss, not with %1.</source>
        <translation>Les certificats sont signés avec pkcs1 ou pss, pas avec %1.</translation>
    </message>
    <message>
        <source>%1 has files already, which would mix with the new tiles. Remove it.</source>
        <translation>%1 contient déjà des fichiers, qui se mêleraient aux nouvelles tuiles. Supprimez ce dossier.</translation>
    </message>
    <message>
        <source>Zones are signed with pkcs1, not with %1.</source>
        <translation>Les zones sont signées avec pkcs1, pas avec %1.</translation>
    </message>
    <message>
        <source>A zone has at most %1 keys.</source>
        <translation>Une zone a au plus %1 clés.</translation>
    </message>
    <message>
        <source>The device&apos;s hashing kernel failed, so the CPU hashes for it:</source>
        <translation>Le noyau de hachage du périphérique a échoué, le processeur hache donc à sa place&#xa0;:</translation>
    </message>
    <message>
        <source>A record was hashed or decoded wrongly on the device.</source>
        <translation>Un enregistrement a été mal haché ou mal décodé sur le périphérique.</translation>
    </message>
    <message>
        <source>The device goes on without trying faster kernels:</source>
        <translation>Le périphérique continue sans essayer de noyaux plus rapides&#xa0;:</translation>
    </message>
    <message>
        <source>The log entry is neither a certificate&apos;s nor a precertificate&apos;s.</source>
        <translation>L’entrée du journal n’est celle ni d’un certificat ni d’un précertificat.</translation>
    </message>
    <message>
        <source>The leaf_input is not a leaf of a version 1 log.</source>
        <translation>leaf_input n’est pas une feuille d’un journal de version 1.</translation>
    </message>
    <message>
        <source>The lengths in the entry&apos;s %1 do not add up.</source>
        <translation>Les longueurs dans le champ %1 de l’entrée ne concordent pas.</translation>
    </message>
    <message>
        <source>The entry lacks its extra_data, which holds the precertificate.</source>
        <translation>Il manque à l’entrée son extra_data, qui contient le précertificat.</translation>
    </message>
    <message>
        <source>The tiles in %1 hold no signatures, and were not checked.</source>
        <translation>Les tuiles de %1 ne contiennent aucune signature et n’ont pas été vérifiées.</translation>
    </message>
    <message>
        <source>The certificates in %1 only supply issuers. To check them, name the folder with --format x509.</source>
        <translation>Les certificats de %1 ne fournissent que des émetteurs. Pour les vérifier, indiquez le dossier avec --format x509.</translation>
    </message>
    <message>
        <source>The log entry holds a CRL or a request, and no certificate.</source>
        <translation>L’entrée du journal contient une CRL ou une demande, et aucun certificat.</translation>
    </message>
    <message>
        <source>Precertificates in %1 that differ from the log&apos;s own copy, which nothing here vouches for: %2</source>
        <translation>Précertificats de %1 qui diffèrent de la copie du journal, que rien ici ne garantit&#xa0;: %2</translation>
    </message>
    <message>
        <source>The object has no leaf_input, so it is no log entry.</source>
        <translation>L’objet n’a pas de leaf_input, ce n’est donc pas une entrée de journal.</translation>
    </message>
    <message>
        <source>The entry has its %1 twice.</source>
        <translation>L’entrée contient %1 deux fois.</translation>
    </message>
    <message>
        <source>The entry&apos;s %1 is not base64.</source>
        <translation>Le champ %1 de l’entrée n’est pas en base64.</translation>
    </message>
    <message>
        <source>Line %1 has text that is neither a page nor an entry.</source>
        <translation>La ligne %1 contient du texte qui n’est ni une page ni une entrée.</translation>
    </message>
    <message>
        <source>The entry on line %1 is longer than %2 MiB.</source>
        <translation>L’entrée de la ligne %1 dépasse %2 Mio.</translation>
    </message>
    <message>
        <source>The page on line %1 is not JSON.</source>
        <translation>La page de la ligne %1 n’est pas du JSON.</translation>
    </message>
    <message>
        <source>Its entry %1 is longer than %2 MiB.</source>
        <translation>Son entrée %1 dépasse %2 Mio.</translation>
    </message>
    <message>
        <source>It is cut short in its entry %1.</source>
        <translation>Le fichier est tronqué dans son entrée %1.</translation>
    </message>
    <message>
        <source>It cannot be read from its entry %1 on.</source>
        <translation>Le fichier est illisible à partir de son entrée %1.</translation>
    </message>
    <message>
        <source>Its SOA and DNSKEY records take more than %1 MiB.</source>
        <translation>Ses enregistrements SOA et DNSKEY occupent plus de %1 Mio.</translation>
    </message>
    <message>
        <source>This and the EdDSA signatures just before it sign more than %1 MiB.</source>
        <translation>Cette signature et les signatures EdDSA qui la précèdent portent sur plus de %1 Mio.</translation>
    </message>
    <message>
        <source>--at cannot be used with %1: a pack holds no periods of validity. Verify the files that it was made from.</source>
        <translation>--at est inutilisable avec %1&#xa0;: un pack ne contient aucune période de validité. Vérifiez les fichiers dont il est issu.</translation>
    </message>
    <message>
        <source>A detached payload may have %1 MiB at most.</source>
        <translation>Une charge utile détachée ne peut dépasser %1 Mio.</translation>
    </message>
    <message>
        <source>A header of the JWS is not a JSON object.</source>
        <translation>Un en-tête de la JWS n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>The JWS has crit or b64 outside its protected header.</source>
        <translation>La JWS porte crit ou b64 hors de son en-tête protégé.</translation>
    </message>
    <message>
        <source>It has more than %1 signatures.</source>
        <translation>Il y a plus de %1 signatures.</translation>
    </message>
    <message>
        <source>--at needs the token&apos;s claims as JSON of at most 1 MiB, with no name twice, and with numbers for nbf and exp.</source>
        <translation>--at exige les revendications du jeton en JSON d’au plus 1 Mio, sans nom en double, avec des nombres pour nbf et exp.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s disclosure number %1 is not one that its issuer signed.</source>
        <translation>La divulgation numéro %1 du SD-JWT n’a pas été signée par son émetteur.</translation>
    </message>
    <message>
        <source>The token&apos;s payload is detached. Give it as the message beside the token.</source>
        <translation>La charge utile du jeton est détachée. Donnez-la comme message à côté du jeton.</translation>
    </message>
    <message>
        <source>Line %1 is not part of a trust-anchors clause.</source>
        <translation>La ligne %1 ne fait pas partie d’une clause trust-anchors.</translation>
    </message>
    <message>
        <source>The DS record&apos;s digest is of type %1, and only 1, 2 and 4 are checked.</source>
        <translation>Le condensat de l’enregistrement DS est de type %1&#xa0;; seuls 1, 2 et 4 sont vérifiés.</translation>
    </message>
    <message>
        <source>No keys are loaded, and the record names %1. Load them with --keys.</source>
        <translation>Aucune clé n’est chargée, et l’enregistrement désigne %1. Chargez-les avec --keys.</translation>
    </message>
    <message>
        <source>%1 is invalid</source>
        <translation>%1 est invalide</translation>
    </message>
    <message>
        <source>%1 are invalid</source>
        <translation>%1 sont invalides</translation>
    </message>
    <message>
        <source>%1 is outside its period</source>
        <translation>%1 est hors de sa période de validité</translation>
    </message>
    <message>
        <source>%1 are outside their period</source>
        <translation>%1 sont hors de leur période de validité</translation>
    </message>
    <message>
        <source>%1 names a key that you have not loaded</source>
        <translation>%1 désigne une clé que vous n’avez pas chargée</translation>
    </message>
    <message>
        <source>%1 name keys that you have not loaded</source>
        <translation>%1 désignent des clés que vous n’avez pas chargées</translation>
    </message>
    <message>
        <source>%1 cannot be checked</source>
        <translation>%1 ne peut pas être vérifié</translation>
    </message>
    <message>
        <source>%1 of them cannot be checked</source>
        <translation>%1 ne peuvent pas être vérifiés</translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation>%1 a été ignoré</translation>
    </message>
    <message>
        <source>%1 were skipped</source>
        <translation>%1 ont été ignorés</translation>
    </message>
    <message>
        <source>Valid so far: %1.</source>
        <translation>Valides jusqu’ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Valid so far: %1 of %2; %3.</source>
        <translation>Valides jusqu’ici&#xa0;: %1 sur %2&#xa0;; %3.</translation>
    </message>
    <message>
        <source>The input holds no signatures.</source>
        <translation>L’entrée ne contient aucune signature.</translation>
    </message>
    <message>
        <source>None is valid: %1.</source>
        <translation>Aucun n’est valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A device gave a wrong answer, so do not rely on this run.</source>
        <translation>Un périphérique a donné une réponse fausse&#xa0;: ne vous fiez pas à cette exécution.</translation>
    </message>
    <message>
        <source>Stopped at %1% of the input, and the rest is not checked.</source>
        <translation>Arrêt à %1 % de l’entrée&#xa0;; le reste n’est pas vérifié.</translation>
    </message>
    <message>
        <source>Stopped before the end, and the rest is not checked.</source>
        <translation>Arrêt avant la fin&#xa0;; le reste n’est pas vérifié.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a saved run: %2.</source>
        <translation>%1 n’est pas lisible comme exécution enregistrée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not a file on this machine, so it cannot be read again.</source>
        <translation>%1 n’est pas un fichier de cette machine et ne peut donc pas être relu.</translation>
    </message>
    <message>
        <source>%1 has changed since this run.</source>
        <translation>%1 a changé depuis cette exécution.</translation>
    </message>
    <message>
        <source>%1 is not a saved run, or it is damaged.</source>
        <translation>%1 n’est pas une exécution enregistrée, ou est endommagé.</translation>
    </message>
    <message>
        <source>%1 is a saved run of version %2, which needs a newer Sigmill.</source>
        <translation>%1 est une exécution enregistrée de version %2, qui demande un Sigmill plus récent.</translation>
    </message>
    <message>
        <source>A run is saved to a regular file, and %1 is none.</source>
        <translation>Une exécution s’enregistre dans un fichier ordinaire, et %1 n’en est pas un.</translation>
    </message>
    <message>
        <source>The job ended before %1 had built its kernels. The command &quot;sigmill prepare&quot; builds them ahead of time.</source>
        <translation>La tâche s’est terminée avant que %1 ait compilé ses noyaux. La commande «&#xa0;sigmill prepare&#xa0;» les compile à l’avance.</translation>
    </message>
    <message>
        <source>The job ended before %1 was ready.</source>
        <translation>La tâche s’est terminée avant que %1 soit prêt.</translation>
    </message>
    <message>
        <source>A temporary file in %1 failed: %2. Set TMPDIR to a folder with room.</source>
        <translation>Un fichier temporaire dans %1 a échoué&#xa0;: %2. Faites pointer TMPDIR vers un dossier qui a de la place.</translation>
    </message>
    <message>
        <source>CA keys from the input that counted under --chains: %1. Revocation was not checked.</source>
        <translation>Clés d’AC de l’entrée qui ont compté sous --chains&#xa0;: %1. La révocation n’a pas été vérifiée.</translation>
    </message>
    <message>
        <source>The CMS object has content, but no signer.</source>
        <translation>L’objet CMS a un contenu, mais aucun signataire.</translation>
    </message>
    <message>
        <source>The CMS object has no signer, no certificate and no CRL.</source>
        <translation>L’objet CMS n’a ni signataire, ni certificat, ni CRL.</translation>
    </message>
    <message>
        <source>The signer&apos;s digest algorithm is not among those that the message lists.</source>
        <translation>L’algorithme de hachage du signataire ne figure pas parmi ceux du message.</translation>
    </message>
    <message>
        <source>The signer&apos;s certificate is not the one in its signed attributes.</source>
        <translation>Le certificat du signataire n’est pas celui de ses attributs signés.</translation>
    </message>
    <message>
        <source>A certificate in the message is damaged.</source>
        <translation>Un certificat du message est endommagé.</translation>
    </message>
    <message>
        <source>The content&apos;s type is not the one that was signed.</source>
        <translation>Le type du contenu n’est pas celui qui a été signé.</translation>
    </message>
    <message>
        <source>This is named as the signature of %1, but has no CMS signer.</source>
        <translation>D’après son nom, ceci est la signature de %1, mais il n’y a aucun signataire CMS.</translation>
    </message>
    <message>
        <source>The signed content is detached and was not found. Call the signature NAME.p7s and put it beside NAME.</source>
        <translation>Le contenu signé est détaché et introuvable. Nommez la signature NOM.p7s et placez-la à côté de NOM.</translation>
    </message>
    <message>
        <source>The signature holds its own content, which is not %1.</source>
        <translation>La signature porte son propre contenu, qui n’est pas %1.</translation>
    </message>
    <message>
        <source>The messageDigest is that of the file with CR LF at its lines&apos; ends. OpenSSL signs text so unless it is given -binary.</source>
        <translation>Le messageDigest est celui du fichier avec CR LF en fin de ligne. OpenSSL signe ainsi le texte sans -binary.</translation>
    </message>
    <message>
        <source>The content does not have the signer&apos;s messageDigest.</source>
        <translation>Le contenu n’a pas le messageDigest du signataire.</translation>
    </message>
    <message>
        <source>The signer has no signed attributes, which this type of content needs.</source>
        <translation>Le signataire n’a pas d’attributs signés, que ce type de contenu exige.</translation>
    </message>
    <message>
        <source>The content is the signed attributes of another message.</source>
        <translation>Le contenu est formé des attributs signés d’un autre message.</translation>
    </message>
    <message>
        <source>The signer&apos;s certificate is not the loaded one that has the same issuer and serial number.</source>
        <translation>Le certificat du signataire n’est pas celui qui est chargé avec le même émetteur et le même numéro de série.</translation>
    </message>
    <message>
        <source>The signer %1 is not loaded. Add its certificate to --keys, or its CA&apos;s with --chains.</source>
        <translation>Le signataire %1 n’est pas chargé. Ajoutez son certificat à --keys, ou celui de son AC avec --chains.</translation>
    </message>
    <message>
        <source>The signer&apos;s certificate is not in the message. Load it with --keys.</source>
        <translation>Le certificat du signataire n’est pas dans le message. Chargez-le avec --keys.</translation>
    </message>
    <message>
        <source>%1 is named as CMS but does not start as it, and was not checked.</source>
        <translation>%1 porte un nom de CMS mais ne commence pas comme tel, et n’a pas été vérifié.</translation>
    </message>
    <message>
        <source>The issuer %1 is in the input, but only loaded keys count. Add its certificate to --keys, or pass --chains.</source>
        <translation>L’émetteur %1 est dans l’entrée, mais seules les clés chargées comptent. Ajoutez son certificat à --keys, ou passez --chains.</translation>
    </message>
    <message>
        <source>The issuer %1 is not loaded. Add its certificate to --keys, even if it is in the input: only loaded keys count, unless you pass --chains.</source>
        <translation>L’émetteur %1 n’est pas chargé. Ajoutez son certificat à --keys, même s’il est dans l’entrée&#xa0;: sans --chains, seules les clés chargées comptent.</translation>
    </message>
    <message>
        <source>The certificate of the issuer %1 is not valid under a key that counts.</source>
        <translation>Le certificat de l’émetteur %1 n’est valide sous aucune clé qui compte.</translation>
    </message>
    <message>
        <source>The issuer %1 is not loaded, and the input has no CA certificate for it.</source>
        <translation>L’émetteur %1 n’est pas chargé, et l’entrée n’a aucun certificat d’AC pour lui.</translation>
    </message>
    <message>
        <source>It holds no certificate, CRL, request or CMS in PEM or DER.</source>
        <translation>Le fichier ne contient ni certificat, ni CRL, ni demande, ni CMS en PEM ou en DER.</translation>
    </message>
    <message>
        <source>This is a signed message, and no bundle of keys. To trust its certificates, take them out with openssl pkcs7 -print_certs.</source>
        <translation>Ceci est un message signé, et non un lot de clés. Pour vous fier à ses certificats, extrayez-les avec openssl pkcs7 -print_certs.</translation>
    </message>
    <message>
        <source>This is a PKCS#7 bundle, which is read only as a file of its own.</source>
        <translation>Ceci est un lot PKCS#7, qui n’est lu que dans un fichier à part.</translation>
    </message>
    <message>
        <source>This is CMS or PKCS#7, but encrypted or otherwise not signed data. Open it with openssl cms.</source>
        <translation>Ceci est du CMS ou du PKCS#7, mais chiffré ou non signé. Ouvrez-le avec openssl cms.</translation>
    </message>
    <message>
        <source>This is CMS or PKCS#7. Read it with --format cms.</source>
        <translation>Ceci est du CMS ou du PKCS#7. Lisez-le avec --format cms.</translation>
    </message>
    <message>
        <source>This is an S/MIME message. Check it with openssl cms -verify.</source>
        <translation>Ceci est un message S/MIME. Vérifiez-le avec openssl cms -verify.</translation>
    </message>
    <message>
        <source>The text after the addresses is not one key in base64.</source>
        <translation>Le texte qui suit les adresses n’est pas une seule clé en base64.</translation>
    </message>
    <message>
        <source>OCL_ICD_FILENAMES names %1, but OCL_ICD_VENDORS is set and decides which drivers are used. Unset it, or add an ICD file to its folder.</source>
        <translation>OCL_ICD_FILENAMES nomme %1, mais OCL_ICD_VENDORS est définie et décide des pilotes utilisés. Retirez cette variable, ou ajoutez un fichier ICD à son dossier.</translation>
    </message>
    <message>
        <source>PoCL is installed, but offers no device. It needs a folder that it can write to: if your home folder is read-only, set POCL_CACHE_DIR.</source>
        <translation>PoCL est installé, mais n’offre aucun périphérique. Il lui faut un dossier où écrire&#xa0;: si votre dossier personnel est en lecture seule, définissez POCL_CACHE_DIR.</translation>
    </message>
    <message>
        <source>No OpenCL driver offers a device, though these are installed: %1. For AMD and Intel GPUs, your user needs access to /dev/dri. PoCL (pocl-opencl-icd) runs OpenCL on the CPU.</source>
        <translation>Aucun pilote OpenCL n’offre de périphérique, bien que ceux-ci soient installés&#xa0;: %1. Pour les GPU AMD et Intel, votre utilisateur doit avoir accès à /dev/dri. PoCL (pocl-opencl-icd) exécute OpenCL sur le processeur.</translation>
    </message>
    <message>
        <source>A list in the CMS object has more than %1 entries.</source>
        <translation>Une liste de l’objet CMS compte plus de %1 entrées.</translation>
    </message>
    <message>
        <source>The CMS or PKCS#7 data is damaged.</source>
        <translation>Les données CMS ou PKCS#7 sont endommagées.</translation>
    </message>
    <message>
        <source>The signed attributes must have one contentType and one messageDigest.</source>
        <translation>Les attributs signés doivent avoir un seul contentType et un seul messageDigest.</translation>
    </message>
    <message>
        <source>This embedded object is no X.509 certificate or CRL. It may be an attribute certificate or an OCSP response.</source>
        <translation>Cet objet incorporé n’est ni un certificat X.509 ni une CRL. Il peut s’agir d’un certificat d’attributs ou d’une réponse OCSP.</translation>
    </message>
    <message>
        <source>The hash is %1, which Sigmill does not support.</source>
        <translation>Le hachage est %1, que Sigmill ne prend pas en charge.</translation>
    </message>
    <message>
        <source>The signer&apos;s digest algorithm is not the hash of its signature.</source>
        <translation>L’algorithme de hachage du signataire n’est pas celui de sa signature.</translation>
    </message>
    <message>
        <source>The PEM block or DER element is longer than %1 MiB, or %2 MiB for binary CMS, or %3 MiB for a CRL.</source>
        <translation>Le bloc PEM ou l’élément DER dépasse %1 Mio, ou %2 Mio pour du CMS binaire, ou %3 Mio pour une CRL.</translation>
    </message>
    <message>
        <source>A whole zone has at least %1 signatures.</source>
        <translation>Une zone complète a au moins %1 signatures.</translation>
    </message>
    <message>
        <source>The signature was made with %1, not %2. Verify with %3.</source>
        <translation>La signature a été faite avec %1, et non %2. Vérifiez avec %3.</translation>
    </message>
    <message>
        <source>This system&apos;s OpenSSL refuses to check EdDSA signatures.</source>
        <translation>L’OpenSSL de ce système refuse de vérifier les signatures EdDSA.</translation>
    </message>
    <message>
        <source>CA keys from the input that counted under --chains: %1.</source>
        <translation>Clés d’AC de l’entrée qui ont compté sous --chains&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The CMS object names a type of content, but has no signer.</source>
        <translation>L’objet CMS indique un type de contenu, mais n’a aucun signataire.</translation>
    </message>
    <message>
        <source>With EdDSA the messageDigest must be SHA-512, or for Ed448 SHAKE256.</source>
        <translation>Avec EdDSA, le messageDigest doit être SHA-512, ou SHAKE256 pour Ed448.</translation>
    </message>
    <message>
        <source>The message lists a digest algorithm that is unknown.</source>
        <translation>Le message mentionne un algorithme de hachage inconnu.</translation>
    </message>
    <message>
        <source>A CRL in the message is damaged.</source>
        <translation>Une CRL du message est endommagée.</translation>
    </message>
    <message>
        <source>A %1 file is a signed message, but this has no CMS signer.</source>
        <translation>Un fichier %1 est un message signé, mais celui-ci n’a aucun signataire CMS.</translation>
    </message>
    <message>
        <source>The message has more than %1 signers without signed attributes.</source>
        <translation>Le message a plus de %1 signataires sans attributs signés.</translation>
    </message>
    <message>
        <source>Several keys have the signer&apos;s name. Load its own certificate with --keys.</source>
        <translation>Plusieurs clés portent le nom du signataire. Chargez son propre certificat avec --keys.</translation>
    </message>
    <message>
        <source>It inflates to far more than real entries do. Decompress it first.</source>
        <translation>Décompressé, le fichier est bien plus gros que de vraies entrées. Décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>The entry gives its index as %1, and its place is that of %2.</source>
        <translation>L’entrée donne %1 pour indice, mais occupe la place de %2.</translation>
    </message>
    <message>
        <source>The log&apos;s own copy differs from the precertificate that the issuer signed.</source>
        <translation>La copie propre au journal diffère du précertificat qu’a signé l’émetteur.</translation>
    </message>
    <message>
        <source>The tile has more than the %1 entries that its path promises.</source>
        <translation>La tuile a plus que les %1 entrées qu’annonce son chemin.</translation>
    </message>
    <message>
        <source>The tile has only %1 of the %2 entries that its path promises.</source>
        <translation>La tuile n’a que %1 des %2 entrées qu’annonce son chemin.</translation>
    </message>
    <message>
        <source>The entry differs from the one in its place in %1.</source>
        <translation>L’entrée diffère de celle qui occupe sa place dans %1.</translation>
    </message>
    <message>
        <source>The log in %1 lacks tiles for entries between %2 and %3.</source>
        <translation>Il manque au journal de %1 des tuiles pour des entrées entre %2 et %3.</translation>
    </message>
    <message>
        <source>The name is outside the file&apos;s zone, %1 Give each zone a file of its own, or use --signatures-only.</source>
        <translation>Le nom est hors de la zone du fichier, %1 Donnez à chaque zone son propre fichier, ou utilisez --signatures-only.</translation>
    </message>
    <message>
        <source>A second zone starts here. Give each zone a file of its own, or use --signatures-only.</source>
        <translation>Une seconde zone commence ici. Donnez à chaque zone son propre fichier, ou utilisez --signatures-only.</translation>
    </message>
    <message>
        <source>A name with a CNAME record may have no other data.</source>
        <translation>Un nom qui a un enregistrement CNAME ne peut pas avoir d’autres données.</translation>
    </message>
    <message>
        <source>The name is below a delegation or a DNAME, and yet in the NSEC chain.</source>
        <translation>Le nom est sous une délégation ou un DNAME, et figure pourtant dans la chaîne NSEC.</translation>
    </message>
    <message>
        <source>The set has no RRSIG.</source>
        <translation>L’ensemble n’a pas de RRSIG.</translation>
    </message>
    <message>
        <source>The set&apos;s TTL is not the one that its RRSIG signs.</source>
        <translation>Le TTL de l’ensemble n’est pas celui que signe son RRSIG.</translation>
    </message>
    <message>
        <source>The set&apos;s RRSIG was made for a wildcard, and not for this name.</source>
        <translation>Le RRSIG de l’ensemble a été fait pour un nom générique, et non pour ce nom.</translation>
    </message>
    <message>
        <source>The set has no RRSIG by a key-signing key of algorithm %1.</source>
        <translation>L’ensemble n’a aucun RRSIG d’une clé de signature de clés d’algorithme %1.</translation>
    </message>
    <message>
        <source>The set has no RRSIG by a key of the zone with algorithm %1.</source>
        <translation>L’ensemble n’a aucun RRSIG d’une clé de la zone d’algorithme %1.</translation>
    </message>
    <message>
        <source>The name has no NSEC record.</source>
        <translation>Le nom n’a pas d’enregistrement NSEC.</translation>
    </message>
    <message>
        <source>The name has more than one NSEC record.</source>
        <translation>Le nom a plus d’un enregistrement NSEC.</translation>
    </message>
    <message>
        <source>The name&apos;s types are not those that its NSEC record lists.</source>
        <translation>Les types du nom ne sont pas ceux qu’énumère son enregistrement NSEC.</translation>
    </message>
    <message>
        <source>No NSEC record leads to this name.</source>
        <translation>Aucun enregistrement NSEC ne mène à ce nom.</translation>
    </message>
    <message>
        <source>The zone lacks the NSEC record&apos;s next name, %1</source>
        <translation>Il manque à la zone le nom suivant de l’enregistrement NSEC, %1</translation>
    </message>
    <message>
        <source>The NSEC record leads back to %1</source>
        <translation>L’enregistrement NSEC ramène à %1</translation>
    </message>
    <message>
        <source>The types of %1 are not those that its NSEC3 record, %2, lists.</source>
        <translation>Les types de %1 ne sont pas ceux qu’énumère son enregistrement NSEC3, %2.</translation>
    </message>
    <message>
        <source>The NSEC3 record of %1 is missing. Its hash is %2.</source>
        <translation>L’enregistrement NSEC3 de %1 manque. Son condensat est %2.</translation>
    </message>
    <message>
        <source>The name has more than one NSEC3 record.</source>
        <translation>Le nom a plus d’un enregistrement NSEC3.</translation>
    </message>
    <message>
        <source>The NSEC3 record is in no chain that an NSEC3PARAM record announces.</source>
        <translation>L’enregistrement NSEC3 n’est dans aucune chaîne annoncée par un enregistrement NSEC3PARAM.</translation>
    </message>
    <message>
        <source>The NSEC3 record&apos;s next hash is not that of the next NSEC3 record.</source>
        <translation>Le condensat suivant de l’enregistrement NSEC3 n’est pas celui de l’enregistrement NSEC3 suivant.</translation>
    </message>
    <message>
        <source>Some owners have more records than can be held, in several places. Sort the zone with: named-compilezone -i none -o sorted.zone ORIGIN FILE</source>
        <translation>Certains noms ont, en plusieurs endroits, plus d’enregistrements qu’on ne peut en garder. Triez la zone avec&#xa0;: named-compilezone -i none -o sorted.zone ORIGINE FICHIER</translation>
    </message>
    <message>
        <source>The zone changed while it was read.</source>
        <translation>La zone a changé pendant sa lecture.</translation>
    </message>
    <message>
        <source>A DS record is its parent&apos;s to sign, and this one&apos;s signer is its own zone, %1</source>
        <translation>C’est à la zone parente de signer un enregistrement DS, or le signataire de celui-ci est sa propre zone, %1</translation>
    </message>
    <message>
        <source>Only their own zone signs SOA and DNSKEY records, and this one&apos;s signer is %1</source>
        <translation>Seule leur propre zone signe les enregistrements SOA et DNSKEY, or le signataire de celui-ci est %1</translation>
    </message>
    <message>
        <source>For a part of a zone, such as saved answers of dig, use --signatures-only.</source>
        <translation>Pour une partie de zone, comme des réponses de dig enregistrées, utilisez --signatures-only.</translation>
    </message>
    <message>
        <source>The file has no SOA record, so it is no whole zone.</source>
        <translation>Le fichier n’a pas d’enregistrement SOA&#xa0;: ce n’est donc pas une zone complète.</translation>
    </message>
    <message>
        <source>The zone has no DNSKEY record that may sign it.</source>
        <translation>La zone n’a aucun enregistrement DNSKEY autorisé à la signer.</translation>
    </message>
    <message>
        <source>The zone has neither NSEC records nor an NSEC3PARAM record.</source>
        <translation>La zone n’a ni enregistrements NSEC ni enregistrement NSEC3PARAM.</translation>
    </message>
    <message>
        <source>At most %1 NSEC3 chains are checked, with SHA-1 and up to %2 iterations.</source>
        <translation>Au plus %1 chaînes NSEC3 sont vérifiées, avec SHA-1 et jusqu’à %2 itérations.</translation>
    </message>
    <message>
        <source>Only ZONEMD&apos;s scheme 1 is checked, with SHA-384 or SHA-512.</source>
        <translation>Seul le schéma 1 de ZONEMD est vérifié, avec SHA-384 ou SHA-512.</translation>
    </message>
    <message>
        <source>The ZONEMD record is for another serial than the SOA record&apos;s, or stands twice.</source>
        <translation>L’enregistrement ZONEMD vise un autre numéro de série que celui du SOA, ou figure deux fois.</translation>
    </message>
    <message>
        <source>A share does not judge the whole zone %1. It is sound only if all %2 shares pass.</source>
        <translation>Une part ne juge pas toute la zone %1. Celle-ci n’est saine que si les %2 parts réussissent toutes.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is revoked.</source>
        <translation>La DNSKEY %1 est révoquée.</translation>
    </message>
    <message>
        <source>The key of %1 is loaded for another zone.</source>
        <translation>La clé de %1 est chargée pour une autre zone.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is in a set whose RRSIG has expired or is not yet valid.</source>
        <translation>La DNSKEY %1 est dans un ensemble dont le RRSIG a expiré ou n’est pas encore valide.</translation>
    </message>
    <message>
        <source>The DNSKEY %1 is not loaded, nor in a set that a loaded key signed.</source>
        <translation>La DNSKEY %1 n’est ni chargée, ni dans un ensemble signé par une clé chargée.</translation>
    </message>
    <message>
        <source>Records of delegations and glue in %1, which only a ZONEMD record would vouch for: %2</source>
        <translation>Enregistrements de délégation et de glue de %1, que seul un enregistrement ZONEMD garantirait&#xa0;: %2</translation>
    </message>
    <message>
        <source>The zone&apos;s records do not have the digest that its ZONEMD record gives.</source>
        <translation>Les enregistrements de la zone n’ont pas le condensat que donne son enregistrement ZONEMD.</translation>
    </message>
    <message>
        <source>The zone lacks the name that this NSEC3 record stands for.</source>
        <translation>Il manque à la zone le nom que représente cet enregistrement NSEC3.</translation>
    </message>
    <message>
        <source>The signature of %1 was skipped, so nothing covers it.</source>
        <translation>La signature de %1 a été ignorée&#xa0;: rien ne couvre donc ce fichier.</translation>
    </message>
    <message>
        <source>Line %1 is not as in a signature of minisign or signify.</source>
        <translation>La ligne %1 n’est pas celle d’une signature de minisign ou de signify.</translation>
    </message>
    <message>
        <source>The signature of the trusted comment does not match.</source>
        <translation>La signature du commentaire de confiance ne correspond pas.</translation>
    </message>
    <message>
        <source>The signature is right, but its key has been revoked.</source>
        <translation>La signature est correcte, mais sa clé a été révoquée.</translation>
    </message>
    <message>
        <source>The signature is dated before its key was made.</source>
        <translation>La signature est datée d’avant la création de sa clé.</translation>
    </message>
    <message>
        <source>The signature is right, but its key has expired. Load a renewed key, or judge it at an earlier time with --at.</source>
        <translation>La signature est correcte, mais sa clé a expiré. Chargez une clé renouvelée, ou jugez-la à une date antérieure avec --at.</translation>
    </message>
    <message>
        <source>The signature is right, but it has expired.</source>
        <translation>La signature est correcte, mais elle a expiré.</translation>
    </message>
    <message>
        <source>The signature is right, but its key was made later.</source>
        <translation>La signature est correcte, mais sa clé a été créée plus tard.</translation>
    </message>
    <message>
        <source>This OpenPGP signature is over a key, and not over data.</source>
        <translation>Cette signature OpenPGP porte sur une clé, et non sur des données.</translation>
    </message>
    <message>
        <source>The file has text outside its OpenPGP block, which no signature covers.</source>
        <translation>Le fichier a du texte hors de son bloc OpenPGP, qu’aucune signature ne couvre.</translation>
    </message>
    <message>
        <source>%1 is not within its period, and a pack holds no periods. Pack it with --signatures-only.</source>
        <translation>%1 est hors de sa période de validité, et un pack ne contient aucune période. Créez le pack avec --signatures-only.</translation>
    </message>
    <message>
        <source>%1 is a pipe, a socket or a device, and was not read.</source>
        <translation>%1 est un tube, un socket ou un périphérique, et n’a pas été lu.</translation>
    </message>
    <message>
        <source>The file that is named as the signature of %1 does not cover it.</source>
        <translation>Le fichier qui, d’après son nom, est la signature de %1 ne le couvre pas.</translation>
    </message>
    <message>
        <source>%1 has no signature beside it.</source>
        <translation>%1 n’a pas de signature à côté de lui.</translation>
    </message>
    <message>
        <source>%1 holds no signatures, and has none beside it.</source>
        <translation>%1 ne contient aucune signature, et n’en a aucune à côté de lui.</translation>
    </message>
    <message>
        <source>The path %1 leaves the list&apos;s folder.</source>
        <translation>Le chemin %1 sort du dossier de la liste.</translation>
    </message>
    <message>
        <source>%1 is listed in %2, which has no valid signature.</source>
        <translation>%1 figure dans la liste %2, qui n’a pas de signature valide.</translation>
    </message>
    <message>
        <source>%1 is listed with a hash that Sigmill does not support, such as MD5.</source>
        <translation>%1 est listé avec un hachage que Sigmill ne prend pas en charge, comme MD5.</translation>
    </message>
    <message>
        <source>%1 does not have the %2 checksum that was signed.</source>
        <translation>%1 n’a pas la somme de contrôle %2 qui a été signée.</translation>
    </message>
    <message>
        <source>%1 lists %2, which is absent.</source>
        <translation>%1 liste %2, qui est absent.</translation>
    </message>
    <message>
        <source>%1: listed files that are absent: %2.</source>
        <translation>%1&#xa0;: fichiers listés qui sont absents&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: listed files that were not given, and were not checked: %2.</source>
        <translation>%1&#xa0;: fichiers listés qui n’ont été ni fournis ni vérifiés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: files that are listed only with SHA-1, which is too weak to rely on: %2.</source>
        <translation>%1&#xa0;: fichiers listés seulement avec SHA-1, trop faible pour qu’on s’y fie&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: lines that hold no checksum: %2.</source>
        <translation>%1&#xa0;: lignes sans somme de contrôle&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The SSH signature is damaged or cut short.</source>
        <translation>La signature SSH est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>The file goes on after its signature.</source>
        <translation>Le fichier continue après sa signature.</translation>
    </message>
    <message>
        <source>The signature&apos;s algorithm or hash does not suit its %1 key.</source>
        <translation>L’algorithme ou le hachage de la signature ne convient pas à sa clé %1.</translation>
    </message>
    <message>
        <source>The key may not sign in the namespace %1.</source>
        <translation>La clé n’est pas autorisée à signer dans l’espace de noms %1.</translation>
    </message>
    <message>
        <source>The signer has an SSH certificate, which Sigmill does not follow. Check it with ssh-keygen -Y verify.</source>
        <translation>Le signataire a un certificat SSH, que Sigmill ne suit pas. Vérifiez avec ssh-keygen -Y verify.</translation>
    </message>
    <message>
        <source>The row&apos;s line is not known yet.</source>
        <translation>Le numéro de la ligne n’est pas encore connu.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s disclosures are not an array.</source>
        <translation>Les divulgations du SD-JWT ne sont pas un tableau.</translation>
    </message>
    <message>
        <source>The JWS has disclosures or kb_jwt outside its unprotected header.</source>
        <translation>La JWS porte disclosures ou kb_jwt hors de son en-tête non protégé.</translation>
    </message>
    <message>
        <source>The SD-JWT has a key binding, but its issuer names no jwk in cnf.</source>
        <translation>Le SD-JWT a une liaison de clé, mais son émetteur n’indique aucun jwk dans cnf.</translation>
    </message>
    <message>
        <source>The key binding&apos;s sd_hash is that of another token or other disclosures.</source>
        <translation>Le sd_hash de la liaison de clé est celui d’un autre jeton ou d’autres divulgations.</translation>
    </message>
    <message>
        <source>A key binding must have iat, aud, nonce and sd_hash, once each.</source>
        <translation>Une liaison de clé doit avoir iat, aud, nonce et sd_hash, une fois chacun.</translation>
    </message>
    <message>
        <source>The SD-JWT ends with neither a tilde nor a key binding.</source>
        <translation>Le SD-JWT ne se termine ni par un tilde ni par une liaison de clé.</translation>
    </message>
    <message>
        <source>The key binding&apos;s alg is not one for the key in cnf.</source>
        <translation>L’alg de la liaison de clé ne convient pas à la clé de cnf.</translation>
    </message>
    <message>
        <source>The token after the SD-JWT&apos;s last tilde lacks the typ kb+jwt.</source>
        <translation>Le jeton qui suit le dernier tilde du SD-JWT n’a pas le typ kb+jwt.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s payload and disclosures are larger than 4 MiB.</source>
        <translation>La charge utile et les divulgations du SD-JWT dépassent 4 Mio.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s payload or a disclosure is not JSON.</source>
        <translation>La charge utile du SD-JWT ou une divulgation n’est pas du JSON.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s _sd_alg is %1, which Sigmill does not take.</source>
        <translation>Le _sd_alg du SD-JWT est %1, que Sigmill n’accepte pas.</translation>
    </message>
    <message>
        <source>The SD-JWT has _sd or ... where it does not hold digests.</source>
        <translation>Le SD-JWT a _sd ou ... à un endroit où il ne contient pas de condensats.</translation>
    </message>
    <message>
        <source>The SD-JWT lists a digest twice.</source>
        <translation>Le SD-JWT liste deux fois un condensat.</translation>
    </message>
    <message>
        <source>A disclosure of the SD-JWT lacks the form that its digest&apos;s place demands.</source>
        <translation>Une divulgation du SD-JWT n’a pas la forme qu’exige la place de son condensat.</translation>
    </message>
    <message>
        <source>The SD-JWT has the claim %1 twice.</source>
        <translation>Le SD-JWT contient deux fois la revendication %1.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s payload is not a JSON object.</source>
        <translation>La charge utile du SD-JWT n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>The SD-JWT&apos;s disclosure number %1 repeats an earlier one.</source>
        <translation>La divulgation numéro %1 du SD-JWT en répète une précédente.</translation>
    </message>
    <message>
        <source>EdDSA takes a payload of over 1 KiB with 16 signatures and 32 MiB in all at most.</source>
        <translation>Pour une charge utile de plus de 1 Kio, EdDSA accepte au plus 16 signatures et 32 Mio en tout.</translation>
    </message>
    <message>
        <source>The token brings its own certificate in x5c, which is not followed. Load the signer&apos;s certificate with --keys.</source>
        <translation>Le jeton apporte son propre certificat dans x5c, qui n’est pas suivi. Chargez le certificat du signataire avec --keys.</translation>
    </message>
    <message>
        <source>The token&apos;s header has b64, but not in crit.</source>
        <translation>L’en-tête du jeton porte b64, mais pas dans crit.</translation>
    </message>
    <message>
        <source>This line is binary data, in which no token can be seen. Unpack the file, or save it as UTF-8.</source>
        <translation>Cette ligne est faite de données binaires, où aucun jeton n’est visible. Décompressez le fichier, ou enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>It counts from %1 to %2.</source>
        <translation>Sa validité va de %1 à %2.</translation>
    </message>
    <message>
        <source>The path through the CA %1 breaks a rule: %2.</source>
        <translation>Le chemin qui passe par l’AC %1 enfreint une règle&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The trust anchor %1 has expired or is not yet valid: it counts from %2 to %3.</source>
        <translation>L’ancre de confiance %1 a expiré ou n’est pas encore valide&#xa0;: sa validité va de %2 à %3.</translation>
    </message>
    <message>
        <source>OpenSSL cannot read the certificate, or one above it.</source>
        <translation>OpenSSL ne peut pas lire le certificat, ou l’un de ceux qui sont au-dessus.</translation>
    </message>
    <message>
        <source>A CRL of %1 is damaged.</source>
        <translation>Une CRL de %1 est endommagée.</translation>
    </message>
    <message>
        <source>The loaded CRL that %1 issued on %2 is damaged.</source>
        <translation>La CRL chargée que %1 a émise le %2 est endommagée.</translation>
    </message>
    <message>
        <source>The loaded CRL of %1, dated %2, is not signed by its key.</source>
        <translation>La CRL chargée de %1, datée du %2, n’est pas signée par sa clé.</translation>
    </message>
    <message>
        <source>The loaded CRL that %1 issued on %2 is a delta. Load its base too.</source>
        <translation>La CRL chargée que %1 a émise le %2 est une CRL delta. Chargez aussi sa CRL de base.</translation>
    </message>
    <message>
        <source>The loaded CRL that %1 issued on %2 has expired or is not yet valid. Load a current one.</source>
        <translation>La CRL chargée que %1 a émise le %2 a expiré ou n’est pas encore valide. Chargez-en une à jour.</translation>
    </message>
    <message>
        <source>Issuers without a CRL, whose revocations are unknown: %2.</source>
        <translation>Émetteurs sans CRL, dont les révocations sont inconnues&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This CRL came too late for the certificates before it, far into a pipe or under another label. Load it with --keys.</source>
        <translation>Cette CRL est arrivée trop tard pour les certificats qui la précèdent, loin dans un tube ou sous une autre étiquette. Chargez-la avec --keys.</translation>
    </message>
    <message>
        <source>The key usage of %1 is not for signing data, code, documents, mail or time-stamps.</source>
        <translation>L’usage de la clé de %1 n’est pas de signer des données, du code, des documents, des courriels ou des horodatages.</translation>
    </message>
    <message>
        <source>Its period of validity cannot be read.</source>
        <translation>Sa période de validité est illisible.</translation>
    </message>
    <message>
        <source>An entry of the CRL is damaged.</source>
        <translation>Une entrée de la CRL est endommagée.</translation>
    </message>
    <message>
        <source>The certificate was put on hold on %1, by the CRL that %2 issued on %3.</source>
        <translation>Le certificat a été suspendu le %1, par la CRL que %2 a émise le %3.</translation>
    </message>
    <message>
        <source>The certificate was revoked on %1, by the CRL that %2 issued on %3.</source>
        <translation>Le certificat a été révoqué le %1, par la CRL que %2 a émise le %3.</translation>
    </message>
    <message>
        <source>The signature is a whole CMS object. Save it in binary as NAME.p7s, beside its message as NAME.</source>
        <translation>La signature est un objet CMS entier. Enregistrez-le en binaire sous NOM.p7s, à côté de son message sous NOM.</translation>
    </message>
    <message>
        <source>The signed file is missing. A detached signature lies beside NAME, and is called NAME.sig, NAME.asc or NAME.minisig.</source>
        <translation>Le fichier signé manque. Une signature détachée se trouve à côté de NOM, et s’appelle NOM.sig, NOM.asc ou NOM.minisig.</translation>
    </message>
    <message>
        <source>%1 is not a time as ssh-keygen writes it.</source>
        <translation>%1 n’est pas une date telle que l’écrit ssh-keygen.</translation>
    </message>
    <message>
        <source>The key is listed as a cert-authority, which signs only certificates.</source>
        <translation>La clé est listée comme cert-authority, qui ne signe que des certificats.</translation>
    </message>
    <message>
        <source>This is an OpenPGP private key. Export its public half with: gpg --export NAME &gt; key.gpg</source>
        <translation>Ceci est une clé privée OpenPGP. Exportez sa partie publique avec&#xa0;: gpg --export NOM &gt; key.gpg</translation>
    </message>
    <message>
        <source>This is an OpenPGP key, which is read only from a file without other kinds of block.</source>
        <translation>Ceci est une clé OpenPGP, qui n’est lue que dans un fichier sans autres sortes de blocs.</translation>
    </message>
    <message>
        <source>This is a file of minisign or signify, but not its public key.</source>
        <translation>Ceci est un fichier de minisign ou de signify, mais pas sa clé publique.</translation>
    </message>
    <message>
        <source>This is an OpenPGP signature or signed text. Sigmill checks those of version 4, each whole in a file of its own.</source>
        <translation>Ceci est une signature OpenPGP ou un texte ainsi signé. Sigmill vérifie ceux de la version 4, chacun entier dans son propre fichier.</translation>
    </message>
    <message>
        <source>This is an SSH signature. Sigmill checks it as NAME.sig beside NAME.</source>
        <translation>Ceci est une signature SSH. Sigmill la vérifie sous le nom NOM.sig à côté de NOM.</translation>
    </message>
    <message>
        <source>This is a signature of minisign or signify. Sigmill checks it as NAME.minisig or NAME.sig.</source>
        <translation>Ceci est une signature de minisign ou de signify. Sigmill la vérifie sous le nom NOM.minisig ou NOM.sig.</translation>
    </message>
    <message>
        <source>This is not JSON: the value on line %1 lacks a comma before it.</source>
        <translation>Ceci n’est pas du JSON&#xa0;: il manque une virgule avant la valeur de la ligne %1.</translation>
    </message>
    <message>
        <source>It holds no keys. Sigmill reads PEM, DER, JWK, JWKS, XML, SSH, OpenPGP and minisign keys, S-expressions, DNSKEY and DS records, Taler&apos;s denominations, and tables with the columns n and e or public_key.</source>
        <translation>Le fichier ne contient aucune clé. Sigmill lit PEM, DER, JWK, JWKS, XML, les clés SSH, OpenPGP et minisign, les S-expressions, les enregistrements DNSKEY et DS, les coupures de Taler et les tables aux colonnes n et e ou public_key.</translation>
    </message>
    <message>
        <source>The key files hold only CRLs. Load their issuers&apos; certificates too.</source>
        <translation>Les fichiers de clés ne contiennent que des CRL. Chargez aussi les certificats de leurs émetteurs.</translation>
    </message>
    <message>
        <source>The line is not a public key of minisign or signify.</source>
        <translation>La ligne n’est pas une clé publique de minisign ou de signify.</translation>
    </message>
    <message>
        <source>The key&apos;s flags do not allow it to sign data.</source>
        <translation>Les indicateurs de la clé ne l’autorisent pas à signer des données.</translation>
    </message>
    <message>
        <source>The subkey %1 and its primary key have not signed each other.</source>
        <translation>La sous-clé %1 et sa clé principale ne se sont pas signées l’une l’autre.</translation>
    </message>
    <message>
        <source>All user ids of the key %1 are revoked.</source>
        <translation>Toutes les identités de la clé %1 sont révoquées.</translation>
    </message>
    <message>
        <source>The key %1 has no valid signature of its own.</source>
        <translation>La clé %1 n’a pas d’autosignature valide.</translation>
    </message>
    <message>
        <source>The keyring is longer than %1 MiB.</source>
        <translation>Le trousseau dépasse %1 Mio.</translation>
    </message>
    <message>
        <source>The block on line %1 is not an OpenPGP public key. Move it to a file of its own.</source>
        <translation>Le bloc de la ligne %1 n’est pas une clé publique OpenPGP. Déplacez-le dans un fichier à part.</translation>
    </message>
    <message>
        <source>A key of OpenPGP, minisign or signify verifies only that tool&apos;s signatures.</source>
        <translation>Une clé d’OpenPGP, de minisign ou de signify ne vérifie que les signatures de cet outil.</translation>
    </message>
    <message>
        <source>A key file lists the key as @revoked.</source>
        <translation>Un fichier de clés marque la clé comme @revoked.</translation>
    </message>
    <message>
        <source>The signature is right, but the record&apos;s period has ended.</source>
        <translation>La signature est correcte, mais la période de l’enregistrement a pris fin.</translation>
    </message>
    <message>
        <source>The signature is right, but the record&apos;s period has not begun.</source>
        <translation>La signature est correcte, mais la période de l’enregistrement n’a pas commencé.</translation>
    </message>
    <message>
        <source>No signature covers it.</source>
        <translation>Aucune signature ne le couvre.</translation>
    </message>
    <message>
        <source>The signature is right, but the issuer has revoked the certificate.</source>
        <translation>La signature est correcte, mais l’émetteur a révoqué le certificat.</translation>
    </message>
    <message>
        <source>The signature is right, but the certificate&apos;s path breaks a rule.</source>
        <translation>La signature est correcte, mais le chemin du certificat enfreint une règle.</translation>
    </message>
    <message>
        <source>The zone&apos;s chain of names is broken.</source>
        <translation>La chaîne de noms de la zone est rompue.</translation>
    </message>
    <message>
        <source>The certificate or token that brings the signer&apos;s key is not valid under a key that counts.</source>
        <translation>Le certificat ou le jeton qui apporte la clé du signataire n’est valide sous aucune clé qui compte.</translation>
    </message>
    <message>
        <source>%1 is revoked</source>
        <translation>%1 est révoqué</translation>
    </message>
    <message>
        <source>%1 are revoked</source>
        <translation>%1 sont révoqués</translation>
    </message>
    <message>
        <source>%1 is not signed</source>
        <translation>%1 n’est pas signé</translation>
    </message>
    <message>
        <source>%1 are not signed</source>
        <translation>%1 ne sont pas signés</translation>
    </message>
    <message>
        <source>The signature fits a key from the input itself, which does not show who signed.</source>
        <translation>La signature correspond à une clé de l’entrée elle-même, ce qui ne montre pas qui a signé.</translation>
    </message>
    <message>
        <source>%1 signatures fit keys from the input itself, which do not show who signed.</source>
        <translation>%1 signatures correspondent à des clés de l’entrée elle-même, ce qui ne montre pas qui a signé.</translation>
    </message>
    <message>
        <source>The signature was made by your key.</source>
        <translation>La signature a été faite par votre clé.</translation>
    </message>
    <message>
        <source>All %1 signatures were made by your keys.</source>
        <translation>Les %1 signatures ont toutes été faites par vos clés.</translation>
    </message>
    <message>
        <source>%1 signatures were made by your keys.</source>
        <translation>%1 signatures ont été faites par vos clés.</translation>
    </message>
    <message>
        <source>Valid: %1, but nothing covers the files that were passed over.</source>
        <translation>Valides&#xa0;: %1, mais rien ne couvre les fichiers laissés de côté.</translation>
    </message>
    <message>
        <source>%1 of %2 records fits a key from the input itself: %3.</source>
        <translation>%1 enregistrement sur %2 correspond à une clé de l’entrée elle-même&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 records fit keys from the input itself: %3.</source>
        <translation>%1 enregistrements sur %2 correspondent à des clés de l’entrée elle-même&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 records is valid: %3.</source>
        <translation>%1 enregistrement sur %2 est valide&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 of %2 records are valid: %3.</source>
        <translation>%1 enregistrements sur %2 sont valides&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Incomplete: part of the input was not checked.</source>
        <translation>Incomplet&#xa0;: une partie de l’entrée n’a pas été vérifiée.</translation>
    </message>
    <message>
        <source>In share %1 of %2: %3</source>
        <translation>Dans la part %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Only the first 1,000 invalid records were diagnosed.</source>
        <translation>Seuls les 1&#xa0;000 premiers enregistrements invalides ont été diagnostiqués.</translation>
    </message>
    <message>
        <source>Known answers of the hashing kernel</source>
        <translation>Réponses connues du noyau de hachage</translation>
    </message>
    <message>
        <source>Trust the keys that the input brings, which does not show who signed</source>
        <translation>Se fier aux clés qu’apporte l’entrée, ce qui ne montre pas qui a signé</translation>
    </message>
    <message>
        <source>Judge signatures alone, without dates, revocation or the rules of paths and zones</source>
        <translation>Ne juger que les signatures, sans dates, révocation ni règles des chemins et des zones</translation>
    </message>
    <message>
        <source>Fail if anything is passed over</source>
        <translation>Échouer si quelque chose est écarté</translation>
    </message>
    <message>
        <source>Accept signatures whose leading zeros were dropped or added</source>
        <translation>Accepter les signatures aux zéros de tête ôtés ou ajoutés</translation>
    </message>
    <message>
        <source>Follow chains of certificates</source>
        <translation>Suivre les chaînes de certificats</translation>
    </message>
    <message>
        <source>Forgive signatures whose algorithm is not checked</source>
        <translation>Tolérer les signatures dont l’algorithme n’est pas vérifié</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>Il n’y a pas d’option --%1.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &quot;%3&quot;.</source>
        <translation>--%1 prend %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Cannot write to %1, which is one of the files to read. Choose another place.</source>
        <translation>Impossible d’écrire dans %1, qui fait partie des fichiers à lire. Choisissez un autre emplacement.</translation>
    </message>
    <message>
        <source>Standard input (-) can be read only once.</source>
        <translation>L’entrée standard (-) ne se lit qu’une fois.</translation>
    </message>
    <message>
        <source>--keys lets only your keys count, and --keys-from-input those of the input. Choose one of them.</source>
        <translation>Avec --keys, seules vos clés comptent, et avec --keys-from-input celles de l’entrée. Choisissez l’un des deux.</translation>
    </message>
    <message>
        <source>--scheme %1 is not among --algorithms.</source>
        <translation>--scheme %1 ne figure pas parmi --algorithms.</translation>
    </message>
    <message>
        <source>The block that begins on line %1 has no end.</source>
        <translation>Le bloc qui commence à la ligne %1 n’a pas de fin.</translation>
    </message>
    <message>
        <source>The block that begins on line %1 is damaged.</source>
        <translation>Le bloc qui commence à la ligne %1 est endommagé.</translation>
    </message>
    <message>
        <source>The message is signed more than %1 times over, one within the other.</source>
        <translation>Le message a plus de %1 signatures imbriquées les unes dans les autres.</translation>
    </message>
    <message>
        <source>The JSON ends before its last bracket or quote is closed. It is cut short, or damaged from line %1 on.</source>
        <translation>Le JSON se termine avant que son dernier crochet ou guillemet soit fermé. Il est tronqué, ou endommagé à partir de la ligne %1.</translation>
    </message>
    <message>
        <source>The OpenPGP message is compressed with neither ZIP nor ZLIB. Check it with gpg --verify.</source>
        <translation>Le message OpenPGP n’est compressé ni avec ZIP ni avec ZLIB. Vérifiez avec gpg --verify.</translation>
    </message>
    <message>
        <source>The OpenPGP message holds more than %1 MiB. Sign so large a file with a detached signature.</source>
        <translation>Le message OpenPGP contient plus de %1 Mio. Signez un si grand fichier avec une signature détachée.</translation>
    </message>
    <message>
        <source>The file has more than %1 signatures.</source>
        <translation>Le fichier a plus de %1 signatures.</translation>
    </message>
    <message>
        <source>The OpenPGP message is encrypted.</source>
        <translation>Le message OpenPGP est chiffré.</translation>
    </message>
    <message>
        <source>Line %1 is not signed, and names no hash that Sigmill supports.</source>
        <translation>La ligne %1 n’est pas signée, et ne nomme aucun hachage que Sigmill prend en charge.</translation>
    </message>
    <message>
        <source>The signed text ends on line %1 without its signature.</source>
        <translation>Le texte signé se termine à la ligne %1 sans sa signature.</translation>
    </message>
    <message>
        <source>The signature&apos;s hash is not the one that the text&apos;s header names.</source>
        <translation>Le hachage de la signature n’est pas celui que nomme l’en-tête du texte.</translation>
    </message>
    <message>
        <source>The OpenPGP message has no signature.</source>
        <translation>Le message OpenPGP n’a pas de signature.</translation>
    </message>
    <message>
        <source>The OpenPGP data is damaged or cut short.</source>
        <translation>Les données OpenPGP sont endommagées ou tronquées.</translation>
    </message>
    <message>
        <source>This is OpenPGP of version %1, and Sigmill reads version 4.</source>
        <translation>Ceci est de l’OpenPGP de version %1, et Sigmill lit la version 4.</translation>
    </message>
    <message>
        <source>The signature&apos;s hash is one that Sigmill does not support, such as MD5.</source>
        <translation>La signature utilise un hachage que Sigmill ne prend pas en charge, comme MD5.</translation>
    </message>
    <message>
        <source>The signature has a critical subpacket of type %1, which Sigmill does not understand.</source>
        <translation>La signature a un sous-paquet critique de type %1, que Sigmill ne comprend pas.</translation>
    </message>
    <message>
        <source>It is read no further: the record on line %1 has not ended after %2 MiB.</source>
        <translation>Le fichier n’est pas lu plus loin&#xa0;: l’enregistrement de la ligne %1 n’est pas terminé après %2 Mio.</translation>
    </message>
    <message>
        <source>It is cut short, or a quote in the row on line %1 is never closed.</source>
        <translation>Le fichier est tronqué, ou un guillemet de la ligne %1 n’est jamais fermé.</translation>
    </message>
    <message>
        <source>The signature is right but for a leading zero byte of r or s that was dropped or added. Verify with --pad-signatures.</source>
        <translation>La signature est correcte, à un octet nul de tête de r ou de s près, ôté ou ajouté. Vérifiez avec --pad-signatures.</translation>
    </message>
    <message>
        <source>The archive %1 is damaged, cut short or encrypted: %2</source>
        <translation>L’archive %1 est endommagée, tronquée ou chiffrée&#xa0;: %2</translation>
    </message>
    <message>
        <source>The archive %1 unpacks to more than %2 files, %3 GiB, or %4 times its size. Unpack it first.</source>
        <translation>Décompressée, l’archive %1 dépasse %2 fichiers, %3 Gio ou %4 fois sa taille. Décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>The archive %1 has a path that leaves it, or is too deep: %2</source>
        <translation>L’archive %1 a un chemin qui en sort, ou qui est trop profond&#xa0;: %2</translation>
    </message>
    <message>
        <source>The archive %1 has %2 twice.</source>
        <translation>L’archive %1 contient deux fois %2.</translation>
    </message>
    <message>
        <source>%1 lies within %2 other archives, which is too deep. Unpack them first.</source>
        <translation>%1 se trouve dans %2 autres archives, ce qui est trop profond. Décompressez-les d’abord.</translation>
    </message>
    <message>
        <source>%1 is a link or a device, and was not read.</source>
        <translation>%1 est un lien ou un périphérique, et n’a pas été lu.</translation>
    </message>
    <message>
        <source>--message takes text with columns in braces, as in &apos;{timestamp}.{body}&apos;, not %1. Write {{ and }} for braces.</source>
        <translation>--message prend un texte avec des colonnes entre accolades, comme &apos;{timestamp}.{body}&apos;, et non %1. Écrivez {{ et }} pour des accolades.</translation>
    </message>
    <message>
        <source>--message and --column both say what the message is. Choose one of them.</source>
        <translation>--message et --column disent tous deux ce qu’est le message. Choisissez l’un des deux.</translation>
    </message>
    <message>
        <source>The record lacks %1, which --message names.</source>
        <translation>Il manque à l’enregistrement %1, que nomme --message.</translation>
    </message>
    <message>
        <source>The signature is CMS, which is read only from a file. Save the message as NAME, and the signature as NAME.p7s.</source>
        <translation>La signature est du CMS, qui n’est lu que dans un fichier. Enregistrez le message sous NOM, et la signature sous NOM.p7s.</translation>
    </message>
    <message>
        <source>--at logged finds no time for this token. It reads Apache&apos;s form, RFC 3339 with a zone, and a member or column such as timestamp.</source>
        <translation>--at logged ne trouve aucune heure pour ce jeton. Il lit la forme d’Apache, RFC 3339 avec un fuseau, et un champ ou une colonne comme timestamp.</translation>
    </message>
    <message>
        <source>%1 is a workbook or a document. Save the sheet as CSV.</source>
        <translation>%1 est un classeur ou un document. Enregistrez la feuille en CSV.</translation>
    </message>
    <message>
        <source>%1 is in no format that Sigmill reads. It takes CSV, TSV, JSON and JSON Lines tables with a signature and a message column, JWTs, logs, X.509 certificates, CRLs and requests, CMS and PKCS#7, DNSSEC zones, NIST CAVP files, NAME.sig beside NAME, OpenPGP, SSH and minisign signatures, and packs.</source>
        <translation>%1 n’est dans aucun format que Sigmill lit. Il accepte les tables CSV, TSV, JSON et JSON Lines avec des colonnes signature et message, les JWT, les journaux, les certificats X.509, CRL et demandes, CMS et PKCS#7, les zones DNSSEC, les fichiers NIST CAVP, NOM.sig à côté de NOM, les signatures OpenPGP, SSH et minisign, et les packs.</translation>
    </message>
    <message>
        <source>This is a COSE key, as WebAuthn has them, which Sigmill does not read. Load it as a JWK or as PEM.</source>
        <translation>Ceci est une clé COSE, comme celles de WebAuthn, que Sigmill ne lit pas. Chargez-la en JWK ou en PEM.</translation>
    </message>
    <message>
        <source>This is a Sigstore bundle, which Sigmill does not check.</source>
        <translation>Ceci est un paquet Sigstore, que Sigmill ne vérifie pas.</translation>
    </message>
    <message>
        <source>This is a DSSE envelope, as in-toto and SLSA use, which Sigmill does not check.</source>
        <translation>Ceci est une enveloppe DSSE, comme en utilisent in-toto et SLSA, que Sigmill ne vérifie pas.</translation>
    </message>
    <message>
        <source>This is a WebAuthn assertion, which Sigmill does not check.</source>
        <translation>Ceci est une assertion WebAuthn, que Sigmill ne vérifie pas.</translation>
    </message>
    <message>
        <source>The JWK&apos;s member %1 is a decimal number. Write the number&apos;s bytes in base64url, as AQAB for 65537.</source>
        <translation>Le champ %1 de la JWK est un nombre décimal. Écrivez les octets du nombre en base64url, comme AQAB pour 65537.</translation>
    </message>
    <message>
        <source>The signature covers the row&apos;s timestamp too. Verify with --message &apos;%1&apos;.</source>
        <translation>La signature couvre aussi l’horodatage de la ligne. Vérifiez avec --message &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 cannot name a set, since it cannot name a folder.</source>
        <translation>%1 ne peut pas être le nom d’un jeu, car aucun dossier ne peut s’appeler ainsi.</translation>
    </message>
    <message>
        <source>%1 holds a private key. Keep its public key instead.</source>
        <translation>%1 contient une clé privée. Conservez plutôt sa clé publique.</translation>
    </message>
    <message>
        <source>The archive %1 has a link to %2, which is absent or left out.</source>
        <translation>L’archive %1 a un lien vers %2, qui est absent ou exclu.</translation>
    </message>
    <message>
        <source>This time-stamp is about more than a signature, as an archive&apos;s is. --ignore-unsigned-attributes leaves it out.</source>
        <translation>Cet horodatage ne porte pas que sur une signature, tel un horodatage d’archive. --ignore-unsigned-attributes l’exclut.</translation>
    </message>
    <message>
        <source>The time-stamp is that of another signature.</source>
        <translation>L’horodatage est celui d’une autre signature.</translation>
    </message>
    <message>
        <source>The time-stamp lacks the hash of its signer&apos;s certificate.</source>
        <translation>Il manque à l’horodatage le condensat du certificat de son signataire.</translation>
    </message>
    <message>
        <source>Unsigned attributes in %1, which nothing here vouches for: %2.</source>
        <translation>Attributs non signés de %1, que rien ici ne garantit&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The countersigner %1 is not loaded. Add its certificate to --keys, or its CA&apos;s with --chains, or pass --ignore-unsigned-attributes.</source>
        <translation>Le contresignataire %1 n’est pas chargé. Ajoutez son certificat à --keys, ou celui de son AC avec --chains, ou passez --ignore-unsigned-attributes.</translation>
    </message>
    <message>
        <source>The time-stamping authority %1 is not loaded. Add its certificate to --keys, or its CA&apos;s with --chains, or pass --ignore-unsigned-attributes.</source>
        <translation>L’autorité d’horodatage %1 n’est pas chargée. Ajoutez son certificat à --keys, ou celui de son AC avec --chains, ou passez --ignore-unsigned-attributes.</translation>
    </message>
    <message>
        <source>The key usage of %1 is not for time-stamps alone.</source>
        <translation>L’usage de la clé de %1 n’est pas réservé aux horodatages.</translation>
    </message>
    <message>
        <source>The manifest&apos;s dates or its list of files cannot be read.</source>
        <translation>Les dates du manifeste ou sa liste de fichiers sont illisibles.</translation>
    </message>
    <message>
        <source>%1 does not have the hash that this manifest lists.</source>
        <translation>%1 n’a pas le condensat que donne ce manifeste.</translation>
    </message>
    <message>
        <source>%1 is from this manifest&apos;s CA, but is not listed in it.</source>
        <translation>%1 vient de l’AC de ce manifeste, mais n’y figure pas.</translation>
    </message>
    <message>
        <source>Files that %1 lists, and that are not beside it: %2.</source>
        <translation>Fichiers que liste %1, et qui ne sont pas à côté de lui&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This is a time-stamp, and no signature of %1.</source>
        <translation>Ceci est un horodatage, et non une signature de %1.</translation>
    </message>
    <message>
        <source>The log&apos;s signature on the checkpoint is damaged.</source>
        <translation>La signature du journal sur le point de contrôle est endommagée.</translation>
    </message>
    <message>
        <source>To check who signed %1, add the log&apos;s key to --keys.</source>
        <translation>Pour vérifier qui a signé %1, ajoutez la clé du journal à --keys.</translation>
    </message>
    <message>
        <source>The key of the log %1 is not loaded. Add it to --keys.</source>
        <translation>La clé du journal %1 n’est pas chargée. Ajoutez-la à --keys.</translation>
    </message>
    <message>
        <source>The loaded CRL of %1 is damaged, or its issuer is not loaded. For a log, add the issuer&apos;s certificate to --keys.</source>
        <translation>La CRL chargée de %1 est endommagée, ou son émetteur n’est pas chargé. Pour un journal, ajoutez le certificat de l’émetteur à --keys.</translation>
    </message>
    <message>
        <source>The entry&apos;s chain lacks the CA above its precertificate signing certificate.</source>
        <translation>Il manque à la chaîne de l’entrée l’AC au-dessus de son certificat de signature de précertificats.</translation>
    </message>
    <message>
        <source>The entry&apos;s issuer_key_hash is not that of its issuer&apos;s key.</source>
        <translation>L’issuer_key_hash de l’entrée n’est pas celui de la clé de son émetteur.</translation>
    </message>
    <message>
        <source>The log&apos;s hash tile %1 disagrees with the tile %2 of the level below.</source>
        <translation>La tuile de condensats %1 du journal contredit la tuile %2 du niveau inférieur.</translation>
    </message>
    <message>
        <source>The log&apos;s tiles do not have the root hash that its checkpoint gives.</source>
        <translation>Les tuiles du journal n’ont pas le condensat racine que donne son point de contrôle.</translation>
    </message>
    <message>
        <source>Entries in %1 that are newer than its checkpoint, or that it cannot vouch for without more hash tiles: %2.</source>
        <translation>Entrées de %1 plus récentes que son point de contrôle, ou qu’il ne peut garantir sans d’autres tuiles de condensats&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The entry does not have the hash that the log&apos;s hash tile gives.</source>
        <translation>L’entrée n’a pas le condensat que donne la tuile de condensats du journal.</translation>
    </message>
    <message>
        <source>EdDSA needs its messages in memory, and those just before this one take over %1 MiB. Verify it on its own.</source>
        <translation>EdDSA a besoin de ses messages en mémoire, et ceux qui précèdent celui-ci occupent plus de %1 Mio. Vérifiez-le à part.</translation>
    </message>
    <message>
        <source>The key is listed with %1, which is no option of an allowed_signers file.</source>
        <translation>La clé est listée avec %1, qui n’est pas une option d’un fichier allowed_signers.</translation>
    </message>
    <message>
        <source>Share %1 of %2 is missing.</source>
        <translation>Il manque la part %1 sur %2.</translation>
    </message>
    <message>
        <source>Shares %1 of %2 are missing.</source>
        <translation>Il manque les parts %1 sur %2.</translation>
    </message>
    <message>
        <source>There is no saved run to merge.</source>
        <translation>Il n’y a aucune exécution enregistrée à fusionner.</translation>
    </message>
    <message>
        <source>One has the input in %1 shares, and the other in %2.</source>
        <translation>Le nombre de parts est de %1 pour l’un et de %2 pour l’autre.</translation>
    </message>
    <message>
        <source>%1 and %2 are not shares of one run.</source>
        <translation>%1 et %2 ne sont pas des parts d’une même exécution.</translation>
    </message>
    <message>
        <source>Share %1 of %2 is repeated: it is in %3 and in %4.</source>
        <translation>La part %1 sur %2 est en double&#xa0;: elle est dans %3 et dans %4.</translation>
    </message>
    <message>
        <source>Their input differs, from %1 on.</source>
        <translation>Leurs entrées diffèrent à partir de %1.</translation>
    </message>
    <message>
        <source>Their input differs in the content of its files.</source>
        <translation>Leurs entrées diffèrent par le contenu des fichiers.</translation>
    </message>
    <message>
        <source>They are from different versions of Sigmill, or one was stopped.</source>
        <translation>Ils viennent de versions différentes de Sigmill, ou l’un a été arrêté.</translation>
    </message>
    <message>
        <source>Their options differ: only one has %1.</source>
        <translation>Leurs options diffèrent&#xa0;: un seul a %1.</translation>
    </message>
    <message>
        <source>Their keys differ.</source>
        <translation>Leurs clés diffèrent.</translation>
    </message>
    <message>
        <source>Leave CMS time-stamps and countersignatures unchecked</source>
        <translation>Ne pas vérifier les horodatages et contresignatures CMS</translation>
    </message>
    <message>
        <source>The message has more than %1 time-stamps and countersignatures.</source>
        <translation>Le message a plus de %1 horodatages et contresignatures.</translation>
    </message>
    <message>
        <source>Line %1 has other text after the start of its key&apos;s block.</source>
        <translation>La ligne %1 contient un autre texte après le début de son bloc de clé.</translation>
    </message>
    <message>
        <source>A CRL of %1 is in the input, but does not reach into or out of an archive, or into a CT log. Load it with --keys.</source>
        <translation>Une CRL de %1 figure dans l’entrée, mais elle ne franchit pas les limites d’une archive et ne s’applique pas à un journal CT. Chargez-la avec --keys.</translation>
    </message>
    <message>
        <source>The zip file %1 is cut short, or does not match its own directory.</source>
        <translation>Le fichier zip %1 est tronqué, ou ne correspond pas à son propre répertoire.</translation>
    </message>
    <message>
        <source>The loaded CRL of %1 cannot be checked. Add its issuer&apos;s certificate to --keys.</source>
        <translation>La CRL chargée de %1 ne peut pas être vérifiée. Ajoutez le certificat de son émetteur à --keys.</translation>
    </message>
    <message>
        <source>This is an SSH revocation list, which Sigmill does not read. Remove it, and the keys that it revokes.</source>
        <translation>Ceci est une liste de révocation SSH, que Sigmill ne lit pas. Retirez-la, ainsi que les clés qu’elle révoque.</translation>
    </message>
    <message>
        <source>The CRL in %1 cannot be read.</source>
        <translation>La CRL dans %1 est illisible.</translation>
    </message>
</context>
</TS>
