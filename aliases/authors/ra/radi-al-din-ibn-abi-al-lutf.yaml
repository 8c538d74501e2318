id: radi-al-din-ibn-abi-al-lutf
name:
  ar: رضي الدين ابن أبي اللطف
  en: Radi al-Din Ibn Abi al-Lutf
died: 1028
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - palestine
aliases:
  full:
    - محمد بن يوسف
  laqab:
    - رضي الدين
  nisba:
    - المقدسي
sources:
  - work: kahhala
    at: 12/134
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/271
    for:
      - name
      - died
      - school
review:
  status: model-labelled
