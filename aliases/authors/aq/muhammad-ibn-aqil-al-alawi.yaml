id: muhammad-ibn-aqil-al-alawi
name:
  ar: محمد بن عقيل العلوي
  en: Muhammad ibn Aqil al-Alawi
  translit: Muḥammad ibn ʻAqīl al-ʻAlawī
born: 1279
died: 1350
prominence: 2
regions:
  - yemen
  - southeast-asia
aliases:
  full:
    - محمد بن عقيل بن عبد الله
  nisba:
    - الحسيني
    - الحضرمي
ids:
  openiti: 1350IbnCaqilCalawi
sources:
  - work: kahhala
    at: 10/296
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1350IbnCaqilCalawi
    for:
      - name
      - died
review:
  status: model-labelled
