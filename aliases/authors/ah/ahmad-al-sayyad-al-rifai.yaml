id: ahmad-al-sayyad-al-rifai
name:
  ar: أحمد الصياد الرفاعي
  en: Ahmad al-Sayyad al-Rifa'i
died: 670
prominence: 1
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - أحمد بن عبد الرحيم بن عثمان
  nisba:
    - الحسيني
    - الصيادي
    - الرفاعي
ids:
  openiti: 0670Sayyad
sources:
  - work: kahhala
    at: 1/271
    for:
      - name
      - died
  - work: openiti
    at: 0670Sayyad
    for:
      - name
review:
  status: model-labelled
