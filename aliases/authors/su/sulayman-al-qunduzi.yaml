id: sulayman-al-qunduzi
name:
  ar: سليمان القندوزي
  en: Sulayman al-Qunduzi
  translit: Sulaymān al-Qundūzī
born: 1220
died: 1294
prominence: 2
fields:
  - sufi
regions:
  - anatolia
aliases:
  full:
    - سليمان بن إبراهيم
  nisba:
    - البلخي
    - الحسيني
sources:
  - work: kahhala
    at: 4/252
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/408
    for:
      - name
      - born
      - died
review:
  status: model-labelled
