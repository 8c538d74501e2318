id: muhammad-rifat-al-rumi
name:
  ar: محمد رفعت الرومي
  en: Muhammad Rif'at al-Rumi
died: 1269
prominence: 1
school: hanafi
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - محمد رفعت بن عبد الله
  nisba:
    - الرومي
    - القادري
    - الأشرفي
sources:
  - work: kahhala
    at: 9/320
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/374
    for:
      - name
      - died
      - school
review:
  status: model-labelled
