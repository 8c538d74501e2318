id: al-husayn-ibn-harun-al-dabbi
name:
  ar: الحسين بن هارون الضبي
  en: al-Husayn ibn Harun al-Dabbi
  translit: al-Ḥusayn ibn Hārūn al-Ḍabbī
died: 398
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - الحسين بن هارون
  kunya:
    - أبو عبد الله
ids:
  openiti: 0398IbnHarunDabbi
sources:
  - work: openiti
    at: 0398IbnHarunDabbi
    for:
      - name
      - died
review:
  status: model-labelled
