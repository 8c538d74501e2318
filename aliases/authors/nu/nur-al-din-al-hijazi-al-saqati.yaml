id: nur-al-din-al-hijazi-al-saqati
name:
  ar: نور الدين الحجازي السقطي
  en: Nur al-Din al-Hijazi al-Saqati
died: after 907
prominence: 1
school: hanafi
fields:
  - sufi
aliases:
  full:
    - علي بن محمد بن أحمد
  laqab:
    - نور الدين
  nisba:
    - الحجازي
    - السقطي
sources:
  - work: kahhala
    at: 7/179
    for:
      - name
      - school
    says:
      died: alive in 907
  - work: hadiyya
    at: 1/740
    for:
      - name
      - school
review:
  status: model-labelled
