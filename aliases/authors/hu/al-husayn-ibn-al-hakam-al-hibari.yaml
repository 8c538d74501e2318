id: al-husayn-ibn-al-hakam-al-hibari
name:
  ar: الحسين بن الحكم الحبري
  en: al-Husayn ibn al-Hakam al-Hibari
  translit: al-Ḥusayn ibn al-Ḥakam al-Ḥibarī
died: 286
prominence: 1
fields:
  - traditionist
  - exegete
regions:
  - iraq
aliases:
  full:
    - الحسين بن الحكم بن مسلم
  kunya:
    - أبو عبد الله
  nisba:
    - الكوفي
ids:
  openiti: 0286IbnHakamHibari
sources:
  - work: openiti
    at: 0286IbnHakamHibari
    for:
      - name
      - died
review:
  status: model-labelled
