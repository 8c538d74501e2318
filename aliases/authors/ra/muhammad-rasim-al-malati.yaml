id: muhammad-rasim-al-malati
name:
  ar: محمد راسم الملاطي
  en: Muhammad Rasim al-Malati
died: 1316
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  nisba:
    - المولوي
sources:
  - work: kahhala
    at: 9/304
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/395
    for:
      - name
      - died
      - school
review:
  status: model-labelled
