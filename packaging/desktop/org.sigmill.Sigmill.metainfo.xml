<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.sigmill.Sigmill</id>
  <name>Sigmill</name>
  <summary>Verify signatures in bulk and compare devices</summary>
  <summary xml:lang="de">Signaturen in großer Zahl prüfen und Geräte vergleichen</summary>
  <summary xml:lang="fr">Vérifier des signatures en masse et comparer des appareils</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0 AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Sigmill verifies RSA, ECDSA and EdDSA signatures on GPUs and on the CPU, and shows live that each device agrees
      with OpenSSL. It reads tables, JSON Web Tokens, X.509 certificates and DNSSEC zones, and explains why a
      signature fails.
    </p>
    <p>It also benchmarks OpenCL devices side by side and checks their drivers for miscompiled code.</p>
  </description>
  <launchable type="desktop-id">org.sigmill.Sigmill.desktop</launchable>
  <provides>
    <binary>sigmill-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-02"/>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
